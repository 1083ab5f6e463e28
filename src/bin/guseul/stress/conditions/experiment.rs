//! Picking the inputs of a study, and keeping what became of them.

use super::super::batch::Budget;
use super::super::trials::Aim;
use super::super::{Attempt, Failure, Pace, Session, Stop, Trial, Verdict};
use super::evidence::{self, all_hold, Guess, Kind, Observation, Share};
use crate::games::{Explain, Facts};
use guseul::internal::{Dice, Scale};
use std::time::Duration;

/// The guesses are ranked anew after this many runs.
pub const ROUND: usize = 8;
/// How many guesses behind the leading one are its rivals.
const RIVALS: usize = 16;
/// How many unrelated inputs tell how common a fact is. They are not run.
const SAMPLE: usize = 150;
/// How much work may go into the candidates for one input.
const SIFTING_WORK: u64 = 150_000;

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

pub struct Experiment<'a, P: Explain> {
    session: &'a Session<'a, P>,
    failure: &'a Failure<P::Input>,
    dice: Dice,
    aims: Vec<Aim>,
    most_work: u64,
    timeout: Duration,
    budget: Budget,
    tried: Vec<P::Input>,
    failing: Vec<P::Input>,
    runs: Vec<Observation>,
    pub errors: Vec<i64>,
    /// The facts that every failing run had when the last round was planned.
    standing: Vec<Guess>,
    /// The facts of some unrelated inputs.
    usual: Vec<Facts>,
}

impl<'a, P: Explain> Experiment<'a, P> {
    /// It starts from a failure after shrinking, and the same before.
    pub fn new(
        session: &'a Session<'a, P>,
        [failure, first]: [&'a Failure<P::Input>; 2],
        pace: &Pace,
        budget: Budget,
    ) -> Experiment<'a, P> {
        let (puzzle, is_hang) = (session.puzzle(), failure.attempt.verdict == Verdict::TimeLimit);
        let is_large = puzzle.size(&failure.trial.input) > 9;
        let usual_work = P::ORDINARY_WORK / if is_large && !is_hang { 1 } else { 50 };
        let most_work = (puzzle.work(&failure.trial.input) * 2).max(usual_work);
        let spare = if is_hang { Duration::ZERO } else { failure.attempt.elapsed * 4 };
        let mut experiment = Experiment {
            session,
            failure,
            dice: Dice::new(session.sequence.seed, 2),
            aims: session.sequence.round(if is_large { Scale::Largest } else { Scale::Small }),
            most_work,
            timeout: pace.short_timeout(most_work, &session.settings) + spare,
            budget,
            tried: Vec::new(),
            failing: Vec::new(),
            runs: Vec::new(),
            errors: Vec::new(),
            standing: Vec::new(),
            usual: Vec::new(),
        };
        experiment.usual = (0..SAMPLE)
            .filter_map(|_| experiment.unrelated())
            // A fact that every input with a score has tells nothing, however many have no score.
            .filter(|input| puzzle.answers(input).last() != Some(&0))
            .map(|input| puzzle.facts(&input))
            .collect();
        experiment.observe(failure.trial.input.clone(), &failure.attempt, false);
        // Before shrinking it had less in common with its neighbours.
        if first.attempt.expected.len() == failure.attempt.expected.len()
            && experiment.usable(first.trial.input.clone()).is_some()
        {
            experiment.observe(first.trial.input.clone(), &first.attempt, false);
        }
        experiment
    }

    pub fn runs(&self) -> Vec<&Observation> {
        self.runs.iter().collect()
    }

    pub fn conclusions(&self) -> Vec<Vec<Guess>> {
        evidence::conclusions(&self.runs(), &self.usual)
    }

    /// The empty board, and a random full one with a long game.
    pub fn extremes(&mut self) -> [P::Input; 2] {
        let puzzle = self.session.puzzle();
        let [empty, full] = puzzle.extremes(&mut self.dice);
        [empty, puzzle.prolonged(full, &mut self.dice)]
    }

    /// Runs those of the `inputs` that are legal, as unrelated ones, and tells how they did.
    pub fn survey(&mut self, mut inputs: Vec<P::Input>) -> Result<Share, Stop> {
        inputs.retain(|input| self.session.sequence.is_legal(input));
        let before = self.runs.len();
        self.run(inputs.into_iter().map(|input| (input, true)).collect())?;
        Ok(Share::of(&self.runs()[before..]))
    }

    /// Runs a round of tests of the leading guess of this kind.
    pub fn test(&mut self, kind: Kind) -> Result<(), Stop> {
        let round = self.plan_round(kind);
        self.run(round)
    }

    /// Whether, for so many `rounds`, no input fails that meets none of the `conclusions`.
    pub fn stands(&mut self, conclusions: &[Vec<Guess>], rounds: usize) -> Result<bool, Stop> {
        let is_met = |facts: &Facts| conclusions.iter().any(|guesses| all_hold(guesses, facts));
        let shared = evidence::ranked(&self.runs(), Kind::Needed);
        self.standing.clear();
        for _ in 0..rounds {
            let round = (0..ROUND).filter_map(|_| self.challenge(&is_met, &shared));
            let round = round.map(|input| (input, false)).collect();
            self.run(round)?;
            if self.runs.iter().any(|run| run.failed && !is_met(&run.facts)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// An input that is not `is_met`, and has as much as it can of all else that the failing runs share.
    /// If the conclusion only goes along with the mistake, that is where to find a failure.
    fn challenge(&mut self, is_met: &dyn Fn(&Facts) -> bool, shared: &[Guess]) -> Option<P::Input> {
        let puzzle = self.session.puzzle();
        // Some cannot hold without the conclusion, and others rule each other out.
        let wanted: Vec<&Guess> = shared.iter().filter(|_| self.dice.chance(70)).collect();
        let is_fresh = self.dice.chance(30);
        let (mut best, mut work) = (None::<(usize, P::Input)>, 0);
        for tried in 0..150 {
            let input = match &best {
                Some((_, input)) if tried > 30 => {
                    let input = puzzle.neighbour(input, &mut self.dice);
                    self.usable(input)
                }
                _ if is_fresh => self.unrelated(),
                _ => self.related(),
            };
            let Some(input) = input else { continue };
            work += puzzle.work(&input);
            let facts = puzzle.facts(&input);
            let held = wanted.iter().filter(|guess| guess.holds(&facts)).count();
            if !is_met(&facts) && best.as_ref().is_none_or(|(most, _)| held >= *most) {
                best = Some((held, input));
            }
            if work > SIFTING_WORK && tried > 3 {
                break;
            }
        }
        let (_, input) = best?;
        self.tried.push(input.clone());
        Some(input)
    }

    /// Each input comes with whether it is unrelated to those that failed.
    fn run(&mut self, inputs: Vec<(P::Input, bool)>) -> Result<(), Stop> {
        let as_trial =
            |(input, is_fresh)| (Trial { input, ..self.failure.trial.clone() }, is_fresh);
        let (trials, fresh): (Vec<_>, Vec<bool>) = inputs.into_iter().map(as_trial).unzip();
        let attempts = self.session.run_all(&trials, self.timeout, &self.budget)?;
        for ((trial, mut attempt), is_fresh) in trials.into_iter().zip(attempts).zip(fresh) {
            // One failure ends a guess, and a busy machine can make any run miss the short timeout.
            if attempt.verdict == Verdict::TimeLimit
                && self.failure.attempt.verdict == Verdict::TimeLimit
                && (self.standing.is_empty()
                    || !all_hold(&self.standing, &self.session.puzzle().facts(&trial.input)))
            {
                let longer = (self.timeout * 4).min(self.session.settings.limit);
                attempt = self.session.attempt(0, &trial, longer, &|| self.budget.is_spent())?;
            }
            self.observe(trial.input, &attempt, is_fresh);
        }
        Ok(())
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
            let has_leading = all_hold(leading, facts);
            let held = some_rivals.iter().filter(|guess| guess.holds(facts)).count();
            match test {
                Test::Repeat => (!has_leading, 0),
                Test::Refute | Test::Control => (has_leading, some_rivals.len() - held),
                Test::DropRivals => (!has_leading, usize::from(all_hold(&to_drop, facts))),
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
    pub fn unrelated(&mut self) -> Option<P::Input> {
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
