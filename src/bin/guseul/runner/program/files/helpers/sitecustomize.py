"""Python loads this at its start. It maps the path of each file that is opened into the
run's folder, and notes it. It also finds the modules that lie beside the original source.
"""

import builtins
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

COPY, ORIGINAL = os.path.dirname(__file__), os.environ["GUSEUL_SOURCE_FOLDER"]
HOME = os.getcwd() + os.sep
LIBRARIES = (os.path.dirname(os.__file__), "/etc/", "/sys/", "/usr/lib/", "/usr/share/")
real_open = io.open


def note(list_name: str, path: str) -> None:
    with real_open(HOME + "../" + list_name, "ab") as notes:
        notes.write(os.fsencode(path + "\n"))


def file(given: "Any", only_reads: bool) -> "Any":
    if not isinstance(given, (str, bytes, os.PathLike)):
        return given
    path = os.fsdecode(given)
    is_code = path.endswith(".py") or path.startswith(LIBRARIES) or "-packages" in path
    if only_reads and is_code and os.path.exists(path):
        return given
    path = path.replace(HOME, "")
    note("opened", path)
    if os.sep == "/" and path.startswith(("/dev/", "/proc/")):
        return given
    return path.replace("/", "_").replace("\\", "_").replace(":", "_")


class Redirected:
    """Not a function, which `pathlib` would turn into a method."""

    def __init__(self, real: "Any", *paths: str) -> None:
        self.real, self.paths = real, paths

    def __call__(self, *given: "Any", **named: "Any") -> "Any":
        mode = given[1] if len(given) > 1 else named.get("mode", "r")
        only_reads = self.real.__name__ == "open" and mode in (
            "r",
            "rb",
            "rt",
            os.O_RDONLY,
        )
        paths = [file(path, only_reads) for path in given[: len(self.paths)]]
        named.update(
            {key: file(named[key], only_reads) for key in self.paths if key in named}
        )
        return self.real(*paths, *given[len(paths) :], **named)


class OwnModules:
    """Comes last, so that an exercise named `heapq.py` hides nothing, as on the judge."""

    @staticmethod
    def find_spec(name: str, package: "Any" = None, target: "Any" = None) -> "Any":
        if package or name == "usercustomize":
            return None
        from importlib.machinery import PathFinder

        entries = [str(entry).replace(COPY, ORIGINAL) for entry in ["", *sys.path]]
        spec = PathFinder.find_spec(
            name, [os.path.join(ORIGINAL, it) for it in entries]
        )
        if spec:
            note("imported", name + ("/" if spec.submodule_search_locations else ".py"))
        return spec


# An installation may have a module of this name too, and need it.
sys.path.remove(COPY)
ours = sys.modules.pop(__name__)
try:
    __import__(__name__)
except ImportError:
    sys.modules[__name__] = ours

# The program may start another Python, in any folder.
if os.path.basename(COPY) in HOME:
    vars(builtins)["open"] = vars(io)["open"] = Redirected(real_open, "file")
    for function in "open", "remove", "unlink", "truncate", "mkdir", "rmdir":
        vars(os)[function] = Redirected(vars(os)[function], "path")
    for function in "rename", "replace":
        vars(os)[function] = Redirected(vars(os)[function], "src", "dst")
    vars(os)["chdir"] = lambda path: None
    sys.meta_path.append(OwnModules)
