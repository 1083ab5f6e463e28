//! A program that judges an output. It gets three files, and answers with its exit code.

use super::part::{described, last_words, not_your_fault, Part};
use crate::cases::normalise;
use crate::messages::message;
use crate::runner::{Finished, Stop};
use crate::stress::{Case, Judged, Objection};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::OnceLock;

/// That of testlib, and that of the ICPC format.
const ACCEPTS: [Option<i32>; 2] = [Some(0), Some(42)];
/// With this, testlib says that the answer file or the checker itself is wrong.
const FAILS: Option<i32> = Some(3);
const PLAINLY_WRONG: [&str; 2] = ["", "no answer at all"];

pub struct Checker {
    part: Part,
    refuses_nonsense: OnceLock<Result<bool, Stop>>,
    has_accepted: AtomicBool,
}

impl Checker {
    pub fn new(part: Part) -> Checker {
        Checker { part, refuses_nonsense: OnceLock::new(), has_accepted: false.into() }
    }

    /// The run, if it did not accept `output`.
    fn refusal(&self, case: &Case, output: &[u8]) -> Result<Option<Finished>, Stop> {
        let folder = tempfile::tempdir()?;
        let paths = ["input", "output", "answer"].map(|name| folder.path().join(name));
        std::fs::write(&paths[0], &case.input)?;
        std::fs::write(&paths[1], normalise(output) + "\n")?;
        std::fs::write(&paths[2], normalise(case.expected.as_bytes()) + "\n")?;
        let finished = self.part.run("", &paths.map(Into::into))?;
        Ok(Some(finished).filter(|run| !ACCEPTS.contains(&run.code())))
    }

    /// A script that dies of an exception has the exit code of a wrong answer.
    fn has_crashed(&self, run: &Finished) -> bool {
        run.code().is_none() || self.part.program.crash(run).is_some_and(|it| it.line.is_some())
    }

    /// `has_answer` tells whether the case has a right output.
    pub fn objection(&self, case: &Case, output: &[u8], has_answer: bool) -> Judged {
        let (part, input) = (self.part.title(), described(&case.origin));
        let refuses =
            |any, wrong: &&str| Ok(any || self.refusal(case, wrong.as_bytes())?.is_some());
        let refuses_any = || PLAINLY_WRONG.iter().try_fold(false, refuses);
        if !self.refuses_nonsense.get_or_init(refuses_any).clone()? {
            return Err(not_your_fault(message!("part-accepts-all", part)));
        }
        let Some(refusal) = self.refusal(case, output)? else {
            self.has_accepted.store(true, Relaxed);
            return Ok(None);
        };
        let of_the_answer =
            if has_answer { self.refusal(case, case.expected.as_bytes())? } else { None };
        let is_untried = !has_answer && !self.has_accepted.load(Relaxed);
        match of_the_answer {
            Some(run) if self.has_crashed(&run) => return Err(self.part.fault(&run, &case.origin)),
            Some(run) => {
                let said = last_words(&run);
                return Err(not_your_fault(message!("part-refuses-answer", part, input, said)));
            }
            None if refusal.code() == FAILS || is_untried && self.has_crashed(&refusal) => {
                return Err(self.part.fault(&refusal, &case.origin));
            }
            None => {}
        }
        let said = last_words(&refusal);
        let words = match self.has_crashed(&refusal) {
            true => Some(message!("problem-checker-crashes", said)),
            false => (!said.is_empty()).then(|| message!("problem-checker-says", said)),
        };
        Ok(Some(Objection { words, ..Objection::default() }))
    }
}
