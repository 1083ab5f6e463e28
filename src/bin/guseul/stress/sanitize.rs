//! A short pass under AddressSanitizer and UndefinedBehaviorSanitizer.
//!
//! A read past an array may be harmless here and wrong on the judge.

use super::{attempt, Program, Session, Stop, Trial, Verdict};
use crate::games::Search;
use guseul::internal::Scale;
use std::time::{Duration, Instant};

const TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub enum Sanitized<Input> {
    Clean { runs: u64 },
    Unavailable,
    Found { message: String, line: Option<(usize, String)>, trial: Trial<Input> },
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
        let end = Instant::now() + TIME;
        // Stepping by a prime brings the largest boards, where arrays run out, within the short time.
        let generated =
            (0..).map(|index| self.sequence.generated(index * 23, Scale::Largest, &mut 0));
        let trials: Box<dyn Iterator<Item = _>> = match counterexample {
            Some(trial) => Box::new([trial.clone()].into_iter()),
            None => {
                let is_light =
                    |trial: &Trial<P::Input>| self.puzzle().work(&trial.input) <= P::ORDINARY_WORK;
                Box::new(
                    self.sequence.known(Vec::new()).into_iter().chain(generated.filter(is_light)),
                )
            }
        };
        let mut runs = 0;
        for trial in trials.take_while(|_| Instant::now() < end) {
            let attempt = attempt(self.puzzle(), &program, 0, &trial, TIME, &|| false).ok()?;
            if let Verdict::RuntimeError(_) = attempt.verdict {
                return Some(match finding(&program, &attempt.errors) {
                    Some((message, line)) => Sanitized::Found { message, line, trial },
                    None if counterexample.is_some() => Sanitized::Clean { runs: 1 },
                    None => Sanitized::Unavailable,
                });
            }
            runs += 1;
        }
        Some(Sanitized::Clean { runs })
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
