//! What `stress` and `bench` know of a problem: text goes in, and text comes out.
//!
//! Our games are problems, and so are any reference and generator that are [`programs`].

mod draw;
mod extras;
mod features;
pub mod programs;

pub use draw::{best_of, Drawn};
pub use extras::{Extras, KnownFault, Misreading, Solver, Workload};
pub use features::{Claim, Feature, Features};

use crate::cases::normalise;
use crate::judge::Judge;
use crate::messages::Message;
use crate::runner::{Language, Program, Setup, Stop};
use std::path::PathBuf;
use std::time::Duration;

pub trait Problem: Sync {
    /// Saved counterexamples are named after it.
    fn name(&self) -> String;

    /// Input number `index` of a search, which the seed decides. `None` if there are no more.
    fn input(&self, index: u64) -> Result<Option<Case>, Stop>;

    /// `text` with its right output, or why it is not a legal input.
    fn case(&self, text: &[u8]) -> Result<Result<Case, Message>, Stop>;

    /// Simpler inputs than one on which a program printed `output`, the boldest cuts first. They need
    /// not be legal.
    fn simpler(&self, case: &Case, output: &str) -> Inputs<'_>;

    /// Other inputs that may fail as `case` does. Those that are shorter are tried before any cut.
    fn afresh(&self, _case: &Case, _output: &str) -> Inputs<'_> {
        Box::new(std::iter::empty())
    }

    /// `None` if `output` is right, and otherwise what a checker says of it, if anything.
    fn objection(&self, case: &Case, output: &str) -> Result<Option<String>, Stop> {
        Ok((normalise(output.as_bytes()) != normalise(case.expected.as_bytes())).then(String::new))
    }

    /// How many inputs every whole search runs: the *core set*.
    fn core_size(&self) -> u64 {
        100
    }

    fn limits(&self, _language: Language) -> Limits {
        Limits { time: Duration::from_secs(2), setup: Setup::default(), judge: None }
    }

    /// What the user should know of the problem itself, after a search.
    fn remarks(&self, _has_failed: bool) -> Vec<Message> {
        Vec::new()
    }

    /// The reference, if it is a program that `bench` can race.
    fn reference(&self) -> Option<&Program> {
        None
    }

    /// What only our games have. Every tool works without it.
    fn extras(&self) -> Option<&dyn Extras> {
        None
    }
}

pub type Inputs<'a> = Box<dyn Iterator<Item = String> + 'a>;

pub struct Limits {
    pub time: Duration,
    pub setup: Setup,
    pub judge: Option<&'static Judge>,
}

/// A legal input, with a right output.
#[derive(Clone, Debug)]
pub struct Case {
    pub input: String,
    pub expected: String,
    /// The work of a plain solution. Up to 1 is *ordinary*: a right program is then within its time limit.
    pub weight: f64,
    pub origin: Origin,
}

impl Case {
    pub fn new(input: String, expected: String) -> Case {
        Case { input, expected, weight: 1.0, origin: Origin::Generated }
    }

    pub fn is_ordinary(&self) -> bool {
        self.weight <= 1.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Sample,
    /// A file of the problem's own, or a program of it that prints one input.
    Fixed(PathBuf),
    /// An earlier counterexample.
    Saved(PathBuf),
    /// An input that is known to be hard.
    Known,
    Generated,
    Generator {
        program: PathBuf,
        seed: u64,
    },
}
