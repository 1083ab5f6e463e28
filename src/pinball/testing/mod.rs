//! Test your own pinball engine against the reference. Needs the feature `testing`.
//!
//! | you have | check some boards | search for a failing board |
//! |---|---|---|
//! | a function from a board to its best score | [`check_score`] | [`Search::run_score`] |
//! | an [`Engine`], to compare on every shot | [`check`] | [`Search::run`] |
//!
//! This engine keeps the score in a byte:
//!
//! ```
//! use guseul::pinball::testing::Search;
//! use guseul::pinball::{fast, Board};
//!
//! fn mine(board: &Board) -> u64 {
//!     (fast::best(board).score as u8).into()
//! }
//!
//! let search = Search::new().within(5..=16)?;
//! let found = search.run_score(mine).unwrap_err();
//! println!("{found}"); // where the two differ, and the input in the judge's format
//! assert!(fast::best(&found.case.input.0[0]).score > 255);
//! # Ok::<(), guseul::pinball::Invalid>(())
//! ```
//!
//! Only the best shot shows in the answer, so most wrong shots hide. An [`Engine`] is caught at the
//! first of them.
//!
//! To draw the boards from cargo-fuzz or quickcheck instead, give them to a [`tester`].

mod arbitrary;
mod cases;
mod check;
mod draw;
mod faults;
#[allow(missing_docs)]
pub(crate) mod generate;
mod ours;
pub(crate) mod puzzle;
mod search;
mod shrink;
mod tweak;

pub use cases::Cases;
pub use check::{check, check_score, Engine};
pub use draw::Boards;
pub use ours::{fast_engines, FastEngine};
pub use search::{tester, Search};
