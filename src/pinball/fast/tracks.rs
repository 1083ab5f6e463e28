//! Counts the slopes of every track without walking any.
//!
//! A *piece* is a way through a cell: a slope is one, and a pair of wormholes is four. Each has two
//! *ports*, its open sides. Where two ports face each other across empty cells, their pieces belong
//! to one track. Everything else (a flat side, a black hole, the wall) ends a track.
//!
//! ```text
//!  ◤ ─ ─ ◥ .      The scan meets the non-empty cells in reading order, and remembers the port that
//!  │ . . │ .      looks down each column and the one that looks along the row. Here it finds two
//!  ■ . . ◣ ─      links, and so one chain of three slopes.
//! ```
//!
//! Only the two outermost ports of a chain can link further. If each knows the other, then joining
//! two chains takes constant time, with no union-find.

use super::sparse::{for_each_where, BATCH};
use super::table::{
    Ball, Table, DOWN, EMPTY, FIRST_WORMHOLE, LAST_WORMHOLE, LEFT, RIGHT, SQUARE, UP,
};

/// Ports are numbered `2 * piece` and `2 * piece + 1`. A side with this bit is closed.
const CLOSED: u32 = 1 << 31;
const OPEN: u32 = 0;
/// The wormholes' pieces come first, four to a pair. Then each non-empty cell has one.
const WORMHOLE_PIECES: usize = 20;

/// The sides of each cell: up, right, down, left. A slope's first port is the one above or below it.
const SIDES: [[u32; 4]; 16] = {
    let mut sides = [[CLOSED; 4]; 16];
    sides[1] = [OPEN, OPEN, CLOSED, CLOSED];
    sides[2] = [CLOSED, OPEN, OPEN, CLOSED];
    sides[3] = [CLOSED, CLOSED, OPEN, OPEN];
    sides[4] = [OPEN, CLOSED, CLOSED, OPEN];
    sides
};

#[derive(Debug, Default)]
pub struct Tracks {
    /// The cell of each piece.
    places: Vec<u32>,
    /// For a port that looks up or left, the port that it faces; otherwise closed.
    facing: Vec<u32>,
    /// For an outer port of a chain, the other one.
    far_ends: Vec<u32>,
    /// The slopes of a chain, kept at the piece of its lower outer port. Zero elsewhere.
    slopes: Vec<u32>,
    looking_down: Vec<u32>,
}

impl Tracks {
    pub fn join(&mut self, table: &Table) {
        self.scan(table);
        self.slopes.clear();
        self.slopes.resize(WORMHOLE_PIECES, 0);
        let is_slope = |&at: &u32| u32::from(table.cells[at as usize] < SQUARE);
        self.slopes.extend(self.places[WORMHOLE_PIECES..].iter().map(is_slope));
        self.far_ends.clear();
        self.far_ends.extend((0..2 * self.places.len() as u32).map(|port| port ^ 1));

        let (slopes, far_ends) = (&mut self.slopes[..], &mut self.far_ends[..]);
        let keeper = |one: u32, other: u32| one.min(other) as usize / 2;
        let ports = far_ends.len();
        let link = |one: usize, other: u32| {
            // A link that closes a loop takes its chain's count once, and puts it back.
            let (first, last) = (far_ends[one], far_ends[other as usize]);
            let total = std::mem::take(&mut slopes[keeper(one as u32, first)])
                + std::mem::take(&mut slopes[keeper(other, last)]);
            slopes[keeper(first, last)] = total;
            far_ends[first as usize] = last;
            far_ends[last as usize] = first;
        };
        for_each_where(&self.facing, ports, |port| port < CLOSED, link);
    }

    /// Lists the pieces, and finds the ports that face each other.
    fn scan(&mut self, table: &Table) {
        let pieces = WORMHOLE_PIECES + count_non_empty(table);
        self.places.resize(pieces, 0);
        self.facing.resize(2 * pieces + BATCH, CLOSED);
        self.looking_down.clear();
        self.looking_down.resize(table.size, CLOSED);

        let (wormhole_facing, facing) = self.facing.split_at_mut(2 * WORMHOLE_PIECES);
        wormhole_facing.fill(CLOSED);
        let mut slots = self.places[WORMHOLE_PIECES..].iter_mut().zip(facing.chunks_exact_mut(2));
        let looking_down = &mut self.looking_down[..];
        let mut vertical = 2 * WORMHOLE_PIECES as u32;
        for row in 0..table.size {
            let start = table.row_start(row);
            let mut looking_right = CLOSED;
            let meet = |column: usize, cell: u8| {
                let (above, before) = (looking_down[column], looking_right);
                // Which sides are open is unpredictable, so a table decides rather than a branch.
                let [up, right, down, left] = SIDES[usize::from(cell) % 16];
                if let Some((place, facing)) = slots.next() {
                    *place = (start + column) as u32;
                    (facing[0], facing[1]) = (above | up, before | left);
                }
                (looking_down[column], looking_right) = (vertical | down, (vertical + 1) | right);
                vertical += 2;
                if (FIRST_WORMHOLE..=LAST_WORMHOLE).contains(&cell) {
                    let [up, right, down, left] = wormhole_ports(table, start + column);
                    (wormhole_facing[up as usize], wormhole_facing[left as usize]) =
                        (above, before);
                    (looking_down[column], looking_right) = (down, right);
                }
            };
            for_each_where(&table.cells[start..], table.size, |cell| cell != EMPTY, meet);
        }
    }

    /// Has `walk` go round each track with slopes that could beat the best score, which `walk`
    /// returns. The longest goes first, since it usually rules out all others.
    pub fn walk_promising(&mut self, table: &Table, mut walk: impl FnMut(Ball) -> u32) -> u32 {
        let most = highest(&self.slopes);
        let mut best = 0;
        for at_least in [most.max(1), 1] {
            let promising = |slopes: u32, best: u32| slopes >= at_least && 2 * slopes + 1 > best;
            for first in (0..self.slopes.len()).step_by(64) {
                let chunk = first..self.slopes.len().min(first + 64);
                if !promising(highest(&self.slopes[chunk.clone()]), best) {
                    continue;
                }
                for piece in chunk {
                    if promising(self.slopes[piece], best) {
                        self.slopes[piece] = 0;
                        best = walk(self.leaving(table, piece));
                    }
                }
            }
        }
        best
    }

    /// A ball that leaves `piece` through one of its ports.
    fn leaving(&self, table: &Table, piece: usize) -> Ball {
        if piece < WORMHOLE_PIECES {
            return Ball::new(table.wormholes[piece / 4][0], piece % 4);
        }
        let at = self.places[piece] as usize;
        let opens_up = SIDES[usize::from(table.cells[at])][UP] == OPEN;
        Ball::new(at, if opens_up { UP } else { DOWN })
    }
}

/// Piece `side` of a pair joins that side of its first cell to the opposite side of its second.
#[cold]
fn wormhole_ports(table: &Table, at: usize) -> [u32; 4] {
    let pair = usize::from(table.cells[at] - FIRST_WORMHOLE);
    let second = usize::from(at == table.wormholes[pair][1]);
    [UP, RIGHT, DOWN, LEFT].map(|side| (2 * (4 * pair + (side ^ (2 * second))) + second) as u32)
}

fn highest(values: &[u32]) -> u32 {
    values.iter().fold(0, |highest, &value| highest.max(value))
}

fn count_non_empty(table: &Table) -> usize {
    // Summing bytes, in chunks too short to overflow, is what vectorises well.
    let count = |chunk: &[u8]| chunk.iter().map(|&cell| u8::from(cell != 0)).sum::<u8>();
    let all: usize = table.cells.chunks(128).map(|chunk| usize::from(count(chunk))).sum();
    let wall = table.cells.len() - table.size * table.size;
    all - wall
}
