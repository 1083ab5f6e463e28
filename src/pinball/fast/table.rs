//! The board as one flat array, framed by square blocks so that the wall is no special case.
//!
//! It is cut into *strips* of 64 columns, which lie one after the other, each row by row. The cell below
//! is then 64 bytes on, however large the board, so a ball that runs up and down stays in the cache.
//! And a row of a strip is just what one word of a bit plane covers.

use super::super::game::{Board, Direction, Shot};

pub const EMPTY: i8 = 0;
pub const SQUARE: i8 = 5;
const FIRST_WORMHOLE: i8 = 6;
const LAST_WORMHOLE: i8 = 10;
pub const BLACK_HOLE: i8 = -1;

/// Headings go clockwise, as [`Direction::ALL`] does, so `heading ^ 2` is the way back.
pub const UP: usize = 0;
pub const RIGHT: usize = 1;
pub const DOWN: usize = 2;
pub const LEFT: usize = 3;

/// The heading on leaving each block, by the heading on arriving.
pub const TURNS: [[usize; 4]; 6] = [
    [UP, RIGHT, DOWN, LEFT],
    [DOWN, LEFT, RIGHT, UP],
    [RIGHT, LEFT, UP, DOWN],
    [LEFT, DOWN, UP, RIGHT],
    [DOWN, UP, LEFT, RIGHT],
    [DOWN, LEFT, UP, RIGHT],
];

/// A ball that is about to leave cell `at`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pub at: usize,
    pub heading: usize,
}

impl Ball {
    pub fn new(at: usize, heading: usize) -> Ball {
        Ball { at, heading }
    }

    pub fn reversed(self) -> Ball {
        Ball::new(self.at, self.heading ^ 2)
    }
}

#[derive(Debug, Default)]
pub struct Table {
    size: usize,
    /// The rows of a strip, walls included.
    pub height: usize,
    pub cells: Vec<i8>,
    /// By heading.
    pub steps: [StepOffset; 4],
    /// The two cells of each wormhole, in reading order; zeros if it is absent.
    pub wormholes: [[usize; 2]; 5],
}

/// The way to the next cell in one heading.
#[derive(Clone, Copy, Debug, Default)]
pub struct StepOffset {
    /// What to add, wrapping.
    within: usize,
    /// The column of a strip from which the step goes into another strip, and what to add there as well.
    edge: usize,
    across: usize,
}

impl StepOffset {
    #[inline(always)]
    pub fn after(self, mut at: usize) -> usize {
        if at % 64 == self.edge {
            rarely();
            at = at.wrapping_add(self.across);
        }
        at.wrapping_add(self.within)
    }
}

/// Asks for a branch. With a conditional move, each step would wait for the test of the one before.
#[cold]
fn rarely() {}

/// Copies up to 64 cells. Two halves that overlap take less time than a call of `memcpy`.
#[inline(always)]
fn copy_short(from: &[i8], to: &mut [i8]) {
    let Some(second_half) = from.len().checked_sub(32) else { return to.copy_from_slice(from) };
    for half in [0, second_half] {
        to[half..half + 32].copy_from_slice(&from[half..half + 32]);
    }
}

impl Table {
    pub fn load(&mut self, board: &Board) {
        // The walls stay from board to board.
        if self.size != board.size() {
            self.frame(board.size());
        }
        let size = self.size;
        let framed = |at: usize| self.at(at / size, at % size);
        self.wormholes = board.wormholes().map(|pair| pair.map_or([0; 2], |pair| pair.map(framed)));
        // The left wall takes one column of the first strip.
        let mut column = 0;
        while column < size {
            let (top, end) = (self.at(0, column), size.min((column + 1) | 63));
            let rows = self.cells[top..].chunks_exact_mut(64);
            for (row, numbers) in rows.zip(board.cells().chunks_exact(size)) {
                copy_short(&numbers[column..end], &mut row[..end - column]);
            }
            column = end;
        }
    }

    /// Makes a table of nothing but wall. Its height is a whole number of vectors of four words.
    fn frame(&mut self, size: usize) {
        (self.size, self.height) = (size, (size + 2).next_multiple_of(4));
        let strip = 64 * self.height;
        self.cells.clear();
        self.cells.resize((size + 2).div_ceil(64) * strip, SQUARE);
        let vertical = |within| StepOffset { within, edge: 64, across: 0 };
        self.steps = [
            vertical(64_usize.wrapping_neg()),
            StepOffset { within: 1, edge: 63, across: strip - 64 },
            vertical(64),
            StepOffset { within: usize::MAX, edge: 0, across: (strip - 64).wrapping_neg() },
        ];
    }

    /// Where a cell of the board is.
    #[inline]
    pub fn at(&self, row: usize, column: usize) -> usize {
        64 * ((column + 1) / 64 * self.height + row + 1) + (column + 1) % 64
    }

    #[inline]
    pub fn twin(&self, at: usize) -> usize {
        let [first, second] = self.wormholes[(self.cells[at] - FIRST_WORMHOLE) as usize];
        first + second - at
    }

    /// Every empty cell in reading order, in four headings.
    pub fn shots(&self) -> impl Iterator<Item = Ball> + '_ {
        let row = move |row| (0..self.size).map(move |column| self.at(row, column));
        let empty = (0..self.size).flat_map(row).filter(|&at| self.cells[at] == EMPTY);
        empty.flat_map(|at| (0..4).map(move |heading| Ball::new(at, heading)))
    }

    /// Whether the next thing that `shot` meets, wormholes aside, is a block or the wall.
    pub fn meets_block(&self, shot: Ball) -> bool {
        let step = self.steps[shot.heading];
        let mut at = step.after(shot.at);
        while (FIRST_WORMHOLE..=LAST_WORMHOLE).contains(&self.cells[at]) {
            at = step.after(self.twin(at));
        }
        (1..=SQUARE).contains(&self.cells[at])
    }

    pub fn shot(&self, ball: Ball) -> Shot {
        let (strip, row) = (ball.at / 64 / self.height, ball.at / 64 % self.height - 1);
        Shot { row, column: 64 * strip + ball.at % 64 - 1, direction: Direction::ALL[ball.heading] }
    }
}
