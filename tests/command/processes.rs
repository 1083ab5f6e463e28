//! Programs that hang, fork or flood. Linux only, since these look in `/proc` for survivors.
#![cfg(target_os = "linux")]

use crate::{Folder, Ran, GUSEUL};
use rustix::process::{kill_process, Pid, Signal};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Leaves one sleeper in its process group and one outside, and notes both in `pids`.
const FORK: &str = "sleep 300 & echo $! >> pids; setsid sleep 300 & echo $! >> pids";

fn stress_script(folder: &Folder, options: &str, script: &str) -> Ran {
    Ran::of(
        folder
            .command(GUSEUL)
            .args(["stress", "marbles"])
            .args(options.split(' '))
            .args(["--", "sh", "-c", script]),
    )
}

fn assert_no_survivor(folder: &Folder) {
    let pids = folder.read("pids");
    assert!(pids.lines().count() >= 2);
    for pid in pids.lines() {
        assert!(!Path::new("/proc").join(pid).exists(), "process {pid} outlived the run");
    }
}

#[test]
#[ignore = "needs a shell and setsid"]
fn nothing_outlives_a_pass_or_a_hang() {
    let folder = Folder::new();
    stress_script(&folder, "--time 1", &format!("{FORK}; exec '{GUSEUL}' solve marbles")).exits(0);
    stress_script(&folder, "--time 1 --limit 0.3", &format!("{FORK}; wait")).exits(1).prints("TLE");
    assert_no_survivor(&folder);
}

/// Starts a search of `script` in the background, through `wrapper`, and waits until it has forked.
fn start(folder: &Folder, wrapper: &str, options: &str, script: &str) -> Child {
    std::fs::create_dir(folder.path("temporary")).unwrap();
    let mut child = Command::new(wrapper)
        .args([GUSEUL, "stress", "marbles", "--jobs", "1"])
        .args(options.split(' '))
        .args(["--", "sh", "-c", script])
        .current_dir(folder.path(""))
        .env("TMPDIR", folder.path("temporary"))
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let has_forked =
        || std::fs::read_to_string(folder.path("pids")).is_ok_and(|pids| pids.lines().count() >= 2);
    wait_until(|| has_forked() || child.try_wait().unwrap().is_some());
    child
}

#[track_caller]
fn wait_until(mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_so() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn send(child: &Child, signal: Signal) {
    kill_process(Pid::from_child(child), signal).unwrap();
}

#[test]
#[ignore = "needs a shell and setsid"]
fn nothing_outlives_an_interruption() {
    for signal in [Signal::INT, Signal::QUIT, Signal::TERM] {
        let folder = Folder::new();
        let mut child = start(&folder, "env", "--limit 100", &format!("{FORK}; wait"));
        send(&child, signal);
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_no_survivor(&folder);
        assert_eq!(std::fs::read_dir(folder.path("temporary")).unwrap().count(), 0);
    }
}

#[test]
#[ignore = "needs a shell, setsid and nohup"]
fn nohup_is_respected() {
    let folder = Folder::new();
    let mut child = start(&folder, "nohup", "--time 0.1 --limit 1", &format!("{FORK}; wait"));
    send(&child, Signal::HUP);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
#[ignore = "needs a shell and setsid"]
fn ctrl_z_stops_the_program_and_its_clock() {
    let folder = Folder::new();
    let script = format!(
        "[ -e pids ] || {{ {FORK}; until [ -e go ]; do sleep 0.05; done; touch ended; }}; exec '{GUSEUL}' solve marbles"
    );
    let mut child = start(&folder, "env", "--time 0.1 --limit 2", &script);
    send(&child, Signal::TSTP);
    let sleeper = format!("/proc/{}/stat", folder.read("pids").lines().next().unwrap());
    wait_until(|| std::fs::read_to_string(&sleeper).unwrap().contains(") T "));
    std::thread::sleep(Duration::from_millis(2500));
    send(&child, Signal::CONT);
    std::thread::sleep(Duration::from_millis(100));
    folder.write("go", "");
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert!(folder.path("ended").exists(), "the suspended run was cut short");
}

#[test]
#[ignore = "needs a shell and taskset"]
fn waiting_for_a_busy_cpu_is_no_time_out() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.split("Cpus_allowed_list:\t").nth(1).unwrap();
    let pinned = ["-c", allowed.split(['-', ',', '\n']).next().unwrap()];
    let spin = "ulimit -t 1; while :; do :; done";
    let mut rivals = [(); 3]
        .map(|()| Command::new("taskset").args(pinned).args(["sh", "-c", spin]).spawn().unwrap());
    // Its one second of the CPU takes four beside theirs.
    let script =
        format!("[ -e ran ] || {{ : > ran; ({spin}); : > ended; }}; exec '{GUSEUL}' solve marbles");
    let folder = Folder::new();
    let options = "stress marbles --jobs 1 --time 0.1 --limit 2 -- sh -c".split(' ');
    let ran = Ran::of(folder.command("taskset").args(pinned).arg(GUSEUL).args(options).arg(script));
    rivals.iter_mut().for_each(|rival| _ = rival.wait());
    ran.exits(0);
    assert!(folder.path("ended").exists(), "the run was cut short");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_fills_the_memory_is_stopped() {
    let folder = Folder::new();
    // It gives up by itself at four times the limit, and slowly enough to be seen.
    let hog = "import time\nkept = []\nfor _ in range(100): kept.append(b'x' * 10**7); time.sleep(0.01)\nopen('survived', 'w')";
    let mut command = folder.write("hog.py", hog).command(GUSEUL);
    command
        .args("stress pinball --time 0.1 --limit 60 -- sh -c".split(' '))
        .arg("python3 hog.py; :");
    Ran::of(&mut command).exits(1).prints("RE");
    assert!(!folder.path("survived").exists());
}

#[test]
#[ignore = "needs a shell, and unshare with user namespaces"]
fn a_full_temporary_folder_is_not_the_programs_fault() {
    let folder = Folder::new();
    let fill = "head -c 2000000 /dev/zero > small/filler; echo 20; true";
    let script = format!(
        "mkdir small && mount -t tmpfs -o size=1m none small && TMPDIR=small '{GUSEUL}' stress marbles --jobs 1 -- sh -c '{fill}'"
    );
    Ran::of(folder.command("unshare").args(["--map-root-user", "--mount", "sh", "-c", &script]))
        .exits(2)
        .says("cannot use the temporary folder");
    assert!(!folder.path("counterexamples").exists());
}

#[test]
#[ignore = "needs a shell"]
fn floods_crashes_and_deaf_programs_get_a_verdict() {
    let run = |script| stress_script(&Folder::new(), "--time 0.5 --limit 20", script);
    run("yes").exits(1).prints("80 MiB of output");
    run("echo 20").exits(1).prints("the same whatever the input");
    run("true").exits(1).prints("printed nothing");
    let crashed =
        run(r"head -c 40000000 /dev/zero >&2; printf '\nlast \033[2J words' >&2; exit 3").exits(1);
    crashed.prints("RE").prints("exit status: 3").prints(r"last \u{1b}[2J words");
}

#[test]
#[ignore = "needs a shell, g++, and unshare with user namespaces"]
fn the_report_says_what_kept_the_sanitizers_from_running() {
    // What happens before the search, and before the build with the sanitizers.
    let table = [
        ("ulimit -v 4000000", ":", "ulimit -v"),
        (":", "echo 'ld: cannot find -lasan' >&2; exit 1", "not available"),
        (
            "mount -t tmpfs -o size=1m none small",
            "head -c 900000 /dev/zero > filler",
            "temporary folder",
        ),
    ];
    for (before, before_build, words) in table {
        let folder = Folder::new();
        let compiler =
            format!("case \"$*\" in *-fsanitize*) {before_build};; esac; exec g++ \"$@\"");
        folder.write("small/.keep", "").write("compiler", compiler);
        let source = crate::common::project("tests/programs/pinball.cpp");
        let script =
            format!("{before} && '{GUSEUL}' stress pinball {source:?} --time 0.1 --jobs 1 --json");
        let mut command = folder.command("unshare");
        command.args(["--map-root-user", "--mount", "sh", "-c", &script]).env("TMPDIR", "small");
        command.env("CXX", format!("sh {:?}", folder.path("compiler")));
        let output = Ran::of(&mut command).exits(0).prints(words).output;
        assert_eq!(output.contains("not available"), words == "not available", "{output}");
    }
}
