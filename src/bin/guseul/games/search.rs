//! What a game offers to those who hunt for mistakes: workloads and situations.

use super::{BreachKind, Judge, Situation, Situations, Solve, Workload};
use guseul::internal::{Dice, Generate, Recipe, Scale};

pub trait Search: Solve + Generate {
    /// The most cases that a judge's file holds.
    const MOST_CASES: usize;
    /// Up to this work, any right program is well within the judge's time limit.
    const ORDINARY_WORK: u64;
    /// Whether the rows of the judge's real data end in a blank.
    const HAS_TRAILING_BLANKS: bool;
    /// How many runs the core set has.
    const CORE_RUNS: usize;

    fn samples(self) -> Vec<Self::Input>;

    /// The empty board, and then the full one, as near as a judge allows.
    fn extremes(self, dice: &mut Dice) -> [Self::Input; 2];

    /// One case of a library's profile, or of one that the game adds for its situations.
    fn candidate(self, profile: &str, scale: Scale, dice: &mut Dice) -> Self::Input;

    /// `input` with more to play, so that a slip in the state of the game has time to reach the answer.
    fn prolonged(self, input: Self::Input, _dice: &mut Dice) -> Self::Input {
        input
    }

    /// `input` with one small random change. It may not be legal.
    fn neighbour(self, input: &Self::Input, dice: &mut Dice) -> Self::Input;

    /// N of the largest board.
    fn size(self, input: &Self::Input) -> usize;

    /// The shapes that get the most length out of a board of `size`: long paths, deep cascades.
    /// None if the game has no such size.
    fn long_shapes(self, size: usize, dice: &mut Dice) -> Vec<Self::Input>;

    /// The judge's typical input, and then its worst.
    fn workloads(self, dice: &mut Dice) -> Vec<Workload<Self::Input>>;

    /// Joins up to [`Search::MOST_CASES`] inputs into one file.
    fn bundle(self, parts: Vec<Self::Input>) -> Self::Input;

    /// Each case of `input`, as a file of its own.
    fn cases(self, input: &Self::Input) -> Vec<Self::Input>;

    /// Every situation that [`Search::situations_in`] knows.
    fn situations(self) -> &'static [Situation];

    /// The situations that arise in `input` and bear on its answer.
    fn situations_in(self, input: &Self::Input) -> Situations;

    /// The situations that no input has which keeps the promises of `judge`.
    fn ruled_out(self, judge: &Judge) -> Situations;

    /// A bit for each kind of slight damage to a game in progress that would change the answer of
    /// `input`. The profile `probing` is rich in them.
    fn probes_in(self, _input: &Self::Input) -> u128 {
        0
    }

    /// The bits that [`Search::probes_in`] can set.
    fn possible_probes(self) -> u128 {
        0
    }

    /// Whether `input` keeps the judge's limits and, unless `wild`, its promises.
    fn is_legal(self, input: &Self::Input, judge: &Judge, wild: bool) -> bool {
        self.breaches(input, judge).iter().all(|breach| wild && breach.kind != BreachKind::Limit)
    }

    /// Like [`Generate::generate`], but if the profile is a legal one, tries again while chance has
    /// broken a promise of the strictest judge.
    fn generate_as_promised(self, recipe: &Recipe, dice: &mut Dice) -> Result<Self::Input, String> {
        let legal =
            self.profiles().iter().any(|profile| profile.legal && profile.name == recipe.profile);
        let mut input = self.generate(recipe, dice)?;
        for _ in 0..if legal { 100 } else { 0 } {
            if self
                .breaches(&input, &self.judges()[0])
                .iter()
                .all(|breach| breach.kind == BreachKind::Limit)
            {
                break;
            }
            input = self.generate(recipe, dice)?;
        }
        Ok(input)
    }
}
