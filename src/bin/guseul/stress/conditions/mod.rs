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
use crate::games::Explain;
use evidence::{Guess, Kind, Share};
use experiment::{Experiment, ROUND};
use std::iter::repeat_with;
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
/// The first runs are of unrelated inputs, to see whether nearly everything fails.
const SURVEY: usize = 16;

#[derive(Clone, Copy, Debug, Default)]
pub enum Everything {
    /// Inputs of all shapes.
    #[default]
    Any,
    EvenEmpty,
    FullBoards,
}

#[derive(Clone, Debug, Default)]
pub struct Study {
    pub conditions: Vec<Condition>,
    /// What "everything" is, in a condition that has no clause.
    pub everything: Everything,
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
        let runs =
            if failure.attempt.verdict == Verdict::TimeLimit { RUNS_OF_A_HANG } else { RUNS };
        let finding = find(&mut experiment, (runs - SURVEY) / ROUND);
        let runs = experiment.runs();
        let (conditions, everything) = match finding
            .unwrap_or_else(|_| Finding::Facts(experiment.conclusions()))
        {
            Finding::Facts(conclusions) => {
                let condition = |guesses: &Vec<Guess>| Condition::of(guesses, &runs);
                (conclusions.iter().map(condition).collect(), Everything::default())
            }
            Finding::Nearly(everything, inside) => {
                (vec![Condition { clause: None, inside, outside: Share::default() }], everything)
            }
        };
        Study { conditions, everything, errors: experiment.errors }
    }
}

enum Finding {
    Facts(Vec<Vec<Guess>>),
    Nearly(Everything, Share),
}

fn find<P: Explain>(experiment: &mut Experiment<'_, P>, rounds: usize) -> Result<Finding, Stop> {
    let is_nearly_all = |share: Share| share.runs * 2 > SURVEY && share.is_at_least(85);
    let [empty, _] = experiment.extremes();
    let everything = match experiment.survey(vec![empty])?.failed {
        0 => Everything::Any,
        _ => Everything::EvenEmpty,
    };
    let unrelated = repeat_with(|| experiment.unrelated()).flatten().take(SURVEY).collect();
    let any = experiment.survey(unrelated)?;
    if !(is_nearly_all(any) && any.is_at_least(100)) {
        let conclusions = conclude(experiment, rounds)?;
        if !conclusions.is_empty() {
            return Ok(Finding::Facts(conclusions));
        }
    }
    if is_nearly_all(any) {
        return Ok(Finding::Nearly(everything, any));
    }
    // Many small inputs are too dull to show even a mistake that every move goes through.
    let full = repeat_with(|| experiment.extremes()).map(|[_, full]| full).take(SURVEY).collect();
    Ok(match experiment.survey(full)? {
        full if is_nearly_all(full) => Finding::Nearly(Everything::FullBoards, full),
        _ => Finding::Facts(Vec::new()),
    })
}

fn conclude<P: Explain>(
    experiment: &mut Experiment<'_, P>,
    mut rounds: usize,
) -> Result<Vec<Vec<Guess>>, Stop> {
    for attempt in 0..MOST_CONCLUSIONS {
        for number in 1..=rounds {
            experiment.test(if number % 5 == 0 { Kind::Enough } else { Kind::Needed })?;
        }
        let conclusions = experiment.conclusions();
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
