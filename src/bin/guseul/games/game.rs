//! What the command needs of a game, beyond what the library knows.

use super::features::{Feature, Features, Purpose};
use crate::export::{Port, RustSources};
use crate::judge::Judge;
use crate::messages::{message, Message};
use crate::replay::Replay;
use guseul::internal::{input::Phrase, Dice, Puzzle, Recipe};
use itertools::Itertools;
use std::ops::RangeInclusive;

pub type Pair<Input> = [(Message, Input); 2];

pub trait Game: Puzzle {
    /// The most cases that a judge's file holds.
    const MOST_CASES: usize;
    /// Up to this work, any right program is well within the judge's time limit.
    const ORDINARY_WORK: u64;
    /// Whether the rows of the judge's real data end in a blank.
    const HAS_TRAILING_BLANKS: bool;
    const IS_SITUATION: fn(Feature) -> bool;
    const REPLAY: Replay<Self::Input>;

    /// The strictest comes first.
    fn judges(self) -> &'static [Judge];

    /// What `input` has that a program written for `judge` need not expect.
    fn breaches(self, input: &Self::Input, judge: &Judge) -> Vec<Breach>;

    /// In the format that [`super::core_set`] reads.
    fn core_set(self) -> &'static str;

    fn features(self, input: &Self::Input, purpose: Purpose) -> Features;

    /// N of the largest board.
    fn size(self, input: &Self::Input) -> usize;

    /// The shapes that get the most length out of a board of `size`: long paths, deep cascades.
    fn long_shapes(self, size: usize, dice: &mut Dice) -> Vec<Self::Input>;

    /// A typical file of so many cases and then the worst, each with its description.
    fn workloads(self, size: Option<usize>, cases: usize, dice: &mut Dice) -> Pair<Self::Input>;

    /// Each case of `input`, as a file of its own.
    fn cases(self, input: &Self::Input) -> Vec<Self::Input>;

    /// One file of up to [`Game::MOST_CASES`] such cases.
    fn joined(self, cases: &[Self::Input]) -> Self::Input;

    fn describe(self, input: &Self::Input) -> Message;

    /// `input` as a program for a similar problem wants it, and what its author is told.
    fn in_other_format(self, input: &Self::Input) -> (String, Message);

    fn port(self) -> Port;

    fn rust_sources(self) -> RustSources;

    fn kernel_names(self) -> String {
        self.kernels().iter().map(|(name, _)| name).join(", ")
    }

    /// If the profile is a legal one, tries again while chance has broken a promise of the strictest judge.
    fn generate_legal(self, recipe: &Recipe<'_>, dice: &mut Dice) -> Result<Self::Input, Phrase> {
        let legal =
            Self::PROFILES.iter().any(|profile| profile.legal && profile.name == recipe.profile);
        let mut input = self.generate(recipe, dice)?;
        for _ in 0..if legal { 100 } else { 0 } {
            let breaches = self.breaches(&input, &self.judges()[0]);
            if breaches.iter().all(|it| it.kind == BreachKind::Limit) {
                break;
            }
            input = self.generate(recipe, dice)?;
        }
        Ok(input)
    }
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
