"""Makes a wheel carry and declare the licences of all that it holds, on Debian or Ubuntu.

python wheel_licences.py LINK_MAP WHEEL...

The linker's map says what was compiled into the extension, and the wheel itself which shared
libraries it has. Each must be in the table here, and must come from a package of the system.
"""

import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from packaging.licenses import canonicalize_license_expression

# The terms of each library's own code. Its package's notice covers tools, tests and manuals too.
LIBRARIES = {
    "BSD-3-Clause AND BSD-2-Clause AND ISC AND Beerware": "libmd",
    "BSD-3-Clause AND BSD-2-Clause AND ISC AND MIT": "libbsd",
    "BSD-3-Clause WITH PCRE2-exception AND BSD-2-Clause": "libpcre2-8",
    "FTL AND MIT AND MIT-open-group": "libfreetype",
    "GPL-2.0-or-later": "libgf2x",
    "HPND-sell-variant": "libfontconfig libXrender",
    "LGPL-2.1-or-later": "libblkid libcsv libdatrie libfribidi libgio-2.0 libglib-2.0 "
    "libgmodule-2.0 libgobject-2.0 libmount libntl libpangocairo-1.0 libpangoft2-1.0 libthai",
    "LGPL-2.1-or-later AND BSD-2-Clause": "libflint",
    "LGPL-2.1-or-later AND BSD-3-Clause AND ICU AND TCL": "libpango-1.0",
    "LGPL-3.0-or-later": "libmpfr",
    "(LGPL-2.1-only OR MPL-1.1)": "libcairo",
    "(LGPL-2.1-or-later OR MPL-1.1 OR GPL-2.0-or-later)": "libgraphite2",
    "(LGPL-3.0-or-later OR GPL-2.0-or-later)": "libgmp",
    "libpng-2.0": "libpng16",
    "LicenseRef-public-domain": "libselinux",
    "MIT": "libbrotlicommon libbrotlidec libdeflate libexpat libffi libpixman-1",
    "MIT-Modern-Variant AND ISC": "libharfbuzz",
    "MIT-open-group": "libXau libXdmcp",
    "MIT-open-group AND MIT AND X11 AND HPND AND HPND-sell-variant": "libX11 libXext",
    "X11": "libxcb libxcb-render libxcb-shm",
}
LICENCE_OF = {name: terms for terms, names in LIBRARIES.items() for name in names.split()}

# The licences that a notice only cites, and their files. The LGPL 3 is an addition to the GPL 3.
TEXTS = {
    "GPL-2.0": ["GPL-2"],
    "LGPL-2.1": ["LGPL-2.1"],
    "LGPL-3.0": ["LGPL-3", "GPL-3"],
    "MPL-1.1": ["MPL-1.1"],
}

# The wheel has their notices already, by pyproject.toml.
OWN_ARCHIVES = re.compile(r"libmatchstick\w*\.a")
# Their licences ask nothing of a program that the compiler links them into.
RUNTIMES = re.compile(r"lib(gcc|c_nonshared|clang_rt)\b")


def owners(pattern: str | Path) -> dict[Path, str]:
    """The system's files that match, each with its package."""
    found = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True)
    return {Path(file): owner for owner, file in re.findall(r"(?m)^(\S+): (/.*)", found.stdout)}


def compiled_in(link_map: str) -> dict[str, str | None]:
    """The files of others that went into the extension, each with its package."""
    archives = {Path(name) for name in re.findall(r"(?m)([^\s(]+\.a)\(", link_map)}
    if not any(OWN_ARCHIVES.match(archive.name) for archive in archives):
        sys.exit("wheel_licences: that is not the map of the extension")
    files = (archive for archive in archives if not OWN_ARCHIVES.match(archive.name))
    others = (file.resolve() for file in files if not RUNTIMES.match(file.name))
    return {file.name: owners(file).get(file) for file in others}


def copied_in(root: Path) -> dict[str, str | None]:
    """The shared libraries in an unpacked wheel, each with its package."""
    packages = {}
    for library in root.glob("*.libs/*"):
        # auditwheel marks a name with the start of the original's hash.
        name = re.sub(r"-[0-9a-f]{8}(?=\.)", "", library.name)
        originals = (
            owner
            for file, owner in owners(f"*/{name}").items()
            if hashlib.sha256(file.read_bytes()).hexdigest()[:8] in library.name
        )
        packages[name] = next(originals, None)
    return packages


def add_notices(folder: Path, packages: dict[str, str | None]) -> set[str]:
    """Fills the folder with notices, texts and a list of the files, and returns their licences."""
    folder.mkdir()
    licences, rows = set(), ["file\tlicence\tsource package of the distribution\n"]
    for name, package in sorted(packages.items()):
        terms = LICENCE_OF.get(re.sub(r"\.(so.*|a)$", "", name))
        if not terms:
            sys.exit(f"wheel_licences: the licence of {name} is unknown; add it to {__file__}")
        if not package:
            sys.exit(f"wheel_licences: {name} is from no package, so its notice is unknown")
        query = ["dpkg-query", "--show", "--showformat=${source:Package} ${source:Version}"]
        rows.append(f"{name}\t{terms}\t{subprocess.check_output([*query, package], text=True)}\n")
        package = package.partition(":")[0]
        shutil.copyfile(f"/usr/share/doc/{package}/copyright", folder / f"{package}.copyright")
        for licence in re.findall(r"[A-Z]+-\d\.\d", terms):
            for text in TEXTS[licence]:
                shutil.copyfile(f"/usr/share/common-licenses/{text}", folder / text)
        licences |= set(terms.split(" AND "))
    (folder / "CONTENTS.tsv").write_text("".join(rows))
    return licences


def declare(info: Path, licences: set[str]) -> None:
    """Adds the licences to the metadata, with every file of the folder that they are in."""
    head, _, description = (info / "METADATA").read_text().partition("\n\n")
    (own,) = re.findall(r"(?m)^License-Expression: (.*)", head)
    expression = canonicalize_license_expression(" AND ".join([own, *sorted(licences - {own})]))
    lines = head.replace(f"License-Expression: {own}", f"License-Expression: {expression}")
    for file in sorted((info / "licenses" / "bundled").iterdir()):
        lines += f"\nLicense-File: bundled/{file.name}"
    (info / "METADATA").write_text(f"{lines}\n\n{description}")


def amend(wheel: Path, link_map: str) -> None:
    """Replaces the wheel, if it holds the work of others."""
    with tempfile.TemporaryDirectory() as scratch:
        tool = [sys.executable, "-m", "wheel"]
        subprocess.run([*tool, "unpack", wheel, "-d", scratch], check=True)
        (info,) = Path(scratch).glob("*/*.dist-info")
        if packages := compiled_in(link_map) | copied_in(info.parent):
            declare(info, add_notices(info / "licenses" / "bundled", packages))
            wheel.unlink()
            subprocess.run([*tool, "pack", info.parent, "-d", wheel.parent], check=True)


if __name__ == "__main__":
    for argument in sys.argv[2:]:
        amend(Path(argument), Path(sys.argv[1]).read_text())
