//! From a finished run to a verdict.

use crate::cases::normalise;
use crate::problem::{Case, Problem};
use crate::runner::{Ending, Finished, Stop};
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

/// What is wrong with an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The answers themselves.
    Values,
    /// Only blanks and line ends.
    Spacing,
    Flood,
    /// These three are told only of a game, whose output is a number on each line.
    Labels,
    Extra,
    Missing,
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
    /// What a checker said against it.
    pub objection: String,
    /// For a game: the answers, if they can be made out among whatever else was printed.
    pub answers: Option<Vec<i64>>,
}

impl Attempt {
    pub fn judge(problem: &dyn Problem, case: Case, finished: Finished) -> Result<Attempt, Stop> {
        let (output, is_game) = (normalise(&finished.output), problem.extras().is_some());
        let mut objection = None;
        let verdict = match finished.ending {
            Ending::OutOfMemory { .. } => Verdict::OutOfMemory,
            Ending::TimedOut => Verdict::TimeLimit,
            Ending::Flooded => Verdict::WrongAnswer(Flaw::Flood),
            Ending::Exited(status) if !status.success() => Verdict::RuntimeError(status),
            Ending::Exited(_) => {
                objection = problem.objection(&case, &String::from_utf8_lossy(&finished.output))?;
                let flaw =
                    |_: &String| Verdict::WrongAnswer(flaw(&output, &case.expected, is_game));
                objection.as_ref().map_or(Verdict::Accepted, flaw)
            }
        };
        let answers =
            (is_game && finished.succeeded()).then(|| answers(&output, &case.expected)).flatten();
        Ok(Attempt {
            case,
            finished,
            verdict,
            output,
            objection: objection.unwrap_or_default(),
            answers,
        })
    }

    /// The CPU time or, where that cannot be measured, the elapsed time.
    pub fn cpu(&self) -> Duration {
        self.finished.cpu.unwrap_or(self.finished.elapsed)
    }

    pub fn right_answers(&self) -> Vec<i64> {
        numbers(&self.case.expected)
    }

    /// The first case whose answer is wrong, counted from 0, and by how much that is too high.
    pub fn first_wrong(&self) -> Option<(usize, i64)> {
        let pairs = self.answers.as_ref()?.iter().zip(self.right_answers());
        pairs
            .map(|(answer, right)| answer.saturating_sub(right))
            .enumerate()
            .find(|&(_, error)| error != 0)
    }

    /// The output as it would be with nothing but the answers.
    pub fn answers_alone(&self) -> Option<String> {
        let line = |(right, answer)| Some(format!("{}{answer}", label_and_number(right)?.0));
        let lines: Option<Vec<_>> =
            self.case.expected.lines().zip(self.answers.as_ref()?).map(line).collect();
        Some(lines?.join("\n"))
    }

    pub fn has_right_answers(&self) -> bool {
        self.answers.is_some() && self.first_wrong().is_none()
    }

    /// With the verdict that it would get without its debug prints.
    pub fn without_prints(mut self) -> Attempt {
        self.verdict = match self.verdict {
            Verdict::WrongAnswer(Flaw::Extra) if self.has_right_answers() => Verdict::Accepted,
            Verdict::WrongAnswer(Flaw::Extra) if self.answers.is_some() => {
                Verdict::WrongAnswer(Flaw::Values)
            }
            // On a large input, the prints alone are enough for that.
            Verdict::WrongAnswer(Flaw::Flood) => Verdict::Accepted,
            other => other,
        };
        self
    }
}

/// What stands before the number that ends `line`, and that number.
pub fn label_and_number(line: &str) -> Option<(&str, i64)> {
    let label = line.trim_end_matches(|last: char| last.is_ascii_digit() || last == '-');
    Some((label, line[label.len()..].parse().ok()?))
}

/// The number that ends each line.
pub fn numbers(output: &str) -> Vec<i64> {
    output.lines().filter_map(|line| Some(label_and_number(line)?.1)).collect()
}

/// Those of the lines that have the labels of the `expected` ones or, without labels, of the last line.
fn answers(output: &str, expected: &str) -> Option<Vec<i64>> {
    let mut lines = output.lines().map(str::trim_start);
    let answer = |right| match label_and_number(right)?.0 {
        "" => lines.next_back()?.parse().ok(),
        label => lines.find_map(|line| line.strip_prefix(label)?.parse().ok()),
    };
    expected.lines().map(answer).collect()
}

fn flaw(output: &str, expected: &str, is_game: bool) -> Flaw {
    let labels =
        |text| str::lines(text).map(|line| Some(label_and_number(line)?.0)).collect::<Vec<_>>();
    let words = |text| str::split_whitespace(text).count();
    let (lines, right_lines) = (output.lines().count(), expected.lines().count());
    match () {
        _ if output.split_whitespace().eq(expected.split_whitespace()) => Flaw::Spacing,
        _ if !is_game || labels(output) == labels(expected) => Flaw::Values,
        _ if words(output) == words(expected) && answers(output, expected).is_some() => {
            Flaw::Values
        }
        _ if lines < right_lines => Flaw::Missing,
        _ if lines == right_lines && labels(expected)[0] != Some("") => Flaw::Labels,
        _ => Flaw::Extra,
    }
}
