//! What `stress` and `bench` know of a problem: text goes in, and text comes out.

use super::{Attempt, Explainer, Objection};
use crate::cases::clipped;
use crate::judge::Judge;
use crate::messages::{message, Message};
use crate::runner::{Language, Program, Setup, Stop};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub trait Problem: Sync {
    /// Saved counterexamples are named after it.
    fn name(&self) -> String;

    /// Input number `index` of a search, which the seed decides. `None` if that number gave none.
    fn input(&self, index: u64) -> Result<Option<Case>, Stop>;

    /// `text` with its right output, or why it is not a legal input.
    fn case(&self, text: &[u8]) -> Result<Result<Case, Message>, Stop>;

    /// Simpler inputs than that, the boldest cuts first. They need not be legal.
    fn simpler(&self, input: &str) -> Inputs<'_>;

    /// Other inputs that may fail in the same way. Those that are shorter are tried before any cut.
    fn others(&self, failure: &Attempt) -> Inputs<'_>;

    /// How many inputs there are, if they come to an end.
    fn input_count(&self) -> Option<u64> {
        None
    }

    /// How many different inputs every whole search runs: the *core set*.
    fn core_size(&self) -> u64;

    /// `None` if `output` is right.
    fn objection(&self, case: &Case, output: &[u8]) -> Judged;

    /// Fails if the expected output cannot be trusted. Nobody is told that they are wrong before this.
    fn confirm(&self, case: &Case) -> Result<(), Stop>;

    fn limits(&self, language: Language) -> Limits;

    /// Whether a file in the folder of counterexamples is to be tried.
    fn is_own(&self, saved: &Path) -> bool {
        super::saved::is_named_for(&self.name(), saved)
    }

    /// One line on an input that is too large to print.
    fn describe(&self, input: &str) -> Message {
        let start = clipped(input.lines().next().unwrap_or_default(), 40);
        message!("stress-input-size", lines = input.lines().count(), bytes = input.len(), start)
    }

    /// Says what further runs show of a failure.
    fn explain(&self, explainer: &mut Explainer<'_>) -> Result<(), Stop> {
        if explainer.has_wrong_form() || explainer.ignores_input()? || explainer.is_slow()? {
            return Ok(());
        }
        explainer.varies()?;
        explainer.sanitize()
    }

    /// What must be said before the verdict is believed.
    fn caveat(&self, _has_failed: bool) -> Option<Message> {
        None
    }

    /// What the user should know of the problem itself, after a search.
    fn remarks(&self, _failure: Option<&Attempt>) -> Vec<Message> {
        Vec::new()
    }

    /// The situations of so many first inputs, those of the rest of the core set, and those that no legal input has.
    fn situations(&self, _core_runs: u64) -> [Vec<Message>; 3] {
        Default::default()
    }

    /// A legal input that is as much work as any.
    fn worst(&self) -> Option<Case> {
        None
    }

    /// The options with which `guseul show` shows that failure, if it can.
    fn show_options(&self, _failure: &Attempt) -> Option<Vec<String>> {
        None
    }

    /// The reference, if it is a program that `bench` can race.
    fn reference(&self) -> Option<&Program> {
        None
    }
}

pub type Judged = Result<Option<Objection>, Stop>;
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
    /// How many test cases the input holds.
    pub count: u64,
    /// The work of a plain solution. Up to 1 is *ordinary*: a right program is then within its time limit.
    pub weight: f64,
    pub origin: Origin,
}

impl Case {
    pub fn new(input: String, expected: String) -> Case {
        Case { input, expected, count: 1, weight: 1.0, origin: Origin::Generated }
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
        file: PathBuf,
        seed: u64,
    },
}
