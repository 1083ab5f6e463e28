//! Naming the mistake, but only when the evidence leaves no doubt.
//!
//! The evidence is a number of runs, however long they take. A run that gives no answer says nothing for
//! or against a fault, so a second defect does not hide the first.

use super::batch::Budget;
use super::{Failure, Origin, Pace, Session, Stop, Trial, Verdict};
use crate::games::Search;
use guseul::internal::{Dice, Fault, Scale};
use std::time::Duration;

/// The program must give a fault's very wrong answers on this many different inputs.
const WRONG_ANSWERS_MATCHED: usize = 16;
/// This many generated inputs are run whatever the suspects say, to catch a near neighbour of a fault.
const UNSELECTED: u64 = 16;
/// It gives up once the runs without an answer outnumber the others by this many.
const MOST_UNANSWERED: usize = 6;
const MOST_CANDIDATES: usize = 20_000;

#[derive(Clone, Debug)]
pub struct Diagnosis<Input> {
    pub fault: &'static str,
    pub explanation: &'static str,
    /// On how many inputs the program and the fault agreed.
    pub inputs: usize,
    /// A run that crashed or hung, which the fault does not explain.
    pub other_defect: Option<Failure<Input>>,
}

struct Evidence<Input: 'static> {
    suspects: Vec<Fault<Input>>,
    agreed: Vec<Input>,
    wrong_on: Vec<Input>,
    unanswered: Vec<Failure<Input>>,
}

impl<Input: Clone + PartialEq + 'static> Evidence<Input> {
    fn add(&mut self, run: Failure<Input>) {
        let (Some(answers), input) = (&run.attempt.answers, &run.trial.input) else {
            return self.unanswered.push(run);
        };
        if !self.agreed.contains(input) {
            self.suspects.retain(|fault| (fault.answers)(input, None) == *answers);
            self.agreed.push(input.clone());
            self.wrong_on.extend(run.attempt.first_wrong().map(|_| input.clone()));
        }
    }

    fn is_hopeless(&self) -> bool {
        self.suspects.is_empty() || self.unanswered.len() >= self.agreed.len() + MOST_UNANSWERED
    }

    /// Whether a run on `input` would tell the suspects apart, or add a wrong answer that is still wanted.
    fn wants(&self, input: &Input, right: &[u64]) -> bool {
        let first = (self.suspects[0].answers)(input, None);
        let tells_apart =
            || self.suspects[1..].iter().any(|fault| (fault.answers)(input, None) != first);
        let adds = || {
            self.wrong_on.len() < WRONG_ANSWERS_MATCHED
                && self.suspects[0].is_exposed_by(input, right)
        };
        !self.agreed.contains(input) && (tells_apart() || adds())
    }
}

impl<P: Search> Session<'_, P> {
    /// The one fault that gives the program's answers on the `failures`, on every fault's witness, and
    /// on inputs that are picked to tell the remaining suspects from each other and from the truth.
    pub fn diagnose(
        &self,
        failures: &[&Failure<P::Input>],
        pace: &Pace,
    ) -> Result<Option<Diagnosis<P::Input>>, Stop> {
        let (puzzle, sequence) = (self.puzzle(), &self.sequence);
        let is_light = |input: &P::Input| puzzle.work(input) <= P::ORDINARY_WORK / 4;
        let mut evidence = Evidence {
            suspects: puzzle.faults(),
            agreed: Vec::new(),
            wrong_on: Vec::new(),
            unanswered: Vec::new(),
        };
        for &failure in
            failures.iter().filter(|failure| puzzle.work(&failure.trial.input) <= P::ORDINARY_WORK)
        {
            evidence.add(failure.clone());
        }
        let timeout = match failures[0].attempt.verdict {
            Verdict::TimeLimit => pace.short_timeout(P::ORDINARY_WORK / 4, &self.settings),
            _ => pace.timeout(P::ORDINARY_WORK / 4, &self.settings),
        };

        let generated =
            (0..UNSELECTED).map(|index| sequence.generated(index * 7, Scale::Medium).input);
        let extremes = puzzle.extremes(&mut Dice::new(sequence.seed, 0)).into_iter();
        let required = sequence.witnesses().into_iter().chain(extremes).chain(generated);
        let mut required = required.filter(|input| sequence.is_legal(input) && is_light(input));
        while !evidence.is_hopeless() {
            let inputs: Vec<_> = required.by_ref().take(self.settings.jobs).collect();
            if inputs.is_empty() {
                break;
            }
            self.gather(inputs, timeout, &mut evidence)?;
        }
        // Every fault's witness has run, so a program with no wrong answer so far has none of them.
        if evidence.wrong_on.is_empty() {
            return Ok(None);
        }

        let (dice, aims) = (&mut Dice::new(sequence.seed, 1), sequence.round(Scale::Medium));
        for tried in 0..MOST_CANDIDATES {
            if evidence.is_hopeless() {
                break;
            }
            if let ([fault], WRONG_ANSWERS_MATCHED..) =
                (&evidence.suspects[..], evidence.wrong_on.len())
            {
                let other_defect = self.confirmed_defect(evidence.unanswered)?;
                let (explanation, inputs) = (fault.explanation, evidence.agreed.len());
                return Ok(Some(Diagnosis {
                    fault: fault.name,
                    explanation,
                    inputs,
                    other_defect,
                }));
            }
            // Unrelated inputs say more, but a rare fault is easier to find next to where it showed.
            let input = if tried < MOST_CANDIDATES / 10 || dice.chance(50) {
                let parts = (0..P::MOST_CASES.min(2)).map(|_| {
                    let aim = dice.pick(&aims);
                    sequence.candidate(aim, sequence.scale(aim), dice)
                });
                puzzle.bundle(parts.collect())
            } else {
                puzzle.neighbour(&evidence.wrong_on[dice.below(evidence.wrong_on.len())], dice)
            };
            if sequence.is_legal(&input)
                && is_light(&input)
                && evidence.wants(&input, &puzzle.answers(&input))
            {
                self.gather(vec![input], timeout, &mut evidence)?;
            }
        }
        Ok(None)
    }

    fn gather(
        &self,
        inputs: Vec<P::Input>,
        timeout: Duration,
        evidence: &mut Evidence<P::Input>,
    ) -> Result<(), Stop> {
        let trials: Vec<_> =
            inputs.into_iter().map(|input| Trial::clean(input, Origin::Generated)).collect();
        let attempts = self.run_all(&trials, timeout, &Budget::unlimited())?;
        trials
            .into_iter()
            .zip(attempts)
            .for_each(|(trial, attempt)| evidence.add(Failure { trial, attempt }));
        Ok(())
    }

    /// A crash or, failing that, a hang that lasts the whole limit.
    fn confirmed_defect(
        &self,
        mut runs: Vec<Failure<P::Input>>,
    ) -> Result<Option<Failure<P::Input>>, Stop> {
        runs.sort_by_cached_key(|run| run.trial.text().len());
        if let Some(crash) = runs.iter().find(|run| run.attempt.exit().is_some()) {
            return Ok(Some(crash.clone()));
        }
        let Some(hang) = runs.into_iter().find(|run| run.attempt.verdict == Verdict::TimeLimit)
        else {
            return Ok(None);
        };
        Ok((self.run_fully(&hang.trial)?.verdict == Verdict::TimeLimit).then_some(hang))
    }
}
