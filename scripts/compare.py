"""Compares the speed of two commits, as whole processes that take turns.

Both are built under target/compare, and the checkout is left as it is. Each round runs
one build straight after the other and divides their CPU times, so other load on the
machine cancels out. A change is reported only if, with 99% confidence, it is over 3%.
The exit code is 1 if the new build is slower on any work.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from race import (
    ROOT,
    WHOLE_PROCESSES,
    Ratio,
    build_racer,
    check_same_output,
    fail,
    kernels,
    print_head,
    print_row,
    race,
    solvers,
)

# Both builds happen at one path, since the path affects the layout of the code.
SOURCE = ROOT / "target/compare/source"
BUILT = ROOT / "target/compare/built"
# Moving code about changes its speed by this much.
MARGIN = 1.03
OPTIONS = "--cpu --turn 0.02 --confidence 0.99"
# Fewer cannot reach that confidence.
FEWEST_ROUNDS = 8


def git(*arguments: str) -> bytes:
    return subprocess.check_output(["git", *arguments], cwd=ROOT)


def resolve(name: str) -> str | Path:
    """A commit's hash, or the path of a program that is built already."""
    if Path(name).is_file():
        return Path(name)
    try:
        commit = git("rev-parse", "--verify", "--quiet", f"{name}^{{commit}}")
    except subprocess.CalledProcessError:
        fail(f"{name} is neither a commit nor a file")
    return commit.decode().strip()


def unpack(commit: str | None) -> None:
    """`None` is the working tree. Every file gets a new date, so that cargo builds it."""
    shutil.rmtree(SOURCE, ignore_errors=True)
    SOURCE.mkdir(parents=True)
    if commit:
        archive = git("archive", commit)
        subprocess.run(["tar", "-xmf", "-"], input=archive, cwd=SOURCE, check=True)
        return
    listed = git("ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in listed.decode().split("\0"):
        if (ROOT / name).is_file():
            (SOURCE / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, SOURCE / name)


def build(version: str | Path | None, program: Path) -> str:
    if not isinstance(version, Path):
        print(f"building {version or 'the working tree'}", file=sys.stderr)
        unpack(version)
        cargo = ["cargo", "build", "--release", "--quiet", "--target-dir", str(BUILT)]
        subprocess.run(cargo, cwd=SOURCE, check=True)
        version = BUILT / "release/guseul"
    return str(shutil.copy(version, program))


def verdict(speed: Ratio) -> str:
    if speed.low > MARGIN:
        return "faster"
    if speed.high < 1 / MARGIN:
        return "slower"
    is_sharp = speed.high / speed.low < 1.2
    return "no change" if is_sharp else "no change seen; too noisy, add --rounds"


def compare(old: str, new: str, folder: Path, rounds: int) -> list[str]:
    names = [name for name in kernels(new) if name in kernels(old)]
    verdicts = []
    print_head("work", "old", "new", "speed of the new", "verdict")
    for work in WHOLE_PROCESSES:
        path = work.write(old, folder)
        for title, command in solvers(old, work, names).items():
            pair = [command, [new, *command[1:]]]
            check_same_output(pair, path)
            before, after = race(pair, path, f"{OPTIONS} --rounds {rounds}")
            verdicts.append(verdict(after.speed))
            print_row(title, before, after, after.speed, verdicts[-1])
    return verdicts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", help="a commit, or a guseul that is built already")
    parser.add_argument("new", nargs="?", help="the same [default: the working tree]")
    parser.add_argument("--rounds", type=int, default=100, help="[default: 100]")
    arguments = parser.parse_args()
    if arguments.rounds < FEWEST_ROUNDS:
        parser.error(f"--rounds must be at least {FEWEST_ROUNDS}")
    old, new = resolve(arguments.old), arguments.new and resolve(arguments.new)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        programs = build(old, folder / "old"), build(new, folder / "new")
        build_racer()
        sys.exit("slower" in compare(*programs, folder, arguments.rounds))


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        fail(error)
