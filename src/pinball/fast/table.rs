//! The board as one flat array, framed by square blocks so that the wall is no special case.

use super::super::game::{Board, Direction, Shot};

pub const EMPTY: u8 = 0;
pub const SQUARE: u8 = 5;
const FIRST_WORMHOLE: u8 = 6;
const LAST_WORMHOLE: u8 = 10;
pub const BLACK_HOLE: u8 = -1_i8 as u8;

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
    pub size: usize,
    /// One column of wall serves as both the right of a row and the left of the next.
    pub cells: Vec<u8>,
    /// What to add, wrapping, for a step in each heading.
    pub steps: [usize; 4],
    /// The two cells of each wormhole, in reading order; zeros if it is absent.
    pub wormholes: [[usize; 2]; 5],
}

impl Table {
    pub fn load(&mut self, board: &Board) {
        self.size = board.size();
        let stride = self.stride();
        self.steps = [stride.wrapping_neg(), 1, stride, usize::MAX];
        let framed = |at: usize| self.row_start(at / self.size) + at % self.size;
        self.wormholes = board.wormholes().map(|pair| pair.map_or([0; 2], |pair| pair.map(framed)));
        self.cells.clear();
        self.cells.resize((self.size + 2) * stride + 64, SQUARE);
        for (row, numbers) in board.cells().chunks(self.size).enumerate() {
            let start = self.row_start(row);
            for (cell, &number) in self.cells[start..].iter_mut().zip(numbers) {
                *cell = number as u8;
            }
        }
    }

    fn stride(&self) -> usize {
        self.size + 1
    }

    pub fn row_start(&self, row: usize) -> usize {
        (row + 1) * self.stride()
    }

    #[inline]
    pub fn row_and_column(&self, at: usize) -> (usize, usize) {
        (at / self.stride() - 1, at % self.stride())
    }

    /// They run on past the end of the row.
    pub fn sixty_four_from(&self, row: usize, column: usize) -> &[u8; 64] {
        self.cells[self.row_start(row) + column..].first_chunk().expect("64 squares end the table")
    }

    #[inline]
    pub fn twin(&self, at: usize) -> usize {
        let [first, second] = self.wormholes[usize::from(self.cells[at] - FIRST_WORMHOLE)];
        first + second - at
    }

    /// Every empty cell, in four headings.
    pub fn shots(&self) -> impl Iterator<Item = Ball> + '_ {
        let empty = (0..self.cells.len()).filter(|&at| self.cells[at] == EMPTY);
        empty.flat_map(|at| (0..4).map(move |heading| Ball::new(at, heading)))
    }

    /// Whether the next thing that `shot` meets, wormholes aside, is a block or the wall.
    pub fn meets_block(&self, shot: Ball) -> bool {
        let step = self.steps[shot.heading];
        let mut at = shot.at.wrapping_add(step);
        while (FIRST_WORMHOLE..=LAST_WORMHOLE).contains(&self.cells[at]) {
            at = self.twin(at).wrapping_add(step);
        }
        (1..=SQUARE).contains(&self.cells[at])
    }

    pub fn shot(&self, ball: Ball) -> Shot {
        let (row, column) = self.row_and_column(ball.at);
        Shot { row, column, direction: Direction::ALL[ball.heading] }
    }
}
