//! The runs that follow a failure: many at a time, and only so many.

use super::{Attempt, Session, Settings, Stop, Trial};
use crate::games::Search;
use crate::runner::end_strays;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// However slow the program, no stage goes on for longer.
const LONGEST: Duration = Duration::from_secs(90);

/// What a stage may use: some time and, unless the user has set the time, at least some runs.
pub struct Budget {
    started: Instant,
    time: Duration,
    least_runs: u64,
    runs: AtomicU64,
}

impl Budget {
    pub fn new(time: Duration, least_runs: u64, settings: &Settings) -> Budget {
        Budget::at_least(time, if settings.time.is_some() { 0 } else { least_runs })
    }

    pub fn at_least(time: Duration, least_runs: u64) -> Budget {
        Budget { started: Instant::now(), time, least_runs, runs: AtomicU64::new(0) }
    }

    pub fn unlimited() -> Budget {
        Budget::at_least(Duration::MAX, 0)
    }

    pub fn count_run(&self) {
        self.runs.fetch_add(1, Relaxed);
    }

    pub fn is_spent(&self) -> bool {
        let elapsed = self.started.elapsed();
        elapsed >= self.time && (self.runs.load(Relaxed) >= self.least_runs || elapsed >= LONGEST)
    }
}

impl<P: Search> Session<'_, P> {
    /// The attempts, in the order of the `trials`. It is [`Stop::Abandoned`] if the budget runs out.
    pub(super) fn run_all(
        &self,
        trials: &[Trial<P::Input>],
        timeout: Duration,
        budget: &Budget,
    ) -> Result<Vec<Attempt>, Stop> {
        let next = AtomicUsize::new(0);
        let work = |worker| {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(trial) = trials.get(index) else { return Ok(done) };
                if budget.is_spent() {
                    return Err(Stop::Abandoned);
                }
                done.push((index, self.attempt(worker, trial, timeout, &|| budget.is_spent())?));
                budget.count_run();
            }
        };
        let shares: Result<Vec<_>, Stop> = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..self.settings.jobs.min(trials.len()))
                .map(|worker| scope.spawn(move || work(worker)))
                .collect();
            workers.into_iter().map(|worker| worker.join().expect("no run has panicked")).collect()
        });
        end_strays();
        let mut attempts = shares?.concat();
        attempts.sort_by_key(|&(index, _)| index);
        Ok(attempts.into_iter().map(|(_, attempt)| attempt).collect())
    }

    /// One run, with all the time that the limit gives.
    pub(super) fn run_fully(&self, trial: &Trial<P::Input>) -> Result<Attempt, Stop> {
        self.attempt(0, trial, self.settings.limit, &|| false)
    }
}
