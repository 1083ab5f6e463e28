"""Has the pinned rustc compile a copy of the library to optimised LLVM IR."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from llvm import Module

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
X86, ARM = "x86_64", "aarch64"
# Another compiler gives other instructions, which the machine may not know.
VERSION = "1.89.0"
# Each file of probes/ that is appended to a source, and that source.
PROBES = {
    "cascade.rs": "src/marbles/fast/cascade.rs",
    "line.rs": "src/marbles/fast/line.rs",
    "planes.rs": "src/pinball/fast/planes.rs",
    "portable.rs": "src/pinball/fast/kernel/portable.rs",
}


@dataclass
class Change:
    file: str
    old: str
    new: str


def rustc(cpu: str, *arguments: str | Path) -> None:
    """Optimises as `cargo build --release` does before it links."""
    program = os.environ.get("RUSTC", "rustc")
    version = subprocess.check_output([program, "--version"], text=True).split()[1]
    if version != VERSION:
        sys.exit(f"this needs rustc {VERSION}, and `{program}` is {version}: set RUSTC")
    flags = ["--edition=2021", "-Copt-level=3", "-Ccodegen-units=1"]
    target = f"--target={cpu}-unknown-linux-gnu"
    subprocess.run([program, *flags, target, *arguments], check=True)


class Library:
    """A copy of the sources with the probes, and with a bug if one is given."""

    def __init__(self, folder: Path, bug: Change | None = None) -> None:
        self.folder = folder
        self.modules: dict[str, Module] = {}
        shutil.copytree(ROOT / "src", folder / "src")
        if bug:
            text = (folder / bug.file).read_text()
            if text.count(bug.old) != 1:
                sys.exit(f"`{bug.old}` must occur once in {bug.file}")
            (folder / bug.file).write_text(text.replace(bug.old, bug.new))
        for probe, source in PROBES.items():
            with (folder / source).open("a") as file:
                file.write((HERE / "probes" / probe).read_text())

    def compiled_for(self, cpu: str) -> Module:
        if cpu not in self.modules:
            crate = ["--crate-name=guseul", "--crate-type=lib", "--cap-lints=allow"]
            output = ["--emit=llvm-ir", f"--out-dir={self.folder}"]
            rustc(cpu, *crate, *output, self.folder / "src/lib.rs")
            self.modules[cpu] = Module((self.folder / "guseul.ll").read_text())
        return self.modules[cpu]
