//! What a game offers to those who hunt for mistakes: workloads and situations.

use super::{BreachKind, Judge, Situation, Situations, Solve, Workload};
use guseul::internal::{Dice, Generate, Recipe};

pub trait Search: Solve + Generate {
    /// The most cases that a judge's file holds.
    const MOST_CASES: usize;
    /// Up to this work, any right program is well within the judge's time limit.
    const ORDINARY_WORK: u64;
    /// Whether the rows of the judge's real data end in a blank.
    const HAS_TRAILING_BLANKS: bool;

    fn samples(self) -> Vec<Self::Input>;

    /// The judge's typical input, and then its worst.
    fn workloads(self, dice: &mut Dice) -> Vec<Workload<Self::Input>>;

    /// Joins up to [`Search::MOST_CASES`] inputs into one file.
    fn bundle(self, parts: Vec<Self::Input>) -> Self::Input;

    /// Every situation that [`Search::situations_in`] knows.
    fn situations(self) -> &'static [Situation];

    /// The situations that arise in `input` and bear on its answer.
    fn situations_in(self, input: &Self::Input) -> Situations;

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
