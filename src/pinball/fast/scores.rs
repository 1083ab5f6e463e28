//! Every shot of a board, for which every cycle gets its laps.

use super::super::game::{Board, Shot};
use super::kernel::Kernel;
use super::laps::Meter;
use super::Engine;

pub const NO_SHOT: u32 = u32::MAX;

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

fn slot(size: usize, shot: Shot) -> usize {
    4 * (shot.row * size + shot.column) + shot.direction as usize
}

impl Engine {
    /// The score of every shot on `board`, also in O(N²).
    pub fn every_shot(&mut self, board: &Board) -> Scores {
        self.measure_all(board, Meter::Hits)
    }

    /// An engine on the given kernel.
    #[doc(hidden)]
    pub fn with_kernel(kernel: Kernel) -> Engine {
        let mut engine = Engine::new();
        engine.slopes.kernel = kernel;
        engine
    }

    /// How many steps all shots on `board` take together: the work of a plain simulation.
    #[doc(hidden)]
    pub fn total_steps(&mut self, board: &Board) -> u64 {
        let lengths = self.measure_all(board, Meter::Steps).scores;
        lengths.into_iter().filter(|&length| length != NO_SHOT).map(u64::from).sum()
    }

    /// How many first and second laps [`Engine::best`] has needed so far.
    #[doc(hidden)]
    pub fn laps_run(&self) -> [u64; 2] {
        self.laps_run
    }

    /// How many cells all laps have entered so far; 0 in a build without debug assertions.
    #[doc(hidden)]
    pub fn work(&self) -> u64 {
        self.laps.work
    }

    fn measure_all(&mut self, board: &Board, meter: Meter) -> Scores {
        let Engine { table, laps, .. } = self;
        table.load(board);
        let size = board.size();
        let mut scores = vec![NO_SHOT; 4 * size * size];
        for start in table.shots() {
            // Laps score the shots that run against them, so turn round to have `start` scored.
            if scores[slot(size, table.shot(start))] == NO_SHOT {
                let trip = laps.first(table, start.reversed(), meter, |_| {});
                trip.second(|shot, score| scores[slot(size, table.shot(shot))] = score);
            }
        }
        Scores { size, scores }
    }
}
