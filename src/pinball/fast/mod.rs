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
//! **Why it is fast.** A track with h slopes scores at most 2h+1. One scan over the non-empty cells
//! counts the slopes of all tracks without walking any, and only those that could still beat the
//! best shot so far get their laps. On a random board that is a handful.

mod laps;
mod sparse;
mod table;
mod tracks;

use super::game::{Best, Board, Shot};
use laps::{Laps, Meter};
use table::{Ball, Table, EMPTY};
use tracks::Tracks;

/// The best shot on `board`. For many boards, an [`Engine`] saves the allocations.
pub fn best(board: &Board) -> Best {
    Engine::new().best(board)
}

/// The engine's buffers, reused from board to board.
#[derive(Debug, Default)]
pub struct Engine {
    table: Table,
    tracks: Tracks,
    laps: Laps,
}

impl Engine {
    /// An engine that has allocated nothing yet.
    pub fn new() -> Engine {
        Engine::default()
    }

    /// The best score on `board`, and a shot that makes it.
    pub fn best(&mut self, board: &Board) -> Best {
        let Engine { table, tracks, laps } = self;
        table.load(board);
        let Some(first_empty) = table.cells.iter().position(|&cell| cell == EMPTY) else {
            return Best::default();
        };
        // If nothing scores, any shot is a best one.
        let mut best = (0, Ball::new(first_empty, 0));
        let mut walk = |start: Ball| {
            laps.score_cycle(table, start, Meter::Hits, |shot, score| {
                if score > best.0 {
                    best = (score, shot);
                }
            });
            best.0
        };
        tracks.join(table);
        if tracks.walk_promising(table, &mut walk) == 0 {
            // What is left has no slope, and scores 1 if it has an empty cell and a flat end.
            table.shots().find(|&shot| table.meets_block(shot)).map(walk);
        }
        Best { score: best.0.into(), shot: Some(table.shot(best.1)) }
    }

    /// The score of every shot on `board`, also in O(N²).
    pub fn every_shot(&mut self, board: &Board) -> Scores {
        self.measure_all(board, Meter::Hits)
    }

    /// How many steps all shots on `board` take together: the work of a plain simulation.
    #[doc(hidden)]
    pub fn total_steps(&mut self, board: &Board) -> u64 {
        let lengths = self.measure_all(board, Meter::Steps).scores;
        lengths.into_iter().filter(|&length| length != NO_SHOT).map(u64::from).sum()
    }

    /// How many cycles this engine has gone round so far.
    #[doc(hidden)]
    pub fn cycles_scored(&self) -> u64 {
        self.laps.cycles_scored
    }

    fn measure_all(&mut self, board: &Board, meter: Meter) -> Scores {
        let Engine { table, laps, .. } = self;
        table.load(board);
        let size = board.size();
        let mut scores = vec![NO_SHOT; 4 * size * size];
        for start in table.shots() {
            // Laps score the shots that run against them, so turn round to have `start` scored.
            if scores[slot(size, table.shot(start))] == NO_SHOT {
                laps.score_cycle(table, start.reversed(), meter, |shot, score| {
                    scores[slot(size, table.shot(shot))] = score;
                });
            }
        }
        Scores { size, scores }
    }
}

const NO_SHOT: u32 = u32::MAX;

fn slot(size: usize, shot: Shot) -> usize {
    4 * (shot.row * size + shot.column) + shot.direction as usize
}

/// The scores of all shots on one board.
#[derive(Clone, Debug)]
pub struct Scores {
    size: usize,
    scores: Vec<u32>,
}

impl Scores {
    /// The score of `shot`, or `None` if it does not start on an empty cell of the board.
    pub fn get(&self, shot: Shot) -> Option<u64> {
        if shot.row >= self.size || shot.column >= self.size {
            return None;
        }
        let score = self.scores[slot(self.size, shot)];
        (score != NO_SHOT).then_some(score.into())
    }
}
