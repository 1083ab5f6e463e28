//! How much of the line the moves to come can ever touch.
//!
//! A split stretches the line by about 1.3, so marbles drift outward and off the board. Those beyond
//! the next strike's reach will be further out still for the strike after it. Working back from the
//! last move gives, for each split, a *horizon* past which it need not go on.
//!
//! A horizon is a bet, never a source of error. The engine notices when a strike or a cascade gets to
//! the edge of what it kept, and then plays the game again with whole lines.

use super::super::game::Move;
use super::spiral::outermost_target;

/// Room for the marbles that a move removes, and for a cascade to spread.
pub const MARGIN: u32 = 24;

/// For each move, how many marbles its split should write.
pub fn horizons(moves: &[Move]) -> Vec<u32> {
    let mut horizons = vec![0; moves.len()];
    let mut needed = 0;
    for (horizon, &next) in horizons.iter_mut().zip(moves).rev() {
        *horizon = needed;
        // Counting on a stretch of only 1.25 makes a lost bet very rare. More costs replays.
        needed = (needed * 4 / 5).max(outermost_target(next) as u32) + MARGIN;
    }
    horizons
}
