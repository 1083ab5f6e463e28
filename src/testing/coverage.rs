//! The account of what a search reached.

use std::fmt;

/// What the inputs of a search reached. It prints as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    inputs: u64,
    largest: Vec<(&'static str, u64)>,
}

impl Coverage {
    /// How many inputs passed.
    pub fn inputs(&self) -> u64 {
        self.inputs
    }

    /// The largest value of a measure, if the check gives it. Both games have `"N"` and `"score"`,
    /// marbles also `"M"` and `"waves"` (in one move), and pinball `"T"`.
    pub fn largest(&self, measure: &str) -> Option<u64> {
        self.largest.iter().find(|(name, _)| *name == measure).map(|&(_, value)| value)
    }

    /// Adds what another search reached.
    pub fn merge(&mut self, other: &Coverage) {
        self.inputs += other.inputs;
        self.raise(&other.largest);
    }

    pub(super) fn record(&mut self, measures: &[(&'static str, u64)]) {
        self.inputs += 1;
        self.raise(measures);
    }

    fn raise(&mut self, measures: &[(&'static str, u64)]) {
        for &(measure, value) in measures {
            match self.largest.iter_mut().find(|(name, _)| *name == measure) {
                Some((_, largest)) => *largest = value.max(*largest),
                None => self.largest.push((measure, value)),
            }
        }
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} input{}", self.inputs, if self.inputs == 1 { "" } else { "s" })?;
        for (index, (name, value)) in self.largest.iter().enumerate() {
            write!(f, "{}{name} {value}", if index == 0 { "; largest " } else { ", " })?;
        }
        Ok(())
    }
}
