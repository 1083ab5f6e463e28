//! The spiral marble game, and its tower-defence variant.

pub mod fast;
mod game;
pub mod reference;

pub use game::{Direction, Game, Invalid, Move, Rules};
