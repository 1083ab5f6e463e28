"""What LLVM's built-in functions compute. `test_intrinsics.py` compares each with a CPU."""

from collections.abc import Callable
from functools import reduce

from bits import Bits, constant, count, first, join, keep, pick, recut, unknown

Lanes = list[Bits]
ZERO = constant(0, 8)


def count_ones(word: Lanes) -> Lanes:
    return [count(recut(word, 1)).resized(word[0].width)]


def trailing_zeros(word: Lanes, undefined_at_zero: Lanes) -> Lanes:
    width = word[0].width
    at_zero = undefined_at_zero[0].choose(unknown(width), constant(width, width))
    return [first(recut(word, 1), at_zero)]


def swap_bytes(word: Lanes) -> Lanes:
    return [join(recut(word, 8)[::-1])]


def saturating_sub(left: Lanes, right: Lanes) -> Lanes:
    zero = constant(0, left[0].width)
    return [left[0].below(right[0]).choose(zero, left[0] - right[0])]


def minimum(left: Lanes, right: Lanes) -> Lanes:
    pairs = zip(left, right, strict=True)
    return [one.below(other).choose(one, other) for one, other in pairs]


def shuffle_in_halves(table: Lanes, indices: Lanes) -> Lanes:
    """Each half of the vector has its own table. An index with its top bit set gives 0."""
    halves = [table[:16], table[16:]]
    return [
        index.part(7).choose(ZERO, pick(halves[lane // 16], index))
        for lane, index in enumerate(indices)
    ]


def permute_two(low: Lanes, indices: Lanes, high: Lanes) -> Lanes:
    return [pick(low + high, index) for index in indices]


def compress(items: Lanes, rest: Lanes, wanted: Lanes) -> Lanes:
    """The wanted items move to the front. The lanes after them are those of `rest`."""
    kept, total = keep(items, wanted), count(wanted)
    return [
        constant(lane, 8).below(total).choose(kept[lane], rest[lane])
        for lane in range(len(items))
    ]


def look_up(table: Lanes, indices: Lanes) -> Lanes:
    """An index past the table gives 0."""
    return [index.below(16).choose(pick(table, index), ZERO) for index in indices]


def sum_lanes(lanes: Lanes) -> Lanes:
    return [reduce(Bits.__add__, lanes)]


INTRINSICS: dict[str, Callable[..., Lanes]] = {
    "@llvm.ctpop.i8": count_ones,
    "@llvm.ctpop.i32": count_ones,
    "@llvm.ctpop.i64": count_ones,
    "@llvm.cttz.i32": trailing_zeros,
    "@llvm.cttz.i64": trailing_zeros,
    "@llvm.bswap.i32": swap_bytes,
    "@llvm.usub.sat.i64": saturating_sub,
    "@llvm.umin.v64i8": minimum,
    "@llvm.x86.avx2.pshuf.b": shuffle_in_halves,
    "@llvm.x86.avx512.vpermi2var.qi.512": permute_two,
    "@llvm.x86.avx512.mask.compress.v64i8": compress,
    "@llvm.aarch64.neon.tbl1.v16i8": look_up,
    "@llvm.aarch64.neon.uaddv.i8.v8i8": sum_lanes,
}
