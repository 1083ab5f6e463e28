//! Saying when a program fails, with no catalogue of mistakes.
//!
//! The *suspects* are the features that every failing run has, and the one that the fewest passing runs have
//! leads. Each further input tests it: half lack it and have as many of the other suspects as they can, and
//! half have it and as few of the others. It is given once it has stood sixty of the first kind, if at least
//! a third of the runs with it fail, and more if it is common.

use super::super::features::{Claim, Features, Purpose};
use super::super::{answers, Game};
use super::evidence::{all_hold, Evidence, Observation, Share, REFUTATIONS};
use super::inputs::Inputs;
use crate::messages::message;
use crate::runner::Stop;
use crate::stress::{Case, Condition, Explainer, Explanation, Flaw, Verdict};

/// The suspects are ranked anew after this many runs, of which the first few are like one that failed.
const ROUND: usize = 8;
const NEAR_IN_A_ROUND: usize = 6;
const MOST_ROUNDS: usize = 60;
/// The first runs are of unrelated inputs. If this share of them fails, nearly everything does.
const SURVEY: usize = 16;
const NEARLY_ALL: f64 = 0.85;
/// How many random inputs tell how common a feature is. They are not run.
const SAMPLE: usize = 100;
/// How much weight the candidates for one test may have together, and how many they may be.
const WEIGHT_OF_CANDIDATES: f64 = 0.1;
const MOST_CANDIDATES: usize = 80;
/// How many of the next suspects a test is picked for.
const RIVALS: usize = 24;

struct Test<G: Game> {
    input: G::Input,
    case: Case,
    features: Features,
}

struct Study<'a, 'b, G: Game> {
    inputs: &'a mut Inputs<'b, G>,
    explainer: &'a Explainer<'a>,
    evidence: Evidence,
    failing: Vec<G::Input>,
    purpose: Purpose,
    heaviest: f64,
}

pub fn explain<G: Game>(inputs: &mut Inputs<G>, explainer: &mut Explainer) -> Result<(), Stop> {
    explainer.announce(message!("stress-stage-study"));
    let (verdict, input) = (explainer.failure.verdict, inputs.counterexample.clone());
    let is_wrong_answer = matches!(verdict, Verdict::WrongAnswer(_));
    let purpose = if is_wrong_answer { Purpose::WrongAnswer } else { Purpose::Crash };
    let first =
        Observation { features: inputs.problem.game.features(&input, purpose), failed: true };
    let evidence = Evidence { runs: vec![first] };
    let heaviest = (explainer.failure.case.weight * 4.0).max(0.02);
    let mut study = Study { inputs, explainer, evidence, failing: vec![input], purpose, heaviest };

    let survey = study.draw(SURVEY, Inputs::unrelated);
    study.run(survey)?;
    let survey @ Share { failed, runs } = Share::of(&study.evidence.runs[1..]);
    let condition = study.conclude();
    let is_everything = runs * 2 > SURVEY && survey.fraction() >= NEARLY_ALL;
    let everything =
        is_everything.then_some(Condition { words: None, verdict, failed, runs, others: 0 });
    let (found, outcome) = condition.map_or_else(|stop| (None, Err(stop)), |found| (found, Ok(())));
    found.or(everything).into_iter().for_each(|it| explainer.say(Explanation::Condition(it)));
    outcome
}

impl<'b, G: Game> Study<'_, 'b, G> {
    fn conclude(&mut self) -> Result<Option<Condition>, Stop> {
        // A feature that every input with a score has tells nothing, however many have no score.
        let scores = |it: &Test<G>| answers::numbers(&it.case.expected).last() != Some(&0);
        let usual = self.draw(SAMPLE, Inputs::random).into_iter().filter(scores);
        let usual: Vec<Features> = usual.map(|candidate| candidate.features).collect();
        let (mut leader, mut refutations) = (Vec::new(), 0);
        for _ in 0..MOST_ROUNDS {
            let suspects = self.evidence.suspects();
            let leading = self.evidence.leading(&suspects);
            // A run that lacks the new leader and passed has tested that too.
            if leading != leader {
                (leader, refutations) = (leading, refutations / 2);
            }
            if refutations >= REFUTATIONS && self.evidence.are_telling(&leader, &usual) {
                let Share { failed, runs } = self.evidence.share_with(&leader);
                let words = leader.iter().map(|claim| claim.words());
                let words = words.reduce(|one, other| message!("condition-both", one, other));
                let (verdict, others) =
                    (self.explainer.failure.verdict, self.evidence.runs.len() - runs);
                return Ok(Some(Condition { words, verdict, failed, runs, others }));
            }
            let tests = (0..ROUND).filter_map(|turn| self.test(&leader, &suspects, turn)).collect();
            let before = self.evidence.runs.len();
            self.run(tests)?;
            let new_runs = self.evidence.runs[before..].iter();
            refutations += new_runs.filter(|run| !all_hold(&leader, &run.features)).count();
        }
        Ok(None)
    }

    /// In an even `turn` of a round, an input without the `leader` and with the other suspects; else the reverse.
    fn test(&mut self, leader: &[Claim], suspects: &[Claim], turn: usize) -> Option<Test<G>> {
        let (refutes, dice) = (turn % 2 == 0, &mut self.inputs.dice);
        // Some cannot hold without the leader, and others rule each other out.
        let rivals: Vec<Claim> =
            suspects.iter().copied().take(RIVALS).filter(|_| dice.chance(60)).collect();
        let most = ((WEIGHT_OF_CANDIDATES / self.explainer.failure.case.weight) as usize)
            .clamp(6, MOST_CANDIDATES);
        let least = if refutes { most / 2 } else { dice.within(1..=most / 4) };
        let merit = |candidate: &Test<G>| {
            rivals.iter().filter(|rival| rival.holds(&candidate.features) == refutes).count()
        };
        let mut best: Option<Test<G>> = None;
        for draw in 0..most {
            let input = match &best {
                Some(_) if draw >= least => break,
                Some(best) if refutes && self.inputs.dice.chance(50) => {
                    self.inputs.near(&best.input)
                }
                _ if turn < NEAR_IN_A_ROUND => self.like_a_failure(),
                _ => self.inputs.unrelated(),
            };
            let fitting =
                self.candidate(input).filter(|it| all_hold(leader, &it.features) != refutes);
            best = fitting.into_iter().chain(best).max_by_key(merit);
        }
        best.inspect(|best| _ = self.inputs.tried.insert(best.case.input.clone()))
    }

    fn like_a_failure(&mut self) -> G::Input {
        let failing = self.failing[self.inputs.dice.below(self.failing.len())].clone();
        (0..self.inputs.dice.pick(&[1, 1, 2, 3])).fold(failing, |input, _| self.inputs.near(&input))
    }

    fn draw(&mut self, count: usize, next: fn(&mut Inputs<'b, G>) -> G::Input) -> Vec<Test<G>> {
        let draw = |_| {
            let input = next(self.inputs);
            self.candidate(input)
        };
        (0..4 * count).filter_map(draw).take(count).collect()
    }

    fn candidate(&self, input: G::Input) -> Option<Test<G>> {
        self.explainer.session.go_on().ok()?;
        let case = self.inputs.new_case(&input, self.heaviest)?;
        let features = self.inputs.problem.game.features(&input, self.purpose);
        Some(Test { features, input, case })
    }

    /// A run that fails in another way may be of another mistake, and counts neither way. Nor does a wrong
    /// answer before the last case, since the features are those of the last.
    fn run(&mut self, tests: Vec<Test<G>>) -> Result<(), Stop> {
        let Explainer { session, failure, tally, .. } = self.explainer;
        session.go_on()?;
        let cases = tests.iter().map(|test| test.case.clone()).collect();
        let attempts = session
            .attempt_all(cases, tally.short_timeout(self.heaviest, session.settings.limit))?;
        for (attempt, Test { input, case, features }) in attempts.into_iter().zip(tests) {
            let is_early =
                answers::first_wrong(&attempt).is_some_and(|index| index as u64 + 1 < case.count);
            let is_of_form =
                matches!(attempt.verdict, Verdict::WrongAnswer(flaw) if flaw != Flaw::Values);
            let failed =
                attempt.verdict.code() == failure.verdict.code() && !is_early && !is_of_form;
            // Debug prints are no failure here.
            if failed || answers::of(&attempt) == Some(answers::numbers(&case.expected)) {
                self.evidence.runs.push(Observation { features, failed });
                self.failing.extend(failed.then_some(input));
            }
        }
        Ok(())
    }
}
