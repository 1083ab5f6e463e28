"""Integers of a fixed width whose value may be unknown, and the solver that answers questions on them.

A condition is an integer of one bit, as in LLVM. Only this file knows that the solver is Bitwuzla.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce

from bitwuzla import (  # type: ignore[import-not-found]
    Bitwuzla,
    Kind,
    Option,
    Options,
    Result,
    Term,
    TermManager,
)

TERMS = TermManager()
SIMPLIFIER = Bitwuzla(TERMS, Options())


class Bits:
    """A formula over unknowns. Arithmetic wraps, and comparisons are unsigned."""

    def __init__(self, term: Term) -> None:
        self.term = SIMPLIFIER.simplify_term(term)
        self.width: int = term.sort().bv_size()

    @property
    def value(self) -> int | None:
        """The number, if the formula is plainly a constant."""
        return int(self.term.value(), 2) if self.term.is_value() else None

    def apply(self, operation: str, other: Bits | int) -> Bits:
        """One of the solver's operations on two integers, by its name there."""
        if isinstance(other, int):
            other = constant(other, self.width)
        term = TERMS.mk_term(Kind[operation], [self.term, other.term])
        if term.sort().is_bool():
            term = TERMS.mk_term(Kind.ITE, [term, TRUE.term, FALSE.term])
        return Bits(term)

    def __add__(self, other: Bits | int) -> Bits:
        return self.apply("BV_ADD", other)

    def __sub__(self, other: Bits | int) -> Bits:
        return self.apply("BV_SUB", other)

    def __mul__(self, other: Bits | int) -> Bits:
        return self.apply("BV_MUL", other)

    def __and__(self, other: Bits | int) -> Bits:
        return self.apply("BV_AND", other)

    def __or__(self, other: Bits | int) -> Bits:
        return self.apply("BV_OR", other)

    def __xor__(self, other: Bits | int) -> Bits:
        return self.apply("BV_XOR", other)

    def __invert__(self) -> Bits:
        return self ^ -1

    def __bool__(self) -> bool:
        raise TypeError("a formula is neither true nor false: ask the solver")

    def equals(self, other: Bits | int) -> Bits:
        return self.apply("EQUAL", other)

    def below(self, other: Bits | int) -> Bits:
        return self.apply("BV_ULT", other)

    def implies(self, other: Bits) -> Bits:
        return ~self | other

    def choose(self, if_true: Bits, if_false: Bits) -> Bits:
        return Bits(TERMS.mk_term(Kind.ITE, [truth(self), if_true.term, if_false.term]))

    def part(self, lowest: int, width: int = 1) -> Bits:
        span = [lowest + width - 1, lowest]
        return Bits(TERMS.mk_term(Kind.BV_EXTRACT, [self.term], span))

    def resized(self, width: int, signed: bool = False) -> Bits:
        if width <= self.width:
            return self.part(0, width)
        extend = Kind.BV_SIGN_EXTEND if signed else Kind.BV_ZERO_EXTEND
        return Bits(TERMS.mk_term(extend, [self.term], [width - self.width]))

    def given(self, values: Iterable[tuple[Bits, int]]) -> Bits:
        """The formula with numbers in the place of unknowns."""
        numbers = {old.term: constant(new, old.width).term for old, new in values}
        return Bits(TERMS.substitute_term(self.term, numbers))


def constant(value: int, width: int) -> Bits:
    return Bits(TERMS.mk_bv_value(TERMS.mk_bv_sort(width), value % 2**width))


def unknown(width: int) -> Bits:
    return Bits(TERMS.mk_const(TERMS.mk_bv_sort(width)))


def unknown_bytes(count: int) -> list[Bits]:
    return [unknown(8) for _ in range(count)]


TRUE, FALSE = constant(1, 1), constant(0, 1)


def every(conditions: Iterable[Bits]) -> Bits:
    return reduce(Bits.__and__, conditions, TRUE)


def same(these: Sequence[Bits], those: Sequence[Bits]) -> Bits:
    return every(this.equals(that) for this, that in zip(these, those, strict=True))


def join(pieces: Sequence[Bits]) -> Bits:
    """One integer, with the first piece in its lowest bits."""
    return reduce(lambda low, high: high.apply("BV_CONCAT", low), pieces)


def recut(pieces: Sequence[Bits], width: int) -> list[Bits]:
    """The same bits, in pieces of another width."""
    old = pieces[0].width
    if old >= width:
        return [one.part(at, width) for one in pieces for at in range(0, old, width)]
    step = width // old
    return [join(pieces[at : at + step]) for at in range(0, len(pieces), step)]


def count(conditions: Sequence[Bits]) -> Bits:
    """How many hold, as a byte."""
    assert len(conditions) < 256
    return reduce(Bits.__add__, (one.resized(8) for one in conditions), constant(0, 8))


def first(conditions: Sequence[Bits], otherwise: Bits) -> Bits:
    """The index of the first that holds."""
    found = otherwise
    for index in reversed(range(len(conditions))):
        found = conditions[index].choose(constant(index, found.width), found)
    return found


def pick(items: Sequence[Bits], index: Bits) -> Bits:
    """`items[index % len(items)]`, for a number of items that is a power of two."""
    assert len(items).bit_count() == 1
    if index.value is not None:
        return items[index.value % len(items)]
    for place in range(len(items).bit_length() - 1):
        is_odd = index.part(place)
        items = [is_odd.choose(odd, even) for even, odd in zip(items[::2], items[1::2])]
    return items[0]


def keep(items: Sequence[Bits], wanted: Sequence[Bits]) -> list[Bits]:
    """The wanted items in their order, and then zeros."""
    kept = [constant(0, items[0].width)] * len(items)
    for item, is_wanted in reversed(list(zip(items, wanted, strict=True))):
        kept = [is_wanted.choose(new, old) for new, old in zip([item, *kept], kept)]
    return kept


def truth(condition: Bits) -> Term:
    return TERMS.mk_term(Kind.EQUAL, [condition.term, TRUE.term])


class Solver:
    """It keeps what it has learnt of a formula, which makes the next question on it much quicker."""

    def __init__(self) -> None:
        options = Options()
        options.set(Option.PRODUCE_MODELS, True)
        # Work every operation out bit by bit, rather than guess at products first.
        options.set(Option.ABSTRACTION, False)
        self.solver = Bitwuzla(TERMS, options)

    def assume(self, condition: Bits) -> None:
        self.solver.assert_formula(truth(condition))

    def example(self, condition: Bits, shown: Sequence[Bits] = ()) -> list[int] | None:
        """The values of `shown` in one case in which `condition` holds, or `None` if there is none."""
        answer = self.solver.check_sat(truth(condition))
        if answer == Result.UNSAT:
            return None
        if answer != Result.SAT:
            raise RuntimeError("the solver has given up")
        return [int(self.solver.get_value(one.term).value(), 2) for one in shown]
