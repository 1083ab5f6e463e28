//! A game as the command and the tests see it, so that they need know no particular one.

use super::dice::Dice;
use super::fault::Fault;
use super::recipe::{Profile, Recipe};
use super::tester::{Checker, Tester};
use crate::input::{ParseError, Reader};
use std::fmt::{Debug, Display};

/// Reading, solving and checking.
pub trait Puzzle: Copy + Send + Sync + 'static {
    /// One input file. It prints in the judge's format.
    type Input: Clone + Debug + Display + PartialEq + Send + Sync + 'static;
    /// One way to run the fast engine. It prints as its name.
    type Engine: Copy + Display + Send + Sync;

    /// Whether each answer is printed as `#k answer`.
    const LABELLED: bool;

    fn name(self) -> &'static str;

    fn read(self, reader: &mut Reader<'_>) -> Result<Self::Input, ParseError>;

    /// Those that this CPU can run, fastest first. There is always one.
    fn engines(self) -> Vec<Self::Engine>;

    /// The answers of `engine`, one for each case.
    fn fast(self, input: &Self::Input, engine: Self::Engine) -> Vec<u64>;

    /// The answers of the fastest engine.
    fn answers(self, input: &Self::Input) -> Vec<u64> {
        self.fast(input, self.engines()[0])
    }

    /// Reads and solves: the whole of `guseul solve`.
    fn solve(self, reader: &mut Reader<'_>, engine: Self::Engine) -> Result<Vec<u64>, ParseError> {
        Ok(self.fast(&self.read(reader)?, engine))
    }

    /// The reference's answers. `advance` hears of the [`Puzzle::work`] as it gets done.
    fn reference(self, input: &Self::Input, advance: impl FnMut(u64)) -> Vec<u64>;

    /// How many cells a plain simulation visits. Finding out costs only a run of the fast engine.
    fn work(self, input: &Self::Input) -> u64;

    /// Our engines with their check, in which the reference visits about `budget` cells at most.
    fn checker(self, budget: u64) -> Checker<'static, Self::Input>;

    fn parse(self, text: impl AsRef<[u8]>) -> Result<Self::Input, ParseError> {
        self.read(&mut Reader::of_text(text.as_ref()))
    }

    /// `answers` as the judge expects them.
    fn output(self, answers: &[impl Display]) -> String {
        let line = |(index, answer)| match Self::LABELLED {
            true => format!("#{} {answer}\n", index + 1),
            false => format!("{answer}\n"),
        };
        answers.iter().enumerate().map(line).collect()
    }
}

/// Making inputs, making them simpler, and the known ways to get them wrong.
pub trait Generate: Puzzle {
    fn profiles(self) -> &'static [Profile];

    /// Fails, in words, if the recipe asks for what the game or its limits do not allow.
    fn generate(self, recipe: &Recipe, dice: &mut Dice) -> Result<Self::Input, String>;

    /// Simpler inputs, the boldest cuts first. No chain of them is endless.
    fn shrink(self, input: &Self::Input) -> Box<dyn Iterator<Item = Self::Input>>;

    fn faults(self) -> Vec<Fault<Self::Input>>;

    /// One input of those that the fuzzers send.
    fn draw_for_fuzzing(self, dice: &mut Dice) -> Self::Input;

    /// Our engines, for those inputs.
    fn tester(self) -> Tester<'static, Self::Input>;
}
