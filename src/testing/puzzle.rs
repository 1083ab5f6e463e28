//! A game as the command and the tests see it, so that they need know no particular one.

use super::dice::Dice;
use super::fault::Fault;
use super::recipe::{Profile, Recipe};
use super::{Comparison, Disagreement, Subject, Tester};
use crate::input::{ParseError, Phrase, Reader};
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

/// The result of a check that found nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    pub answers: Vec<u64>,
    pub extent: Extent,
    /// Sizes and counts of the input, by name, for a [`Coverage`](super::Coverage).
    pub measures: Vec<(&'static str, u64)>,
}

/// How much of an input the reference played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// These moves, counted from 1, of so many.
    Moves(RangeInclusive<usize>, usize),
    /// Each best shot, and so many of all shots.
    Shots {
        played: usize,
        in_all: usize,
    },
    Nothing,
}

/// Some engines with the check that they go through.
pub type Checker<'a, Input> = Box<dyn FnMut(&Input) -> Result<Checked, Disagreement> + 'a>;

/// Reading, solving, checking and making inputs, and the known ways to get them wrong.
pub trait Puzzle: Copy + Send + Sync + 'static {
    /// One input file. It prints in the judge's format.
    type Input: Clone + Debug + Display + PartialEq + Send + Sync + 'static;
    /// One way to run the fast engine.
    type Kernel: Copy + Send + Sync;

    /// Whether each answer is printed as `#k answer`.
    const LABELLED: bool;
    const PROFILES: &[Profile];

    fn name(self) -> &'static str;

    fn read(self, reader: &mut Reader<'_>) -> Result<Self::Input, ParseError>;

    /// Those that this CPU can run, with their names, fastest first. There is always one.
    fn kernels(self) -> Vec<(&'static str, Self::Kernel)>;

    /// The answers of the fast engine, one for each case.
    fn fast(self, input: &Self::Input, kernel: Self::Kernel) -> Vec<u64>;

    /// The answers of the fastest kernel.
    fn answers(self, input: &Self::Input) -> Vec<u64> {
        self.fast(input, self.kernels()[0].1)
    }

    /// Reads and solves: the whole of `guseul solve`.
    fn solve(self, reader: &mut Reader<'_>, kernel: Self::Kernel) -> Result<Vec<u64>, ParseError> {
        Ok(self.fast(&self.read(reader)?, kernel))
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

    /// Fails if the recipe asks for what the game or its limits do not allow.
    fn generate(self, recipe: &Recipe, dice: &mut Dice) -> Result<Self::Input, Phrase>;

    /// Simpler inputs, the boldest cuts first. No chain of them is endless.
    fn shrink(self, input: &Self::Input) -> Box<dyn Iterator<Item = Self::Input>>;

    /// `input` with one small change, such as a fuzzer makes.
    fn tweak(self, input: &Self::Input, dice: Dice) -> Self::Input;

    fn faults(self) -> Vec<Fault<Self::Input>>;

    /// One input of those that the fuzzers send.
    fn draw_for_fuzzing(self, dice: &mut Dice) -> Self::Input;

    /// Our engines, for those inputs.
    fn tester(self) -> Tester<'static, Self::Input>;

    /// What a [`Tester`] needs to know of this game.
    fn subject(self) -> Subject<Self::Input>;

    /// Checks a whole `program`, from the judge's input to its output.
    ///
    /// Only the answer shows, so many inputs are needed. To keep large ones quick, the program is first
    /// held against the fast engine there, and against the reference only if those two differ.
    fn check_program(
        self,
        program: impl Fn(&str) -> String,
        input: &Self::Input,
    ) -> Result<(), Disagreement> {
        const SMALL_BYTES: usize = 400;
        let (text, output) = (input.to_string(), Comparison::of("output").by("the program"));
        let printed = output.run(|| program(&text))?;
        let mut answers = self.answers(input);
        if text.len() <= SMALL_BYTES || printed != self.output(&answers) {
            answers = self.reference(input, |_| {});
        }
        output.same(|| printed, self.output(&answers))
    }
}
