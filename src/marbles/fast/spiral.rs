//! Between the board and the line.

use super::super::game::{Direction, Move};

/// For each cell of the line, its index on the board. Ring k is four sides of 2k cells, each of which
/// ends on a corner.
#[inline]
pub fn places(size: usize) -> impl Iterator<Item = usize> {
    let centre = size / 2;
    (1..centre + 1).flat_map(move |ring| {
        let (near, far) = (centre - ring, centre + ring);
        let left = (near + 1..far + 1).map(move |row| row * size + near);
        let bottom = (near + 1..far + 1).map(move |column| far * size + column);
        let right = (near..far).rev().map(move |row| row * size + far);
        let top = (near..far).rev().map(move |column| near * size + column);
        left.chain(bottom).chain(right).chain(top)
    })
}

/// The board that `line` lies on, row by row.
pub fn roll_up(size: usize, line: &[u8]) -> Vec<u8> {
    let mut board = vec![0; size * size];
    for (place, &cell) in places(size).zip(line) {
        board[place] = cell;
    }
    board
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
