//! The precomputed spiral table: where each cell of the line lies, and which cells a strike hits.
//!
//! Seen from the centre, the spiral is the same on every board. So one table, which the compiler makes,
//! serves all sizes: a smaller board uses its beginning.
//!
//! ```text
//! line     0       1       2       3       4       5        6        7         8        …
//! offset   (0,-1)  (1,-1)  (1,0)   (1,1)   (0,1)   (-1,1)   (-1,0)   (-1,-1)   (-1,-2)  …
//! ```
//!
//! The offsets cover the judges' largest board. For N=2001 they would take half as much memory again as
//! the game, so those further out come from the function that filled the table.

use super::super::game::{Direction, Move, MAX_SIZE};

/// How many rings have their offsets in the table.
const RINGS: usize = 24;

/// Rows down and columns to the right, from the centre.
pub type Offset = (i16, i16);

/// For each cell of the line.
static OFFSETS: [Offset; cells_within(RINGS)] = {
    let mut table = [(0, 0); cells_within(RINGS)];
    let (mut ring, mut at) = (1, 0);
    while at < table.len() {
        let in_ring = at - cells_within(ring - 1);
        table[at] = offset(ring, in_ring / (2 * ring), in_ring % (2 * ring));
        at += 1;
        ring += (at == cells_within(ring)) as usize;
    }
    table
};

/// For each direction and ring, the cell of the line that a strike hits.
static TARGETS: [[u32; MAX_SIZE / 2]; 4] = {
    let mut table = [[0; MAX_SIZE / 2]; 4];
    let mut at = 0;
    while at < 4 * (MAX_SIZE / 2) {
        let (direction, ring) = (Direction::ALL[at % 4], at / 4 + 1);
        table[direction as usize][ring - 1] = middle_of_side(direction, ring) as u32;
        at += 1;
    }
    table
};

const fn cells_within(rings: usize) -> usize {
    4 * rings * (rings + 1)
}

/// Ring k is four sides of 2k cells: left, bottom, right and top. Each ends on a corner.
#[inline(always)]
const fn offset(ring: usize, side: usize, step: usize) -> Offset {
    let (edge, along) = (ring as i16, step as i16 + 1 - ring as i16);
    match side {
        0 => (along, -edge),
        1 => (edge, along),
        2 => (-along, edge),
        _ => (-edge, -along),
    }
}

/// Ring k ends on cell 4k²+4k, and the middles of its sides lie k, 3k, 5k and 7k before that.
const fn middle_of_side(direction: Direction, ring: usize) -> usize {
    let back = match direction {
        Direction::Up => 1,
        Direction::Right => 3,
        Direction::Down => 5,
        Direction::Left => 7,
    };
    ring * (4 * ring + 4 - back) - 1
}

/// The index on a board of `size` rows.
#[inline(always)]
fn place(size: usize, (down, right): Offset) -> usize {
    (size * size / 2).wrapping_add_signed(isize::from(down) * size as isize + isize::from(right))
}

/// Lays `board` out along `line`, which has a cell for each but the centre.
pub fn unroll(size: usize, board: &[u8], line: &mut [u8]) {
    let rings = size / 2;
    // A ring has a multiple of eight cells, so the compiler need not count them one by one.
    let tabled = line[..cells_within(rings.min(RINGS))].chunks_exact_mut(8);
    for (cells, offsets) in tabled.zip(OFFSETS.chunks_exact(8)) {
        for (cell, &offset) in cells.iter_mut().zip(offsets) {
            *cell = board[place(size, offset)];
        }
    }
    for ring in RINGS + 1..rings + 1 {
        let sides = line[cells_within(ring - 1)..cells_within(ring)].chunks_exact_mut(2 * ring);
        for (side, cells) in sides.enumerate() {
            for (step, cell) in cells.iter_mut().enumerate() {
                *cell = board[place(size, offset(ring, side, step))];
            }
        }
    }
}

/// The board that `line` lies on, row by row.
pub fn roll_up(size: usize, line: &[u8]) -> Vec<u8> {
    let mut board = vec![0; size * size];
    let ring = |ring| (0..8 * ring).map(move |at| offset(ring, at / (2 * ring), at % (2 * ring)));
    for (&cell, offset) in line.iter().zip((1..=size / 2).flat_map(ring)) {
        board[place(size, offset)] = cell;
    }
    board
}

/// The cells of the line that a strike hits, counted from 0, innermost first.
#[inline]
pub fn ray(strike: Move) -> &'static [u32] {
    &TARGETS[strike.direction as usize][..strike.reach.into()]
}

#[inline]
pub fn outermost_target(strike: Move) -> usize {
    TARGETS[strike.direction as usize][usize::from(strike.reach) - 1] as usize
}
