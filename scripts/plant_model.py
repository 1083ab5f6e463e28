"""Tests the proofs and their link to the Rust, with the bugs of proofs/planted.

Put into the Lean model, each bug must break a proof. Put into the Rust, each must make
tests/model say where the Rust and the model part. The change to the Rust is the bug's `rust`,
or else the bug of the same name in tests/planted.
Each cheat of check.toml must make proofs/check fail, for its reason.
All this happens in copies under target/. It needs Lean's `lake` on the PATH.
"""

import argparse
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
COPIES = ROOT / "target/planted-model"
ENVIRONMENT = os.environ | {"RUST_BACKTRACE": "0"}
ENVIRONMENT.pop("CARGO_TARGET_DIR", None)
LINK = "cargo test --no-default-features --test model -- --ignored --nocapture"
SIDES = ["check", "lean", "rust"]
# A planted bug may make the engine hang.
PATIENCE_SECONDS = 900


@dataclass
class Change:
    file: str
    old: str
    new: str


@dataclass
class Bug:
    name: str
    game: str
    lean: Change
    breaks: str
    rust: Change


@dataclass
class Cheat:
    name: str
    change: Change
    says: str


def cheats() -> list[Cheat]:
    listing = tomllib.loads((ROOT / "proofs/planted/check.toml").read_text())
    return [
        Cheat(
            name=fields["name"],
            change=Change(f"proofs/{fields['file']}", fields["old"], fields["new"]),
            says=fields["says"],
        )
        for fields in listing["cheat"]
    ]


def listed(folder: str) -> Iterator[tuple[str, dict[str, Any]]]:
    for path in sorted((ROOT / folder).glob("*.toml")):
        for fields in tomllib.loads(path.read_text()).get("bug", []):
            yield path.stem, fields


def bugs() -> list[Bug]:
    rust = {
        fields["name"]: Change(fields["file"], fields["old"], fields["new"])
        for _, fields in listed("tests/planted")
    }
    return [
        Bug(
            name=fields["name"],
            game=game,
            lean=Change(f"proofs/{fields['file']}", fields["old"], fields["new"]),
            breaks=fields["breaks"],
            rust=Change(**fields["rust"]) if "rust" in fields else rust[fields["name"]],
        )
        for game, fields in listed("proofs/planted")
    ]


def copy(side: str) -> Path:
    """Writes only the files that differ, and takes along the proofs that are built."""
    folder = COPIES / side
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        source, path = ROOT / name, folder / name
        if source.is_file() and not (
            path.exists() and path.read_bytes() == source.read_bytes()
        ):
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, path)
    if (ROOT / "proofs/.lake").exists():
        shutil.rmtree(folder / "proofs/.lake", ignore_errors=True)
        shutil.copytree(ROOT / "proofs/.lake", folder / "proofs/.lake")
    return folder


@contextmanager
def planted(change: Change, folder: Path) -> Iterator[None]:
    path = folder / change.file
    text = path.read_text()
    if text.count(change.old) != 1:
        sys.exit(f"`{change.old}` must occur once in {change.file}")
    path.write_text(text.replace(change.old, change.new))
    try:
        yield
    finally:
        path.write_text(text)


def first_match(pattern: str, command: str, folder: Path) -> str | None:
    """Stops the command at the first line that matches. Without one, it must succeed."""
    output = ""
    with subprocess.Popen(
        command.split(),
        cwd=folder,
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        start_new_session=True,
    ) as process:
        stop = partial(os.killpg, process.pid, signal.SIGKILL)
        timer = threading.Timer(PATIENCE_SECONDS, stop)
        timer.daemon = True
        timer.start()
        for line in process.stdout or []:
            if match := re.search(pattern, line):
                timer.cancel()
                stop()
                return match[1]
            output += line
        timer.cancel()
    if process.returncode != 0:
        sys.exit(f"`{command}` hung, or failed in another way:\n{output[-4000:]}")
    return None


def broken_proof(module: str, folder: Path) -> str | None:
    place = first_match(
        r"^error: (\S+\.lean:\d+)", f"lake build {module}", folder / "proofs"
    )
    if place and not place.startswith(module.replace(".", "/") + ".lean"):
        sys.exit(f"the build failed at {place}, before it came to {module}")
    return place


def link_report(game: str, folder: Path) -> str | None:
    pattern = r"(the Rust and the model differ at line \d+)"
    return first_match(pattern, f"{LINK} {game}::", folder)


def findings(side: str, chosen: list[Bug]) -> Iterator[tuple[Bug, str | None]]:
    folder = copy(side)
    if side == "lean":
        has_failed = broken_proof("Guseul", folder) is not None
    else:
        has_failed = any(link_report(game, folder) for game in {b.game for b in chosen})
    if has_failed:
        sys.exit(f"the {side} side fails with no bug planted")
    for bug in chosen:
        if side == "lean":
            with planted(bug.lean, folder):
                yield bug, broken_proof(bug.breaks, folder)
        else:
            with planted(bug.rust, folder):
                yield bug, link_report(bug.game, folder)


def refusals(chosen: list[Cheat]) -> Iterator[tuple[Cheat, str | None]]:
    folder = copy("lean")
    for cheat in chosen:
        with planted(cheat.change, folder):
            check = subprocess.run(
                [folder / "proofs/check"], capture_output=True, text=True, check=False
            )
        output = check.stdout + check.stderr
        is_refused = check.returncode != 0 and cheat.says in output
        yield cheat, cheat.says if is_refused else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="*", help="bugs or games; by default all, and the cheats"
    )
    parser.add_argument("--only", choices=SIDES, help="one side alone")
    arguments = parser.parse_args()
    wanted = set(arguments.names)
    chosen = [bug for bug in bugs() if not wanted or {bug.name, bug.game} & wanted]
    if unknown := wanted - {name for bug in chosen for name in (bug.name, bug.game)}:
        parser.error(f"no such bug or game: {' '.join(sorted(unknown))}")

    missed = []
    print("| bug | planted in | found |\n|---|---|---|")
    for side in [arguments.only] if arguments.only else SIDES:
        results: Iterator[tuple[Bug | Cheat, str | None]]
        if side != "check":
            results = findings(side, chosen)
        elif wanted:
            continue
        else:
            results = refusals(cheats())
        for bug, finding in results:
            print(f"| {bug.name} | {side} | {finding or 'MISSED'} |", flush=True)
            if not finding:
                missed.append(f"{bug.name} ({side})")
    if missed:
        sys.exit(f"missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
