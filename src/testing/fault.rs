//! An entry of a game's catalogue of faults.

use super::Tester;

/// A known way to get the game wrong.
pub struct Fault<Input: 'static> {
    pub name: &'static str,
    /// One sentence, addressed to someone whose program has the fault.
    pub explanation: &'static str,
    /// The smallest known input that exposes it and then, if that one is not legal on the strictest
    /// judge, the smallest known legal one.
    pub witnesses: Vec<Input>,
    pub answers: Played<Input, Vec<i64>>,
    /// The boards after each move, or the shots, as a program with the fault would print them.
    pub trace: Played<Input, String>,
    /// The fault as an engine, in the same check as ours.
    pub tester: Box<dyn Fn() -> Tester<'static, Input> + Send + Sync>,
}

pub type Played<Input, Outcome> = Box<dyn Fn(&Input) -> Outcome + Send + Sync>;

impl<Input> Fault<Input> {
    /// Whether this fault gets `input` wrong, given the `right` answers.
    pub fn is_exposed_by(&self, input: &Input, right: &[u64]) -> bool {
        !(self.answers)(input).into_iter().eq(right.iter().map(|&answer| answer as i64))
    }
}

/// The inputs of the fault `name`, in a `list` with a line `name: input` for each.
pub(crate) fn witnesses<'a>(list: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    list.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(':'))
}

/// Declares an enum `Mistake`, and the table `MISTAKES` of each with its name and sentence.
macro_rules! mistakes {
    ($($variant:ident, $name:literal, $explanation:literal;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        enum Mistake { $($variant,)* }

        const MISTAKES: &[(Mistake, &str, &str)] = &[$((Mistake::$variant, $name, $explanation),)*];
    };
}
pub(crate) use mistakes;
