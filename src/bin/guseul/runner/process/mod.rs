//! Running a program that may hang, fork, flood its output, fill the memory or never read its input.

mod clock;
pub mod confine;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod streams;

pub use platform::{address_space, end_strays, launch, stack_on_offer};
pub use streams::{check_room, files_under};

use crate::messages::{message, Message};
use crate::print::shown;
use clock::Clock;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use streams::Streams;

/// A run with no memory limit of its own is stopped here, for the machine's sake.
pub const MOST_MEMORY: u64 = 2 << 30;
/// A run is stopped when its output passes this, as on testcase-ac.
pub const MOST_OUTPUT: u64 = 80 << 20;
/// How often a run's use of the CPU, the memory and the disk is looked at.
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// The shortest and the longest wait for it to end. They grow with its age.
const NAPS: (Duration, Duration) = (Duration::from_micros(50), Duration::from_millis(4));

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// While this lives, Ctrl-C stops runs in good order. When it goes, so does every process they left.
pub struct Supervisor(());

impl Supervisor {
    pub fn start() -> Result<Supervisor, Stop> {
        platform::supervise().map_err(|error| message!("run-no-ctrl-c", error))?;
        Ok(Supervisor(()))
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        end_strays();
    }
}

fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Why a run, or a whole command, has no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Interrupted,
    /// Its caller no longer wanted it.
    Abandoned,
    Failed(String),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        message!("run-temporary-folder", folder = &std::env::temp_dir(), error).into()
    }
}

impl From<String> for Stop {
    fn from(why: String) -> Stop {
        Stop::Failed(why)
    }
}

impl From<Message> for Stop {
    fn from(message: Message) -> Stop {
        Stop::Failed(message.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    OutOfMemory { peak: u64, limit: u64 },
}

#[derive(Clone, Debug)]
pub struct Finished {
    pub ending: Ending,
    /// By the wall clock, less any time suspended by Ctrl-Z.
    pub elapsed: Duration,
    /// User and system time, also of a run that was stopped.
    pub cpu: Option<Duration>,
    /// The most memory that it held at once, in bytes. Unknown for some small, quick runs.
    pub peak_memory: Option<u64>,
    /// Whether it took anything from standard input.
    pub has_read_input: bool,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.code() == Some(0)
    }

    /// `None` unless it ended by itself, and not by a signal.
    pub fn code(&self) -> Option<i32> {
        let Ending::Exited(status) = self.ending else { return None };
        status.code()
    }
}

/// What a run has used so far, as far as the system tells.
#[derive(Clone, Copy, Default)]
struct Usage {
    cpu: Option<Duration>,
    peak_memory: Option<u64>,
    /// Whether all of it waits for something other than a CPU or the disk.
    is_asleep: bool,
}

/// What a run may use besides time, in bytes. `None` leaves it ours.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    pub stack: Option<u64>,
    pub memory: Option<u64>,
}

pub struct Launch<'a> {
    pub command: Command,
    pub input: &'a str,
    /// A folder of this run's own. Its streams go there, and no file in it may grow without end.
    pub folder: &'a Path,
    /// As a [`Clock`] counts it.
    pub timeout: Duration,
    pub allowance: Allowance,
    /// Whether it may write only in `folder`.
    is_confined: bool,
}

impl<'a> Launch<'a> {
    /// With no input, and no limit but that on the time.
    pub fn of(words: &[OsString], folder: &'a Path, timeout: Duration) -> Launch<'a> {
        let (mut command, allowance) = (Command::new(&words[0]), Allowance::default());
        command.args(&words[1..]);
        Launch { command, input: "", folder, timeout, allowance, is_confined: false }
    }

    pub fn confined(words: &[OsString], folder: &'a Path, timeout: Duration) -> Launch<'a> {
        let words = [&confine::launcher(folder), words].concat();
        Launch { is_confined: true, ..Launch::of(&words, folder, timeout) }
    }

    pub fn finish(mut self, is_abandoned: &dyn Fn() -> bool) -> Result<Finished, Stop> {
        let streams = Streams::connect(&mut self.command, self.folder, self.input)?;
        let (name, Allowance { stack, memory }) =
            (shown(self.command.get_program()), self.allowance);
        let spawn = || platform::Tree::spawn(self.command, stack, self.folder);
        let tree = if self.is_confined { confine::within(self.folder, spawn) } else { spawn() };
        let mut tree = tree.map_err(|error| message!("run-cannot-start", name, error))?;
        let mut clock = Clock::since(tree.started);

        let cut_short = loop {
            let has_exited = tree.has_exited()?;
            // Asked second, since what interrupts us may have ended the program too.
            if is_interrupted() {
                return Err(Stop::Interrupted);
            } else if has_exited {
                break None;
            } else if is_abandoned() {
                return Err(Stop::Abandoned);
            } else if streams.is_flooded()? {
                break Some(Ending::Flooded);
            } else if clock.since_last_look() >= BETWEEN_LOOKS {
                let usage = tree.usage();
                clock.look(clock.elapsed(), usage);
                if usage.peak_memory > memory.or(Some(MOST_MEMORY)) {
                    break None;
                } else if streams.is_folder_flooded() {
                    break Some(Ending::Flooded);
                } else if clock.has_passed(self.timeout) {
                    break Some(Ending::TimedOut);
                }
            }
            std::thread::sleep((clock.elapsed() / 32).clamp(NAPS.0, NAPS.1));
        };
        let elapsed = clock.elapsed();
        let (status, Usage { cpu, peak_memory, .. }) = tree.end()?;

        let has_read_input = streams.has_read_input()?;
        // It may have printed too much and ended since the last look.
        let cut_short = if streams.is_flooded()? { Some(Ending::Flooded) } else { cut_short };
        let (output, errors) = streams.collect()?;
        let is_late = status.success() && clock.has_passed(self.timeout);
        let ending = match peak_memory.zip(memory) {
            Some((peak, limit)) if peak > limit => Ending::OutOfMemory { peak, limit },
            _ if is_late => Ending::TimedOut,
            _ => cut_short.unwrap_or(Ending::Exited(status)),
        };
        Ok(Finished { ending, has_read_input, elapsed, cpu, peak_memory, output, errors })
    }
}
