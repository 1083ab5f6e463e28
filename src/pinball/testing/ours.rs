//! Our own fast engine, as the check sees it.

use super::Engine;
use crate::pinball::fast::laps::{Laps, Meter};
use crate::pinball::fast::{self, kernel::Kernel, peel::Slopes, table::Table, Scores};
use crate::pinball::{parse, Board, Shot};

/// Peeling is put to the test after one pass, two, and so on to this many.
const PASSES: u8 = 3;

/// guseul's fast engine, on each kernel that this CPU has.
pub fn fast_engines() -> Vec<FastEngine> {
    let build = |kernel| {
        let mut ours =
            FastEngine { engine: fast::Engine::with_kernel(kernel), ..Default::default() };
        ours.slopes.kernel = kernel;
        ours
    };
    Kernel::available().map(build).collect()
}

/// One of the [`fast_engines`].
///
/// A track that peeling removes too early changes the best score only if it happens to be the best
/// track. So here each shot scores no more than peeling allows it, and any such track shows.
#[derive(Debug, Default)]
pub struct FastEngine {
    engine: fast::Engine,
    scores: Option<Scores>,
    table: Table,
    slopes: Slopes,
    laps: Laps,
    /// For each cell and direction, how many passes the track of that shot survives.
    survived: Vec<[u8; 4]>,
}

impl Engine for FastEngine {
    fn start(&mut self, board: &Board) {
        self.scores = Some(self.engine.every_shot(board));
        let FastEngine { table, slopes, laps, survived, .. } = self;
        table.load(board);
        slopes.load(table);
        *survived = vec![[0; 4]; table.cells.len()];
        for passes in 1..=PASSES {
            slopes.peel_afresh(passes.into());
            while let Some(start) = slopes.take() {
                let trip = laps.first(table, start, Meter::Hits, |at| slopes.cross_off(at));
                trip.second(|ball, _| {
                    survived[ball.at][ball.heading] = passes;
                    survived[ball.at][ball.reversed().heading] = passes;
                });
            }
        }
    }

    fn shoot(&mut self, shot: Shot) -> u64 {
        let score = self.scores.as_ref().and_then(|scores| scores.get(shot));
        let score = score.expect("the shot has a score");
        match self.survived[self.table.at(shot.row, shot.column)][shot.direction as usize] {
            PASSES => score,
            survived => score.min(4 * u64::from(survived + 1) + 1),
        }
    }

    /// It takes the way of `guseul solve`, from the printed board. That does not peel a board of few
    /// slopes, so a second run does.
    fn best(&mut self, board: &Board) -> (u64, Option<Shot>) {
        let read = parse(format!("1\n{board}")).expect("a board reads back");
        let best = self.engine.best(&read[0]);
        let peeled = self.engine.best_peeling_to(0, board);
        assert_eq!(peeled.score, best.score, "peeling to the last slope changes the best score");
        (best.score, best.shot)
    }

    fn name(&self) -> String {
        self.slopes.kernel.name.to_owned()
    }
}
