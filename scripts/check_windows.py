"""Runs every command of `guseul.exe`, and tries what is different on Windows.

    python scripts/check_windows.py PATH_TO_GUSEUL

It needs g++ and Java on the PATH. windows.sh runs it under Wine.
"""

from __future__ import annotations

import ctypes
import msvcrt
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from unittest import SkipTest

from check_command import EVERYWHERE, GUSEUL, check, prints, program, run, stress, write

assert sys.platform == "win32"
KERNEL = ctypes.windll.kernel32
# Notes its own number and its child's, notes if it gets Ctrl-C, and never answers.
FORK = """import os, signal, subprocess, sys, time
signal.signal(signal.SIGINT, lambda *_: open("heard", "w") and os._exit(1))
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(200)"])
with open("pids.new", "w") as file: print(os.getpid(), child.pid, file=file)
os.replace("pids.new", "pids")
time.sleep(200)
"""


def wait_until(is_so: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def is_running(pid: int) -> bool:
    synchronize, timed_out = 0x100000, 0x102
    handle = KERNEL.OpenProcess(synchronize, False, pid)
    return bool(handle) and KERNEL.WaitForSingleObject(handle, 0) == timed_out


def wait_for_the_end_of(pids: list[int]) -> None:
    wait_until(lambda: not any(map(is_running, pids)))


def start_forking() -> tuple[subprocess.Popen[bytes], list[int]]:
    Path("pids").unlink(missing_ok=True)
    options = ["marbles", "--jobs=1", "--limit=100", "--out=none"]
    command = [GUSEUL, "stress", *options, "--", sys.executable, write("fork.py", FORK)]
    guseul = subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    wait_until(Path("pids").exists)
    pids = [int(pid) for pid in Path("pids").read_text().split()]
    assert all(map(is_running, pids))
    return guseul, pids


def the_other_commands() -> None:
    prints("(kernel: ", "--version")
    prints("Register-ArgumentCompleter", "completions powershell")
    prints("against the reference", "fuzz marbles --time 0.5")
    prints("against the reference", "fuzz pinball --time 0.5")
    prints("reference", "bench tower")


def wildcards_are_expanded() -> None:
    prints("20\n23\n31\n", "solve marbles 예제\\marbles-*.in")


def cpp_gets_the_judges_stack() -> None:
    large = "int main() { volatile char local[10 << 20]; local[0] = 0;"
    stress(
        "AC",
        "marbles",
        write("큰 배열.cpp", program("marbles.cpp", "int main() {", large)),
    )
    # MinGW's own default, 2 MB, would hold this.
    source = program(
        "pinball.cpp", "int main() {", large.replace("10 << 20", "3 << 19")
    )
    stress("RE", "pinball", write("넘침.cpp", source))


def an_export_passes() -> None:
    run(GUSEUL, "export", "pinball", "--lang", "cpp", "--out", "제출.cpp")
    stress("AC", "pinball", "제출.cpp")


def the_codes_of_crashes_are_named() -> None:
    for code, words in [("0xC00000FD", "stack overflow"), ("0xC0000005", "violation")]:
        source = f"import ctypes; ctypes.windll.kernel32.ExitProcess({code})"
        prints(words, f"stress marbles {write('a.py', source)} --time 0.1", code=1)


def error_reporting_is_off() -> None:
    no_fault_box = "import ctypes; assert ctypes.windll.kernel32.GetErrorMode() & 2\n"
    previous = KERNEL.SetErrorMode(2)
    child = subprocess.run(
        [sys.executable, "-c", no_fault_box], capture_output=True, check=False
    )
    KERNEL.SetErrorMode(previous)
    if child.returncode != 0:
        raise SkipTest("this system, like Wine 8, passes no error mode on to a child")
    stress("AC", "marbles", write("a.py", no_fault_box + program("marbles.py")))


def java_in_cp949_passes() -> None:
    source = program("Solution.java", "class Solution", "class 핀볼 /* 게임 */")
    stress("AC", "pinball", write("핀볼.java", source, "cp949"))


def cp949_output_is_readable() -> None:
    source = "import os; os.write(1, '점수'.encode('cp949')); os.write(2, '오류'.encode('cp949'))"
    found = stress("WA", "marbles", write("a.py", source))["counterexample"]
    assert (found["actual"], found["stderr"]) == ("점수", "오류"), found


def the_stores_stub_is_passed_over() -> None:
    os.mkdir("WindowsApps")
    stub = write("stub.c", "int main(void) { return 9009; }")
    run(
        "gcc",
        "-pipe",
        stub,
        "-o",
        "WindowsApps/python3.exe",
        env={"TMP": ".", "TMPDIR": "."},
    )
    path = os.path.abspath("WindowsApps") + ";" + os.environ["PATH"]
    stress("AC", "marbles", write("a.py", program("marbles.py")), env={"PATH": path})


def output_handles_may_write_anywhere() -> None:
    # The second word of a handle's basic information is its rights, and 2 is FILE_WRITE_DATA.
    source = """import ctypes, msvcrt
for stream in 1, 2:
    words = (ctypes.c_uint32 * 14)()
    ctypes.windll.ntdll.NtQueryObject(msvcrt.get_osfhandle(stream), 0, words, 56, None)
    assert words[1] & 2
"""
    stress("AC", "marbles", write("a.py", source + program("marbles.py")))


def cmd_runs_the_printed_commands() -> None:
    found = stress("WA", "marbles", write("a & b's.py", "print(-1)"))["counterexample"]
    folder = os.path.dirname(GUSEUL)
    env = {**os.environ, "PATH": f"{folder};{os.environ['PATH']}"}
    for name, code in [("show", 0), ("replay", 1)]:
        ran = subprocess.run(
            found[name], shell=True, env=env, capture_output=True, check=False
        )
        assert ran.returncode == code and ran.stdout, ran


def a_hang_and_a_crash_get_their_verdicts() -> None:
    hang = write("a.py", "while True: pass")
    prints("TLE", f"stress marbles {hang} --limit 1 --time 0.1 --out TLE", code=1)
    stress("RE", "marbles", write("a.py", "1 / 0"))


def nothing_outlives_a_killed_guseul() -> None:
    guseul, pids = start_forking()
    guseul.kill()
    wait_for_the_end_of(pids)


def ctrl_c_invents_no_bug() -> None:
    signal.signal(signal.SIGINT, lambda *_: None)
    # Whoever started us may have turned Ctrl-C off, and our children would inherit that.
    KERNEL.SetConsoleCtrlHandler(None, False)
    for _ in range(10):
        guseul, pids = start_forking()
        assert KERNEL.GenerateConsoleCtrlEvent(signal.CTRL_C_EVENT, 0)
        assert guseul.wait(60) == 130
        assert not Path("none").exists() and not Path("heard").exists()
        wait_for_the_end_of(pids)


def an_old_console_gets_a_plain_board() -> None:
    env = {name: value for name, value in os.environ.items() if "TERM" not in name}
    env.pop("WT_SESSION", None)
    write("board.in", "1\n3\n1 0 2\n0 0 0\n4 -1 3\n")
    with open(os.open("CONOUT$", os.O_RDWR), "wb", buffering=0) as console:
        subprocess.run(
            [GUSEUL, "show", "pinball", "board.in"], stdout=console, env=env, check=True
        )
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(console.fileno()))
        screen, count = ctypes.create_unicode_buffer(8001), ctypes.c_ulong()
        assert KERNEL.ReadConsoleOutputCharacterW(
            handle, screen, 8000, 0, ctypes.byref(count)
        )
    text = screen.value
    assert (
        "+---------+" in text and "@" in text and text.isascii() and "\x1b" not in text
    ), text


def the_display_language_reaches_a_console() -> None:
    env = {**os.environ, "GUSEUL_LANG": ""}
    with open(os.open("CONOUT$", os.O_RDWR), "wb", buffering=0) as console:
        subprocess.run(
            [GUSEUL, "completions", "-h"], stdout=console, env=env, check=True
        )
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(console.fileno()))
        screen, count = ctypes.create_unicode_buffer(8001), ctypes.c_ulong()
        assert KERNEL.ReadConsoleOutputCharacterW(
            handle, screen, 8000, 0, ctypes.byref(count)
        )
    is_korean = KERNEL.GetUserDefaultUILanguage() == 0x412
    # A wide character may fill two cells.
    assert ("법" in screen.value) == is_korean, screen.value


def in_a_console_of_its_own() -> None:
    command = [sys.executable, __file__, GUSEUL, "--console"]
    flags = subprocess.CREATE_NO_WINDOW
    ran = subprocess.run(
        command, creationflags=flags, input=b"", capture_output=True, check=False
    )
    print(ran.stdout.decode(errors="replace"), end="")
    assert ran.returncode == 0, ran.stderr.decode(errors="replace")


if "--console" in sys.argv:
    check(
        [
            an_old_console_gets_a_plain_board,
            the_display_language_reaches_a_console,
            ctrl_c_invents_no_bug,
        ]
    )
else:
    check(
        [
            *EVERYWHERE,
            the_other_commands,
            wildcards_are_expanded,
            cpp_gets_the_judges_stack,
            an_export_passes,
            the_codes_of_crashes_are_named,
            error_reporting_is_off,
            java_in_cp949_passes,
            cp949_output_is_readable,
            the_stores_stub_is_passed_over,
            output_handles_may_write_anywhere,
            cmd_runs_the_printed_commands,
            a_hang_and_a_crash_get_their_verdicts,
            nothing_outlives_a_killed_guseul,
            in_a_console_of_its_own,
        ]
    )
