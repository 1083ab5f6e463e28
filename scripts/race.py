"""What measure.py and compare.py share. It needs POSIX and Python 3.10.

All timing is done by benches/tools/race.rs, with the code of `guseul bench`.
"""

import json
import os
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()

Command = list[str]


def fail(why: object) -> NoReturn:
    print(f"error: {why}", file=sys.stderr)
    sys.exit(2)


@dataclass(frozen=True)
class Work:
    """An input, as the options of `guseul gen`."""

    title: str
    game: str
    recipe: str

    def write(self, guseul: str, folder: Path) -> Path:
        path = folder / "input"
        command = [guseul, "gen", self.game, "--seed", "1", *self.recipe.split()]
        path.write_bytes(subprocess.check_output(command))
        return path


def marbles(title: str, size: int, moves: int, game: str = "marbles") -> Work:
    recipe = f"--profile random --size {size} --moves {moves}"
    return Work(f"{game}, {title}", game, recipe)


def pinball(title: str, profile: str, size: int, cases: int) -> Work:
    recipe = f"--profile {profile} --size {size} --cases {cases}"
    return Work(f"pinball, {title}", "pinball", recipe)


WHOLE_PROCESSES = [
    marbles("N=49, 30,000 moves", 49, 30_000),
    pinball("200 boards of N=100, 30% blocks", "dense", 100, 200),
    pinball("200 boards of N=100, 2% blocks", "sparse", 100, 200),
    pinball("10 snakes of N=100", "snake", 100, 10),
    marbles("N=7, 4 moves, as in a sample", 7, 4),
]


def kernels(guseul: str) -> list[str]:
    """Those that this build can run on this CPU, fastest first."""

    def runs(name: str) -> bool:
        command = [guseul, "solve", "marbles", "--kernel", name]
        game = b"3 0" + b" 0" * 9
        ran = subprocess.run(command, input=game, capture_output=True, check=False)
        return ran.returncode == 0

    return [name for name in ["avx512", "avx2", "neon", "portable"] if runs(name)]


def solvers(guseul: str, work: Work, names: list[str]) -> dict[str, Command]:
    """A command for each kernel that matters to `work`, by the title of its row."""
    solve = [guseul, "solve", work.game]
    if work.game == "pinball":
        names = [name for name in names if name in ("avx2", "portable")]
    others = {f"{work.title}, {name}": [*solve, "--kernel", name] for name in names[1:]}
    return {f"{work.title}, {names[0]}": solve} | others


def check_same_output(commands: list[Command], path: Path) -> None:
    text = path.read_bytes()
    if len({subprocess.check_output(each, input=text) for each in commands}) != 1:
        fail(f"these give different answers: {commands}")


def cargo(*arguments: str) -> None:
    command = ["cargo", *arguments, "--quiet", "--target-dir", str(TARGET)]
    subprocess.check_call(command, cwd=ROOT)


def build_racer() -> None:
    cargo("build", "--release", "--example", "race")


def race(commands: list[Command], path: Path, options: str) -> list["Timing"]:
    racer = [str(TARGET / "release/examples/race"), *options.split(), str(path)]
    results = json.loads(subprocess.check_output([*racer, *map(shlex.join, commands)]))
    return [Timing(each["seconds"], Ratio.of(each["speed"])) for each in results]


@dataclass(frozen=True)
class Timing:
    seconds: float
    speed: "Ratio"
    """How many times as fast as the first command it is."""

    def __str__(self) -> str:
        return duration(self.seconds)


@dataclass(frozen=True)
class Ratio:
    """The median of the rounds' ratios, and the range that the true one lies in."""

    middle: float
    low: float
    high: float

    @staticmethod
    def of(fields: dict[str, Any]) -> "Ratio":
        return Ratio(fields["ratio"], fields["low"], fields["high"])

    def __str__(self) -> str:
        middle, low, high = map(three_digits, (self.middle, self.low, self.high))
        return f"{middle}× ({low}–{high})"


def three_digits(value: float) -> str:
    return f"{value:,.{(value < 100) + (value < 10)}f}"


def duration(seconds: float) -> str:
    scale, unit = (1e6, "µs") if seconds < 1e-3 else (1e3, "ms")
    return f"{three_digits(scale * seconds)} {unit}"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*titles: str) -> None:
    print_row(*titles)
    print("|---|" + "--:|" * (len(titles) - 1), flush=True)
