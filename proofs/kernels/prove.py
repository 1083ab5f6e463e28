"""Proves the kernels and the word tricks, as rustc compiles them.

The machine runs a function's LLVM IR on unknown bytes, so each value is a formula of them. The solver
then looks for bytes on which the function panics, leaves its buffers or differs from the model.
If there are none, the claim is proved.

Read split.py, gather.py and words.py for the claims, and machine.py for how a function is run.
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import words
from branches import Refuted, every_route
from build import ARM, X86, Library
from features import check_features
from gather import gathers
from machine import Machine
from split import Kernel, splits, starts_by_minimum

BOTH = [X86, ARM]


@dataclass
class Claim:
    """Each case has buffers of one size, and is proved for all that they can hold."""

    cpus: list[str]
    cases: list[Callable[[Machine], None]]

    def __call__(self, library: Library) -> None:
        for cpu in self.cpus:
            for case in self.cases:
                for route in every_route():
                    case(Machine(library.compiled_for(cpu), route))


def split_claim(cpus: list[str], kernel: Kernel) -> Claim:
    """One block in the least room, and two with room for the second only if the first writes little."""
    return Claim(cpus, [partial(splits, kernel, 1, 0), partial(splits, kernel, 2, 64)])


def gather_claim(cpus: list[str], kernel: str) -> Claim:
    """The compiler makes other loops for more words. A table has a multiple of four."""
    return Claim(cpus, [partial(gathers, kernel, size) for size in (4, 12, 44)])


CLAIMS: dict[str, Callable[[Library], None]] = {
    "features": lambda library: check_features(library.folder / "src"),
    "split-avx512": split_claim(
        [X86], Kernel("avx512", cells=64, stores=2, starts=starts_by_minimum)
    ),
    "split-avx2": split_claim([X86], Kernel("avx2", cells=8, stores=1)),
    "split-neon": split_claim([ARM], Kernel("neon", cells=8, stores=1)),
    "split-portable": split_claim(BOTH, Kernel("portable", cells=1, stores=1)),
    "gather-avx512": gather_claim([X86], "avx512"),
    "gather-avx2": gather_claim([X86], "avx2"),
    "gather-portable": gather_claim(BOTH, "portable"),
    "matching": Claim(BOTH, [words.matches_inward, words.matches_outward]),
    "hop": Claim(BOTH, [partial(words.hops, distance) for distance in range(17)]),
    "clear": Claim(BOTH, [partial(words.clears, size) for size in range(4, 17)]),
    "first-of-four": Claim(BOTH, [words.finds_first_of_four]),
    "zero-bytes": Claim(BOTH, [words.finds_zero_bytes]),
    "roll": Claim(BOTH, [partial(words.rolls, size) for size in (1, 8, 13, 16)]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "claims", nargs="*", help=f"of {', '.join(CLAIMS)}; all by default"
    )
    names = parser.parse_args().claims or list(CLAIMS)
    if strangers := set(names) - set(CLAIMS):
        parser.error(f"no such claim: {' '.join(sorted(strangers))}")

    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(folder))
        for name in names:
            start = time.process_time()
            try:
                CLAIMS[name](library)
            except Refuted as why:
                sys.exit(f"{name}: {why}")
            print(f"{name} holds ({time.process_time() - start:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
