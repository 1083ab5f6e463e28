//! A process and all it starts, as a process group.
//!
//! A process can leave its group. On Linux it then comes to us when its parent dies, and
//! [`end_strays`] ends it.

mod procfs;
mod signals;

use super::{clock, Usage};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use wait4::{ResUse, Wait4};

/// The children that are not strays.
struct Children {
    /// The leaders of the runs in progress.
    running: Vec<Pid>,
    /// Any that we had before the first run.
    inherited: Vec<Pid>,
}

fn children() -> MutexGuard<'static, Children> {
    static CHILDREN: Mutex<Children> =
        Mutex::new(Children { running: Vec::new(), inherited: Vec::new() });
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Tree {
    pub started: Duration,
    leader: Child,
    usage: Usage,
    has_ended: bool,
}

impl Tree {
    pub fn spawn(mut command: Command, stack: Option<u64>, _: &Path) -> io::Result<Tree> {
        let mut children = children();
        let _stack = stack.and_then(|bytes| Limit::set(Resource::Stack, bytes));
        let started = clock::now();
        let leader = command.process_group(0).spawn()?;
        children.running.push(Pid::from_child(&leader));
        Ok(Tree { started, leader, usage: Usage::default(), has_ended: false })
    }

    fn group(&self) -> Pid {
        Pid::from_child(&self.leader)
    }

    /// Leaves the leader a zombie, so that its number still names our group when we end that.
    pub fn has_exited(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = process::waitid(WaitId::Pid(self.group()), options)?;
        // macOS reports a child that is stopped too, though it was not asked to.
        Ok(status.is_some_and(|status| status.exited() || status.killed() || status.dumped()))
    }

    pub fn usage(&mut self) -> Usage {
        let now = procfs::usage(self.group());
        self.raise(now.cpu, now.peak_memory);
        Usage { is_asleep: now.is_asleep, ..self.usage }
    }

    /// A process that ends may take its figures with it, so the highest are kept.
    fn raise(&mut self, cpu: Option<Duration>, peak_memory: Option<u64>) {
        self.usage.cpu = self.usage.cpu.max(cpu);
        self.usage.peak_memory = self.usage.peak_memory.max(peak_memory);
    }

    pub fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.has_ended = true;
        _ = process::kill_process_group(self.group(), Signal::KILL);
        _ = self.leader.kill();
        let ResUse { status, rusage } = self.leader.wait4()?;
        children().running.retain(|&pid| pid != self.group());
        // Linux starts a child's peak at its parent's, so only a higher figure is the child's own.
        let own_peak = Some(rusage.maxrss).filter(|&peak| Some(peak) > procfs::our_peak());
        self.raise(Some(rusage.utime + rusage.stime), own_peak);
        Ok((status, self.usage))
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if !self.has_ended {
            _ = self.end();
        }
    }
}

pub fn supervise() -> io::Result<()> {
    children().inherited = procfs::our_children();
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
    // Shrinking a crash makes hundreds of them.
    _ = Limit::set(Resource::Core, 0).map(std::mem::forget);
    signals::handle()
}

/// Ends and reaps the processes that runs have left behind, and then those that these leave.
pub fn end_strays() {
    let children = children();
    loop {
        let mut strays = procfs::our_children();
        strays.retain(|pid| !children.running.contains(pid) && !children.inherited.contains(pid));
        strays.retain(|&stray| process::kill_process(stray, Signal::KILL).is_ok());
        if strays.is_empty() {
            return;
        }
        strays.iter().for_each(|&stray| _ = process::waitpid(Some(stray), WaitOptions::empty()));
    }
}

/// As much of `wanted` as the system allows.
pub fn stack_on_offer(wanted: u64) -> u64 {
    wanted.min(process::getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX))
}

/// The limit that `ulimit -v` has set, in bytes.
pub fn address_space() -> Option<u64> {
    process::getrlimit(Resource::As).current
}

/// Only Windows needs a launcher.
pub fn launch() {}

/// While this lives, new processes get that limit. It holds the one before.
struct Limit(Resource, Rlimit);

impl Limit {
    fn set(resource: Resource, bytes: u64) -> Option<Limit> {
        let before = process::getrlimit(resource);
        process::setrlimit(resource, Rlimit { current: Some(bytes), ..before }).ok()?;
        Some(Limit(resource, before))
    }
}

impl Drop for Limit {
    fn drop(&mut self) {
        _ = process::setrlimit(self.0, self.1);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn our_own_memory_is_not_charged_to_a_child() {
    let (ballast, folder) =
        (std::hint::black_box(vec![1_u8; 64 << 20]), tempfile::tempdir().unwrap());
    let launch = super::Launch::of(&["true".into()], folder.path(), Duration::MAX);
    let finished = launch.finish(&|| false).unwrap();
    assert!(finished.succeeded() && finished.cpu.is_some());
    assert!(finished.peak_memory < Some(ballast.len() as u64), "{finished:?}");
}
