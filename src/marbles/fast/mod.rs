//! The precomputed spiral-table and run-length engine: one line of bytes that is never rolled, and a
//! vectorised split.
//!
//! The slow way makes several passes over the grid for each move, and two more for each wave.
//! Three facts remove all but one of them.
//!
//! 1. **The board is a line.** A precomputed spiral table unrolls it once, and gives the cells that a
//!    strike hits.
//! 2. **Explosions start only at gaps.** Neighbouring runs differ in colour, so a split never writes
//!    a run longer than three. A run of four can form only where marbles have just left, and a wave
//!    costs a look at each such gap rather than a pass.
//! 3. **Rolling matters only to the run that spans a gap.** So only that run moves: its outer part,
//!    at most three marbles, hops inward. The gaps stay in the line as zeros, and the split skips
//!    them. Each gap has its width noted at both ends, so a cascade crosses it in one step.
//!
//! ```text
//! line     3 1 1 2 2 3 2 2 1 3
//! strike   3 1 1 2 2 . 2 2 1 3
//! hop      3 1 1 2 2 2 2 . 1 3     four 2s: they explode
//! wave     3 1 1 . . . . . 1 3
//! hop      3 1 1 1 . . . . . 3     three 1s: the cascade ends
//! split    1 3 3 1 1 3
//! ```
//!
//! What is left is the split, a run-length encoding, which a [`Kernel`] does up to 64 cells at a
//! time, and only as far out as the moves to come can reach. Only the first move, whose board may have
//! gaps and long runs anywhere, pays for a full scan.
//!
//! `proofs/Guseul/Marbles` has a model of these files, and a proof that it gives the reference's score.

mod cascade;
pub(crate) mod engine;
pub(crate) mod horizon;
#[cfg(feature = "testing")]
pub(crate) mod insides;
mod invariants;
mod line;
mod position;
pub(crate) mod spiral;
pub(crate) mod split;
mod widths;

use super::game::Game;
use engine::Engine;
use horizon::horizons;
pub use position::Position;
pub use split::Kernel;

/// The total score of `game`, on the best kernel that this CPU has.
pub fn score(game: &Game) -> u64 {
    score_with(game, Kernel::best())
}

/// The total score of `game`, on the given kernel.
pub fn score_with(game: &Game, kernel: Kernel) -> u64 {
    Engine::new(kernel).play_game(game, &horizons(game.moves()))
}
