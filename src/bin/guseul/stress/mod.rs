//! Finding, shrinking and explaining the mistake in someone's own program.
//!
//! A [`Program`] is built once. A [`Session`] then runs it: `search` sends it the `core_set` and further
//! `trials`, as far as its `pace` allows, until one gets a bad `verdict`; and `shrink` cuts that one down.
//! `habits` looks for trouble that has nothing to do with the rules, `diagnose` compares the program's
//! answers with the catalogue of faults, and `conditions` explains what is in no catalogue.

mod batch;
mod conditions;
mod core_set;
mod diagnose;
mod habits;
mod pace;
mod sanitize;
mod search;
mod shrink;
#[cfg(test)]
mod tests;
mod trials;
mod verdict;

pub use conditions::{Condition, Everything, Study};
pub use diagnose::Diagnosis;
pub use habits::Habit;
pub use pace::Pace;
pub use sanitize::Sanitized;
pub use search::{Found, Tally};
pub use trials::{Origin, Sequence, Trial};
pub use verdict::{Attempt, Flaw, Verdict};

use crate::games::{Judge, Search};
use crate::runner::{Language, Program, Stop};
use guseul::internal::Puzzle;
use std::time::Duration;

/// The least time of a search, unless the user sets one.
const USUAL_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How long to search, and then to shrink. Without it, each takes the runs that it needs.
    pub time: Option<Duration>,
    /// How long one run may take.
    pub limit: Duration,
    /// Whether a run that takes far longer than the program's pace is a hang even before `limit`.
    pub spots_hangs_early: bool,
    pub jobs: usize,
    /// Whether only the answers are judged, to find a mistake behind debug prints.
    pub overlooks_prints: bool,
}

impl Settings {
    pub fn time(&self) -> Duration {
        self.time.unwrap_or(USUAL_TIME)
    }
}

#[derive(Clone, Copy)]
pub struct Session<'a, P: Search> {
    pub program: &'a Program,
    pub sequence: Sequence<P>,
    pub settings: Settings,
}

/// A trial that the program got wrong.
#[derive(Clone, Debug)]
pub struct Failure<Input> {
    pub trial: Trial<Input>,
    pub attempt: Attempt,
}

impl<Input> Failure<Input> {
    /// The expected answers are the fast engine's. Nobody is told that they are wrong on its word alone.
    pub fn confirm<P: Puzzle<Input = Input>>(&self, puzzle: P) -> Result<(), Stop>
    where
        Input: std::fmt::Display,
    {
        if puzzle.reference(&self.trial.input, |_| {}) == self.attempt.expected {
            return Ok(());
        }
        Err(Stop::Failed(format!(
            "guseul's fast engine and its reference disagree, which is a bug in guseul and not in your program; please report it with this input:\n{}",
            self.trial.input
        )))
    }
}

impl<P: Search> Session<'_, P> {
    fn puzzle(&self) -> P {
        self.sequence.puzzle
    }

    /// Runs one trial in the folder of `worker`, until it ends or `is_abandoned`.
    fn attempt(
        &self,
        worker: usize,
        trial: &Trial<P::Input>,
        timeout: Duration,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<Attempt, Stop> {
        let attempt = attempt(self.puzzle(), self.program, worker, trial, timeout, is_abandoned)?;
        Ok(if self.settings.overlooks_prints { attempt.without_prints() } else { attempt })
    }
}

pub fn attempt<P: Search>(
    puzzle: P,
    program: &Program,
    _worker: usize,
    trial: &Trial<P::Input>,
    timeout: Duration,
    is_abandoned: &dyn Fn() -> bool,
) -> Result<Attempt, Stop> {
    let expected = puzzle.answers(&trial.input);
    let finished = program.run(
        &crate::runner::Request { input: &trial.text(), arguments: &[], timeout },
        is_abandoned,
    )?;
    Ok(Attempt::judge(puzzle, expected, finished, program.memory))
}

/// The judge's time limit for `language`. SW Expert Academy gives Python five times as long, and that
/// allowance is used for every judge.
pub fn judges_limit(judge: &Judge, language: Language) -> Duration {
    judge.limit(language)
}
