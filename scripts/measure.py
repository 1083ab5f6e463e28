"""Builds what it needs, and prints the tables of docs/performance.md.

It needs Linux, cargo and g++, and for the table of memory GNU time. A ratio is the median
over rounds in which the contestants take turns; the true one lies within its brackets
with 95% confidence.
"""

import argparse
import functools
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from race import (
    ROOT,
    TARGET,
    WHOLE_PROCESSES,
    Ratio,
    Work,
    build_racer,
    cargo,
    check_same_output,
    duration,
    fail,
    kernels,
    marbles,
    pinball,
    print_head,
    print_row,
    race,
    solvers,
    three_digits,
)

GUSEUL = str(TARGET / "release/guseul")
BASELINE = ROOT / "benches/baseline/baseline.cpp"
ROUNDS = 9


def in_rounds(rounds: int) -> str:
    return f"--turn 0.1 --rounds {rounds}"


@functools.cache
def baseline(folder: Path) -> str:
    program = str(folder / "baseline")
    subprocess.check_call(["g++", "-O2", "-o", program, BASELINE])
    return program


def machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = [line.split(": ")[-1] for line in lines if line.startswith("model name")]
    versions = [
        subprocess.check_output([tool, "--version"], text=True).splitlines()[0]
        for tool in [GUSEUL, "rustc", "g++"]
    ]
    load = f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    return "; ".join([*models[:1], load, *versions])


def bench(folder: Path, game: str, *command: str) -> dict[str, Any]:
    """What `guseul bench` measures on typical files, with the baseline as a source."""
    source = BASELINE.read_text().replace("argv[1]", f'"{game}"')
    (folder / "baseline.cpp").write_text(source)
    arguments = [GUSEUL, "bench", game, "--json", "baseline.cpp", *command]
    report = json.loads(subprocess.check_output(arguments, cwd=folder))
    typical: dict[str, Any] = report["workloads"][0]
    return typical


def judge(folder: Path) -> None:
    titles = "read and solved", "against the baseline", "against the reference"
    print_head("one file", *titles, "whole process", "against the baseline's")
    for game in ["marbles", "pinball"]:
        inside = bench(folder, game)
        engine = inside["contestants"][1]
        whole = bench(folder, game, "--", GUSEUL, "solve", game)
        rivals = {"faster": "your command", "slower": "baseline.cpp"}
        pairs = [
            each for each in whole["comparisons"] if rivals.items() <= each.items()
        ]
        if not pairs:
            fail("the machine is too noisy to tell our work from our start-up")
        print_row(
            f"{game}, {inside['description']}",
            duration(engine["seconds"]),
            Ratio.of(inside["comparisons"][0]["speed"]),
            Ratio.of(engine["speed"]),
            duration(whole["contestants"][-1]["seconds"]),
            Ratio.of(pairs[0]["whole_speed"]),
        )


def speed(folder: Path) -> None:
    print_head("work", "baseline", "`guseul solve`", "ratio", "`cat`")
    for work in WHOLE_PROCESSES:
        path = work.write(GUSEUL, folder)
        ours = solvers(GUSEUL, work, kernels(GUSEUL))
        commands = [[baseline(folder), work.game], *ours.values()]
        check_same_output(commands, path)
        commands.append([str(shutil.which("cat"))])
        base, *times, cat = race(commands, path, in_rounds(ROUNDS))
        for title, own in zip(ours, times, strict=True):
            print_row(title, base, own, own.speed, cat)


def snakes(folder: Path) -> None:
    """Both files have four million cells."""
    print_head("the snakes run", "N=100", "N=2000", "N=2000 over N=100")
    for title, is_upright in [("left and right", False), ("up and down", True)]:
        commands = []
        for size in [2000, 100]:
            path = folder / f"snakes-{size}"
            cases = (2000 // size) ** 2
            path.write_text(f"{cases}\n" + snake(size, is_upright) * cases)
            commands.append([GUSEUL, "solve", "pinball", str(path)])
        large, small = race(commands, Path(os.devnull), in_rounds(ROUNDS))
        cells = [f"{three_digits(each.seconds * 250)} ns" for each in (small, large)]
        print_row(title, *cells, small.speed)


def snake(size: int, is_upright: bool) -> str:
    ends = [("3", "1"), ("2", "4")] if is_upright else [("1", "3"), ("2", "4")]
    lines = [[first, *"0" * (size - 2), last] for first, last in ends * (size // 2)]
    lines[0][0] = "0"
    rows = zip(*lines, strict=True) if is_upright else lines
    return f"{size}\n" + "".join(" ".join(row) + "\n" for row in rows)


def memory(folder: Path) -> None:
    print_head("work", "peak", "for each cell, above the first row")
    smallest = 0
    for size, work in [
        (3, marbles("N=3", 3, 1)),
        (2001, marbles("N=2001, random", 2001, 100)),
        (
            2001,
            Work(
                "marbles, N=2001, long runs",
                "marbles",
                "--profile runs --size 2001 --moves 100",
            ),
        ),
        (2000, pinball("N=2000, 2% blocks", "sparse", 2000, 1)),
        (2000, pinball("N=2000, 30% blocks", "dense", 2000, 1)),
        (2000, pinball("N=2000, a snake", "snake", 2000, 1)),
        (2000, pinball("N=2000, slopes on nearly every cell", "zigzag", 2000, 1)),
    ]:
        path = work.write(GUSEUL, folder)
        # A child of this script would count Python's own memory too.
        command = ["time", "-f", "%M", GUSEUL, "solve", work.game, str(path)]
        ran = subprocess.run(command, capture_output=True, check=True)
        peak = 1024 * int(ran.stderr)
        each = f"{(peak - smallest) / size**2:.1f} B" if smallest else ""
        smallest = smallest or peak
        print_row(work.title, f"{peak / 1e6:.1f} MB", each)


@functools.cache
def exported(folder: Path, game: str, language: str) -> str:
    name, compiler = {
        "rust": ("main.rs", "rustc -O --edition 2021"),
        "cpp": ("main.cpp", "g++ -std=c++14 -O2"),
    }[language]
    export = [GUSEUL, "export", game, "--lang", language]
    (folder / name).write_bytes(subprocess.check_output(export))
    program = str(folder / f"{game}-{language}")
    subprocess.check_call([*compiler.split(), "-o", program, folder / name])
    return program


def exports(folder: Path) -> None:
    print_head("work", "baseline", "Rust", "ratio", "C++", "ratio")
    for work, rounds in [
        (marbles("N=49, M=100", 49, 100), ROUNDS),
        (marbles("N=25, M=100", 25, 100, "tower"), ROUNDS),
        (pinball("50 boards of N=100, 30% blocks", "dense", 100, 50), ROUNDS),
        # The baseline takes seconds here, and six rounds are the fewest that give a range.
        (pinball("50 snakes of N=100", "snake", 100, 50), 6),
    ]:
        ours = [[exported(folder, work.game, language)] for language in ["rust", "cpp"]]
        commands = [[baseline(folder), work.game], *ours]
        path = work.write(GUSEUL, folder)
        check_same_output(commands, path)
        base, *times = race(commands, path, in_rounds(rounds))
        cells = [(own, own.speed) for own in times]
        print_row(work.title, base, *cells[0], *cells[1])


def unit_time(folder: Path, game: str, recipe: str, options: str, most: int) -> float:
    """Seconds for one more move or board: the recipe's count rises until it shows."""
    command = [GUSEUL, "solve", game, *options.split()]

    def write(count: int) -> Path:
        return Work("", game, recipe.format(count)).write(GUSEUL, folder)

    def seconds(path: Path, rounds: int) -> float:
        return race([command], path, in_rounds(rounds))[0].seconds

    empty = seconds(write(0), 1)
    count = 1
    while True:
        path = write(count)
        if seconds(path, 1) > 2 * empty + 0.03 or 4 * count > most:
            return (seconds(path, 3) - empty) / count
        count *= 4


def plots(folder: Path) -> None:
    from matplotlib import pyplot

    moves = "--profile random --size {size} --moves {{}}"
    dense = "--profile dense --size {size} --cases {{}}"
    snake = "--profile snake --size {size} --cases {{}}"
    odd, even = [7, 15, 49, 155, 491, 2001], [10, 32, 100, 316, 1000, 2000]
    reference = "--engine reference"
    charts = {
        ("marbles", "move", 1_000_000): [
            ("reference", moves, reference, odd),
            *[(name, moves, f"--kernel {name}", odd) for name in kernels(GUSEUL)],
        ],
        ("pinball", "board", 100_000): [
            ("reference, snake", snake, reference, [10, 32, 100]),
            ("reference, 30% blocks", dense, reference, even),
            ("fast, snake", snake, "", even),
            ("fast, 30% blocks", dense, "", even),
        ],
    }
    for (game, unit, most), lines in charts.items():
        figure, axes = pyplot.subplots(figsize=(6.4, 4), layout="constrained")
        for label, recipe, options, sizes in lines:
            times = [
                1e6 * unit_time(folder, game, recipe.format(size=size), options, most)
                for size in sizes
            ]
            axes.loglog(sizes, times, marker="o", label=label)
        axes.set(title=game, xlabel="N", ylabel=f"µs for each {unit}, reading included")
        axes.grid(alpha=0.3)
        axes.legend()
        image = f"docs/images/{game}-scaling.png"
        figure.savefig(ROOT / image, dpi=100)
        print(f"Drew {image}.")


PARTS = {
    "judge": ("One judge's file", judge),
    "speed": ("Whole processes", speed),
    "snakes": ("Time for a cell of a snake", snakes),
    "memory": ("Peak memory", memory),
    "exports": ("Exports", exports),
    "plots": ("Time against size", plots),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts",
        nargs="*",
        help=f"any of {', '.join(PARTS)}; the default is all but the plots, which need"
        " matplotlib and are drawn into docs/images",
    )
    parts = parser.parse_args().parts or [part for part in PARTS if part != "plots"]
    for part in parts:
        if part not in PARTS:
            parser.error(f"there is no part `{part}`")
    for tool in ["cargo", "g++"] + (["time"] if "memory" in parts else []):
        if not shutil.which(tool):
            parser.error(f"the program `{tool}` is needed, and is not installed")
    # All building comes first, so that none of it disturbs a measurement.
    print("building", file=sys.stderr)
    build_racer()
    cargo("build", "--release")
    print(machine())
    with tempfile.TemporaryDirectory() as name:
        for part in parts:
            title, measure = PARTS[part]
            print(f"\n## {title}\n", flush=True)
            measure(Path(name))


if __name__ == "__main__":
    try:
        main()
    except (OSError, ImportError, subprocess.CalledProcessError) as error:
        fail(error)
