"""Prints the licence notices of all that is linked into the command for the targets that are given."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)
INTRODUCTION = """\
guseul itself is under the licence in LICENSE. Its executables also contain the Rust crates below, whose
own notices follow, and Rust's standard library (copyright The Rust Project Contributors, MIT OR
Apache-2.0; the texts of both are below).
"""


def cargo(*arguments: str) -> str:
    command = [os.environ.get("CARGO", "cargo"), *arguments, "--locked"]
    return subprocess.run(
        command, check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


def linked(targets: list[str]) -> set[str]:
    """Each as `NAME vVERSION`. Macros run while building, and are not in the executable."""
    options = [f"--target={target}" for target in targets]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *options)
    return {" ".join(line.split()[:2]) for line in tree.splitlines() if line}


def main(targets: list[str]) -> None:
    wanted = linked(targets)
    options = [f"--filter-platform={target}" for target in targets]
    packages = json.loads(cargo("metadata", "--format-version=1", *options))["packages"]
    crates, holders = [], dict[str, list[str]]()
    for package in packages:
        name = f"{package['name']} v{package['version']}"
        if name not in wanted or package["name"] == "guseul":
            continue
        folder = Path(package["manifest_path"]).parent
        files = [
            path
            for path in sorted(folder.iterdir())
            if path.is_file() and NOTICE.match(path.name)
        ]
        crates.append(f"{name}: {package['license']}")
        if not files:
            authors = ", ".join(package["authors"]) or "its authors"
            crates.append(f"    by {authors}; it ships no notice of its own")
        for path in files:
            text = path.read_text(encoding="utf-8").strip()
            holders.setdefault(text, []).append(f"{name}, {path.name}")

    print(INTRODUCTION, *crates, sep="\n")
    for text, names in holders.items():
        print("", "=" * 100, *names, "=" * 100, "", text, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
