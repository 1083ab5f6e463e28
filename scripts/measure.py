"""Builds what it needs, and prints the tables of docs/performance.md.

It needs Linux, cargo and g++, and for the table of memory GNU time. A ratio is the median
over rounds in which the contestants take turns; the true one lies within its brackets
with 95% confidence.
"""

import argparse
import functools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from race import (
    ROOT,
    WHOLE_PROCESSES,
    Ratio,
    Work,
    check_same_output,
    fail,
    kernels,
    marbles,
    milliseconds,
    pinball,
    print_head,
    print_row,
    race,
    run_once,
    solvers,
)

TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
GUSEUL = str(TARGET / "release/guseul")
ROUNDS = 9
# Without the command, which would be built a second time.
BENCH = ["bench", "--bench=marbles", "--bench=pinball", "--no-default-features"]


def cargo(*arguments: str) -> None:
    command = ["cargo", *arguments, "--quiet", "--target-dir", str(TARGET)]
    subprocess.check_call(command, cwd=ROOT)


@functools.cache
def baseline(folder: Path) -> str:
    program = str(folder / "baseline")
    source = ROOT / "benches/baseline/baseline.cpp"
    subprocess.check_call(["g++", "-O2", "-o", program, source])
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


def speed(folder: Path) -> None:
    print_head("work", "baseline", "`guseul solve`", "ratio", "`cat`")
    for work in WHOLE_PROCESSES:
        path = work.write(GUSEUL, folder)
        ours = solvers(GUSEUL, work, kernels(GUSEUL))
        commands = [[baseline(folder), work.game], *ours.values()]
        check_same_output(commands, path)
        base, *times, cat = race([*commands, ["cat"]], path, ROUNDS)
        for title, own in zip(ours, times, strict=True):
            cells = milliseconds(base), milliseconds(own), Ratio.of(base, own)
            print_row(title, *cells, milliseconds(cat))


def engines(_: Path) -> None:
    cargo(*BENCH)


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
        base, *times = race(commands, path, rounds)
        cells = [(milliseconds(own), Ratio.of(base, own)) for own in times]
        print_row(work.title, milliseconds(base), *cells[0], *cells[1])


def unit_time(folder: Path, game: str, recipe: str, options: str, most: int) -> float:
    """Seconds for one more move or board: the recipe's count rises until it shows."""
    command = [GUSEUL, "solve", game, *options.split()]

    def write(count: int) -> Path:
        return Work("", game, recipe.format(count)).write(GUSEUL, folder)

    empty = race([command], write(0), 1)[0][0]
    count = 1
    while True:
        path = write(count)
        if run_once(command, path) > 2 * empty + 0.03 or 4 * count > most:
            return (median(race([command], path, 3)[0]) - empty) / count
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
    "speed": ("Whole processes", speed),
    "engines": ("The engines alone", engines),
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
    if "engines" in parts:
        cargo(*BENCH, "--no-run")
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
