//! A judge's terms, and how an input can break them.

pub use crate::judge::Judge;
use crate::messages::{message, Message};
use guseul::internal::{Dice, Generate, Puzzle, Recipe};
use std::ops::RangeInclusive;

/// A game that judges set. `check` and `gen` need this.
pub trait Judged: Puzzle {
    /// The strictest comes first.
    fn judges(self) -> &'static [Judge];

    /// What `input` has that a program written for `judge` need not expect.
    fn breaches(self, input: &Self::Input, judge: &Judge) -> Vec<Breach>;
}

/// Which inputs a game is to make.
#[derive(Clone, Copy, Default)]
pub struct Terms<'a> {
    /// Without one, the strictest.
    pub judge: Option<&'a str>,
    /// Whether the judge's promises are lifted.
    pub wild: bool,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    pub kind: BreachKind,
    pub message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BreachKind {
    /// A bound on a size or a count.
    Limit,
    /// Something that the judge rules out, or that its data appears never to have.
    Promise,
    /// Allowed, but right programs read the rules in two ways there.
    Ambiguity,
}

impl Breach {
    pub fn of_limit(name: Message, value: usize, allowed: RangeInclusive<usize>) -> Option<Breach> {
        let [text, least, most] =
            [value, *allowed.start(), *allowed.end()].map(|it| it.to_string());
        let message = message!("breach-limit", name, value = text, least, most);
        (!allowed.contains(&value)).then_some(Breach { kind: BreachKind::Limit, message })
    }
}

/// Like [`Generate::generate`], but if the profile is a legal one, tries again while chance has broken a
/// promise of the strictest judge.
pub fn generate_as_promised<G: Judged + Generate>(
    game: G,
    recipe: &Recipe<'_>,
    dice: &mut Dice,
) -> Result<G::Input, String> {
    let legal =
        game.profiles().iter().any(|profile| profile.legal && profile.name == recipe.profile);
    let mut input = game.generate(recipe, dice)?;
    for _ in 0..if legal { 100 } else { 0 } {
        if game.breaches(&input, &game.judges()[0]).iter().all(|it| it.kind == BreachKind::Limit) {
            break;
        }
        input = game.generate(recipe, dice)?;
    }
    Ok(input)
}
