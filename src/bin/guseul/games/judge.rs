//! A judge, and how an input can break its terms.

pub use crate::judge::Judge;
use guseul::internal::Puzzle;
use std::ops::RangeInclusive;

/// What `solve` and `check` need of a game.
pub trait Solve: Puzzle {
    /// The strictest comes first.
    fn judges(self) -> &'static [Judge];

    /// What `input` has that a program written for `judge` need not expect.
    fn breaches(self, input: &Self::Input, judge: &Judge) -> Vec<Breach>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    pub kind: BreachKind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BreachKind {
    /// A bound on a size or a count.
    Limit,
    /// Something that the judge rules out, or that its data appears never to have.
    Promise,
    /// Allowed, but right programs read the rules in two ways there.
    Ambiguity,
}

impl Breach {
    pub fn new(kind: BreachKind, message: &str) -> Breach {
        Breach { kind, message: message.to_owned() }
    }

    pub fn of_limit(name: &str, value: usize, allowed: RangeInclusive<usize>) -> Option<Breach> {
        let message =
            || format!("{name} is {value}, outside {} to {}", allowed.start(), allowed.end());
        (!allowed.contains(&value)).then(|| Breach { kind: BreachKind::Limit, message: message() })
    }
}

/// One file of the judge's largest size.
pub struct Workload<Input> {
    pub name: &'static str,
    pub description: String,
    /// Its cases, for [`super::Search::bundle`].
    pub parts: Vec<Input>,
}
