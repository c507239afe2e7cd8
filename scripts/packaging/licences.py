"""Prints every crate that is built into a program, with the licences and notices that it came with.

usage: licences.py MANIFEST TARGET
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

PAPER = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 80

manifest, target = sys.argv[1:]


def cargo(*arguments):
    return subprocess.check_output(["cargo", *arguments, "--locked", "--manifest-path", manifest], encoding="utf-8")


tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
built_in = {tuple(line.split()[:2]) for line in tree.splitlines()}
packages = json.loads(cargo("metadata", "--format-version", "1"))["packages"]
folders = {package["name"]: Path(package["manifest_path"]).parent for package in packages}

owners_of = defaultdict(list)
for package in packages:
    # Our own crates have no source.
    if package["source"] and (package["name"], f"v{package['version']}") in built_in:
        name = f"{package['name']} {package['version']}"
        if not package["license"]:
            sys.exit(f"{name} names no licence")
        print(f"{name}: {package['license']}. {package['repository'] or ''}")
        for file in sorted(Path(package["manifest_path"]).parent.iterdir()):
            if file.is_file() and PAPER.search(file.name):
                owners_of[file.read_text("utf-8", "replace").strip()].append(name)

# A crate's own licence is not that of the fonts in it. Libertinus has the first part of its package's notice.
owners_of[(folders["typst-assets"] / "NOTICE").read_text("utf-8").split(RULE)[1]].append("the font Libertinus Serif")
owners_of[(folders["epaint_default_fonts"] / "fonts/Hack-Regular.txt").read_text("utf-8")].append("the font Hack")

# OpenXR's loader, and the JSON reader in it, come as C++ within a crate.
if any(name == "openxr-sys" for name, _ in built_in):
    for owner, folder in [("the OpenXR loader", "."), ("JsonCpp", "src/external/jsoncpp")]:
        owners_of[(folders["openxr-sys"] / "OpenXR-SDK" / folder / "LICENSE").read_text("utf-8")].append(owner)

for text, owners in owners_of.items():
    print(f"\n{RULE}\nFor {', '.join(owners)}:\n\n{text}")
