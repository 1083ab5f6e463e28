//! One input file.

use crate::pinball::Board;
use std::fmt;

/// The boards of one file. It prints in the judge's format: T, and then each board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cases(pub Vec<Board>);

impl fmt::Display for Cases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.0.len())?;
        self.0.iter().try_for_each(|board| board.fmt(f))
    }
}
