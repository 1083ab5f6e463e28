"""Prints the first line of a source that Python 3.7 would not run, if there is one."""

import ast
import sys

NEWER_IN_MODULE = {
    "math": "cbrt comb dist exp2 isqrt lcm nextafter perm prod sumprod",
    "functools": "cache cached_property",
    "itertools": "batched pairwise",
    "typing": "Final Literal Protocol Self TypedDict",
}
NEWER_METHODS = ["bit_count", "removeprefix", "removesuffix"]
NEWER_KEYWORDS = {
    "zip": "strict",
    "accumulate": "initial",
    "bisect_left": "key",
    "bisect_right": "key",
    "insort": "key",
}
CONTAINERS = ["defaultdict", "deque", "dict", "frozenset", "list", "set", "tuple"]


def name(node: ast.AST) -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def is_newer_call(node: ast.AST) -> bool:
    if isinstance(node, ast.ImportFrom):
        newer = NEWER_IN_MODULE.get(node.module or "", "").split()
        return any(alias.name in newer for alias in node.names)
    if isinstance(node, ast.Attribute):
        newer = NEWER_IN_MODULE.get(name(node.value), "").split()
        return node.attr in newer + NEWER_METHODS
    if isinstance(node, ast.Call):
        keyword = NEWER_KEYWORDS.get(name(node.func), "")
        return any(given.arg == keyword for given in node.keywords)
    return False


def is_newer_type(node: ast.AST) -> bool:
    is_union = isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr)
    return (
        is_union or isinstance(node, ast.Subscript) and name(node.value) in CONTAINERS
    )


def evaluated_annotations(node: ast.AST, is_local: bool) -> "list[ast.AST]":
    """That of a local variable is never evaluated."""
    found = [getattr(node, "returns", None)]
    if isinstance(node, ast.arg) or not is_local:
        found.append(getattr(node, "annotation", None))
    for child in ast.iter_child_nodes(node):
        found += evaluated_annotations(
            child, is_local or isinstance(node, ast.FunctionDef)
        )
    return [annotation for annotation in found if annotation]


with open(sys.argv[1], encoding="utf-8") as file:
    text = file.read()
tree = ast.parse(text)
nodes = [node for node in ast.walk(tree) if is_newer_call(node)]
# Not every Python heeds `feature_version` for these.
nodes += [
    node for node in ast.walk(tree) if type(node).__name__ in ("NamedExpr", "Match")
]
if "from __future__ import annotations" not in text:
    for annotation in evaluated_annotations(tree, False):
        nodes += filter(is_newer_type, ast.walk(annotation))
lines = [getattr(node, "lineno", 1) for node in nodes]
try:
    ast.parse(text, feature_version=(3, 7))
except SyntaxError as error:
    lines.append(error.lineno or 1)
print(min(lines, default=""))
