//! Finding, shrinking and explaining the mistake in someone's own program, on any [`Problem`].
//!
//! `search` runs inputs until one gets a bad `verdict`, `shrink` cuts that one down, and `explain` says
//! what can be shown of it. Each stage reports an [`Event`] as it ends, and none prints.

mod explain;
mod pace;
mod sanitize;
mod saved;
mod search;
mod session;
mod shrink;
#[cfg(test)]
mod tests;
mod verdict;

pub use explain::{Condition, Contrast, Diagnosis, Explanation};
pub use search::Tally;
pub use session::{Session, Settings};
pub use verdict::{Attempt, Flaw, Verdict};

use crate::messages::Message;
use crate::runner::{is_interrupted, Crash, Stop};
use std::path::PathBuf;
use std::time::Instant;

pub enum Event<'a> {
    /// Several times a second.
    Searching(&'a Tally),
    /// What is being done now.
    Stage(Message),
    Skipped {
        file: PathBuf,
        why: Message,
    },
    /// An input could not be saved.
    Lost(std::io::Error),
    Found(&'a Attempt, Option<&'a PathBuf>),
    Shrunk(&'a FailingCase, &'a Tally),
    Explained(&'a Explanation),
}

pub struct FailingCase {
    /// After shrinking, with the origin of the first failure.
    pub attempt: Attempt,
    pub crash: Option<Crash>,
    /// Whether shrinking ran out of time.
    pub is_cut_short: bool,
    /// Whether it was found by overlooking debug prints.
    pub has_prints: bool,
    pub file: Option<PathBuf>,
    pub first_file: Option<PathBuf>,
}

pub struct Summary {
    pub tally: Tally,
    pub counterexample: Option<FailingCase>,
    pub explanations: Vec<Explanation>,
}

impl Summary {
    /// A search that found a failure has done its job.
    pub fn is_complete(&self) -> bool {
        self.counterexample.is_some() || self.tally.core_runs >= self.tally.core_size
    }
}

pub fn run(session: Session<'_>) -> Result<Summary, Stop> {
    let started = Instant::now();
    let saved = session.load_saved()?;
    let (tally, first) = session.search(&saved)?;
    let Some(first) = first else {
        let explanations = session.explain_pass(&tally);
        return Ok(Summary { tally, counterexample: None, explanations });
    };
    let (session, mut tally, first) =
        match unless_interrupted(session.look_past_prints(&first, &saved))? {
            Some(behind_the_prints) => behind_the_prints,
            None => (session, tally, first),
        };
    let first_file = session.save("", &first.case)?;
    (session.hear)(Event::Found(&first, first_file.as_ref()));

    let (attempt, is_cut_short) = session.shrink(&first, &mut tally.pace, started);
    let counterexample = FailingCase {
        crash: session.program.crash(&attempt.finished),
        is_cut_short,
        has_prints: session.settings.overlooks_prints,
        file: session.save("-small", &attempt.case)?,
        first_file,
        attempt,
    };
    (session.hear)(Event::Shrunk(&counterexample, &tally));
    let explanations = match is_interrupted() {
        true => Vec::new(),
        false => session.explain_failure(&counterexample.attempt, &tally.pace),
    };
    Ok(Summary { tally, counterexample: Some(counterexample), explanations })
}

/// After Ctrl-C a stage finds nothing, and what the others found is still reported.
fn unless_interrupted<T>(result: Result<Option<T>, Stop>) -> Result<Option<T>, Stop> {
    match result {
        Err(Stop::Interrupted | Stop::Abandoned) => Ok(None),
        other => other,
    }
}
