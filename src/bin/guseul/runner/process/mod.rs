//! Running a program that may hang, fork, flood its output or never read its input.
//!
//! Its streams are files rather than pipes, so nothing that it does or leaves undone can block us.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A program is stopped when its output passes this.
const MOST_OUTPUT: u64 = 16 << 20;
/// How much is kept of the end of standard error.
const ERRORS_KEPT: u64 = 64 << 10;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// While this lives, Ctrl-C stops runs in good order. When it goes, so does every process they left.
pub struct Supervisor(());

impl Supervisor {
    pub fn start() -> Result<Supervisor, Stop> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(|error| Stop::Failed(format!("cannot handle Ctrl-C: {error}")))?;
        platform::adopt_strays();
        Ok(Supervisor(()))
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        end_strays();
    }
}

pub use platform::end_strays;

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Why a run has no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Interrupted,
    /// Its caller no longer wanted it.
    Abandoned,
    Failed(String),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        Stop::Failed(format!("cannot use the temporary folder: {error}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

#[derive(Clone, Debug)]
pub struct Finished {
    pub ending: Ending,
    pub elapsed: Duration,
    /// User and system time, also of a run that was stopped.
    #[allow(dead_code)]
    pub cpu: Option<Duration>,
    /// The most memory that it held at once, in bytes.
    #[allow(dead_code)]
    pub peak_memory: Option<u64>,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

#[derive(Clone, Copy)]
struct Ended {
    status: ExitStatus,
    cpu: Option<Duration>,
    peak_memory: Option<u64>,
}

pub struct Run<'a> {
    pub command: Command,
    pub input: &'a str,
    /// A folder of this run's own, for the three streams.
    pub streams: &'a Path,
    /// Files that the program may write its output to instead.
    pub other_outputs: &'a [std::path::PathBuf],
    pub timeout: Duration,
    pub stack: Option<u64>,
}

impl Run<'_> {
    pub fn finish(mut self, is_abandoned: &dyn Fn() -> bool) -> Result<Finished, Stop> {
        let [input, output, errors] =
            ["stdin", "stdout", "stderr"].map(|name| self.streams.join(name));
        let outputs: Vec<&Path> =
            [&output].into_iter().chain(self.other_outputs).map(AsRef::as_ref).collect();
        // New files, since a process that escaped the last run may still hold the old ones.
        outputs.iter().chain([&errors.as_path()]).for_each(|path| _ = fs::remove_file(path));
        fs::write(&input, self.input)?;
        let appending = |path: &Path| File::options().append(true).create(true).open(path);
        self.command
            .stdin(File::open(&input)?)
            .stdout(appending(&output)?)
            .stderr(appending(&errors)?);

        let name = crate::cases::shown(self.command.get_program().as_ref());
        let started = Instant::now();
        let mut tree = platform::Tree::spawn(self.command, self.stack)
            .map_err(|error| Stop::Failed(format!("cannot run `{name}`: {error}")))?;
        let is_too_long =
            |path: &Path| fs::metadata(path).is_ok_and(|metadata| metadata.len() > MOST_OUTPUT);
        let cut_short = loop {
            if tree.has_exited()? {
                break None;
            } else if is_interrupted() {
                return Err(Stop::Interrupted);
            } else if is_abandoned() {
                return Err(Stop::Abandoned);
            } else if outputs.iter().any(|path| is_too_long(path)) {
                break Some(Ending::Flooded);
            } else if started.elapsed() > self.timeout {
                break Some(Ending::TimedOut);
            } else if is_too_long(&errors) {
                File::create(&errors)?;
            }
            std::thread::sleep(
                (started.elapsed() / 32).clamp(Duration::from_micros(50), Duration::from_millis(4)),
            );
        };
        let elapsed = started.elapsed();
        let Ended { status, cpu, peak_memory } = tree.end()?;

        let mut finished = Finished {
            ending: cut_short.unwrap_or(Ending::Exited(status)),
            elapsed,
            cpu,
            peak_memory,
            output: Vec::new(),
            errors: Vec::new(),
        };
        for file in outputs.iter().filter_map(|path| File::open(path).ok()) {
            if finished.output.is_empty() {
                file.take(MOST_OUTPUT).read_to_end(&mut finished.output)?;
            }
        }
        let mut errors = File::open(&errors)?;
        errors.seek(SeekFrom::Start(errors.metadata()?.len().saturating_sub(ERRORS_KEPT)))?;
        errors.take(ERRORS_KEPT).read_to_end(&mut finished.errors)?;
        Ok(finished)
    }
}
