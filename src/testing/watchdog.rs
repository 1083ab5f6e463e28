//! Noticing an engine that never returns.

use super::counterexample::abridged;
use super::{Comparison, Counterexample, Subject, Symptom};
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(100);
pub const GRACE: Duration = Duration::from_secs(3);
/// On a slow or busy machine the reference is slow too, so it sets the rest of the limit.
const REFERENCE_RUNS: u32 = 20;
/// Ending the process is harsh on an engine that is only slow, so that waits this many times as long.
const GRACES_TO_EXIT: u32 = 5;

/// What a tester shares with the thread that watches it.
pub struct Watched<Input> {
    pub grace: Duration,
    pub folder: Option<PathBuf>,
    /// Without one, a hang is printed and ends the process.
    pub report: Option<Box<dyn FnOnce(Counterexample<Input>) + Send>>,
    pub unfinished: Option<tempfile::NamedTempFile>,
    checks_begun: u64,
    under_way: Option<Input>,
}

/// Its thread ends soon after it is dropped.
pub struct Watchdog<Input>(Arc<Mutex<Watched<Input>>>);

impl<Input: Clone + Send + 'static> Watchdog<Input> {
    pub fn start(subject: Subject<Input>) -> Self {
        let watched = Watched {
            grace: GRACE,
            folder: None,
            report: None,
            unfinished: None,
            checks_begun: 0,
            under_way: None,
        };
        let watched = Arc::new(Mutex::new(watched));
        let lookout = Lookout(Arc::downgrade(&watched));
        std::thread::spawn(move || lookout.run(&subject));
        Watchdog(watched)
    }

    pub fn state(&self) -> MutexGuard<'_, Watched<Input>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `check` must not panic.
    pub fn watch<T>(&self, input: &Input, check: impl FnOnce() -> T) -> T {
        self.state().checks_begun += 1;
        self.state().under_way = Some(input.clone());
        let result = check();
        self.state().under_way = None;
        result
    }
}

/// The watching thread's side. Each method returns `None` once the tester is gone.
struct Lookout<Input>(Weak<Mutex<Watched<Input>>>);

impl<Input: Clone + Send + 'static> Lookout<Input> {
    fn run(&self, subject: &Subject<Input>) -> Option<()> {
        let mut has_warned = false;
        loop {
            let check = self.look(|watched| watched.checks_begun)?;
            if !self.lasts(check, |grace| grace)? {
                continue;
            }
            let Some(input) = self.look(|watched| watched.under_way.clone())? else { continue };
            let would_exit = self.look(|watched| watched.report.is_none())?;
            // This comes before the reference runs, which may be what hangs.
            if would_exit && !has_warned {
                let text = abridged(subject.text(&input));
                tell(&format!("warning: a check is slow, and may hang. Its input:\n{text}\n"));
                has_warned = true;
            }

            let started = Instant::now();
            let hang = subject.unshrunk(input, Comparison::WHOLE_CHECK.failure(Symptom::Hangs));
            let reference_time = started.elapsed() * REFERENCE_RUNS;
            let graces = if would_exit { GRACES_TO_EXIT - 1 } else { 0 };
            let limit =
                |grace: Duration| grace.saturating_mul(graces).saturating_add(reference_time);
            if self.lasts(check, limit)? {
                return self.report(hang);
            }
        }
    }

    fn report(&self, hang: Counterexample<Input>) -> Option<()> {
        let (folder, report) =
            self.look(|watched| (watched.folder.clone(), watched.report.take()))?;
        let hang = hang.kept_in(folder.as_deref());
        self.look(|watched| watched.unfinished = None)?;
        let Some(report) = report else {
            // An input that is in no file is printed whole, however large.
            let text = if folder.is_some() { format!("{hang:?}") } else { hang.to_string() };
            tell(&format!("FAIL: {text}"));
            std::process::exit(1)
        };
        report(hang);
        Some(())
    }

    /// Whether check number `check` is still under way after a time that `limit` makes of the grace.
    fn lasts(&self, check: u64, limit: impl Fn(Duration) -> Duration) -> Option<bool> {
        // Counting ticks rather than reading the clock leaves out time for which we were suspended.
        let mut waited = Duration::ZERO;
        loop {
            std::thread::sleep(TICK);
            waited += TICK;
            let (is_under_way, grace) = self.look(|watched| {
                (watched.checks_begun == check && watched.under_way.is_some(), watched.grace)
            })?;
            if !is_under_way || waited >= limit(grace) {
                return Some(is_under_way);
            }
        }
    }

    fn look<T>(&self, at: impl FnOnce(&mut Watched<Input>) -> T) -> Option<T> {
        Some(at(&mut Watchdog(self.0.upgrade()?).state()))
    }
}

/// The harness of `cargo test` would swallow what `eprintln` writes.
pub fn tell(text: &str) {
    _ = std::io::stderr().write_all(text.as_bytes());
}
