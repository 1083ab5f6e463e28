"""Races whole processes, for measure.py and compare.py. It needs POSIX and Python 3.10."""

import math
import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
TURN_SECONDS = 0.1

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
    pinball("one board of N=5", "sparse", 5, 1),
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
        return {work.title: solve}
    return {f"{work.title}, {name}": [*solve, "--kernel", name] for name in names}


def check_same_output(commands: list[Command], path: Path) -> None:
    text = path.read_bytes()
    if len({subprocess.check_output(each, input=text) for each in commands}) != 1:
        fail(f"these give different answers: {commands}")


def run_once(command: Command, path: Path, *, cpu: bool = False) -> float:
    """Seconds on the clock or, with `cpu`, on the CPU."""
    streams = [
        (os.POSIX_SPAWN_OPEN, 0, str(path), os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
    ]
    started = time.perf_counter()
    child = os.posix_spawnp(command[0], command, {}, file_actions=streams)
    _, status, usage = os.wait4(child, 0)
    elapsed = time.perf_counter() - started
    if status != 0:
        fail(f"{command} failed")
    return usage.ru_utime + usage.ru_stime if cpu else elapsed


def race(commands: list[Command], path: Path, rounds: int) -> list[list[float]]:
    """Each command's seconds in each round: the median of the runs that fill its turn.

    The commands take turns, and every other round goes backwards, so that a change in
    the machine's load affects them alike.
    """
    times: list[list[float]] = [[] for _ in commands]
    order = list(zip(commands, times, strict=True))
    for _ in range(rounds):
        for command, own in order:
            runs = [run_once(command, path)]
            while sum(runs) < TURN_SECONDS:
                runs.append(run_once(command, path))
            own.append(statistics.median(runs))
        order.reverse()
    return times


@dataclass(frozen=True)
class Ratio:
    """The median of the rounds' ratios, and the range that the true one lies in."""

    middle: float
    low: float
    high: float

    @staticmethod
    def of(one: list[float], other: list[float], confidence: float = 0.95) -> "Ratio":
        """By the sign test. With too few rounds for it, the range is that of them all."""
        ratios = sorted(a / b for a, b in zip(one, other, strict=True))
        count, cut = len(ratios), 0

        def chance_of_at_most(heads: int) -> float:
            return sum(math.comb(count, k) for k in range(heads + 1)) / (1 << count)

        while 2 * chance_of_at_most(cut + 1) <= 1 - confidence:
            cut += 1
        return Ratio(statistics.median(ratios), ratios[cut], ratios[-1 - cut])

    def __str__(self) -> str:
        middle, low, high = map(three_digits, (self.middle, self.low, self.high))
        return f"{middle}× ({low}–{high})"


def three_digits(value: float) -> str:
    return f"{value:,.{(value < 100) + (value < 10)}f}"


def milliseconds(times: list[float]) -> str:
    return f"{three_digits(1e3 * statistics.median(times))} ms"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*titles: str) -> None:
    print_row(*titles)
    print("|---|" + "--:|" * (len(titles) - 1), flush=True)
