//! Naming the mistake, but only when the evidence leaves no doubt.

use super::{Failure, Session, Trial, Verdict};
use crate::games::Search;
use guseul::internal::Scale;
use std::time::{Duration, Instant};

/// The program must give a fault's very wrong answers on this many different inputs.
const WRONG_ANSWERS_MATCHED: usize = 8;
/// This many generated inputs are run whatever the suspects say, to catch a second mistake.
const UNSELECTED: u64 = 12;
const LEAST_TIME: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub fault: &'static str,
    pub explanation: &'static str,
    /// On how many inputs the program and the fault agreed.
    pub inputs: usize,
}

impl<P: Search> Session<'_, P> {
    /// The one fault that gives the program's answers on the `failures`, on every fault's witness, and
    /// on inputs that are picked to tell the remaining suspects from each other and from the truth.
    pub fn diagnose(&self, failures: &[&Failure<P::Input>]) -> Option<Diagnosis> {
        let (puzzle, end) = (self.puzzle(), Instant::now() + self.settings.time.max(LEAST_TIME));
        let is_light = |input: &P::Input| puzzle.work(input) <= P::ORDINARY_WORK;
        let mut suspects = puzzle.faults();
        let mut evidence =
            failures.iter().filter(|failure| is_light(&failure.trial.input)).peekable();
        evidence.peek()?;
        for Failure { trial, attempt } in evidence {
            let answers = attempt.answers.as_ref()?;
            suspects.retain(|fault| (fault.answers)(&trial.input) == *answers);
        }

        let known = self.sequence.known(Vec::new()).into_iter().map(|trial| (true, trial.input));
        let generated = (0..).map(|index| {
            (index < UNSELECTED, self.sequence.generated(index * 7, Scale::Medium, &mut 0).input)
        });
        let (mut inputs, mut wrong_on) = (0, Vec::new());
        for (is_required, input) in known.chain(generated) {
            if suspects.is_empty() || Instant::now() >= end {
                break;
            }
            if let ([fault], false, WRONG_ANSWERS_MATCHED..) =
                (&suspects[..], is_required, wrong_on.len())
            {
                return Some(Diagnosis {
                    fault: fault.name,
                    explanation: fault.explanation,
                    inputs,
                });
            }
            if !is_light(&input) {
                continue;
            }
            let predictions: Vec<Vec<i64>> =
                suspects.iter().map(|fault| (fault.answers)(&input)).collect();
            let tells_apart = predictions.iter().any(|prediction| *prediction != predictions[0]);
            let exposes = suspects[0].is_exposed_by(&input, &puzzle.answers(&input));
            if !(is_required || tells_apart || exposes && wrong_on.len() < WRONG_ANSWERS_MATCHED) {
                continue;
            }
            let trial = Trial::clean(input, super::Origin::Generated);
            let attempt =
                self.attempt(0, &trial, self.settings.limit, &|| Instant::now() >= end).ok()?;
            let answers = attempt.answers?;
            let mut matches = predictions.into_iter().map(|prediction| prediction == answers);
            suspects.retain(|_| matches.next() == Some(true));
            inputs += 1;
            if attempt.verdict != Verdict::Accepted && !wrong_on.contains(&trial.input) {
                wrong_on.push(trial.input);
            }
        }
        None
    }

    /// Whether the program prints the same thing for inputs with different answers, as one that
    /// reads a file of its own does.
    pub fn ignores_its_input(&self, failure: &Failure<P::Input>) -> bool {
        let trials = (0..8).map(|index| self.sequence.generated(index * 7, Scale::Medium, &mut 0));
        let mut answers = vec![failure.attempt.expected.clone()];
        for trial in self.sequence.known(Vec::new()).into_iter().take(4).chain(trials) {
            match self.attempt(0, &trial, self.settings.limit, &|| false) {
                Ok(attempt) if attempt.output == failure.attempt.output => {
                    answers.push(attempt.expected)
                }
                _ => return false,
            }
        }
        answers.iter().any(|other| *other != answers[0])
    }
}
