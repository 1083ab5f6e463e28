//! An entry of a game's catalogue of faults.

use super::puzzle::Puzzle;
use super::Tester;

/// A known way to get the game wrong.
pub struct Fault<Input: 'static> {
    pub name: &'static str,
    /// One sentence, addressed to someone whose program has the fault.
    pub explanation: &'static str,
    /// The smallest known input that exposes it and then, if that one is not legal on the strictest
    /// judge, the smallest known legal one.
    pub witnesses: Vec<Input>,
    pub answers: Box<FaultyAnswers<Input>>,
    /// The fault as an engine, in the same check as ours.
    pub tester: Box<NewTester<Input>>,
}

/// The answers with the fault, and with that other one of the catalogue too, if one is given.
pub type FaultyAnswers<Input> = dyn Fn(&Input, Option<usize>) -> Vec<i64> + Send + Sync;
pub type NewTester<Input> = dyn Fn() -> Tester<'static, Input> + Send + Sync;

impl<Input> Fault<Input> {
    /// `witnesses` has a line `name: input` for each.
    pub fn new<P: Puzzle<Input = Input>>(
        puzzle: P,
        (name, explanation): (&'static str, &'static str),
        witnesses: &str,
        answers: Box<FaultyAnswers<Input>>,
        tester: Box<NewTester<Input>>,
    ) -> Fault<Input> {
        let texts = witnesses.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
        let witnesses = texts.map(|text| puzzle.parse(text).expect("a witness is valid")).collect();
        Fault { name, explanation, witnesses, answers, tester }
    }

    /// Whether this fault gets `input` wrong, given the `right` answers.
    pub fn is_exposed_by(&self, input: &Input, right: &[u64]) -> bool {
        !(self.answers)(input, None).into_iter().eq(right.iter().map(|&answer| answer as i64))
    }
}

/// Declares an enum `Mistake`, and the table `MISTAKES` of each with its name and sentence.
macro_rules! mistakes {
    ($($variant:ident, $name:literal, $explanation:literal;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        enum Mistake { $($variant,)* }

        /// One mistake, or two together.
        #[derive(Clone, Copy)]
        struct Mistakes([Mistake; 2]);

        impl Mistakes {
            fn of(first: Mistake, second: Option<usize>) -> Mistakes {
                Mistakes([first, second.map_or(first, |index| MISTAKES[index].0)])
            }

            fn has(self, mistake: Mistake) -> bool {
                self.0.contains(&mistake)
            }

            /// The first of `alternatives` that is made, for where they rule each other out.
            fn among(self, alternatives: &[Mistake]) -> Option<Mistake> {
                self.0.into_iter().find(|mistake| alternatives.contains(mistake))
            }
        }

        const MISTAKES: &[(Mistake, (&str, &str))] = &[$((Mistake::$variant, ($name, $explanation)),)*];
    };
}
pub(crate) use mistakes;
