//! Saying when a program fails, with no catalogue of mistakes.
//!
//! It is an experiment. The facts that the failing runs share are guesses, and most hold only by chance.
//! So each further input is picked to put the leading guess to a test: it is like one that failed but
//! lacks that fact, or it has that fact and little else in common. `evidence` weighs the results.

mod evidence;

pub use evidence::Condition;

use super::batch::Budget;
use super::trials::Aim;
use super::{Attempt, Failure, Pace, Session, Stop, Trial, Verdict, USUAL_TIME};
use crate::games::{Explain, Facts};
use evidence::{Guess, Kind, Observation, Share};
use guseul::internal::{Dice, Scale};
use std::time::Duration;

const RUNS: usize = 240;
/// Each failing run of a hang costs a timeout.
const RUNS_OF_A_HANG: usize = 144;
/// A guess has to stand for this many rounds. For that, the runs may be doubled.
const SETTLING_ROUNDS: usize = 6;
/// The count of runs ends a study. This is only for a program that is very slow on small inputs.
const LONGEST: Duration = Duration::from_secs(300);
/// How many unrelated inputs tell how common a fact is. They are not run.
const SAMPLE: usize = 100;
/// The first runs are of unrelated inputs, to see whether nearly everything fails.
const SURVEY: usize = 16;
/// The guesses are ranked anew after this many runs.
const ROUND: usize = 8;
/// How many guesses behind the leading one are its rivals.
const RIVALS: usize = 16;
/// How much work may go into the candidates for one input.
const SIFTING_WORK: u64 = 150_000;

#[derive(Clone, Debug, Default)]
pub struct Study {
    pub conditions: Vec<Condition>,
    /// Whether the empty board failed.
    pub fails_when_empty: bool,
    /// By how much each wrong answer was too high.
    pub errors: Vec<i64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Test {
    /// Like a failing input, with the leading facts. This multiplies a rare failure.
    Repeat,
    /// Like a failing input, but without a leading fact.
    Refute,
    /// Like a failing input, with the leading facts but without one of their rivals.
    DropRivals,
    /// Unrelated, with the leading facts.
    Generalise,
    /// Unrelated, without the leading facts but with their rivals.
    Control,
}

const TESTS: [Test; ROUND] = {
    use Test::*;
    [Repeat, Refute, DropRivals, Generalise, Refute, DropRivals, Generalise, Control]
};

struct Experiment<'a, P: Explain> {
    session: &'a Session<'a, P>,
    failure: &'a Failure<P::Input>,
    dice: Dice,
    aims: Vec<Aim>,
    most_work: u64,
    tried: Vec<P::Input>,
    failing: Vec<P::Input>,
    runs: Vec<Observation>,
    errors: Vec<i64>,
    /// The facts that every failing run had when the last round was planned.
    standing: Vec<Guess>,
}

impl<P: Explain> Session<'_, P> {
    /// If its time runs out or it is interrupted, it concludes from the runs so far.
    pub fn study(
        &self,
        first: &Failure<P::Input>,
        failure: &Failure<P::Input>,
        pace: &Pace,
    ) -> Study {
        let (puzzle, is_hang) = (self.puzzle(), failure.attempt.verdict == Verdict::TimeLimit);
        let is_large = puzzle.size(&failure.trial.input) > 9;
        let usual_work = P::ORDINARY_WORK / if is_large && !is_hang { 1 } else { 50 };
        let most_work = (puzzle.work(&failure.trial.input) * 2).max(usual_work);
        let spare = if is_hang { Duration::ZERO } else { failure.attempt.elapsed * 4 };
        let timeout = pace.short_timeout(most_work, &self.settings) + spare;
        let runs = if is_hang { RUNS_OF_A_HANG } else { RUNS };
        let budget =
            Budget::at_least(self.settings.time.map_or(LONGEST, |time| time.max(USUAL_TIME)), 0);

        let mut experiment = Experiment {
            session: self,
            failure,
            dice: Dice::new(self.sequence.seed, 2),
            aims: self.sequence.round(if is_large { Scale::Largest } else { Scale::Small }),
            most_work,
            tried: Vec::new(),
            failing: Vec::new(),
            runs: Vec::new(),
            errors: Vec::new(),
            standing: Vec::new(),
        };
        experiment.observe(failure.trial.input.clone(), &failure.attempt, false);
        // Before shrinking it had less in common with its neighbours.
        if first.attempt.expected.len() == failure.attempt.expected.len()
            && experiment.usable(first.trial.input.clone()).is_some()
        {
            experiment.observe(first.trial.input.clone(), &first.attempt, false);
        }

        let [empty, _] = puzzle.extremes(&mut experiment.dice);
        let mut survey: Vec<_> =
            [empty.clone()].into_iter().filter(|input| self.sequence.is_legal(input)).collect();
        survey.extend(std::iter::repeat_with(|| experiment.unrelated()).flatten().take(SURVEY));
        let mut result = experiment.run(
            survey.into_iter().map(|input| (input, true)).collect(),
            timeout,
            &budget,
        );
        let surveyed =
            Share::of(&experiment.runs.iter().filter(|run| run.is_fresh).collect::<Vec<_>>());
        let has_surveyed = surveyed.runs >= SURVEY;
        let (rounds, mut settled_after) = ((runs - SURVEY) / ROUND, 0);
        for number in 1..=2 * rounds {
            let is_done = number > rounds.max(settled_after);
            if is_done || result.is_err() || has_surveyed && surveyed.is_at_least(100) {
                break;
            }
            let round =
                experiment.plan_round(if number % 5 == 0 { Kind::Enough } else { Kind::Needed });
            result = experiment.run(round, timeout, &budget);
            if experiment.runs.iter().any(|run| run.failed && !experiment.expects(&run.facts)) {
                settled_after = number + SETTLING_ROUNDS;
            }
        }

        let usual: Vec<Facts> = (0..SAMPLE)
            .filter_map(|_| experiment.unrelated())
            .map(|input| puzzle.facts(&input))
            .collect();
        let mut conditions =
            evidence::conditions(&experiment.runs.iter().collect::<Vec<_>>(), &usual);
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

impl<P: Explain> Experiment<'_, P> {
    /// Each input comes with whether it is unrelated to those that failed.
    fn run(
        &mut self,
        inputs: Vec<(P::Input, bool)>,
        timeout: Duration,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let as_trial =
            |(input, is_fresh)| (Trial { input, ..self.failure.trial.clone() }, is_fresh);
        let (trials, fresh): (Vec<_>, Vec<bool>) = inputs.into_iter().map(as_trial).unzip();
        let attempts = self.session.run_all(&trials, timeout, budget)?;
        for ((trial, mut attempt), is_fresh) in trials.into_iter().zip(attempts).zip(fresh) {
            // One failure ends a guess, and a busy machine can make any run miss the short timeout.
            if attempt.verdict == Verdict::TimeLimit
                && self.failure.attempt.verdict == Verdict::TimeLimit
                && (self.standing.is_empty()
                    || !self.expects(&self.session.puzzle().facts(&trial.input)))
            {
                let longer = (timeout * 4).min(self.session.settings.limit);
                attempt = self.session.attempt(0, &trial, longer, &|| budget.is_spent())?;
            }
            self.observe(trial.input, &attempt, is_fresh);
        }
        Ok(())
    }

    fn expects(&self, facts: &Facts) -> bool {
        self.standing.iter().all(|guess| guess.holds(facts))
    }

    fn observe(&mut self, input: P::Input, attempt: &Attempt, is_fresh: bool) {
        self.tried.push(input.clone());
        // One mistake may give a wrong answer here and a crash there. But the timeout is short, so
        // that running out of it counts only where hangs are the subject.
        let is_doubtful = attempt.verdict == Verdict::TimeLimit
            && self.failure.attempt.verdict != Verdict::TimeLimit;
        // The facts are those of the last case.
        let wrong = attempt.first_wrong().map(|(case, _)| case);
        if is_doubtful
            || wrong.is_some_and(|case| case + 1 < attempt.expected.len()) && !self.runs.is_empty()
        {
            return;
        }
        let failed = attempt.verdict != Verdict::Accepted;
        self.runs.push(Observation {
            facts: self.session.puzzle().facts(&input),
            failed,
            is_fresh,
        });
        self.failing.extend(failed.then_some(input));
        if let (Some(case), Some(answers)) = (wrong, &attempt.answers) {
            self.errors.push(answers[case].saturating_sub(attempt.expected[case] as i64));
        }
    }

    fn plan_round(&mut self, kind: Kind) -> Vec<(P::Input, bool)> {
        let runs: Vec<&Observation> = self.runs.iter().collect();
        let leading = evidence::leading(&runs, kind);
        self.standing = evidence::leading(&runs, Kind::Needed);
        let mut rivals = evidence::ranked(&runs, kind);
        rivals.retain(|guess| !leading.contains(guess));
        rivals.truncate(RIVALS);
        // The guess that would best sharpen the leading ones comes first.
        let sharpening = evidence::ranked(&evidence::having(&runs, &leading), Kind::Needed);
        rivals.splice(..0, sharpening.into_iter().take(1));
        let plan = |test| {
            let input = self.pick(test, &leading, &rivals)?;
            self.tried.push(input.clone());
            Some((input, matches!(test, Test::Generalise | Test::Control)))
        };
        TESTS.into_iter().filter_map(plan).collect()
    }

    /// Of some candidates, the one that suits `test` best.
    fn pick(&mut self, test: Test, leading: &[Guess], rivals: &[Guess]) -> Option<P::Input> {
        let puzzle = self.session.puzzle();
        let some_rivals: Vec<Guess> =
            rivals.iter().copied().filter(|_| self.dice.chance(50)).collect();
        let to_drop: Vec<Guess> = match self.dice.chance(50) {
            true => rivals.iter().copied().take(1).collect(),
            false => rivals.iter().copied().filter(|_| self.dice.chance(20)).collect(),
        };
        // Whether it does what the test asks of the leading facts, and how many rivals it gets wrong.
        let misfit = |facts: &Facts| {
            let has_leading = leading.iter().all(|guess| guess.holds(facts));
            let held = some_rivals.iter().filter(|guess| guess.holds(facts)).count();
            match test {
                Test::Repeat => (!has_leading, 0),
                Test::Refute | Test::Control => (has_leading, some_rivals.len() - held),
                Test::DropRivals => {
                    (!has_leading, usize::from(to_drop.iter().all(|guess| guess.holds(facts))))
                }
                Test::Generalise => (!has_leading, 0),
            }
        };
        let (mut best, mut work) = (None::<((bool, usize), P::Input)>, 0);
        for tried in 0..300 {
            let is_unrelated = matches!(test, Test::Generalise | Test::Control);
            let Some(input) = (if is_unrelated { self.unrelated() } else { self.related() }) else {
                continue;
            };
            work += puzzle.work(&input);
            let misfit = misfit(&puzzle.facts(&input));
            if best.as_ref().is_none_or(|(least, _)| misfit < *least) {
                best = Some((misfit, input));
            }
            let is_good_enough = |&((is_off, rivals), _): &((bool, usize), _)| {
                !is_off && (rivals == 0 || tried > 40)
            };
            if work > SIFTING_WORK && tried > 3 || best.as_ref().is_some_and(is_good_enough) {
                break;
            }
        }
        best.map(|(_, input)| input)
    }

    fn related(&mut self) -> Option<P::Input> {
        let mut input = self.failing[self.dice.below(self.failing.len())].clone();
        for _ in 0..self.dice.pick(&[1, 1, 2, 3]) {
            input = self.session.puzzle().neighbour(&input, &mut self.dice);
        }
        self.usable(input)
    }

    /// With a case before it if the counterexample has one.
    fn unrelated(&mut self) -> Option<P::Input> {
        let sequence = &self.session.sequence;
        let part = |_| {
            let aim = self.dice.pick(&self.aims);
            let input = sequence.candidate(aim, sequence.scale(aim), &mut self.dice);
            if sequence.scale(aim) <= Scale::Small && self.dice.chance(20) {
                sequence.puzzle.prolonged(input, &mut self.dice)
            } else {
                input
            }
        };
        let input = sequence
            .puzzle
            .bundle((0..self.failure.attempt.expected.len().min(2)).map(part).collect());
        self.usable(input)
    }

    fn usable(&self, input: P::Input) -> Option<P::Input> {
        let sequence = &self.session.sequence;
        (sequence.is_legal(&input)
            && sequence.puzzle.work(&input) <= self.most_work
            && !self.tried.contains(&input))
        .then_some(input)
    }
}
