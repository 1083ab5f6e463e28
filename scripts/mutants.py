"""Changes the engines, the references and the check in one place at a time. The tests must notice.

    python3 scripts/mutants.py [--quick] [PART_OF_A_NAME...]

A mutant has one operator replaced or one statement left out. All are woven into one copy of the
library, behind a switch that is read at the start, so that one build serves them all. Each meets the
tests from the quickest to the slowest, until one fails or takes five times its usual CPU time.
With `--quick`, only tests of under a second are run.

It fails if a mutant survives that tests/planted/harmless.toml does not explain. It needs Linux.
"""

import json
import os
import resource
import signal
import subprocess
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import tree_sitter_rust
from plant import ROOT, copy_to, sources
from tree_sitter import Language, Node, Parser

COPY = ROOT / "target/mutants"
MUTATED = ["src/*/fast/**/*.rs", "src/*/reference.rs", "src/*/testing/check.rs"]
# Two kernels that most x86-64 CPUs lack, and what only watches an engine: for the Lean model, and for assertions.
LEFT_OUT = {"avx512.rs", "neon.rs", "account.rs", "insides.rs", "invariants.rs"}
SUITES = (
    "check:: differential:: exhaustive:: interface:: promises:: properties:: work::"
)
QUICK_SECONDS = 1

REPLACEMENTS = {
    "==": "!=",
    "!=": "==",
    "<": "<= >",
    ">": ">= <",
    "<=": "< >",
    ">=": "> <",
    "&&": "||",
    "||": "&&",
    "+": "- *",
    "-": "+ /",
    "*": "+ /",
    "/": "% *",
    "%": "/ +",
    "&": "| ^",
    "|": "& ^",
    "^": "& |",
    "<<": ">>",
    ">>": "<<",
    "+=": "-= *=",
    "-=": "+= /=",
    "&=": "|= ^=",
    "|=": "&= ^=",
    "^=": "&= |=",
    "<<=": ">>=",
    ">>=": "<<=",
}
DROPPABLE = {
    "assignment_expression",
    "call_expression",
    "compound_assignment_expr",
    "try_expression",
}
CONSTANT = {"const_item", "array_type", "attribute_item", "type_arguments"}

SWITCH = """
static mut MUTANT: usize = 0;
#[inline(always)]
fn mutant() -> usize { unsafe { MUTANT } }
#[used]
#[link_section = ".init_array"]
static SET_MUTANT: extern "C" fn() = {
    extern "C" fn set() { unsafe { MUTANT = std::env::var("MUTANT").map_or(0, |it| it.parse().unwrap()) } }
    set
};
"""
PREPARATIONS = [
    # The table of shuffles is then made after the switch is set.
    (
        "src/marbles/fast/split/pack.rs",
        "PACK: Shuffles = {",
        "PACK: std::sync::LazyLock<Shuffles> = std::sync::LazyLock::new(|| {",
    ),
    ("src/marbles/fast/split/pack.rs", "\n};", "\n});"),
    # A hang is told by CPU time here, so that a busy machine kills no mutant.
    ("src/testing/watchdog.rs", "from_secs(3)", "from_secs(3600)"),
]


@dataclass
class Mutant:
    number: int
    file: str
    line: int
    change: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.change}"


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def variants(node: Node) -> Iterator[tuple[str, str]]:
    """The code of each mutant of this very node, and the change in words."""
    if text(node).startswith("|"):
        # The parser takes `|x| a..b * c` for a product.
        return
    if node.type in ("binary_expression", "compound_assignment_expr"):
        left, operator, right = (
            text(node.child_by_field_name(it)) for it in ("left", "operator", "right")
        )
        for other in REPLACEMENTS.get(operator, "").split():
            yield (
                f"({left}) {other} ({right})",
                f"{left} [{operator} to {other}] {right}",
            )
    elif node.type == "unary_expression" and text(node)[0] == "!":
        yield text(node)[1:], f"[no !] {text(node)[1:]}"
    elif node.type == "expression_statement" and node.children[0].type in DROPPABLE:
        yield "{}", f"[no] {text(node)}"


def weave(node: Node, file: str, mutants: list[Mutant]) -> str:
    """The code of `node` with a switch at each place that has mutants. Adds those to `mutants`."""
    if is_constant(node) or not node.children or is_for_debugging(node):
        return text(node)
    source, pieces, done = node.text or b"", [], 0
    for index, child in enumerate(node.children):
        is_length = node.field_name_for_child(index) == "length"
        pieces.append(source[done : child.start_byte - node.start_byte].decode())
        pieces.append(text(child) if is_length else weave(child, file, mutants))
        done = child.end_byte - node.start_byte
    woven, arms = "".join(pieces) + source[done:].decode(), ""
    for code, change in variants(node):
        line = node.start_point[0] + 1
        mutants.append(Mutant(len(mutants) + 1, file, line, " ".join(change.split())))
        arms += f"{len(mutants)} => {code}, "
    if not arms:
        return woven
    switch = f"(match crate::mutant() {{ {arms} _ => {{ {woven} }} }})"
    return switch + ";" * (node.type == "expression_statement")


def is_constant(node: Node) -> bool:
    """The compiler works these out, before any switch is set."""
    head = text(node).partition("{")[0]
    is_table = node.type == "static_item" and "LazyLock" not in head
    return (
        node.type in CONSTANT
        or is_table
        or node.type == "function_item"
        and "const fn" in head
    )


def is_for_debugging(node: Node) -> bool:
    """Assertions and the account for the Lean model are tests, and no part of an engine."""
    starts = ("if cfg!(debug_assertions)", "self.account.")
    return node.type == "expression_statement" and text(node).startswith(starts)


def build() -> tuple[str, list[Mutant]]:
    """Returns the path of the library's tests, with every mutant in them."""
    files = sources()
    for file, old, new in PREPARATIONS:
        if files[file].count(old.encode()) != 1:
            sys.exit(f"{old!r} must occur once in {file}")
        files[file] = files[file].replace(old.encode(), new.encode())
    parser = Parser(Language(tree_sitter_rust.language()))
    mutants: list[Mutant] = []
    for path in sorted(path for pattern in MUTATED for path in ROOT.glob(pattern)):
        if path.name not in LEFT_OUT:
            file = str(path.relative_to(ROOT))
            tree = parser.parse(files[file])
            files[file] = weave(tree.root_node, file, mutants).encode()
    files["src/lib.rs"] = b"#![allow(warnings, unsafe_code)]\n" + files["src/lib.rs"]
    files["src/lib.rs"] += SWITCH.encode()
    copy_to(COPY, files)
    command = "cargo test --no-default-features --test engines --no-run"
    messages = subprocess.check_output(
        [*command.split(), "--message-format=json-render-diagnostics"],
        cwd=COPY,
        text=True,
    )
    built = [json.loads(line).get("executable") for line in messages.splitlines()]
    return next(filter(None, built)), mutants


def run(program: str, test: str, mutant: int, seconds: float) -> tuple[int, float]:
    """Returns the exit status and the CPU time."""

    def limit() -> None:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    process = subprocess.Popen(
        [program, "--exact", test],
        env={"MUTANT": str(mutant)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        preexec_fn=limit,  # noqa: PLW1509 (this script has one thread)
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, usage.ru_utime + usage.ru_stime


def usual_times(program: str, most: float) -> dict[str, float]:
    """The CPU time of each test that takes no more than `most`, the quickest first."""
    listing = subprocess.check_output([program, "--list", *SUITES.split()], text=True)
    times = {}
    for line in listing.splitlines():
        test = line.removesuffix(": test")
        if test != line and "slow_" not in test:
            status, seconds = run(program, test, 0, most)
            if status == 0:
                times[test] = seconds
            elif status != -signal.SIGPROF:
                sys.exit(f"{test} fails with no mutant")
    return dict(sorted(times.items(), key=lambda item: item[1]))


def fate(program: str, mutant: Mutant, times: dict[str, float]) -> str:
    other_game = "marble" if "/pinball/" in mutant.file else "pinball"
    for test, usual in times.items():
        if other_game not in test:
            status, _ = run(program, test, mutant.number, 5 * usual + 0.2)
            if status != 0:
                return "hangs" if status == -signal.SIGPROF else "fails a test"
    return "SURVIVES"


def main() -> None:
    wanted = [word for word in sys.argv[1:] if word != "--quick"]
    program, mutants = build()
    times = usual_times(program, QUICK_SECONDS if "--quick" in sys.argv else 600)
    quick = {test: usual for test, usual in times.items() if usual <= QUICK_SECONDS}
    groups = tomllib.loads((ROOT / "tests/planted/harmless.toml").read_text())["group"]
    harmless = {(group["file"], it) for group in groups for it in group["changes"]}
    tally: Counter[tuple[str, str]] = Counter()
    for mutant in mutants:
        if not wanted or any(word in str(mutant) for word in wanted):
            is_explained = (mutant.file, mutant.change) in harmless
            result = fate(program, mutant, quick if is_explained else times)
            result = "harmless" if is_explained and result == "SURVIVES" else result
            print(f"{result}: {mutant}", flush=True)
            tally["/".join(mutant.file.split("/")[1:3]), result] += 1
    for (part, result), count in sorted(tally.items()):
        print(f"{part}: {count} {result}")
    sys.exit(any(result == "SURVIVES" for _, result in tally))


if __name__ == "__main__":
    main()
