//! The rules, played literally: every empty cell, four directions, one step at a time. This is the
//! specification.

use super::game::Direction::{self, Down, Left, Right, Up};
use super::game::{Best, Board, Shot};

/// The best of all shots on `board`; of equals, the first in reading order.
pub fn best(board: &Board) -> Best {
    Grid::new(board).best(|_| {})
}

/// The score of one shot, or `None` if it does not start on an empty cell of `board`.
pub fn score(board: &Board, shot: Shot) -> Option<u64> {
    Grid::new(board).shoot(shot, |_| {})
}

/// A row and a column, counted from 0. The wall is at −1 and at N.
pub type Place = (i32, i32);

/// What a ball can meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// The ball rolls on.
    Empty,
    /// Anywhere outside the board.
    Wall,
    /// With its shape, 1 to 5.
    Block(i8),
    /// With its number, 6 to 10.
    Wormhole(i8),
    /// The shot ends here.
    BlackHole,
}

/// The ball has entered one cell.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Step {
    /// Where that cell is.
    pub place: Place,
    /// What it holds.
    pub cell: Cell,
    /// Where it goes on from: `place`, or a wormhole's twin.
    pub exit: Place,
    /// The way the ball came in.
    pub arriving: Direction,
    /// The way it goes on.
    pub leaving: Direction,
    /// The shot's score so far.
    pub score: u64,
}

/// A board on which to follow shots, step by step.
#[derive(Clone, Debug)]
pub struct Grid {
    rows: Vec<Vec<Cell>>,
    /// The places of each wormhole, by its number.
    wormholes: [Vec<Place>; 11],
}

impl Grid {
    /// Sets up `board`.
    pub fn new(board: &Board) -> Grid {
        let mut grid = Grid { rows: vec![Vec::new(); board.size()], wormholes: Default::default() };
        for (row, numbers) in board.cells().chunks(board.size()).enumerate() {
            for (column, &number) in numbers.iter().enumerate() {
                grid.rows[row].push(match number {
                    -1 => Cell::BlackHole,
                    0 => Cell::Empty,
                    1..=5 => Cell::Block(number),
                    _ => {
                        grid.wormholes[number as usize].push((row as i32, column as i32));
                        Cell::Wormhole(number)
                    }
                });
            }
        }
        grid
    }

    /// Every empty cell, in four directions.
    pub fn shots(&self) -> impl Iterator<Item = Shot> + '_ {
        let size = self.rows.len();
        (0..size)
            .flat_map(move |row| (0..size).map(move |column| (row, column)))
            .filter(|&(row, column)| self.rows[row][column] == Cell::Empty)
            .flat_map(|(row, column)| {
                Direction::ALL.map(|direction| Shot { row, column, direction })
            })
    }

    /// Plays every shot, showing `observer` each step.
    pub fn best(&self, mut observer: impl FnMut(Step)) -> Best {
        let mut best = Best::default();
        for shot in self.shots() {
            let score = self.follow(shot, &mut observer);
            if best.shot.is_none() || score > best.score {
                best = Best { score, shot: Some(shot) };
            }
        }
        best
    }

    /// Plays one shot, showing `observer` each step. Returns its score, or `None` if it does not
    /// start on an empty cell.
    pub fn shoot(&self, shot: Shot, observer: impl FnMut(Step)) -> Option<u64> {
        let start = self.rows.get(shot.row)?.get(shot.column)?;
        (*start == Cell::Empty).then(|| self.follow(shot, observer))
    }

    fn follow(&self, shot: Shot, mut observer: impl FnMut(Step)) -> u64 {
        let start = (shot.row as i32, shot.column as i32);
        let (mut from, mut arriving, mut score) = (start, shot.direction, 0);
        loop {
            let place = neighbour(from, arriving);
            let cell = self.cell(place);
            let (exit, leaving, points) = match cell {
                Cell::Empty | Cell::BlackHole => (place, arriving, 0),
                Cell::Wall => (place, arriving.reversed(), 1),
                Cell::Block(shape) => (place, bounce(shape, arriving), 1),
                Cell::Wormhole(number) => (self.twin(number, place), arriving, 0),
            };
            score += points;
            observer(Step { place, cell, exit, arriving, leaving, score });
            if place == start || cell == Cell::BlackHole {
                return score;
            }
            (from, arriving) = (exit, leaving);
        }
    }

    /// What is at that place.
    pub fn cell(&self, (row, column): Place) -> Cell {
        let inside = 0..self.rows.len() as i32;
        if inside.contains(&row) && inside.contains(&column) {
            self.rows[row as usize][column as usize]
        } else {
            Cell::Wall
        }
    }

    fn twin(&self, number: i8, place: Place) -> Place {
        let pair = &self.wormholes[number as usize];
        if pair[0] == place {
            pair[1]
        } else {
            pair[0]
        }
    }
}

/// A slope turns the ball, and a flat side sends it back: 1 ◣, 2 ◤, 3 ◥, 4 ◢, 5 ■.
pub(super) fn bounce(shape: i8, arriving: Direction) -> Direction {
    match (shape, arriving) {
        (1, Down) => Right,
        (1, Left) => Up,
        (2, Up) => Right,
        (2, Left) => Down,
        (3, Up) => Left,
        (3, Right) => Down,
        (4, Right) => Up,
        (4, Down) => Left,
        _ => arriving.reversed(),
    }
}

pub(super) fn neighbour((row, column): Place, direction: Direction) -> Place {
    match direction {
        Up => (row - 1, column),
        Down => (row + 1, column),
        Left => (row, column - 1),
        Right => (row, column + 1),
    }
}
