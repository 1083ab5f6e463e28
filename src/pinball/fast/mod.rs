//! The fast engine: O(N²) on every board, by following tracks rather than shots.
//!
//! The slow way plays 4N² shots of up to 4N² steps each. Memoising "the score from here on" is
//! wrong, because a shot ends at its own starting cell: the rest of a path is not the same for two
//! shots that share it. Pruning states that were seen before is wrong for the same reason.
//!
//! **Why this one is right.** Let black holes send the ball back too, and let nothing end. Every
//! state (a cell and a direction) then has exactly one successor and, since motion is reversible,
//! exactly one predecessor. So the states fall apart into cycles, and a ball on one goes round
//! forever: round a loop, or to and fro on a track with two ends. A shot is then just a piece of its
//! cycle, from one visit of a cell to the next visit of that cell, or to a black hole if that comes
//! first. Nothing about one shot is reused for another; they are all read off the same odometer.
//!
//! ```text
//! track    wall  a  ◣  b  ◥  c  wall
//! cycle          a  ◣  b  ◥  c  wall  c  ◥  b  ◣  a  wall  a
//! odometer       0     1     2        3     4     5        6
//! shot from b, to the right: 4 − 1 = 3 hits
//! ```
//!
//! Two laps of a cycle thus score all its shots, and the cycles hold each state once.
//!
//! **Why it is fast.** A track with h slopes scores at most 2h+1. A few passes over bit planes peel
//! the short tracks away without walking any, and only those that are left get their laps. On a
//! random board that is a handful.
//!
//! `proofs/Guseul/Pinball` has a model of these files, and a proof that it gives the reference's score.

mod account;
pub(crate) mod kernel;
pub(crate) mod laps;
pub(crate) mod peel;
mod planes;
mod scores;
pub(crate) mod table;
mod widths;

use super::game::{Best, Board};
use laps::{Laps, Meter};
use peel::Slopes;
pub use scores::Scores;
use table::{Ball, Table};

/// On the judge's largest board, fewer slopes than this are quicker to walk than to peel.
const FEW: usize = 12;
/// Enough for any random board, and a bound on how often a track can be walked.
const MOST_PASSES: u32 = 12;

/// The best shot on `board`. For many boards, an [`Engine`] saves the allocations.
pub fn best(board: &Board) -> Best {
    Engine::new().best(board)
}

/// The engine's buffers, reused from board to board.
#[derive(Debug, Default)]
pub struct Engine {
    table: Table,
    slopes: Slopes,
    laps: Laps,
    laps_run: [u64; 2],
    account: account::Recorder,
}

impl Engine {
    /// An engine that has allocated nothing yet.
    pub fn new() -> Engine {
        Engine::default()
    }

    /// The best score on `board`, and a shot that makes it.
    pub fn best(&mut self, board: &Board) -> Best {
        self.best_peeling_to(FEW, board)
    }

    /// Any `few` gives the same score. The check also tries 0, so that small boards are peeled too.
    pub(crate) fn best_peeling_to(&mut self, few: usize, board: &Board) -> Best {
        self.table.load(board);
        // If nothing scores, any shot is a best one.
        let Some(first_shot) = self.table.shots().next() else { return Best::default() };
        let mut best = (0, first_shot);
        self.slopes.load(&self.table);

        // Peel until few slopes are left, or only long tracks and loops.
        let (mut passes, mut before, mut left) = (0, usize::MAX, self.slopes.restore());
        while passes < MOST_PASSES && left > few && left < before / 2 {
            (passes, before, left) = (passes + 1, left, self.slopes.peel());
            self.account.peeled(left, &self.slopes);
        }
        self.walk_what_is_left(&mut best);

        // A track that d passes remove scores at most 4d+1. While that beats the best, peel less.
        while passes > 0 && best.0 <= 4 * passes {
            passes -= 1;
            self.slopes.peel_afresh(passes);
            self.walk_what_is_left(&mut best);
            debug_assert!(best.0 <= 4 * (passes + 1) + 1, "a peeled track beats its bound");
        }
        if best.0 == 0 {
            // The other tracks have no slope, and score 1 if they have an empty cell and a flat end.
            let scoring = self.table.shots().find(|&shot| self.table.meets_block(shot));
            if let Some(start) = scoring {
                self.walk(start, &mut best);
                debug_assert_eq!(best.0, 1, "a track without slopes scores 1");
            }
        }
        Best { score: best.0.into(), shot: Some(self.table.shot(best.1)) }
    }

    fn walk_what_is_left(&mut self, best: &mut (u32, Ball)) {
        while let Some(start) = self.slopes.take() {
            self.walk(start, best);
            debug_assert!(!self.slopes.is_kept(start.at), "a lap has missed its own slope");
        }
    }

    /// Raises `best` to the best shot of the cycle of `start`.
    fn walk(&mut self, start: Ball, best: &mut (u32, Ball)) {
        let (table, mut turns) = (&self.table, 0);
        self.laps_run[0] += 1;
        let trip = self.laps.first(table, start, Meter::Hits, |slope| {
            self.slopes.cross_off(slope);
            turns += 1;
        });
        self.account.first_lap(start, trip.odometer, turns);
        // A shot scores no more than a whole lap, and is sent back at most once.
        let bound = trip.odometer.min(turns + 1);
        if bound > best.0 {
            self.laps_run[1] += 1;
            self.account.second_lap();
            trip.second(|shot, score| {
                debug_assert!(score <= bound, "a shot beats the bound of its track");
                if score > best.0 {
                    *best = (score, shot);
                }
            });
        }
    }
}
