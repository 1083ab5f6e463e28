//! Finding, shrinking and explaining the mistake in someone's own program.
//!
//! A [`Program`] is built once. A [`Session`] then runs it: `search` sends it the `trials`, as far as its
//! `pace` allows, until one gets a bad `verdict`; `shrink` cuts that one down; and `diagnose` holds the
//! program's answers against the catalogue of faults.

mod diagnose;
mod pace;
mod sanitize;
mod search;
mod shrink;
#[cfg(test)]
mod tests;
mod trials;
mod verdict;

pub use diagnose::Diagnosis;
pub use sanitize::Sanitized;
pub use search::Tally;
pub use trials::{Origin, Sequence, Trial};
pub use verdict::{Attempt, Flaw, Verdict};

use crate::games::{Judge, Search};
use crate::runner::{Language, Program, Stop};
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How long to search, and then to shrink.
    pub time: Duration,
    /// How long one run may take.
    pub limit: Duration,
    /// Whether a run that takes far longer than the program's pace is a hang even before `limit`.
    pub spots_hangs_early: bool,
    pub jobs: usize,
}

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
        attempt(self.puzzle(), self.program, worker, trial, timeout, is_abandoned)
    }
}

pub fn attempt<P: Search>(
    puzzle: P,
    program: &Program,
    worker: usize,
    trial: &Trial<P::Input>,
    timeout: Duration,
    is_abandoned: &dyn Fn() -> bool,
) -> Result<Attempt, Stop> {
    let expected = puzzle.answers(&trial.input);
    let finished = program.run(worker, &trial.text(), timeout, is_abandoned)?;
    Ok(Attempt::judge(puzzle, expected, finished))
}

/// The judge's time limit for `language`. SW Expert Academy gives Python five times as long, and that
/// allowance is used for every judge.
pub fn judges_limit(judge: &Judge, language: Language) -> Duration {
    Duration::from_secs_f64(judge.seconds * if language == Language::Python { 5.0 } else { 1.0 })
}
