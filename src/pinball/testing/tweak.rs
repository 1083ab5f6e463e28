//! The small changes that a fuzzer's bytes make to a board.

use super::generate::Canvas;
use crate::pinball::reference::{neighbour, Place};
use crate::pinball::{Board, Direction};
use crate::testing::dice::Dice;

/// Each of `tweaks` changes one cell, or moves a wormhole.
pub fn tweaked(board: Board, tweaks: Vec<Dice>) -> Board {
    let size = board.size();
    let place = |at: usize| ((at / size) as i32, (at % size) as i32);
    let wormholes = board.wormholes().map(|pair| pair.unwrap_or_default().map(place));
    let canvas = Canvas { size, cells: board.into_cells() };
    let mut tweaker = Tweaker { canvas, wormholes, last: (0, 0) };
    for mut dice in tweaks {
        match dice.chance(25) {
            true => tweaker.move_wormhole(&mut dice),
            false => _ = tweaker.put(dice.pick(&[-1, 0, 0, 0, 1, 2, 3, 4, 5]), &mut dice),
        }
    }
    tweaker.canvas.into_board()
}

struct Tweaker {
    canvas: Canvas,
    /// Where each wormhole was put last. A tweak may have covered it since.
    wormholes: [[Place; 2]; 5],
    last: Place,
}

impl Tweaker {
    /// Anywhere, at the wall, or beside or in line with a wormhole or the last tweak.
    fn put(&mut self, cell: i8, dice: &mut Dice) -> Place {
        let (row, column) = self.canvas.any_place(dice);
        let edge = dice.pick(&[0, self.canvas.size as i32 - 1]);
        let wormhole = dice.pick(self.wormholes.as_flattened());
        let mark = dice.pick(&[wormhole, self.last]);
        let beside = neighbour(mark, dice.pick(&Direction::ALL));
        let place = dice.weighted(&[
            (3, (row, column)),
            (1, (edge, column)),
            (1, (row, edge)),
            (1, (mark.0, column)),
            (1, (row, mark.1)),
            (3, beside),
        ]);
        if self.canvas.put(place, cell) {
            self.last = place;
        }
        place
    }

    /// If it has no twin, it gets one.
    fn move_wormhole(&mut self, dice: &mut Dice) {
        let (pair, side) = (dice.below(5), dice.below(2));
        let number = 6 + pair as i8;
        let [moving, twin] = [side, 1 - side].map(|side| {
            let at = self.canvas.index(self.wormholes[pair][side]);
            at.filter(|&at| self.canvas.cells[at] == number)
        });
        if let Some(at) = moving {
            self.canvas.cells[at] = 0;
        }
        self.wormholes[pair][side] = self.put(number, dice);
        if twin.is_none() {
            self.wormholes[pair][1 - side] = self.put(number, dice);
        }
    }
}
