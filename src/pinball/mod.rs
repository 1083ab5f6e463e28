//! Pinball: the best shot on a board of blocks, wormholes and black holes.
//!
//! A shot starts on an empty cell and scores 1 for each hit on a block or the wall. It ends in a black
//! hole, or when it enters its starting cell again from any direction.
//!
//! ```
//! use guseul::pinball::{fast, reference, Board};
//!
//! let board = Board::new(3, vec![2, 0, 3, 0, -1, 0, 1, 0, 4])?;
//! let best = fast::best(&board);
//! assert_eq!(best.score, 4);
//!
//! let shot = best.shot.unwrap();
//! assert_eq!(reference::score(&board, shot), Some(4));
//! assert_eq!(fast::Engine::new().every_shot(&board).get(shot), Some(4));
//! # Ok::<(), guseul::pinball::Invalid>(())
//! ```

pub mod fast;
mod game;
mod parse;
pub mod reference;

pub use game::{Best, Board, Direction, Invalid, Shot};
pub use parse::parse;

#[cfg(feature = "testing")]
pub mod testing;
