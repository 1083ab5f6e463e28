//! What a problem can offer if its rules are known, as those of our games are. Each `input` is the text
//! of a legal case.

use super::{Case, Claim, Feature, Features};
use crate::messages::Message;
use crate::replay::TraceCheck;
use crate::runner::Stop;
use guseul::internal::Dice;

pub trait Extras: Sync {
    /// Fails if the literal reference denies the expected output, which is the fast engine's.
    fn confirm(&self, case: &Case) -> Result<(), Stop>;

    /// One line on an input that is too large to print.
    fn describe(&self, input: &str) -> Message;

    /// In a file of several cases, they are those of the last.
    fn features(&self, input: &str) -> Features;

    fn words(&self, claim: Claim) -> Message;

    /// Whether it is a count that a condition may put a bound on, a flag, or for the search alone.
    fn is_count(&self, feature: Feature) -> Option<bool>;

    /// Features of one family differ only in a number, a direction or the moves that count.
    fn family(&self, feature: Feature) -> &'static str;

    /// The features that a search aims at: those that `inputs` reach, those that they do not, and those
    /// that no legal input has.
    fn situations(&self, inputs: &[&str]) -> [Vec<Message>; 3];

    /// Any input with as many cases as `like`, and not much larger. It may not be legal.
    fn unrelated(&self, like: &str, dice: &mut Dice) -> String;

    /// `input` with one small random change. It may not be legal.
    fn neighbour(&self, input: &str, dice: &mut Dice) -> String;

    /// Each case of `input`, as a file of its own.
    fn cases(&self, input: &str) -> Vec<String>;

    /// The same game on a few smaller boards, each with its N, the smallest first.
    fn scaled_down(&self, input: &str) -> Vec<(usize, String)>;

    /// `input` as a program for another format would want it.
    fn misreading(&self, input: &str) -> Option<Misreading>;

    fn faults(&self) -> Vec<KnownFault>;

    /// The answers of a program that has one of the [`Extras::faults`], and perhaps a second.
    fn faulty_answers(&self, first: usize, second: Option<usize>, input: &str) -> Vec<i64>;

    /// Compares the steps that a program printed with those of the game.
    fn compare_steps(&self, input: &str, trace: &str) -> TraceCheck;

    /// What a source with this extension should print, for its steps to be compared.
    fn print_hint(&self, extension: Option<&str>) -> Message;

    /// The typical inputs, and then the worst. No `size` means the judge's largest.
    fn workloads(&self, size: Option<usize>) -> Result<Vec<Workload>, String>;
}

pub struct KnownFault {
    pub name: &'static str,
    pub explanation: Message,
    /// A small legal input that exposes it.
    pub example: Option<String>,
}

pub struct Misreading {
    pub input: String,
    /// Whether a program for that format plays the same game, so that its answers must be right.
    pub is_same_game: bool,
    pub explanation: Message,
}

/// Several files of one kind, to be timed.
pub struct Workload {
    pub name: &'static str,
    /// What JSON calls it, which never changes.
    pub label: String,
    pub description: Message,
    pub cases: Vec<Case>,
    pub is_legal: bool,
    pub solvers: Vec<Solver>,
}

/// A solution that runs in our own process.
pub struct Solver {
    pub name: &'static str,
    pub is_reference: bool,
    /// How many of its inputs make one file.
    pub inputs_in_file: usize,
    /// Reads and solves input k, or returns it if the answer is wrong. `None` if it would take too long.
    #[allow(clippy::type_complexity)]
    pub solve: Option<Box<dyn Fn(usize) -> Result<(), String>>>,
}
