//! How the tools see a game.
//!
//! [`Puzzle`] is what every tool needs: read, solve, compare. [`Search`] adds what it takes to hunt
//! for a mistake, `Export` to submit, and `Replay` to watch. Each game implements them in its own folder.

mod export;
mod fault;
mod judge;
mod recipe;
#[cfg(feature = "cli")]
mod replay;
mod search;
mod situation;

pub use export::*;
pub use fault::*;
pub use judge::*;
pub use recipe::*;
#[cfg(feature = "cli")]
pub use replay::*;
pub use search::*;
pub use situation::*;

use crate::input::{ParseError, Reader};
pub use crate::marbles::fast::Kernel;
use std::fmt::{self, Debug, Display};

pub trait Puzzle: Copy + Send + Sync + 'static {
    /// One input file. It prints in the judge's format.
    type Input: Clone + Debug + Display + PartialEq + Send + Sync + 'static;
    /// The fast engines' buffers. Checks reuse them from input to input, to expose stale state.
    type Engines: Default;

    /// Whether each answer is printed as `#k answer`.
    const LABELLED: bool;
    /// Whether the choice of [`Kernel`] matters to the fast engine.
    const USES_KERNELS: bool;

    fn name(self) -> &'static str;

    fn read(self, reader: &mut Reader<'_>) -> Result<Self::Input, ParseError>;

    /// The fast engine's answers, one for each case.
    fn fast(self, input: &Self::Input, kernel: Kernel) -> Vec<u64>;

    /// Reads and solves: the whole of `guseul solve`.
    fn solve(self, reader: &mut Reader<'_>, kernel: Kernel) -> Result<Vec<u64>, ParseError> {
        Ok(self.fast(&self.read(reader)?, kernel))
    }

    /// The reference's answers. `advance` hears of the [`Puzzle::work`] as it gets done.
    fn reference(self, input: &Self::Input, advance: impl FnMut(u64)) -> Vec<u64>;

    /// How many cells a plain simulation visits. Finding out costs only a run of the fast engine.
    fn work(self, input: &Self::Input) -> u64;

    /// Compares the engines on everything that they can tell, and returns the reference's answers.
    fn compare(
        self,
        input: &Self::Input,
        engines: &mut Self::Engines,
    ) -> Result<Vec<u64>, Disagreement>;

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

    /// The kernels that are worth telling apart.
    fn kernels(self) -> impl Iterator<Item = Kernel> {
        Kernel::available().take(if Self::USES_KERNELS { usize::MAX } else { 1 })
    }

    /// What to call the fast engine when it runs on `kernel`.
    fn engine_name(self, kernel: Kernel) -> &'static str {
        if Self::USES_KERNELS {
            kernel.name()
        } else {
            "fast"
        }
    }
}

/// Where two engines part, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disagreement(pub String);

impl Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
