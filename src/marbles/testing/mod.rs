//! Test your own marbles or tower engine against the reference. Needs the feature `testing`.
//!
//! | you have | check one game | search for a failing game |
//! |---|---|---|
//! | a function from a game to its score | [`check_score`] | [`Search::run_score`] |
//! | an [`Engine`], to compare after every move | [`check`] | [`Search::run`] |
//!
//! This engine stops after 32 moves:
//!
//! ```
//! use guseul::marbles::testing::Search;
//! use guseul::marbles::{fast, Game, Rules};
//!
//! fn mine(game: &Game) -> u64 {
//!     let mut position = fast::Position::new(game);
//!     game.moves().iter().take(32).map(|&next| position.play(next).unwrap()).sum()
//! }
//!
//! let search = Search::new(Rules::Marbles).seed(1);
//! let found = search.run_score(mine).unwrap_err();
//! println!("{found}"); // where the two differ, and the game in the judge's format
//! assert_eq!(found.case.input.moves().len(), 33);
//! ```
//!
//! A wrong board often takes several moves to change the score, or never does. An [`Engine`] is
//! caught at the first wrong cell, so its counterexamples are smaller and are found sooner.
//!
//! To draw the games from cargo-fuzz or quickcheck instead, give them to a [`tester`].

mod arbitrary;
mod check;
mod draw;
mod faults;
#[allow(missing_docs)]
pub(crate) mod generate;
pub(crate) mod ours;
mod puzzle;
mod search;
mod shrink;
mod tweak;
#[allow(missing_docs)]
pub(crate) mod unrolled;

pub use check::{check, check_score, Engine};
pub use draw::Games;
pub use ours::{fast_engines, FastEngine};
pub use search::{tester, Search};
