//! Programs that hang, fork or flood. Linux only, since these look in `/proc` for survivors.
#![cfg(target_os = "linux")]

use crate::{Folder, Ran, GUSEUL};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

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

#[test]
#[ignore = "needs a shell and setsid"]
fn nothing_outlives_ctrl_c() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("temporary")).unwrap();
    let mut command = Command::new(GUSEUL);
    command.args([
        "stress",
        "marbles",
        "--limit",
        "100",
        "--",
        "sh",
        "-c",
        &format!("{FORK}; wait"),
    ]);
    let mut child = command
        .current_dir(folder.path(""))
        .env("TMPDIR", folder.path("temporary"))
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let has_forked =
        || std::fs::read_to_string(folder.path("pids")).is_ok_and(|pids| pids.lines().count() >= 2);
    while !has_forked() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::INT,
    )
    .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_no_survivor(&folder);
    assert_eq!(std::fs::read_dir(folder.path("temporary")).unwrap().count(), 0);
}

#[test]
#[ignore = "needs a shell"]
fn floods_crashes_and_deaf_programs_get_a_verdict() {
    let run = |script| stress_script(&Folder::new(), "--time 0.5 --limit 20", script);
    run("yes").exits(1).prints("16 MiB of output");
    run("echo 20").exits(1).prints("the same whatever the input");
    run("true").exits(1).prints("printed nothing");
    let crashed =
        run(r"head -c 40000000 /dev/zero >&2; printf '\nlast \033[2J words' >&2; exit 3").exits(1);
    crashed.prints("RE").prints("exit status: 3").prints(r"last \u{1b}[2J words");
}
