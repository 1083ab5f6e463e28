//! What the engine did with one board, for `tests/model` to compare with the Lean model.

use super::super::game::{Best, Board};
use super::peel::Slopes;
use super::table::Ball;
use super::{Engine, FEW, MOST_PASSES};

#[derive(Debug)]
pub struct Account {
    pub few: usize,
    pub most_passes: u32,
    pub height: usize,
    pub cells: Vec<i8>,
    /// `empty`, `opens_up`, `opens_down` and `opens_left`; none if the board has no shot.
    pub planes: Vec<Vec<u64>>,
    pub passes: Vec<Pass>,
    pub walks: Vec<Walk>,
    pub best: Best,
}

/// What one of the first passes has left.
#[derive(Debug)]
pub struct Pass {
    pub slopes: usize,
    pub kept: Vec<u64>,
}

#[derive(Debug)]
pub struct Walk {
    pub start: Ball,
    pub hits: u32,
    pub turns: u32,
    pub has_second_lap: bool,
}

/// Listens to the engine. Without debug assertions it does nothing, and costs nothing.
#[derive(Debug, Default)]
pub struct Recorder {
    is_on: bool,
    passes: Vec<Pass>,
    walks: Vec<Walk>,
}

impl Recorder {
    #[inline(always)]
    fn listens(&self) -> bool {
        cfg!(debug_assertions) && self.is_on
    }

    #[inline(always)]
    pub fn peeled(&mut self, left: usize, slopes: &Slopes) {
        if self.listens() {
            self.passes.push(Pass { slopes: left, kept: slopes.planes.kept.clone() });
        }
    }

    #[inline(always)]
    pub fn first_lap(&mut self, start: Ball, hits: u32, turns: u32) {
        if self.listens() {
            self.walks.push(Walk { start, hits, turns, has_second_lap: false });
        }
    }

    #[inline(always)]
    pub fn second_lap(&mut self) {
        if self.listens() {
            self.walks.last_mut().expect("a first lap came before").has_second_lap = true;
        }
    }
}

impl Engine {
    /// Finds the best shot, peeling down to `few` slopes if that is given, and tells how.
    /// Returns `None` in a build without debug assertions.
    #[doc(hidden)]
    pub fn account(&mut self, board: &Board, few: Option<usize>) -> Option<Account> {
        if !cfg!(debug_assertions) {
            return None;
        }
        let few = few.unwrap_or(FEW);
        self.account.is_on = true;
        let best = self.best_peeling_to(few, board);
        let Recorder { passes, walks, .. } = std::mem::take(&mut self.account);
        let planes = &self.slopes.planes;
        let planes = [&planes.empty, &planes.opens_up, &planes.opens_down, &planes.opens_left];
        Some(Account {
            few,
            most_passes: MOST_PASSES,
            height: self.table.height,
            cells: self.table.cells.clone(),
            planes: planes.into_iter().filter(|_| best.shot.is_some()).cloned().collect(),
            passes,
            walks,
            best,
        })
    }
}
