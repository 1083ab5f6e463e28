//! A short pass under AddressSanitizer and UndefinedBehaviorSanitizer.
//!
//! A read past an array may be harmless here and wrong on the judge.

use super::batch::Budget;
use super::core_set::CoreSet;
use super::{attempt, Program, Session, Stop, Trial, Verdict};
use crate::games::Search;
use std::time::Duration;

const TIME: Duration = Duration::from_secs(2);
/// On a busy machine, it takes longer rather than make fewer runs than this.
const LEAST_RUNS: u64 = 40;

#[derive(Clone, Debug)]
pub enum Sanitized<Input> {
    /// `runs` came to an end with no finding. `timed_out` others did not, and show nothing.
    Clean {
        runs: u64,
        timed_out: u64,
    },
    Unavailable,
    Found {
        message: String,
        line: Option<(usize, String)>,
        trial: Trial<Input>,
    },
}

impl<P: Search> Session<'_, P> {
    /// Tries only the `counterexample`, if there is one. `None` unless the program is C or C++.
    pub fn sanitize(
        &self,
        counterexample: Option<&Trial<P::Input>>,
        announce: &dyn Fn(&str),
    ) -> Option<Sanitized<P::Input>> {
        let program = match self.program.sanitized(announce)? {
            Ok(program) => program,
            Err(Stop::Failed(_)) => return Some(Sanitized::Unavailable),
            Err(_) => return None,
        };
        let budget = Budget::at_least(TIME, LEAST_RUNS);
        let is_light =
            |trial: &Trial<P::Input>| self.puzzle().work(&trial.input) <= P::ORDINARY_WORK;
        // The core set starts with the empty, the full and the largest board, where arrays run out.
        let trials: Box<dyn Iterator<Item = _>> = match counterexample {
            Some(trial) => Box::new([trial.clone()].into_iter()),
            None => Box::new(CoreSet::new(self.sequence, Vec::new()).filter(is_light)),
        };
        let (mut runs, mut timed_out) = (0, 0);
        for trial in trials {
            let attempt = attempt(self.puzzle(), &program, 0, &trial, TIME, &|| false).ok()?;
            budget.count_run();
            if let Verdict::RuntimeError(_) = attempt.verdict {
                return Some(match finding(&program, &attempt.errors) {
                    Some((message, line)) => Sanitized::Found { message, line, trial },
                    None if counterexample.is_some() => Sanitized::Clean { runs: 1, timed_out },
                    None => Sanitized::Unavailable,
                });
            }
            *(if attempt.verdict == Verdict::TimeLimit { &mut timed_out } else { &mut runs }) += 1;
            if budget.is_spent() || timed_out > 1 {
                break;
            }
        }
        Some(Sanitized::Clean { runs, timed_out })
    }
}

/// What a sanitizer's report says, and the innermost line of the user's source that it names.
fn finding(program: &Program, report: &str) -> Option<(String, Option<(usize, String)>)> {
    let (name, lines) = program.source_lines()?;
    let patterns =
        [r"runtime error: (.*)", r"(Assertion .* failed)", r"ERROR: AddressSanitizer: ([\w-]+)"];
    let found = patterns
        .iter()
        .find_map(|pattern| regex_lite::Regex::new(pattern).ok()?.captures(report))?;
    let from_its_line = &report[report[..found.get(0)?.start()].rfind('\n').unwrap_or(0)..];
    let line = from_its_line.split(&format!("{name}:")).nth(1).and_then(|rest| {
        let number: usize =
            rest.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()?;
        Some((number, lines.get(number.checked_sub(1)?)?.trim().to_owned()))
    });
    Some((found[1].to_owned(), line))
}
