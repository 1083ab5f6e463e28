"""Puts each bug of tests/planted into a copy of the real engines, and has every search find it.

    python3 scripts/plant.py [NAME_OR_LIST...]    a list is a file's name without `.toml`
    python3 scripts/plant.py --quick [...]        cargo-fuzz alone, and without shrinking
    python3 scripts/plant.py --seeds [...]        the same, with five seeds
    python3 scripts/plant.py --copy NAME          only make the copy, and print its folder
    python3 scripts/plant.py --build NAME         only build the command, and print its path

It prints a table of the seconds that each search took, shrinking included, and fails if one missed.
`--quick` and `--seeds` give CPU seconds instead, and the number of inputs. They need Linux.
"""

import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import tomllib
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COPY = ROOT / "target/planted"
# Quicker to build again than the usual settings, and no quicker to run.
ENVIRONMENT = os.environ | {
    "CARGO_INCREMENTAL": "1",
    "CARGO_PROFILE_RELEASE_LTO": "off",
    "CARGO_PROFILE_RELEASE_CODEGEN_UNITS": "256",
    "RUST_BACKTRACE": "0",
}
ENVIRONMENT.pop("CARGO_TARGET_DIR", None)
FUZZ = "-s none --codegen-units 16"
TEST = "cargo test --no-default-features --test engines"
# What a search prints when it has found something. A failed build prints none of these.
FINDINGS = ("FAIL", "deadly signal", "SIGSEGV", "SIGABRT", "out-of-memory")


@dataclass
class Bug:
    name: str
    file: str
    old: str
    new: str
    listed_in: str
    shows: str = ""
    kernel: str = "portable"
    # Only a guided search is expected to find it, and gets longer.
    needs_guidance: bool = False

    @property
    def seconds(self) -> int:
        return 300 if self.needs_guidance else 60

    @property
    def target(self) -> str:
        if "/testing/" in self.file:
            return "check"
        return "cpp" if self.file.endswith((".cpp", ".h")) else self.file.split("/")[1]


def bugs() -> list[Bug]:
    return [
        Bug(**fields, listed_in=path.stem)
        for path in sorted((ROOT / "tests/planted").glob("*.toml"))
        for fields in tomllib.loads(path.read_text()).get("bug", [])
    ]


def sources() -> dict[str, bytes]:
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()
    return {
        name: (ROOT / name).read_bytes() for name in names if (ROOT / name).is_file()
    }


def copy_to(folder: Path, files: dict[str, bytes]) -> None:
    """Writes only the files that differ, so that cargo builds little again."""
    for name, content in files.items():
        path = folder / name
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    for path in [*folder.glob("src/**/*"), *folder.glob("tests/**/*")]:
        if path.is_file() and str(path.relative_to(folder)) not in files:
            path.unlink()


def copy(files: dict[str, bytes], bug: Bug | None) -> None:
    if bug:
        text = files[bug.file].decode()
        if text.count(bug.old) != 1 or "\n" in bug.old + bug.new:
            sys.exit(f"{bug.name}: `old` must occur once, within a line of {bug.file}")
        files = files | {bug.file: text.replace(bug.old, bug.new).encode()}
    copy_to(COPY, files)
    shutil.rmtree(COPY / "counterexamples", ignore_errors=True)


def run(command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command.split(),
        cwd=COPY,
        env=ENVIRONMENT,
        capture_output=True,
        text=True,
        check=False,
    )


def build(command: str) -> None:
    built = run(command)
    if built.returncode != 0:
        sys.exit(f"`{command}` failed:\n{built.stderr}")


def seconds_to_find(preparation: str, search: str) -> float | None:
    build(preparation)
    started = time.monotonic()
    with subprocess.Popen(
        # A test that hangs on a bug has not reported it.
        ["timeout", "900", *search.split()],
        cwd=COPY,
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        start_new_session=True,
    ) as process:
        for line in process.stdout or []:
            if any(finding in line for finding in FINDINGS):
                os.killpg(process.pid, signal.SIGKILL)
                return time.monotonic() - started
    if process.returncode in (-signal.SIGSEGV, -signal.SIGABRT):
        return time.monotonic() - started
    if process.returncode != 0:
        sys.exit(f"`{search}` ended with {process.returncode}, and reported nothing")
    return None


def searches(
    target: str, fuzz_time: int, command_time: int, only_guided: bool = False
) -> list[float | None]:
    with tempfile.TemporaryDirectory() as empty:
        commands = [
            (
                f"cargo fuzz build {FUZZ} {target}",
                f"cargo fuzz run {FUZZ} {target} {empty} -- -max_total_time={fuzz_time}",
            ),
            (
                "cargo build --release",
                f"target/release/guseul fuzz {target} --time {command_time}",
            ),
            (f"{TEST} --no-run", TEST),
        ]
        # Only the fuzzer has the C++, and only tests can see that a comparison is switched off.
        apt = {"cpp": commands[:1], "check": commands[2:]}.get(target, commands)
        return [seconds_to_find(*each) for each in (apt[:1] if only_guided else apt)]


def cost_to_find(target: str, seed: int, seconds: int) -> tuple[float, int] | None:
    """The CPU seconds and the inputs that the fuzzer needs, from an empty corpus."""
    program = next(COPY.glob(f"fuzz/target/*/release/{target}"))
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    ran = subprocess.run(
        [program, f"-seed={seed}", "-print_final_stats=1"],
        cwd=COPY,
        capture_output=True,
        text=True,
        errors="replace",
        preexec_fn=lambda: signal.setitimer(signal.ITIMER_PROF, seconds),
        check=False,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if ran.returncode == -signal.SIGPROF:
        return None
    inputs = re.search(r"number_of_executed_units: (\d+)", ran.stderr)
    if not inputs or not any(finding in ran.stderr for finding in FINDINGS):
        sys.exit(f"{target} ended with {ran.returncode}, and reported nothing")
    spent = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return spent, int(inputs[1])


def fuzz_alone(files: dict[str, bytes], chosen: list[Bug], seeds: range) -> None:
    tester, shrinking = "src/testing/tester.rs", b"Duration::from_secs(10)"
    files = files | {tester: files[tester].replace(shrinking, b"Duration::ZERO")}
    chosen = [bug for bug in chosen if bug.target != "check"]
    copy(files, None)
    for target in sorted({bug.target for bug in chosen}):
        build(f"cargo fuzz build {FUZZ} {target}")
        if cost_to_find(target, 1, 1):
            sys.exit(f"a search of {target} fails with no bug planted")
    flags = Path("/proc/cpuinfo").read_text().replace("avx512_vbmi2", "avx512").split()
    kernels = ["portable", *flags, *["neon"] * ("asimd" in flags)]
    missed = []
    for bug in chosen:
        if bug.kernel not in kernels:
            print(f"| {bug.name} | this CPU lacks {bug.kernel} |")
            continue
        copy(files, bug)
        build(f"cargo fuzz build {FUZZ} {bug.target}")
        costs = [cost_to_find(bug.target, seed, bug.seconds) for seed in seeds]
        cells = [f"{it[0]:.1f} s, {it[1]} inputs" if it else "MISSED" for it in costs]
        print(f"| {bug.name} | {' | '.join(cells)} |", flush=True)
        missed += [bug.name] if None in costs else []
    if missed:
        sys.exit(f"missed: {' '.join(missed)}")


def main() -> None:
    files = sources()
    wanted = set(sys.argv[1:]) - {"--copy", "--build", "--quick", "--seeds"}
    chosen = [bug for bug in bugs() if not wanted or {bug.name, bug.listed_in} & wanted]
    if not chosen or wanted - {
        name for bug in chosen for name in (bug.name, bug.listed_in)
    }:
        sys.exit(__doc__)
    if "--copy" in sys.argv:
        copy(files, chosen[0])
        return print(COPY)
    if "--build" in sys.argv:
        copy(files, chosen[0])
        build("cargo build --release")
        return print(COPY / "target/release/guseul")
    if {"--quick", "--seeds"} & set(sys.argv):
        return fuzz_alone(files, chosen, range(1, 6 if "--seeds" in sys.argv else 2))

    copy(files, None)
    for target in sorted({bug.target for bug in chosen}):
        if any(searches(target, 1, 1)):
            sys.exit(f"a search of {target} fails with no bug planted")
    kernels = "portable"
    if any(bug.kernel != "portable" for bug in chosen):
        kernels = run("cargo run --release -- fuzz marbles --time 0.001").stdout
    missed = []
    print("| bug | cargo fuzz | guseul fuzz | cargo test |\n|---|--:|--:|--:|")
    for bug in chosen:
        if bug.kernel not in kernels:
            print(f"| {bug.name} | this CPU lacks {bug.kernel} | | |")
            continue
        copy(files, bug)
        times = searches(bug.target, bug.seconds, 10, bug.needs_guidance)
        cells = ["MISSED" if each is None else f"{each:.1f}" for each in times]
        cells = ["", "", *cells] if bug.target == "check" else [*cells, "", ""][:3]
        print(f"| {bug.name} | {' | '.join(cells)} |", flush=True)
        missed += [bug.name] if None in times else []
    if missed:
        sys.exit(f"missed: {' '.join(missed)}")


if __name__ == "__main__":
    main()
