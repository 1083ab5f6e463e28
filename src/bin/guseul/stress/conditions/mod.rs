//! Saying when a program fails, with no catalogue of mistakes.
//!
//! It is an experiment. The facts that the failing runs share are guesses, and most hold only by chance.
//! So each further input is picked to put the leading guess to a test: it is like one that failed but
//! lacks that fact, or it has that fact and little else in common. `evidence` weighs the results.
//! A conclusion is given only once it has stood up to further runs that all try to refute it.

mod evidence;
mod experiment;

pub use evidence::Condition;

use super::batch::Budget;
use super::{Failure, Pace, Session, Stop, Verdict, USUAL_TIME};
use crate::games::{Explain, Facts};
use evidence::{Guess, Kind, Share};
use experiment::{Experiment, ROUND};
use std::time::Duration;

const RUNS: usize = 240;
/// Each failing run of a hang costs a timeout.
const RUNS_OF_A_HANG: usize = 144;
/// The rounds that a conclusion must stand.
const CHALLENGES: usize = 10;
/// The further rounds after one has fallen.
const RETHINKING: usize = 6;
/// If so many conclusions fall, the mistake has no fact that fits it.
const MOST_CONCLUSIONS: usize = 4;
/// The count of runs ends a study. This is only for a program that is very slow on small inputs.
const LONGEST: Duration = Duration::from_secs(300);
/// How many unrelated inputs tell how common a fact is. They are not run.
const SAMPLE: usize = 150;
/// The first runs are of unrelated inputs, to see whether nearly everything fails.
const SURVEY: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Study {
    pub conditions: Vec<Condition>,
    /// Whether the empty board failed.
    pub fails_when_empty: bool,
    /// By how much each wrong answer was too high.
    pub errors: Vec<i64>,
}

impl<P: Explain> Session<'_, P> {
    /// If its time runs out or it is interrupted, it concludes from the runs so far.
    pub fn study(
        &self,
        first: &Failure<P::Input>,
        failure: &Failure<P::Input>,
        pace: &Pace,
    ) -> Study {
        let budget =
            Budget::at_least(self.settings.time.map_or(LONGEST, |time| time.max(USUAL_TIME)), 0);
        let mut experiment = Experiment::new(self, [failure, first], pace, budget);
        let [empty, _] = self.puzzle().extremes(&mut experiment.dice);
        let result = experiment.survey(&empty, SURVEY);
        let surveyed = Share::of(experiment.runs().iter().filter(|run| run.is_fresh));
        let has_surveyed = surveyed.runs * 2 > SURVEY;
        let usual: Vec<Facts> = (0..SAMPLE)
            .filter_map(|_| experiment.unrelated())
            // A fact that every input with a score has tells nothing, however many have no score.
            .filter(|input| self.puzzle().answers(input).last() != Some(&0))
            .map(|input| self.puzzle().facts(&input))
            .collect();

        let runs =
            if failure.attempt.verdict == Verdict::TimeLimit { RUNS_OF_A_HANG } else { RUNS };
        let conclusions = match result {
            Ok(()) if has_surveyed && surveyed.is_at_least(100) => Ok(Vec::new()),
            _ => result.and_then(|()| conclude(&mut experiment, (runs - SURVEY) / ROUND, &usual)),
        };
        let runs = experiment.runs();
        let conclusions = conclusions.unwrap_or_else(|_| evidence::conclusions(&runs, &usual));
        let mut conditions: Vec<Condition> =
            conclusions.iter().map(|guesses| Condition::of(guesses, &runs)).collect();
        if conditions.is_empty() && has_surveyed && surveyed.is_at_least(85) {
            conditions.push(Condition {
                clause: None,
                inside: surveyed,
                outside: Share::default(),
            });
        }
        Study {
            conditions,
            fails_when_empty: experiment.failing.contains(&empty),
            errors: experiment.errors,
        }
    }
}

fn conclude<P: Explain>(
    experiment: &mut Experiment<'_, P>,
    mut rounds: usize,
    usual: &[Facts],
) -> Result<Vec<Vec<Guess>>, Stop> {
    for attempt in 0..MOST_CONCLUSIONS {
        for number in 1..=rounds {
            experiment.test(if number % 5 == 0 { Kind::Enough } else { Kind::Needed })?;
        }
        let conclusions = evidence::conclusions(&experiment.runs(), usual);
        let is_final = match conclusions.is_empty() {
            true => attempt > 0,
            false => experiment.stands(&conclusions, CHALLENGES)?,
        };
        if is_final {
            return Ok(conclusions);
        }
        rounds = RETHINKING;
    }
    Ok(Vec::new())
}
