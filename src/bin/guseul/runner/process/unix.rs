//! A process and all it starts, as a process group.
//!
//! A process can leave its group. On Linux it then comes to us when its parent dies, and
//! [`end_strays`] ends it.

use super::Ended;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use wait4::{ResUse, Wait4};

/// The children that are not strays: runs in progress, and any that we had before the first.
static ACCOUNTED_FOR: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn accounted_for() -> MutexGuard<'static, Vec<Pid>> {
    ACCOUNTED_FOR.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Tree {
    leader: Child,
    status: Option<Ended>,
}

impl Tree {
    pub fn spawn(mut command: Command, stack: Option<u64>) -> io::Result<Tree> {
        let mut accounted_for = accounted_for();
        let _stack = stack.and_then(StackLimit::set);
        let leader = command.process_group(0).spawn()?;
        accounted_for.push(Pid::from_child(&leader));
        Ok(Tree { leader, status: None })
    }

    /// Leaves the leader a zombie, so that its number still names our group when we end that.
    pub fn has_exited(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.leader)), options)?.is_some())
    }

    pub fn end(&mut self) -> io::Result<Ended> {
        if let Some(status) = self.status {
            return Ok(status);
        }
        let group = Pid::from_child(&self.leader);
        _ = process::kill_process_group(group, Signal::KILL);
        _ = self.leader.kill();
        let ResUse { status, rusage } = self.leader.wait4()?;
        let (cpu, peak_memory) = (Some(rusage.utime + rusage.stime), Some(rusage.maxrss));
        let status = *self.status.insert(Ended { status, cpu, peak_memory });
        accounted_for().retain(|&pid| pid != group);
        Ok(status)
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        _ = self.end();
    }
}

pub fn adopt_strays() {
    accounted_for().extend(children());
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
    // Shrinking a crash makes hundreds of them.
    _ = process::setrlimit(
        Resource::Core,
        Rlimit { current: Some(0), ..process::getrlimit(Resource::Core) },
    );
}

/// Ends and reaps the processes that runs have left behind, and then those that these leave.
pub fn end_strays() {
    let accounted_for = accounted_for();
    loop {
        let mut strays = children();
        strays.retain(|child| !accounted_for.contains(child));
        strays.retain(|&stray| process::kill_process(stray, Signal::KILL).is_ok());
        if strays.is_empty() {
            return;
        }
        strays.iter().for_each(|&stray| _ = process::waitpid(Some(stray), WaitOptions::empty()));
    }
}

/// Our own children, where `/proc` lists them.
fn children() -> Vec<Pid> {
    let us = std::process::id().to_string();
    let child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The parent is the second field after the name, which may itself hold anything.
        let stat = String::from_utf8_lossy(&stat);
        (stat.rsplit_once(") ")?.1.split(' ').nth(1)? == us).then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}

/// While this lives, new processes get a stack of that many bytes.
struct StackLimit(Rlimit);

impl StackLimit {
    fn set(bytes: u64) -> Option<StackLimit> {
        let before = process::getrlimit(Resource::Stack);
        process::setrlimit(Resource::Stack, Rlimit { current: Some(bytes), ..before })
            .ok()
            .map(|()| StackLimit(before))
    }
}

impl Drop for StackLimit {
    fn drop(&mut self) {
        _ = process::setrlimit(Resource::Stack, self.0);
    }
}
