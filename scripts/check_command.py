"""Uses an installed `guseul` as a new user would, in a folder far from the checkout.

    python scripts/check_command.py PATH_TO_GUSEUL

It needs only Python, and runs on any system.
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
from unittest import SkipTest

PROJECT = Path(__file__).absolute().parent.parent
GUSEUL = str(Path(sys.argv[1]).absolute())
# The checks read English, whatever the system speaks.
os.environ["GUSEUL_LANG"] = "en"


def run(*command: str, code: int = 0, env: dict[str, str] | None = None) -> str:
    """What it printed, on both streams, unless it was asked for JSON."""
    ran = subprocess.run(
        command,
        input="",
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **(env or {})},
        timeout=300,
        check=False,
    )
    assert ran.returncode == code, ran
    return ran.stdout if "--json" in command else ran.stdout + ran.stderr


def prints(words: str, arguments: str, code: int = 0) -> None:
    output = run(GUSEUL, *arguments.split(), code=code)
    assert words in output, f"no {words!r} in:\n{output}"


def stress(verdict: str, *arguments: str, env: dict[str, str] | None = None) -> Any:
    # A search ends at the first failure, and shrinking then has as long again.
    options = ["--json", "--seed=1", "--limit=30", "--time=2", f"--out={verdict}"]
    code = int(verdict != "AC")
    report = json.loads(run(GUSEUL, "stress", *options, *arguments, code=code, env=env))
    assert report["verdict"] == verdict and report["runs"] > 0, report
    return report


def program(name: str, old: str = "", new: str = "") -> str:
    """One of the tests' right solutions, with an edit."""
    text = (PROJECT / "tests" / "programs" / name).read_text("utf-8")
    assert old in text, old
    return text.replace(old, new, 1)


def write(name: str, text: str, encoding: str = "utf-8") -> str:
    Path(name).write_text(text, encoding)
    return name


def solve_check_and_gen() -> None:
    prints("20\n", "solve marbles 예제/marbles-1.in")
    prints("1 ok", "check pinball 예제/pinball-1.in")
    prints("cannot open", "solve marbles 없음.in", code=2)
    write("만든.in", run(GUSEUL, "gen", "tower", "--seed", "1"))
    assert run(GUSEUL, "solve", "tower", "만든.in").strip().isdigit()


def show() -> None:
    prints("◣", "show pinball 예제/pinball-1.in")
    run(GUSEUL, "show", "marbles", "예제/marbles-1.in", "--html", "재생.html")
    assert "<script" in Path("재생.html").read_text("utf-8")
    rows = Path("예제/marbles-1.in").read_text("utf-8").splitlines()[1:]
    board = "\n".join(row for row in rows if len(row.split()) > 2)
    write("흔적.txt", f"처음\n{board}\n다음\n{board.replace('1', '2')}\n", "cp949")
    prints(
        "first wrong board", "show marbles 예제/marbles-1.in --against 흔적.txt", code=1
    )


def export() -> None:
    prints("int main", "export marbles --lang cpp")
    prints("fn main", "export pinball --lang rust")


def korean_reaches_a_pipe() -> None:
    errors = run(GUSEUL, "solve", "핀볼", "없음.in", code=2, env={"GUSEUL_LANG": "ko"})
    assert "없음.in: 열 수 없습니다" in errors, errors


def stress_python() -> None:
    stress("AC", "marbles", write("맞는 풀이.py", program("marbles.py")))
    wrong = program("marbles.py", "print(score)", "print(score + 1)")
    report = stress("WA", "marbles", write("틀린 풀이.py", wrong))
    assert Path(report["counterexample"]["file"]).is_file()


def the_users_files_are_safe() -> None:
    mine = os.path.abspath(write("mine.txt", "mine"))
    answer = f"print(score, file=open({mine!r}, 'w'))"
    command = [GUSEUL, "stress", "marbles", "--time=2", "--limit=30"]
    source = write("a.py", program("marbles.py", "print(score)", answer))
    ran = subprocess.run([*command, source], capture_output=True, check=False)
    assert Path(mine).read_text() == "mine"
    if ran.returncode == 2 and b"so it was not run" in ran.stderr:
        assert not os.environ.get("GUSEUL_MUST_CONFINE"), ran
        raise SkipTest("this system confines nothing, so the program was refused")
    assert ran.returncode == 0, ran
    # No string of this source has the path.
    unseen = "import os; os.system('echo lost > \"' + os.environ['MINE'] + '\"')\n"
    stress(
        "AC",
        "marbles",
        write("a.py", unseen + program("marbles.py")),
        env={"MINE": mine},
    )
    assert Path(mine).read_text() == "mine"


def check(steps: Iterable[Callable[[], None]]) -> None:
    folder = tempfile.mkdtemp(prefix="구슬 시험 ")
    os.chdir(folder)
    # The default way to copy needs a call that Wine 8 lacks.
    shutil.copytree(PROJECT / "samples", "예제", copy_function=shutil.copyfile)
    os.mkdir("임시 폴더")
    for name in ["TMPDIR", "TMP", "TEMP"]:
        os.environ[name] = os.path.abspath("임시 폴더")
    failures = 0
    for step in steps:
        try:
            step()
            print("ok", step.__name__, flush=True)
        except SkipTest as why:
            print("SKIPPED", step.__name__, why, flush=True)
        except AssertionError:
            failures += 1
            print("FAILED", step.__name__, traceback.format_exc(), flush=True)
    os.chdir(PROJECT)
    shutil.rmtree(folder, ignore_errors=True)
    sys.exit(int(failures > 0))


EVERYWHERE = [
    solve_check_and_gen,
    show,
    export,
    korean_reaches_a_pipe,
    stress_python,
    the_users_files_are_safe,
]

if __name__ == "__main__":
    check(EVERYWHERE)
