//! From a finished run to a verdict.

use crate::cases::normalise;
use crate::runner::{Ending, Finished};
use guseul::internal::Puzzle;
use std::cmp::Ordering;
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
    /// The answers, if they can be made out among whatever else was printed.
    pub answers: Option<Vec<i64>>,
    /// The end of standard error.
    pub errors: String,
    pub elapsed: Duration,
    /// The CPU time or, where that cannot be measured, the elapsed time.
    pub cpu: Duration,
    /// The peak and the limit in bytes, if the run took too much memory.
    pub over_memory: Option<(u64, u64)>,
}

impl Attempt {
    pub fn judge<P: Puzzle>(
        puzzle: P,
        expected: Vec<u64>,
        finished: Finished,
        memory: Option<u64>,
    ) -> Attempt {
        let output = normalise(&finished.output);
        let right = puzzle.output(&expected);
        let numbers: Option<Vec<i64>> = output.lines().map(last_number).collect();
        let numbers = numbers.filter(|numbers| numbers.len() == expected.len());
        let has_right_form =
            numbers.as_ref().is_some_and(|numbers| puzzle.output(numbers).trim_end() == output);
        let numbers_are_right =
            numbers.as_ref().is_some_and(|numbers| puzzle.output(numbers) == right);
        let answers = among_prints::<P>(&output, expected.len())
            .or(numbers.filter(|_| P::LABELLED))
            .filter(|_| finished.succeeded());
        let over_memory = finished.peak_memory.zip(memory).filter(|(peak, limit)| peak > limit);
        let verdict = match finished.ending {
            // However such a run ended, it failed in this one way.
            _ if over_memory.is_some() => Verdict::RuntimeError(ExitStatus::default()),
            Ending::OutOfMemory { .. } => Verdict::RuntimeError(ExitStatus::default()),
            Ending::TimedOut => Verdict::TimeLimit,
            Ending::Flooded => Verdict::WrongAnswer(Flaw::Flood),
            Ending::Exited(status) if !status.success() => Verdict::RuntimeError(status),
            Ending::Exited(_) if output == right.trim_end() => Verdict::Accepted,
            Ending::Exited(_) if has_right_form => Verdict::WrongAnswer(Flaw::Numbers),
            Ending::Exited(_) => {
                Verdict::WrongAnswer(flaw_of_form::<P>(&output, &right, numbers_are_right))
            }
        };
        let errors = String::from_utf8_lossy(&finished.errors).into_owned();
        let (elapsed, cpu) = (finished.elapsed, finished.cpu.unwrap_or(finished.elapsed));
        Attempt { verdict, expected, output, answers, errors, elapsed, cpu, over_memory }
    }

    /// How an RE came about, in words.
    pub fn exit(&self) -> Option<String> {
        let Verdict::RuntimeError(status) = self.verdict else { return None };
        Some(match self.over_memory {
            Some((peak, limit)) => format!(
                "{} MB of memory, over the judge's limit of {} MB",
                peak.div_ceil(1 << 20),
                limit >> 20
            ),
            None => status.to_string(),
        })
    }

    /// The first case whose answer is wrong, and how that compares with the right one.
    pub fn first_wrong(&self) -> Option<(usize, Ordering)> {
        let pairs = self.answers.as_ref()?.iter().zip(&self.expected);
        pairs
            .map(|(&answer, &right)| answer.cmp(&(right as i64)))
            .enumerate()
            .find(|(_, order)| order.is_ne())
    }

    pub fn has_right_answers(&self) -> bool {
        self.answers.is_some() && self.first_wrong().is_none()
    }

    /// The verdict that the run would get without its debug prints.
    pub fn without_prints(mut self) -> Attempt {
        self.verdict = match self.verdict {
            Verdict::WrongAnswer(Flaw::Extra { .. }) if self.has_right_answers() => {
                Verdict::Accepted
            }
            Verdict::WrongAnswer(Flaw::Extra { .. }) if self.answers.is_some() => {
                Verdict::WrongAnswer(Flaw::Numbers)
            }
            // On a large input, the prints alone are enough for that.
            Verdict::WrongAnswer(Flaw::Flood) => Verdict::Accepted,
            other => other,
        };
        self
    }
}

/// The lines `#k answer` or, where answers have no label, a last line that is one number.
fn among_prints<P: Puzzle>(output: &str, count: usize) -> Option<Vec<i64>> {
    if !P::LABELLED {
        return Some(vec![output.lines().last()?.trim().parse().ok()?]);
    }
    let mut lines = output.lines();
    let answer = |case| {
        let label = format!("#{case} ");
        lines.find_map(|line| line.strip_prefix(&label)?.parse().ok())
    };
    (1..=count).map(answer).collect()
}

pub fn last_number(line: &str) -> Option<i64> {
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
        Ordering::Less => Flaw::Missing,
        Ordering::Equal if P::LABELLED && !(answers_are_there && has_more_words) => {
            Flaw::Labels { numbers_are_right }
        }
        _ => Flaw::Extra { answers_are_there },
    }
}
