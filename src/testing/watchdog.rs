//! Noticing an engine that never returns.

use super::tester::Subject;
use super::{Counterexample, Disagreement};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(100);
const GRACE: Duration = Duration::from_secs(3);
/// On a slow or busy machine the reference is slow too, so it sets the rest of the limit.
const REFERENCE_RUNS: u32 = 20;

/// How many checks have begun, and the input of the one that is under way.
type Progress<Input> = Mutex<(u64, Option<Input>)>;

pub struct Watchdog<Input>(Arc<Progress<Input>>);

/// The check is under way while this lives.
pub struct Watch<'a, Input>(&'a Progress<Input>);

impl<Input: Clone + Send> Watchdog<Input> {
    pub fn start(
        subject: &'static Subject<Input>,
        report: impl FnOnce(Counterexample<Input>) + Send + 'static,
    ) -> Self {
        let progress = Arc::new(Mutex::new((0, None)));
        let watched = Arc::downgrade(&progress);
        std::thread::spawn(move || await_hang(subject, &watched).map(report));
        Watchdog(progress)
    }

    pub fn watch(&self, input: &Input) -> Watch<'_, Input> {
        let mut progress = lock(&self.0);
        *progress = (progress.0 + 1, Some(input.clone()));
        Watch(&self.0)
    }
}

impl<Input> Drop for Watch<'_, Input> {
    fn drop(&mut self) {
        lock(self.0).1 = None;
    }
}

fn lock<Input>(progress: &Progress<Input>) -> MutexGuard<'_, (u64, Option<Input>)> {
    progress.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `None` once the watchdog is gone.
fn await_hang<Input: Clone>(
    subject: &Subject<Input>,
    watched: &Weak<Progress<Input>>,
) -> Option<Counterexample<Input>> {
    // Counting ticks rather than reading the clock leaves out time for which we were suspended.
    let stays_on = |check: u64, time: Duration| {
        for _ in 0..time.div_duration_f64(TICK) as u64 {
            std::thread::sleep(TICK);
            if !matches!(*lock(&*watched.upgrade()?), (same, Some(_)) if same == check) {
                return Some(false);
            }
        }
        Some(true)
    };
    loop {
        let check = lock(&*watched.upgrade()?).0;
        if !stays_on(check, GRACE)? {
            continue;
        }
        let Some(input) = lock(&*watched.upgrade()?).1.clone() else { continue };
        let started = Instant::now();
        let hang = subject.unshrunk(input, Disagreement("an engine does not return".to_owned()));
        if stays_on(check, TICK + started.elapsed() * REFERENCE_RUNS)? {
            return Some(hang);
        }
    }
}
