//! What a game offers to those who hunt for mistakes: judges, generators, faults and situations.

use super::{
    Breach, BreachKind, Fault, Judge, Profile, Puzzle, Recipe, Situation, Situations, Workload,
};
use crate::dice::Dice;

pub trait Search: Puzzle {
    /// The most cases that a judge's file holds.
    const MOST_CASES: usize;
    /// Up to this [`Puzzle::work`], any right program is well within the judge's time limit.
    const ORDINARY_WORK: u64;
    /// Whether the rows of the judge's real data end in a blank.
    const HAS_TRAILING_BLANKS: bool;

    /// The strictest comes first.
    fn judges(self) -> &'static [Judge];

    /// What `input` has that a program written for `judge` need not expect.
    fn breaches(self, input: &Self::Input, judge: &Judge) -> Vec<Breach>;

    fn samples(self) -> Vec<Self::Input>;

    fn profiles(self) -> &'static [Profile];

    /// The judge's typical input, and then its worst.
    fn workloads(self, dice: &mut Dice) -> Vec<Workload<Self::Input>>;

    /// Fails, in words, if the recipe asks for what the game or its limits do not allow.
    fn generate(self, recipe: &Recipe, dice: &mut Dice) -> Result<Self::Input, String>;

    /// Joins up to [`Search::MOST_CASES`] inputs into one file.
    fn bundle(self, parts: Vec<Self::Input>) -> Self::Input;

    /// Simpler inputs, the boldest cuts first. No chain of them is endless.
    fn shrink(self, input: &Self::Input) -> Box<dyn Iterator<Item = Self::Input>>;

    fn faults(self) -> Vec<Fault<Self::Input>>;

    /// Every situation that [`Search::situations_in`] knows.
    fn situations(self) -> &'static [Situation];

    /// The situations that arise in `input` and bear on its answer.
    fn situations_in(self, input: &Self::Input) -> Situations;

    /// Whether `input` keeps the judge's limits and, unless `wild`, its promises.
    fn is_legal(self, input: &Self::Input, judge: &Judge, wild: bool) -> bool {
        self.breaches(input, judge).iter().all(|breach| wild && breach.kind != BreachKind::Limit)
    }

    /// Like [`Search::generate`], but if the profile is a legal one, tries again while chance has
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

/// The spans to cut from a list of `length`: all of it, then halves, quarters, and so on to singles.
pub fn cuts(length: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let widths =
        std::iter::successors(Some(length), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.flat_map(move |width| {
        (0..length).step_by(width.max(1)).rev().map(move |at| at..length.min(at + width))
    })
}
