"""Prints the files of the user's own modules that a source imports, from their folder.

Python's own modules come first, so an exercise named `heapq.py` hides nothing, as on the judge.
"""

import ast
import sys
from importlib.util import find_spec
from pathlib import Path

folder = Path(sys.argv[2])
waiting, seen = [Path(sys.argv[1])], {""}
while waiting:
    try:
        nodes = list(ast.walk(ast.parse(waiting.pop().read_bytes())))
    except (SyntaxError, ValueError):
        continue
    names = [
        it.name for node in nodes if isinstance(node, ast.Import) for it in node.names
    ]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    for name in sorted({name.split(".")[0] for name in names} - seen):
        seen.add(name)
        files = [*folder.glob(f"{name}.py"), *sorted(folder.glob(f"{name}/**/*.py"))]
        for file in files if files and not find_spec(name) else []:
            print(file.relative_to(folder).as_posix())
            waiting.append(file)
