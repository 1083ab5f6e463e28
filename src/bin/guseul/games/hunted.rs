//! What one of our games supplies, so that it can be searched for mistakes as a [`Problem`] with extras.
//!
//! [`Problem`]: crate::problem::Problem

use super::table::FeatureTable;
use super::Judged;
use crate::judge::Judge;
use crate::messages::Message;
use crate::problem::{Feature, Features, Misreading};
use crate::replay::Replay;
use guseul::internal::{Dice, Generate, Scale};

/// How many of the features are wanted. The later ones take longer.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Depth {
    Situations,
    Probes,
    All,
}

pub trait Hunted: Judged + Generate + Replay + 'static {
    /// The most cases that a judge's file holds.
    const MOST_CASES: usize;
    /// Up to this work, any right program is well within the judge's time limit.
    const ORDINARY_WORK: u64;
    /// Whether the rows of the judge's real data end in a blank.
    const HAS_TRAILING_BLANKS: bool;
    /// How many runs the core set has.
    const CORE_RUNS: usize;
    const TABLE: FeatureTable;

    fn features(self, input: &Self::Input, depth: Depth) -> Features;

    /// The situations that no input has which keeps the promises of `judge`.
    fn ruled_out(self, judge: &Judge) -> Vec<Feature>;

    /// Features without words that the core set covers too. The profile `probing` is rich in them.
    fn probes(self) -> Vec<Feature> {
        Vec::new()
    }

    fn samples(self) -> Vec<Self::Input>;

    /// The empty board, and then the full one, as near as a judge allows.
    fn extremes(self, dice: &mut Dice) -> [Self::Input; 2];

    /// One case of a library's profile, or of one that the game adds for its features.
    fn candidate(self, profile: &str, scale: Scale, dice: &mut Dice) -> Self::Input;

    /// `input` with more to play, so that a slip in the state of the game has time to reach the answer.
    fn prolonged(self, input: Self::Input, _dice: &mut Dice) -> Self::Input {
        input
    }

    /// `input` with one small random change.
    fn neighbour(self, input: &Self::Input, dice: &mut Dice) -> Self::Input;

    /// N of the largest board.
    fn size(self, input: &Self::Input) -> usize;

    /// The same game, cut to about that N.
    fn resized(self, input: &Self::Input, size: usize) -> Self::Input;

    /// The shapes that get the most length out of a board of `size`: long paths, deep cascades.
    fn long_shapes(self, size: usize, dice: &mut Dice) -> Vec<Self::Input>;

    /// A typical file, and then the worst. No `size` means the judge's largest.
    fn workloads(
        self,
        size: Option<usize>,
        cases: usize,
        dice: &mut Dice,
    ) -> [Timed<Self::Input>; 2];

    /// Joins up to [`Hunted::MOST_CASES`] inputs into one file.
    fn bundle(self, parts: Vec<Self::Input>) -> Self::Input;

    /// Each case of `input`, as a file of its own.
    fn cases(self, input: &Self::Input) -> Vec<Self::Input>;

    fn describe(self, input: &Self::Input) -> Message;

    fn misreading(self, input: &Self::Input) -> Option<Misreading>;
}

/// One file for `bench`.
pub struct Timed<Input> {
    pub label: String,
    pub description: Message,
    pub file: Input,
}
