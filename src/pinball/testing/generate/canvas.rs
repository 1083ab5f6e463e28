//! A board under construction.

use crate::pinball::reference::{neighbour, Place};
use crate::pinball::{Board, Direction};
use crate::testing::dice::Dice;

#[derive(Clone, Debug)]
pub struct Canvas {
    pub size: usize,
    pub cells: Vec<i8>,
}

impl Canvas {
    pub fn new(size: usize, fill: i8) -> Canvas {
        Canvas { size, cells: vec![fill; size * size] }
    }

    /// Wormholes without exactly one twin become empty cells.
    pub fn into_board(mut self) -> Board {
        let mut counts = [0; 11];
        self.cells.iter().filter(|&&cell| cell > 5).for_each(|&cell| counts[cell as usize] += 1);
        let is_lone = |cell: &&mut i8| **cell > 5 && counts[**cell as usize] != 2;
        self.cells.iter_mut().filter(is_lone).for_each(|cell| *cell = 0);
        Board::new(self.size, self.cells).expect("the size and the cells are valid")
    }

    /// `None` on the wall.
    pub fn index(&self, (row, column): Place) -> Option<usize> {
        let inside = 0..self.size as i32;
        (inside.contains(&row) && inside.contains(&column))
            .then(|| row as usize * self.size + column as usize)
    }

    /// Returns whether `place` is on the board.
    pub fn put(&mut self, place: Place, cell: i8) -> bool {
        self.index(place).map(|at| self.cells[at] = cell).is_some()
    }

    pub fn any_place(&self, dice: &mut Dice) -> Place {
        (dice.below(self.size) as i32, dice.below(self.size) as i32)
    }

    pub fn scatter(&mut self, percent: usize, kinds: &[i8], dice: &mut Dice) {
        let mut roll = |old| if dice.chance(percent) { dice.pick(kinds) } else { old };
        self.cells.iter_mut().for_each(|cell| *cell = roll(*cell));
    }

    pub fn put_anywhere(&mut self, kind: i8, dice: &mut Dice) {
        let at = dice.below(self.cells.len());
        self.cells[at] = kind;
    }

    /// Four slopes at the corners of a rectangle, with clear sides.
    pub fn draw_loop(&mut self, dice: &mut Dice) {
        if self.size < 2 {
            return;
        }
        let (top, left) = (dice.below(self.size - 1), dice.below(self.size - 1));
        let (bottom, right) =
            (dice.within(top + 1..=self.size - 1), dice.within(left + 1..=self.size - 1));
        let across = (left..right).flat_map(|column| [(top, column, 0), (bottom, column, 0)]);
        let down = (top..bottom).flat_map(|row| [(row, left, 0), (row, right, 0)]);
        let corners = [(top, left, 2), (top, right, 3), (bottom, right, 4), (bottom, left, 1)];
        for (row, column, kind) in across.chain(down).chain(corners) {
            self.cells[row * self.size + column] = kind;
        }
    }

    /// With a chance of `awkward` percent, a wormhole goes to the wall, or beside or in line with the
    /// one before.
    pub fn add_wormholes(&mut self, pairs: usize, awkward: usize, dice: &mut Dice) {
        let (first_number, mut previous) = (dice.below(5), self.any_place(dice));
        for index in 0..2 * pairs {
            let (row, column) = self.any_place(dice);
            let edge = dice.pick(&[0, self.size as i32 - 1]);
            let beside = neighbour(previous, dice.pick(&Direction::ALL));
            let (in_row, in_column) = ((previous.0, column), (row, previous.1));
            let places = [(edge, column), (row, edge), in_row, in_column, beside, beside];
            let place = if dice.chance(awkward) { dice.pick(&places) } else { (row, column) };
            if self.put(place, 6 + ((first_number + index / 2) % 5) as i8) {
                previous = place;
            }
        }
    }

    /// Turns the board clockwise, blocks and all.
    pub fn turn(&mut self, quarters: usize) {
        let size = self.size;
        for _ in 0..quarters {
            let turned = |at: usize| match self.cells[(size - 1 - at % size) * size + at / size] {
                slope @ 1..=4 => slope % 4 + 1,
                other => other,
            };
            self.cells = (0..size * size).map(turned).collect();
        }
    }
}
