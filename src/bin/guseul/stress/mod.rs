//! Finding, shrinking and explaining the mistake in someone's own program, on any [`Problem`].
//!
//! `search` runs inputs until one gets a bad `verdict`, `shrink` cuts that one down, and `explain` says
//! what can be shown of it. Each stage reports an [`Event`] as it ends, and none prints.

mod explain;
mod objection;
mod problem;
mod sanitize;
mod saved;
mod search;
mod session;
mod shrink;
mod verdict;

pub use explain::{Condition, Diagnosis, Explainer, Explanation};
pub use objection::{Flaw, Objection};
pub use problem::{Case, Inputs, Judged, Limits, Origin, Problem};
pub use search::Tally;
pub use session::{Session, Settings};
pub use verdict::{Attempt, Verdict};

use crate::messages::{message, Message};
use crate::runner::{is_interrupted, Crash, Stop};
use std::path::PathBuf;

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
    /// That shrinking has used up its runs, if it has.
    pub remark: Option<Message>,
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
        self.counterexample.is_some() || self.tally.is_complete()
    }
}

pub fn run(session: Session<'_>) -> Result<Summary, Stop> {
    let (tally, first) = session.search(&session.load_saved()?)?;
    let Some(first) = first else {
        let explanations = session.explain_pass(&tally);
        return Ok(Summary { tally, counterexample: None, explanations });
    };
    let first_file = session.save("", &first)?;
    (session.hear)(Event::Found(&first, first_file.as_ref()));

    let (attempt, is_cut_short) = session.shrink(&first, &tally);
    let (crash, file) =
        (session.program.crash(&attempt.finished), session.save("-small", &attempt)?);
    let remark = is_cut_short.then(|| message!("stress-cut-short"));
    let counterexample = FailingCase { attempt, crash, remark, file, first_file };
    (session.hear)(Event::Shrunk(&counterexample, &tally));
    let explanations = match is_interrupted() {
        true => Vec::new(),
        false => session.explain_failure(&counterexample.attempt, &tally),
    };
    Ok(Summary { tally, counterexample: Some(counterexample), explanations })
}
