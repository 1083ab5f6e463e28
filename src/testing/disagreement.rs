//! Where an engine and the reference differ.

use super::difference;
use std::fmt;

/// Where an engine and the reference differ, and how. It prints as one sentence:
///
/// ```text
/// the cell at move 1, row 4, column 3: the engine has 0, and the reference 1
///     what    place                    engine         symptom
/// ```
///
/// Of large values it prints only the first difference. Its place counts from 0, as in Rust, but lines
/// and columns of a text count from 1.
///
/// ```text
/// the answer: the first difference is at .rows[1][128]
///      the engine: ...0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]] }
///   the reference: ...0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]] }
///                                                   ^
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disagreement(pub(crate) Box<Details>);

/// They are boxed, since a check makes thousands of `Result`s that are `Ok`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Details {
    pub what: &'static str,
    pub place: Vec<(&'static str, usize)>,
    pub engine: String,
    pub symptom: Symptom,
    /// Who gave the expected value. Where the reference is too slow, that is another engine.
    pub standard: String,
}

/// What an engine did wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symptom {
    /// It gave another value. Both are as `{:?}` prints them.
    Differs {
        /// The engine's value.
        found: String,
        /// The reference's value.
        expected: String,
    },
    /// It panicked. This is what the panic would have printed, on one line.
    Panics(String),
    /// It did not return.
    Hangs,
}

impl Disagreement {
    /// What was compared, as given to [`Comparison::of`](super::Comparison::of). For a hang, and for a
    /// panic outside any comparison, it is `"check"`.
    pub fn what(&self) -> &'static str {
        self.0.what
    }

    /// Where, as given to [`Comparison::at`](super::Comparison::at). Our games count from 1, and have
    /// `"case"`, `"move"`, `"row"` and `"column"`.
    pub fn place(&self) -> &[(&'static str, usize)] {
        &self.0.place
    }

    /// The name of the engine.
    pub fn engine(&self) -> &str {
        &self.0.engine
    }

    /// Both values, or why there are none.
    pub fn symptom(&self) -> &Symptom {
        &self.0.symptom
    }
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { what, place, engine, symptom, standard } = &*self.0;
        write!(f, "the {what}")?;
        for (index, (name, number)) in place.iter().enumerate() {
            write!(f, "{}{name} {number}", if index == 0 { " at " } else { ", " })?;
        }
        match symptom {
            Symptom::Differs { found, expected }
                if difference::is_large(found) || difference::is_large(expected) =>
            {
                write!(f, ": ")?;
                difference::write(f, [engine, standard], [found, expected])
            }
            Symptom::Differs { found, expected } => {
                write!(f, ": {engine} has {found}, and {standard} {expected}")
            }
            Symptom::Panics(message) => write!(f, ": {engine} {message}"),
            Symptom::Hangs => write!(f, ": {engine} does not return"),
        }
    }
}

impl std::error::Error for Disagreement {}
