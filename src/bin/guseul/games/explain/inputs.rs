//! New inputs to put an explanation to the test with.

use super::super::problem::{case_of, has_blanks, GameProblem, SMALL_SIZE};
use super::super::Game;
use crate::stress::{Case, Explainer};
use guseul::internal::{Dice, Scale};
use std::collections::HashSet;

pub struct Inputs<'a, G: Game> {
    pub problem: &'a GameProblem<G>,
    pub counterexample: &'a G::Input,
    pub dice: Dice,
    /// The texts that have been run.
    pub tried: HashSet<String>,
    has_blanks: bool,
    /// The cases of the core set that are not much larger than the counterexample, and their scales.
    stored: Vec<G::Input>,
    scales: &'static [Scale],
}

impl<'a, G: Game> Inputs<'a, G> {
    pub fn like(counterexample: &'a G::Input, problem: &'a GameProblem<G>, by: &Explainer) -> Self {
        let (game, is_large) = (problem.game, problem.game.size(counterexample) > SMALL_SIZE);
        let stored = problem.core.iter().flat_map(|(input, _)| game.cases(input));
        Inputs {
            problem,
            counterexample,
            dice: Dice::new(by.session.settings.seed, 1),
            tried: HashSet::from([by.failure.case.input.clone()]),
            has_blanks: has_blanks(by.failure.case.input.as_bytes()),
            stored: stored.filter(|case| is_large || game.size(case) <= SMALL_SIZE).collect(),
            scales: if is_large { &Scale::ALL } else { &Scale::ALL[..2] },
        }
    }

    /// Any input with one case or, if the counterexample has more, with two.
    pub fn random(&mut self) -> G::Input {
        self.of_cases(0)
    }

    /// The same, but half of the cases are of the core set, which has what is rare.
    pub fn unrelated(&mut self) -> G::Input {
        self.of_cases(50)
    }

    fn of_cases(&mut self, percent_stored: usize) -> G::Input {
        let game = self.problem.game;
        let case = |_| match self.dice.chance(percent_stored) {
            true => self.stored[self.dice.below(self.stored.len())].clone(),
            false => self.problem.random_case(self.scales, &mut self.dice),
        };
        game.joined(&Vec::from_iter((0..game.cases(self.counterexample).len().min(2)).map(case)))
    }

    /// `input` with one small change.
    pub fn near(&mut self, input: &G::Input) -> G::Input {
        let (game, dice) = (self.problem.game, &mut self.dice);
        let simpler = dice.chance(25).then(|| game.shrink(input).nth(dice.below(60))).flatten();
        simpler.unwrap_or_else(|| game.tweak(input, Dice::new(dice.below(1 << 31) as u64, 0)))
    }

    /// `None` if it is not legal, more work than `heaviest`, or has been run.
    pub fn new_case(&self, input: &G::Input, heaviest: f64) -> Option<Case> {
        self.problem.is_legal(input).then_some(())?;
        let case = case_of(self.problem.game, input, self.has_blanks);
        (case.weight <= heaviest && !self.tried.contains(&case.input)).then_some(case)
    }
}
