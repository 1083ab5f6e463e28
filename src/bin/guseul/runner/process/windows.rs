//! A process and all it starts, as a job object. Closing a job ends all that is in it, and Windows
//! closes ours however we end.

use super::{clock, confine, interrupt, Usage, BETWEEN_LOOKS};
use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use win32job::{ExtendedLimitInfo, Job};

/// Such a process does not get the console's Ctrl-C, which would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
/// How it ends on Ctrl-Break, which it gets all the same, and perhaps before we do.
const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;
/// Windows does not say what a process waits for. One that gets no CPU for this long is asleep.
const ASLEEP: Duration = Duration::from_millis(500);
/// The file in which a launcher tells the peak memory of its program.
const PEAK: &str = "peak";

pub struct Tree {
    pub started: Duration,
    leader: Child,
    job: Option<Job>,
    peak: PathBuf,
    /// The CPU time so far, and when it last rose.
    progress: (Duration, Duration),
}

fn new_job() -> io::Result<Job> {
    Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

impl Tree {
    /// The stack's size is in the executable's header.
    pub fn spawn(mut command: Command, _stack: Option<u64>, folder: &Path) -> io::Result<Tree> {
        let peak = folder.join(PEAK);
        let (job, started) = (new_job()?, clock::now());
        let leader = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // This fails for one that has already ended.
        let job = job.assign_process(leader.as_raw_handle() as isize).ok().map(|()| job);
        Ok(Tree { started, leader, job, peak, progress: (Duration::ZERO, started) })
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        let status = self.leader.try_wait()?;
        if status.and_then(|status| status.code()) == Some(STATUS_CONTROL_C_EXIT as i32) {
            interrupt();
        }
        Ok(status.is_some())
    }

    pub fn usage(&mut self) -> Usage {
        let account =
            self.job.as_ref().and_then(|job| job.query_basic_and_io_accounting_info().ok());
        let cpu = account.map_or(Duration::ZERO, |it| it.total_user_time + it.total_kernel_time);
        if cpu > self.progress.0 {
            self.progress = (cpu, clock::now());
        }
        let told = std::fs::read_to_string(&self.peak).ok().and_then(|text| text.parse().ok());
        Usage {
            // Zero is less than one tick of the clock, or is Wine, which keeps no account.
            cpu: Some(cpu).filter(|cpu| !cpu.is_zero()),
            peak_memory: peak_of(&self.leader).max(told),
            is_asleep: clock::now() > self.progress.1 + ASLEEP,
        }
    }

    pub fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        let usage = self.usage();
        // First, since closing the job would give it the exit code of a success.
        _ = self.leader.kill();
        self.job = None;
        Ok((self.leader.wait()?, usage))
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        _ = self.end();
    }
}

pub fn supervise() -> io::Result<()> {
    // A job around ourselves holds whatever a run starts before it is in its own.
    if let Some(job) = new_job().ok().filter(|job| job.assign_current_process().is_ok()) {
        job.into_handle();
    }
    // Runs inherit this. Windows Error Reporting would hold one that crashed until its time is up.
    os_memlock::suppress_windows_error_dialogs_for_process()?;
    ctrlc::set_handler(interrupt).map_err(io::Error::other)
}

pub fn end_strays() {}

pub fn address_space() -> Option<u64> {
    None
}

fn peak_of(process: &Child) -> Option<u64> {
    let memory = win32job::utils::get_process_memory_info(process.as_raw_handle() as isize);
    memory.ok().map(|it| it.peak_working_set_size as u64).filter(|&it| it > 0)
}

/// If we were started as a launcher, runs the program with our own low integrity, and ends as it does.
pub fn launch() {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let [mark, folder, program, arguments @ ..] = &words[..] else { return };
    if mark != confine::LAUNCH {
        return;
    }
    let mut child = Command::new(program).args(arguments).spawn().unwrap_or_else(|error| {
        eprintln!("{}: {error}", program.display());
        std::process::exit(1)
    });
    let mut told = None;
    for look in 0.. {
        let (status, peak) = (child.try_wait(), peak_of(&child));
        if let Some(bytes) = peak.filter(|_| peak > told) {
            told = std::fs::write(Path::new(folder).join(PEAK), bytes.to_string()).ok().and(peak);
        }
        match status {
            Ok(None) => std::thread::sleep((BETWEEN_LOOKS / 200 * look).min(BETWEEN_LOOKS)),
            ended => std::process::exit(ended.ok().flatten().and_then(|it| it.code()).unwrap_or(1)),
        }
    }
}

/// As much of `wanted` as a 32-bit program, which many a MinGW still builds, can find room for.
pub fn stack_on_offer(wanted: u64) -> u64 {
    wanted.min(256 << 20)
}
