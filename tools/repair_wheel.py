"""Copies into a wheel the libraries that it needs.

python repair_wheel.py WHEEL FOLDER
"""

import json
import re
import sys
import tempfile
from pathlib import Path

import auditwheel.main
import auditwheel.policy

# auditwheel leaves these to the system, but a slim container has none of them.
NOT_EVERYWHERE = re.compile(r"lib(X|glib|gobject|gthread|expat)")


def repair(wheel: str, folder: str, scratch: Path) -> None:
    """Runs auditwheel with a shorter list of system libraries, for which it has no option."""
    for libc, path in auditwheel.policy._POLICY_JSON_MAP.items():
        policies = json.loads(path.read_text())
        for policy in policies:
            names = policy["lib_whitelist"]
            policy["lib_whitelist"] = [name for name in names if not NOT_EVERYWHERE.match(name)]
        auditwheel.policy._POLICY_JSON_MAP[libc] = scratch / path.name
        (scratch / path.name).write_text(json.dumps(policies))
    sys.argv = ["auditwheel", "repair", wheel, "--wheel-dir", folder]
    if auditwheel.main.main():
        sys.exit("repair_wheel: auditwheel failed")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        repair(sys.argv[1], sys.argv[2], Path(temporary))
