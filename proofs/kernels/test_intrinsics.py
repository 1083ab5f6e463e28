"""Compares what the prover believes of each intrinsic with what a CPU does.

NEON runs under qemu. So that any x86-64 machine will do, what its CPU lacks runs under Bochs.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bits import constant, join, unknown_bytes
from branches import Route
from build import ARM, HERE, ROOT, X86, rustc
from intrinsics import INTRINSICS
from llvm import Module
from machine import Machine

CASES = 100
FULL_MASK = b"\xff" * 8
# The functions of probes/intrinsics.rs, with what /proc/cpuinfo calls the feature that each needs.
ON_X86 = {
    "scalars": "sse2",
    "shuffle": "avx2",
    "minimum": "avx512bw",
    "permute": "avx512vbmi",
    "compress": "avx512_vbmi2",
}
ON_ARM = ["look_up", "sum"]


def build(cpu: str, folder: Path) -> tuple[Path, Module]:
    output = [f"--out-dir={folder / cpu}", "--emit=link,llvm-ir"]
    linking = [f"-Clinker={cpu}-linux-gnu-gcc", "-Ctarget-feature=+crt-static"]
    rustc(cpu, *output, *linking, HERE / "probes/intrinsics.rs")
    program = folder / cpu / "intrinsics"
    return program, Module(program.with_suffix(".ll").read_text())


def output_of(*command: str | Path) -> list[str]:
    return subprocess.check_output(command, text=True, cwd=ROOT).splitlines()


def under_bochs(program: Path, names: list[str]) -> list[str]:
    root = program.parent / "root"
    root.mkdir()
    shutil.copy(program, root)
    (root / "checks").write_text(f"./intrinsics {CASES} {' '.join(names)}\n")
    script = 'source scripts/common.sh && run_in_bochs "$1"'
    return output_of("bash", "-euc", script, "bash", root)


def compare(name: str, module: Module, lines: list[str], where: str) -> set[str]:
    """Makes the function's formula once, and puts each input into it. Gives the functions it calls."""
    machine = Machine(module, Route([]))
    cells = unknown_bytes(192)
    source = machine.memory.add(cells, align=8)
    result = machine.memory.add([constant(0, 8)] * 64, align=8)
    machine.call(f"@{name}", source.address, result.address)
    formula = join(result.contents())

    cases = [line.split()[1:] for line in lines if line.startswith(f"{name} ")]
    if len(cases) != CASES:
        sys.exit(f"{name} has run {len(cases)} times {where}, not {CASES}")
    if (name, where) == ("compress", "under Bochs"):
        # Bochs 2.7 writes nothing if all 64 bits of the mask are set: github.com/bochs-emu/Bochs/pull/850
        cases = [case for case in cases if bytes.fromhex(case[0])[64:72] != FULL_MASK]
    for given, output in cases:
        believed = formula.given(zip(cells, bytes.fromhex(given), strict=True)).value
        if believed != int.from_bytes(bytes.fromhex(output), "little"):
            sys.exit(
                f"{name} gives {output} for {given} {where}, and the prover does not"
            )
    print(f"{name}: the same on {len(cases)} inputs {where}", flush=True)
    return machine.called


def main() -> None:
    features = Path("/proc/cpuinfo").read_text().split()
    here = [name for name, feature in ON_X86.items() if feature in features]
    elsewhere = [name for name in ON_X86 if name not in here]
    tested = set()
    with tempfile.TemporaryDirectory() as folder:
        program, module = build(X86, Path(folder))
        lines = output_of(program, str(CASES), *here)
        for name in here:
            tested |= compare(name, module, lines, "on this CPU")
        lines = under_bochs(program, elsewhere) if elsewhere else []
        for name in elsewhere:
            tested |= compare(name, module, lines, "under Bochs")

        program, module = build(ARM, Path(folder))
        lines = output_of("qemu-aarch64", program, str(CASES), *ON_ARM)
        for name in ON_ARM:
            tested |= compare(name, module, lines, "under qemu")
    if untested := set(INTRINSICS) - tested:
        sys.exit(f"not tested: {', '.join(sorted(untested))}")


if __name__ == "__main__":
    main()
