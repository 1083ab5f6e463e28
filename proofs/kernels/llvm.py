"""Reads as much of LLVM's text as the kernels need. The format is in LLVM's Language Reference."""

import re
from dataclasses import dataclass

NAME = r'(?:"[^"]*"|[\w.$-]+)'
TYPE = r"<\d+ x \w+>|\[\d+ x \w+\]|i\d+|ptr|void|label"
# What an instruction promises about its operands. The machine checks each promise.
PROMISES = {"nuw", "nsw", "disjoint", "nneg", "samesign", "inbounds"}
# What only tells the optimiser how to call, or what it has found out. None changes a result.
HINTS = re.compile(
    r"\b(tail|fastcc|noundef|nonnull|noalias|readonly|writeonly) "
    r"|\b(range|dereferenceable)\([^)]*\) |\balign \d+ |, ![\w.]+ !\d+| #\d+$"
)


class Unknown(Exception):
    """The prover does not know what this means, so it can prove nothing of it."""


@dataclass
class Type:
    """A scalar has one lane, and a pointer is an integer of 64 bits."""

    lanes: int
    width: int

    @property
    def bytes(self) -> int:
        if self.lanes * self.width % 8 != 0:
            raise Unknown(f"the size in bytes of {self}")
        return self.lanes * self.width // 8


@dataclass
class Instruction:
    result: str
    name: str
    promises: set[str]
    operands: list[str]


@dataclass
class Function:
    parameters: list[str]
    # The lines of each block, by its label. The function starts with the first.
    blocks: dict[str, list[str]]


def match(pattern: str, text: str) -> tuple[str, ...]:
    found = re.fullmatch(pattern, text)
    if not found:
        raise Unknown(text)
    return found.groups("")


def read_type(text: str) -> Type:
    lanes, lane = match(r"(?:[<\[](\d+) x )?(i\d+|ptr)[>\]]?", text)
    return Type(int(lanes or 1), 64 if lane == "ptr" else int(lane[1:]))


def type_and_value(operand: str) -> tuple[str, str]:
    kind, value = match(f"({TYPE}) ?(.*)", operand)
    return kind, value


def split_at_commas(text: str) -> list[str]:
    """Commas inside brackets do not count."""
    parts, depth = [""], 0
    for letter in text:
        depth += (letter in "<([") - (letter in ">)]")
        if letter == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts]


def read_instruction(line: str) -> Instruction:
    result, name, rest = match(rf"(?:(%{NAME}) = )?(\w+) ?(.*)", HINTS.sub("", line))
    words, promises = rest.split(" "), set()
    while words[0] in PROMISES:
        promises.add(words.pop(0))
    return Instruction(result, name, promises, split_at_commas(" ".join(words)))


class Module:
    """One compiled crate."""

    def __init__(self, text: str) -> None:
        self.text = text

    def symbol(self, path: str) -> str:
        """The name that rustc has given to a function such as `guseul::marbles::fast::score`."""
        parts = "".join(f"{len(part)}{part}" for part in path.split("::"))
        symbols = re.findall(
            rf"^define .*?(@_ZN{parts}17h\w+)\(", self.text, re.MULTILINE
        )
        if len(symbols) != 1:
            raise Unknown(f"{path} is compiled to {len(symbols)} functions")
        return str(symbols[0])

    def function(self, symbol: str) -> Function | None:
        """`None` if the function is in another crate, as those that panic are."""
        pattern = rf"^define [^@\n]*{re.escape(symbol)}\(([^\n]*)\n(.*?)^}}"
        found = re.search(pattern, self.text, re.MULTILINE | re.DOTALL)
        if not found:
            return None
        blocks: dict[str, list[str]] = {}
        for line in found[2].splitlines():
            if label := re.match(f"({NAME}):", line):
                lines = blocks[f"%{label[1]}"] = []
            elif line.startswith(" "):
                lines.append(line.strip())
        return Function(re.findall(f"%{NAME}", found[1]), blocks)

    def table(self, symbol: str) -> tuple[bytes, int]:
        """The bytes of a `static`, and their alignment."""
        pattern = (
            rf'^{re.escape(symbol)} = .*constant \[\d+ x i8\] c"(.*)", align (\d+)$'
        )
        found = re.search(pattern, self.text, re.MULTILINE)
        if not found:
            raise Unknown(symbol)
        spellings = re.findall(r"\\\\|\\..|.", found[1])
        values = (
            int(one[1:], 16) if len(one) == 3 else ord(one[0]) for one in spellings
        )
        return bytes(values), int(found[2])
