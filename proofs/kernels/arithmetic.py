"""LLVM's instructions on one lane. Each gives its result, and the condition that it keeps a promise.

A promise such as `nuw`, "no unsigned wrap", lets the compiler do anything if it is broken.
"""

from bits import Bits
from llvm import Unknown

BINARY = {
    "add": "BV_ADD",
    "sub": "BV_SUB",
    "mul": "BV_MUL",
    "and": "BV_AND",
    "or": "BV_OR",
    "xor": "BV_XOR",
    "shl": "BV_SHL",
    "lshr": "BV_SHR",
}
COMPARISONS = {
    "eq": "EQUAL",
    "ne": "DISTINCT",
    "ult": "BV_ULT",
    "ugt": "BV_UGT",
    "slt": "BV_SLT",
    "sgt": "BV_SGT",
}
CASTS = {"zext", "sext", "trunc"}


def binary(name: str, left: Bits, right: Bits) -> Bits:
    if name not in BINARY | COMPARISONS:
        raise Unknown(name)
    return left.apply((BINARY | COMPARISONS)[name], right)


def binary_keeps(promise: str, name: str, left: Bits, right: Bits) -> Bits:
    match promise, name:
        case "nuw" | "nsw", "add" | "sub" | "mul":
            sign = "U" if promise == "nuw" else "S"
            return ~left.apply(f"BV_{sign}{name.upper()}_OVERFLOW", right)
        case "nuw" | "nsw", "shl":
            back = "BV_SHR" if promise == "nuw" else "BV_ASHR"
            return left.apply("BV_SHL", right).apply(back, right).equals(left)
        case "disjoint", "or":
            return (left & right).equals(0)
        case "samesign", _:
            return sign_bit(left).equals(sign_bit(right))
    raise Unknown(f"{name} {promise}")


def cast(name: str, value: Bits, width: int) -> Bits:
    return value.resized(width, signed=name == "sext")


def cast_keeps(promise: str, name: str, value: Bits, width: int) -> Bits:
    match promise, name:
        case "nneg", "zext":
            return ~sign_bit(value)
        case "nuw" | "nsw", "trunc":
            back = value.resized(width).resized(value.width, signed=promise == "nsw")
            return back.equals(value)
    raise Unknown(f"{name} {promise}")


def sign_bit(value: Bits) -> Bits:
    return value.part(value.width - 1)
