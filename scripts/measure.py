"""Builds what it needs, and prints the tables of docs/performance.md.

It needs Linux, cargo, g++ and GNU time. A ratio is the median of rounds in which its two
sides take turns, and the middle half of the rounds lies within its brackets.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BASELINE = ROOT / "benches/baseline/baseline.cpp"
COMPILERS = {"rust": "rustc -O --edition 2021", "cpp": "g++ -std=c++14 -O2"}

Command = list[str]


@dataclass(frozen=True)
class Work:
    """An input, as the options of `guseul gen`."""

    title: str
    game: str
    recipe: str

    def write(self, guseul: str) -> Path:
        command = [guseul, "gen", self.game, "--seed", "1", *self.recipe.split()]
        Path("input").write_bytes(subprocess.check_output(command))
        return Path("input")


def marbles(size: int, moves: int, profile: str = "random") -> Work:
    recipe = f"--profile {profile} --size {size} --moves {moves}"
    return Work(f"marbles, N={size}, M={moves:,}, `{profile}`", "marbles", recipe)


def pinball(size: int, cases: int, profile: str) -> Work:
    recipe = f"--profile {profile} --size {size} --cases {cases}"
    return Work(f"pinball, N={size}, T={cases}, `{profile}`", "pinball", recipe)


JUDGES_FILES = [marbles(49, 100), pinball(100, 50, "dense"), pinball(100, 10, "snake")]
LONG_FILES = [marbles(49, 30_000), pinball(100, 200, "sparse")]
LARGEST_BOARDS = [
    marbles(2001, 100),
    marbles(2001, 100, "runs"),
    pinball(2000, 1, "dense"),
    pinball(2000, 1, "snake"),
]


def digits(value: float) -> str:
    return f"{value:,.{(value < 100) + (value < 10)}f}"


def duration(times: list[float]) -> str:
    seconds = statistics.median(times)
    scale, unit = (1e6, "µs") if seconds < 1e-3 else (1e3, "ms")
    return f"{digits(scale * seconds)} {unit}"


def ratio(theirs: list[float], ours: list[float]) -> str:
    ratios = [one / other for one, other in zip(theirs, ours, strict=True)]
    low, middle, high = map(digits, statistics.quantiles(ratios, method="inclusive"))
    return f"{middle}× ({low}–{high})"


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_head(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|---|" + "--:|" * (len(titles) - 1))


def time_once(command: Command, path: Path) -> float:
    files = [
        (os.POSIX_SPAWN_OPEN, 0, str(path), os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
    ]
    started = time.perf_counter()
    os.waitpid(os.posix_spawn(command[0], command, {}, file_actions=files), 0)
    return time.perf_counter() - started


def race(commands: list[Command], path: Path) -> list[list[float]]:
    """Each command's time in each round, as a whole process."""
    text = path.read_bytes()
    if len({subprocess.check_output(each, input=text) for each in commands}) != 1:
        sys.exit(f"these give different answers: {commands}")
    rounds: list[list[float]] = []
    while len(rounds) < 9 or len(rounds) < 200 and sum(map(sum, rounds)) < 3:
        # Whichever runs first finds the caches in another state.
        step = (-1) ** len(rounds)
        rounds.append([time_once(each, path) for each in commands[::step]][::step])
    return [list(times) for times in zip(*rounds, strict=True)]


def compiled(source: Path, language: str) -> str:
    program = str(Path(source.name + ".run").resolve())
    subprocess.check_call([*COMPILERS[language].split(), "-o", program, source])
    return program


def exported(guseul: str, game: str, language: str) -> Command:
    ending = "rs" if language == "rust" else language
    source = Path(f"{Path(guseul).name}_{game}.{ending}")
    export = [guseul, "export", game, "--lang", language]
    source.write_bytes(subprocess.check_output(export))
    return [compiled(source, language)]


def bench(guseul: str, game: str, *sources: str) -> list[dict[str, Any]]:
    """The contestants of `guseul bench` on typical files: the reference, then each kernel."""
    command = [guseul, "bench", game, "--json", *sources]
    output = subprocess.check_output(command, stderr=subprocess.DEVNULL)
    return list(json.loads(output)["workloads"][0]["contestants"])


def engines(guseul: str, old: str | None) -> None:
    """One judge's file, read and solved inside the process."""
    rivals = [old] if old else ["the baseline", "the reference"]
    print_head(
        "one file", "read and solved", *(f"against {Path(it).name}" for it in rivals)
    )
    for game in ["marbles", "pinball"]:
        source = BASELINE.read_text().replace("argv[1]", f'"{game}"')
        Path("baseline.cpp").write_text(source)
        rounds = []
        for _ in range(5):
            ours = bench(guseul, game, *([] if old else ["baseline.cpp"]))
            theirs = [bench(old, game)[1]] if old else [ours[-1], ours[0]]
            rounds.append([row["work_seconds"] for row in [ours[1], *theirs]])
        own, *others = map(list, zip(*rounds, strict=True))
        title = f"{game}, {ours[1]['name']}"
        print_row(title, duration(own), *(ratio(other, own) for other in others))


def processes(guseul: str, old: str | None) -> None:
    print_head("work", rival(old), "`guseul solve`", "ratio", "`portable`", "ratio")
    baseline = compiled(BASELINE, "cpp")
    for work in [marbles(7, 4), *JUDGES_FILES, *LONG_FILES]:
        cells = []
        for options in [[], ["--kernel", "portable"]]:
            solve = ["solve", work.game, *options]
            commands = [
                [old, *solve] if old else [baseline, work.game],
                [guseul, *solve],
            ]
            theirs, ours = race(commands, work.write(guseul))
            cells += [duration(theirs)] * (not options) + [
                duration(ours),
                ratio(theirs, ours),
            ]
        print_row(work.title, *cells)


def exports(guseul: str, old: str | None) -> None:
    print_head("work", "C++", f"against {rival(old)}", "Rust", f"against {rival(old)}")
    baseline = compiled(BASELINE, "cpp")
    for work in JUDGES_FILES:
        cells = []
        for language in ["cpp", "rust"]:
            other = exported(old, work.game, language) if old else [baseline, work.game]
            commands = [other, exported(guseul, work.game, language)]
            theirs, ours = race(commands, work.write(guseul))
            cells += [duration(ours), ratio(theirs, ours)]
        print_row(work.title, *cells)


def largest(guseul: str, old: str | None) -> None:
    builds = [guseul, old] if old else [guseul]
    print_head(
        "work", "time", "peak memory", *([f"that of {rival(old)}"] if old else [])
    )
    for work in [marbles(3, 1), *LARGEST_BOARDS]:
        path, peaks = work.write(guseul), []
        for build in builds:
            # A child of this script would count Python's own memory too.
            command = ["time", "-f", "%M", build, "solve", work.game, str(path)]
            kibibytes = subprocess.run(command, capture_output=True, check=True).stderr
            peaks.append(f"{int(kibibytes) * 1024 / 1e6:.1f} MB")
        (times,) = race([[guseul, "solve", work.game]], path)
        print_row(work.title, duration(times), *peaks)


def rival(old: str | None) -> str:
    return Path(old).name if old else "the baseline"


def build(source: Path, name: str) -> str:
    subprocess.check_call(
        ["cargo", "build", "--release", "--target-dir", "target"], cwd=source
    )
    return str(Path(shutil.copy(source / "target/release/guseul", name)).resolve())


def build_commit(commit: str) -> str:
    """Under `target/`, so that the checkout stays as it is and a second run is quick."""
    name = subprocess.check_output(
        ["git", "rev-parse", "--short", commit], cwd=ROOT, text=True
    ).strip()
    source = ROOT / "target/commits" / name
    source.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "archive", name], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=source, check=True)
    return build(source, name)


TABLES: dict[str, Callable[[str, str | None], None]] = {
    table.__name__: table for table in [engines, processes, exports, largest]
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)}")
    parser.add_argument("--against", metavar="COMMIT", help="in place of the baseline")
    arguments = parser.parse_args()
    for name in set(arguments.tables) - set(TABLES):
        parser.error(f"there is no table `{name}`")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        guseul = build(ROOT, "guseul")
        old = build_commit(arguments.against) if arguments.against else None
        subprocess.check_call([guseul, "--version"])
        for name in arguments.tables or TABLES:
            TABLES[name](guseul, old)


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
