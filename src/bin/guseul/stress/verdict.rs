//! From a finished run to a verdict.

use crate::cases::normalise;
use crate::runner::{Ending, Finished};
use guseul::internal::Puzzle;
use std::process::ExitStatus;
use std::time::Duration;

/// Two runs fail in the same way if their verdicts are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer(Flaw),
    RuntimeError(ExitStatus),
    TimeLimit,
}

/// What is wrong with an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It has the right form and wrong numbers.
    Numbers,
    Labels {
        numbers_are_right: bool,
    },
    Extra {
        answers_are_there: bool,
    },
    Missing,
    Flood,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer(_) => "WA",
            Verdict::RuntimeError(_) => "RE",
            Verdict::TimeLimit => "TLE",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub verdict: Verdict,
    pub expected: Vec<u64>,
    /// Normalised.
    pub output: String,
    /// The numbers of the output, if it has the right form.
    pub answers: Option<Vec<i64>>,
    /// The end of standard error.
    pub errors: String,
    pub elapsed: Duration,
}

impl Attempt {
    pub fn judge<P: Puzzle>(puzzle: P, expected: Vec<u64>, finished: Finished) -> Attempt {
        let output = normalise(&finished.output);
        let right = puzzle.output(&expected);
        let numbers: Option<Vec<i64>> = output.lines().map(last_number).collect();
        let numbers = numbers.filter(|numbers| numbers.len() == expected.len());
        let answers = numbers
            .clone()
            .filter(|numbers| puzzle.output(numbers).trim_end() == output && finished.succeeded());
        let numbers_are_right = numbers.is_some_and(|numbers| puzzle.output(&numbers) == right);
        let verdict = match finished.ending {
            Ending::TimedOut => Verdict::TimeLimit,
            Ending::Flooded => Verdict::WrongAnswer(Flaw::Flood),
            Ending::Exited(status) if !status.success() => Verdict::RuntimeError(status),
            Ending::Exited(_) if output == right.trim_end() => Verdict::Accepted,
            Ending::Exited(_) if answers.is_some() => Verdict::WrongAnswer(Flaw::Numbers),
            Ending::Exited(_) => {
                Verdict::WrongAnswer(flaw_of_form::<P>(&output, &right, numbers_are_right))
            }
        };
        let errors = String::from_utf8_lossy(&finished.errors).into_owned();
        Attempt { verdict, expected, output, answers, errors, elapsed: finished.elapsed }
    }
}

fn last_number(line: &str) -> Option<i64> {
    line.rsplit(|character: char| !character.is_ascii_digit() && character != '-')
        .next()?
        .parse()
        .ok()
}

fn flaw_of_form<P: Puzzle>(output: &str, right: &str, numbers_are_right: bool) -> Flaw {
    let mut words = output.split_whitespace();
    let answers_are_there = right.split_whitespace().all(|word| words.any(|other| other == word));
    let has_more_words = output.split_whitespace().count() > right.split_whitespace().count();
    match output.lines().count().cmp(&right.lines().count()) {
        std::cmp::Ordering::Less => Flaw::Missing,
        std::cmp::Ordering::Equal if P::LABELLED && !(answers_are_there && has_more_words) => {
            Flaw::Labels { numbers_are_right }
        }
        _ => Flaw::Extra { answers_are_there },
    }
}
