//! The spiral marble game, and its tower-defence variant.
//!
//! Marbles of three colours lie along a spiral. Each move strikes a straight line of cells from the
//! centre; the rest roll inward; runs of four or more explode and score, wave after wave; and each
//! remaining run splits into two marbles, its length and its colour.
//!
//! ```
//! use guseul::marbles::{fast, Direction, Game, Move, Rules};
//!
//! let cells = vec![0, 0, 0, 1, 0, 1, 1, 2, 1];
//! let moves = vec![Move { direction: Direction::Down, reach: 1 }];
//! let game = Game::new(Rules::Tower, 3, cells, moves)?;
//! for kernel in fast::Kernel::available() {
//!     assert_eq!(fast::score_with(&game, kernel), 6);
//! }
//! # Ok::<(), guseul::marbles::Invalid>(())
//! ```

pub mod fast;
mod game;
mod parse;
pub mod reference;

pub use game::{Direction, Game, Invalid, Move, Rules};
pub use parse::parse;

#[cfg(feature = "testing")]
pub mod testing;
