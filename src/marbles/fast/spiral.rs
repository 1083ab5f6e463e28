//! Between the board and the line.

use super::super::game::{Direction, Move};

/// For each cell of the line, its index on the board.
#[derive(Debug, Default)]
pub struct Spiral {
    places: Vec<u32>,
}

impl Spiral {
    /// Builds the table, unless it is already the one for this size.
    pub fn resize(&mut self, size: usize) {
        let capacity = size * size - 1;
        if self.places.len() == capacity {
            return;
        }
        self.places.clear();
        self.places.reserve_exact(capacity);
        let (size, centre) = (size as u32, size as u32 / 2);
        // Ring k is four sides of 2k cells, each of which ends on a corner.
        for ring in 1..=centre {
            let (near, far) = (centre - ring, centre + ring);
            self.places.extend((near + 1..far + 1).map(|row| row * size + near));
            self.places.extend((near + 1..far + 1).map(|column| far * size + column));
            self.places.extend((near..far).rev().map(|row| row * size + far));
            self.places.extend((near..far).rev().map(|column| near * size + column));
        }
    }

    pub fn capacity(&self) -> usize {
        self.places.len()
    }

    pub fn unroll<'a>(&'a self, board: &'a [u8]) -> impl Iterator<Item = u8> + 'a {
        self.places.iter().map(|&place| board[place as usize])
    }

    pub fn roll_up(&self, line: &[u8]) -> Vec<u8> {
        let mut board = vec![0; self.places.len() + 1];
        for (&place, &cell) in self.places.iter().zip(line) {
            board[place as usize] = cell;
        }
        board
    }
}

/// The cells of the line that a strike hits, counted from 0, innermost first.
#[inline]
pub fn ray(strike: Move) -> impl Iterator<Item = usize> {
    (1..strike.reach + 1).map(move |reach| outermost_target(Move { reach, ..strike }))
}

/// Ring k ends on cell 4k²+4k, and the middles of its sides lie k, 3k, 5k and 7k before that.
#[inline]
pub fn outermost_target(strike: Move) -> usize {
    let back = match strike.direction {
        Direction::Up => 1,
        Direction::Right => 3,
        Direction::Down => 5,
        Direction::Left => 7,
    };
    let ring = usize::from(strike.reach);
    ring * (4 * ring + 4 - back) - 1
}
