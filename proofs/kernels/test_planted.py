"""Puts each bug of planted.toml into a copy of the library. The prover must refuse it, for its reason."""

import sys
import tempfile
import tomllib
from pathlib import Path

from branches import Refuted
from build import HERE, Change, Library
from llvm import Unknown
from prove import CLAIMS


def verdict(claim: str, bug: Change) -> str:
    with tempfile.TemporaryDirectory() as folder:
        try:
            CLAIMS[claim](Library(Path(folder), bug))
        except Refuted as why:
            return f"refuted: {why}"
        except Unknown as what:
            return f"unknown: {what}"
    return "proved"


def main() -> None:
    bugs = tomllib.loads((HERE / "planted.toml").read_text())["bug"]
    if spared := set(CLAIMS) - {bug["claim"] for bug in bugs}:
        sys.exit(f"no bug is planted for {', '.join(sorted(spared))}")
    missed = []
    for bug in bugs:
        found = verdict(bug["claim"], Change(bug["file"], bug["old"], bug["new"]))
        print(f"{bug['name']}: {found[:120]}", flush=True)
        if bug["says"] not in found:
            missed.append(bug["name"])
    if missed:
        sys.exit(f"not refused for their reason: {', '.join(missed)}")


if __name__ == "__main__":
    main()
