"""Prints how long `stress` makes a student wait, and how many runs a second it makes.

It needs g++, Python and Java. The argument is a built guseul; without one, it is built.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from race import ROOT, TARGET, cargo, print_head, print_row

# What is wrong, the game, one of tests/programs, and the edit that makes it so.
MISTAKES = [
    ("Python, a known fault", "marbles", "marbles.py", "while long :=", "if long :="),
    (
        "Python, a crash",
        "pinball",
        "pinball.py",
        "input().split()",
        "input().split(' ')",
    ),
    (
        "Java, a wrong answer",
        "pinball",
        "Solution.java",
        "if (cell > 5) {\n                r",
        "if (cell > 5) {\n if (cell == 9) score++; r",
    ),
    (
        "Python, a hang",
        "pinball",
        "pinball.py",
        "if cell == -1 or",
        "while cell == 9: pass\n        if cell == -1 or",
    ),
]


def waits(guseul: str, game: str, source: Path) -> list[str]:
    """The seconds until the first failure, the counterexample, and the end."""
    started = time.monotonic()
    times = []
    with subprocess.Popen(
        [guseul, "stress", game, "--seed", "1", source.name],
        cwd=source.parent,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as run:
        for line in run.stdout or []:
            if re.match("found (WA|RE|TLE)|(WA|RE|TLE):", line):
                times.append(time.monotonic() - started)
    if run.returncode != 1 or len(times) != 2:
        sys.exit(f"no counterexample was printed for {source.name}")
    return [f"{seconds:.1f} s" for seconds in [*times, time.monotonic() - started]]


def main() -> None:
    os.environ["GUSEUL_LANG"] = "en"
    if len(sys.argv) < 2:
        cargo("build", "--release")
    guseul = str(
        Path(sys.argv[1]).resolve() if sys.argv[1:] else TARGET / "release/guseul"
    )
    print_head("mistake", "first failure", "counterexample", "end")
    for what, game, name, old, new in MISTAKES:
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder) / name
            source.write_text(
                (ROOT / "tests/programs" / name).read_text().replace(old, new)
            )
            print_row(f"{game}, {what}", *waits(guseul, game, source))

    problem = ROOT / "benches/problem"
    command = [guseul, "stress", "--json", str(problem), str(problem / "correct.cpp")]
    with tempfile.TemporaryDirectory() as folder:
        printed = subprocess.check_output(
            command, cwd=folder, stderr=subprocess.DEVNULL
        )
    report = json.loads(printed)
    print(f"\nWith C++ parts: {report['runs'] / report['seconds']:.0f} runs a second")


if __name__ == "__main__":
    main()
