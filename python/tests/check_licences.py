"""Checks the wheels' licences, for scripts/test-wheels: check_licences.py PLAIN PORTABLE BARE"""

import email
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

TOOL = Path(__file__).resolve().parents[2] / "tools" / "wheel_licences.py"
OWN = "src/libmatchstick.a(context.c.o)\n"


def read(wheel):
    """Its expression and its licence files, which must be just those that it declares."""
    with zipfile.ZipFile(wheel) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    (metadata,) = (email.message_from_bytes(files[n]) for n in files if n.endswith("/METADATA"))
    carried = {name.split("/licenses/")[1]: files[name] for name in files if "/licenses/" in name}
    assert sorted(carried) == sorted(metadata.get_all("License-File"))
    assert all(carried.values())
    listed = re.findall(r"(?m)^(\S+\.so\S*)\t", carried.get("bundled/CONTENTS.tsv", b"").decode())
    held = [re.sub(r".*/|-[0-9a-f]{8}(?=\.)", "", name) for name in files if ".libs/" in name]
    assert sorted(listed) == sorted(held)
    return metadata["License-Expression"], carried


def amend(wheel, link_map):
    """What the tool makes of a copy, without its notices, if the linker had said that."""
    with tempfile.TemporaryDirectory() as folder:
        tool = [sys.executable, "-m", "wheel"]
        subprocess.check_output([*tool, "unpack", wheel, "-d", folder])
        (info,) = Path(folder).glob("*/*.dist-info")
        shutil.rmtree(info / "licenses" / "bundled", ignore_errors=True)
        metadata = info / "METADATA"
        metadata.write_text(re.sub(r"License-File: bundled/.*\n", "", metadata.read_text()))
        subprocess.check_output([*tool, "pack", info.parent, "-d", folder])
        (copy,) = Path(folder).glob("*.whl")
        Path(folder, "map").write_text(link_map)
        command = [sys.executable, TOOL, Path(folder, "map"), copy]
        return subprocess.run(command, capture_output=True, text=True).stderr or read(copy)


plain, portable, bare = sys.argv[1:]  # the last is from pip alone
assert read(plain)[0] == read(bare)[0] == "MIT"
header = Path("/usr/include/jsmn.h").read_bytes()
for wheel in (plain, portable, bare):
    assert all(line in header for line in read(wheel)[1]["tables/jsmn.LICENSE"].splitlines())
expression, carried = read(portable)
assert {"MIT", "LGPL-2.1-or-later", "GPL-2.0-or-later"} <= set(expression.split(" AND "))
assert {"bundled/GPL-3", "bundled/LGPL-3", "bundled/libgmp10.copyright"} <= carried.keys()

gmp = subprocess.check_output(["gcc", "-print-file-name=libgmp.a"], text=True).strip()
assert amend(plain, f"{OWN}{gmp}(add.o)")[0] == "MIT AND (LGPL-3.0-or-later OR GPL-2.0-or-later)"
assert "licence of libnew.a is unknown" in amend(plain, OWN + "/opt/libnew.a(new.o)")
assert "libgmp.a is from no package" in amend(plain, OWN + "/opt/libgmp.a(add.o)")
assert "not the map" in amend(plain, "")
