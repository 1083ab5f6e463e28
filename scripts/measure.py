"""Measures whole processes, and prints the tables of docs/performance.md. Linux only.

cargo build --release
python3 scripts/measure.py speed BASELINE     # BASELINE is run as `BASELINE GAME < input`
python3 scripts/measure.py exports BASELINE
python3 scripts/measure.py memory
python3 scripts/measure.py plots
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import dropwhile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GUSEUL = str(ROOT / "target/release/guseul")
ROUNDS = 9

Command = list[str]


def generate(folder: Path, game: str, recipe: str) -> Path:
    path = folder / "input"
    command = [GUSEUL, "gen", game, "--seed", "1", *recipe.split()]
    path.write_bytes(subprocess.check_output(command))
    return path


def kernels() -> list[str]:
    """Those that this CPU has, fastest first."""
    version = subprocess.check_output([GUSEUL, "--version"], text=True)
    names = ["avx512", "avx2", "portable"]
    return list(dropwhile(lambda name: name not in version, names))


def run_once(command: Command, path: Path) -> float:
    streams = [
        (os.POSIX_SPAWN_OPEN, 0, str(path), os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
    ]
    started = time.perf_counter()
    _, status = os.waitpid(
        os.posix_spawnp(command[0], command, {}, file_actions=streams), 0
    )
    if status != 0:
        sys.exit(f"{command} failed")
    return time.perf_counter() - started


def race(commands: list[Command], path: Path, rounds: int = ROUNDS) -> list[float]:
    """Median seconds. The commands take turns, so that noise hits them alike."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(rounds):
        for command, own in zip(commands, times, strict=True):
            turn = [run_once(command, path)]
            while sum(turn) < 0.1:
                turn.append(run_once(command, path))
            own.append(statistics.median(turn))
    return [statistics.median(own) for own in times]


def check_same_output(commands: list[Command], path: Path) -> None:
    text = path.read_bytes()
    if len({subprocess.check_output(each, input=text) for each in commands}) != 1:
        sys.exit(f"{commands} disagree")


def compare(label: str, commands: list[Command], path: Path, rounds: int) -> None:
    """Prints a row: the first command's time, then each other's with its ratio."""
    check_same_output([each for each in commands if each != ["cat"]], path)
    base, *others = race(commands, path, rounds)
    cells = [f"{each * 1e3:.1f} ms, {base / each:.1f}×" for each in others]
    print(f"| {label} | {base * 1e3:.1f} ms | {' | '.join(cells)} |", flush=True)


def speed(folder: Path, baseline: str) -> None:
    print(f"| work | baseline | guseul (marbles: {', '.join(kernels())}) | cat |")
    for game, recipe in [
        ("marbles", "--profile random --size 49 --moves 30000"),
        ("pinball", "--profile dense --size 100 --cases 200"),
        ("pinball", "--profile sparse --size 100 --cases 200"),
        ("pinball", "--profile snake --size 100 --cases 10"),
        ("pinball", "--profile sparse --size 5 --cases 1"),
    ]:
        names = kernels() if game == "marbles" else ["auto"]
        ours = [[GUSEUL, "solve", game, "--kernel", name] for name in names]
        path = generate(folder, game, recipe)
        compare(f"{game} {recipe}", [[baseline, game], *ours, ["cat"]], path, ROUNDS)


def exports(folder: Path, baseline: str) -> None:
    print("| work | baseline | Rust | C++ |")
    compilers = {"rust": "rustc -O --edition 2021", "cpp": "g++ -std=c++14 -O2"}
    for game, recipe, rounds in [
        ("marbles", "--profile random --size 49 --moves 100", ROUNDS),
        ("tower", "--profile random --size 25 --moves 100", ROUNDS),
        ("pinball", "--profile dense --size 100 --cases 50", ROUNDS),
        ("pinball", "--profile snake --size 100 --cases 50", 3),
    ]:
        commands = [[baseline, game]]
        for language, compiler in compilers.items():
            source = folder / ("main.rs" if language == "rust" else "main.cpp")
            export = [GUSEUL, "export", game, "--lang", language]
            source.write_bytes(subprocess.check_output(export))
            commands.append([str(folder / language)])
            subprocess.check_call([*compiler.split(), "-o", *commands[-1], source])
        compare(f"{game} {recipe}", commands, generate(folder, game, recipe), rounds)


def memory(folder: Path) -> None:
    print("| work | peak | above the smallest input, for each cell |")
    smallest = 0
    for game, size, recipe in [
        ("marbles", 3, "--profile random --moves 1"),
        ("marbles", 2001, "--profile random --moves 100"),
        ("marbles", 2001, "--profile runs --moves 100"),
        ("pinball", 2000, "--profile sparse --cases 1"),
        ("pinball", 2000, "--profile dense --cases 1"),
        ("pinball", 2000, "--profile snake --cases 1"),
        ("pinball", 2000, "--profile zigzag --cases 1"),
    ]:
        path = generate(folder, game, f"--size {size} {recipe}")
        command = ["/usr/bin/time", "-f", "%M", GUSEUL, "solve", game, str(path)]
        peak = 1024 * int(
            subprocess.run(command, capture_output=True, check=True).stderr
        )
        smallest = smallest or peak
        each = (peak - smallest) / size**2
        print(f"| {game} N={size} {recipe} | {peak / 1e6:.1f} MB | {each:.1f} B |")


def unit_time(folder: Path, game: str, recipe: str, options: str, most: int) -> float:
    """Seconds for one more move or board: the recipe's count rises until it shows."""
    command = [GUSEUL, "solve", game, *options.split()]
    (empty,) = race([command], generate(folder, game, recipe.format(0)), 1)
    count = 1
    while True:
        path = generate(folder, game, recipe.format(count))
        if run_once(command, path) > 2 * empty + 0.03 or 4 * count > most:
            return (race([command], path, 3)[0] - empty) / count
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
            *[(name, moves, f"--kernel {name}", odd) for name in kernels()],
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
        figure.savefig(ROOT / f"docs/images/{game}-scaling.png", dpi=100)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        match sys.argv[1:]:
            case ["speed", baseline]:
                speed(Path(name), baseline)
            case ["exports", baseline]:
                exports(Path(name), baseline)
            case ["memory"]:
                memory(Path(name))
            case ["plots"]:
                plots(Path(name))
            case _:
                sys.exit(__doc__)


if __name__ == "__main__":
    main()
