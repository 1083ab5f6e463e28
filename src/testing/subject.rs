//! What a tester knows of a puzzle.

use super::comparison::quietly;
use super::{Case, Counterexample, Disagreement};
use std::fmt::Debug;
use std::sync::Arc;

type Simpler<Input> = dyn Fn(&Input) -> Box<dyn Iterator<Item = Input>> + Send + Sync;

/// What a [`Tester`](super::Tester) knows of a puzzle: how to answer, shrink and print its inputs.
#[derive(Clone)]
#[must_use]
pub struct Subject<Input> {
    answer: Arc<dyn Fn(&Input) -> String + Send + Sync>,
    pub(super) simpler: Arc<Simpler<Input>>,
    name: fn(&Input) -> &'static str,
    print: fn(&Input) -> String,
}

impl<Input: Debug> Subject<Input> {
    /// `answer` runs the reference on a whole input, and gives the text of a saved `.out` file.
    ///
    /// `simpler` gives inputs that are one step simpler, the boldest first. No chain of them may be
    /// endless. For a type that has quickcheck's `Arbitrary`, pass `Arbitrary::shrink`.
    pub fn new<Inputs>(
        answer: impl Fn(&Input) -> String + Send + Sync + 'static,
        simpler: impl Fn(&Input) -> Inputs + Send + Sync + 'static,
    ) -> Self
    where
        Inputs: IntoIterator<Item = Input> + 'static,
    {
        Subject {
            answer: Arc::new(answer),
            simpler: Arc::new(move |input| Box::new(simpler(input).into_iter())),
            name: |_| "puzzle",
            print: |input| format!("{input:?}"),
        }
    }
}

impl<Input> Subject<Input> {
    /// The name in a report, which also starts the name of a saved file. The default is `"puzzle"`.
    pub fn named(self, name: fn(&Input) -> &'static str) -> Self {
        Subject { name, ..self }
    }

    /// The text of an input in a report and in a saved `.in` file. The default is that of `{:?}`.
    pub fn printed_by(self, print: fn(&Input) -> String) -> Self {
        Subject { print, ..self }
    }

    pub(super) fn text(&self, input: &Input) -> String {
        (self.print)(input)
    }

    /// A reference that panics gives no answer, but the input must not be lost.
    pub(super) fn case(&self, input: Input) -> Case<Input> {
        Case { output: quietly(|| (self.answer)(&input)).unwrap_or_default(), input }
    }

    pub(super) fn unshrunk(&self, input: Input, why: Disagreement) -> Counterexample<Input> {
        Counterexample {
            name: (self.name)(&input),
            print: self.print,
            case: self.case(input),
            disagreement: why,
            earlier: None,
            is_minimal: false,
            is_repeatable: true,
            saved: Ok(Vec::new()),
        }
    }
}
