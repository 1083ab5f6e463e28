//! From a finished run to a verdict.

use super::{Case, Flaw, Objection, Problem};
use crate::cases::normalise;
use crate::messages::message;
use crate::runner::{Ending, Finished, Stop};
use itertools::Itertools;
use std::process::ExitStatus;
use std::time::Duration;

/// Two runs fail in the same way if their verdicts are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer(Flaw),
    RuntimeError(ExitStatus),
    OutOfMemory,
    TimeLimit,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer(_) => "WA",
            Verdict::RuntimeError(_) | Verdict::OutOfMemory => "RE",
            Verdict::TimeLimit => "TLE",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub case: Case,
    pub finished: Finished,
    pub verdict: Verdict,
    /// Normalised.
    pub output: String,
    /// To a wrong answer.
    pub objection: Option<Objection>,
}

impl Attempt {
    pub fn judge(problem: &dyn Problem, case: Case, finished: Finished) -> Result<Attempt, Stop> {
        let objection = match finished.ending {
            Ending::Flooded => {
                Some(Objection { flaw: Flaw::Flood, ..Objection::of_form(message!("form-flood")) })
            }
            _ if finished.succeeded() => problem.objection(&case, &finished.output)?,
            _ => None,
        };
        let verdict = match finished.ending {
            Ending::OutOfMemory { .. } => Verdict::OutOfMemory,
            Ending::TimedOut => Verdict::TimeLimit,
            Ending::Exited(status) if !status.success() => Verdict::RuntimeError(status),
            _ => objection.as_ref().map_or(Verdict::Accepted, |it| Verdict::WrongAnswer(it.flaw)),
        };
        Ok(Attempt { case, output: normalise(&finished.output), finished, verdict, objection })
    }

    /// The CPU time or, where that cannot be measured, the elapsed time.
    pub fn cpu(&self) -> Duration {
        self.finished.cpu.unwrap_or(self.finished.elapsed)
    }

    /// The output as a person should see it: if only its encoding is wrong, as bytes.
    pub fn shown(&self) -> String {
        if self.objection.is_none() || self.output != normalise(self.case.expected.as_bytes()) {
            return self.answers().to_owned();
        }
        let lines = self.finished.output.split(|&byte| byte == b'\n');
        lines.map(|line| line.trim_ascii_end().escape_ascii()).join("\n").trim_end().into()
    }

    /// The output, without any debug prints that can be told from it.
    pub fn answers(&self) -> &str {
        self.objection.as_ref().and_then(|it| it.answers.as_deref()).unwrap_or(&self.output)
    }
}
