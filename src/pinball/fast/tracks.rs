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

use super::table::{Ball, Table, DOWN, FIRST_WORMHOLE, LAST_WORMHOLE, LEFT, RIGHT, UP};

/// Ports are numbered `2 * piece` and `2 * piece + 1`. A side with this bit is closed.
const CLOSED: u32 = 1 << 31;
/// The wormholes' pieces come first, four to a pair. Then each non-empty cell has one.
const WORMHOLE_PIECES: usize = 20;

/// For each side of a cell (up, right, down, left), which port of its piece is there.
const SIDES: [[u32; 4]; 8] = {
    let mut sides = [[CLOSED; 4]; 8];
    sides[1] = [0, 1, CLOSED, CLOSED];
    sides[2] = [CLOSED, 1, 0, CLOSED];
    sides[3] = [CLOSED, CLOSED, 0, 1];
    sides[4] = [0, CLOSED, CLOSED, 1];
    sides
};

#[derive(Debug, Default)]
pub struct Tracks {
    /// The cell of each piece.
    places: Vec<u32>,
    /// The slopes of a chain, kept at the piece of its lower outer port. Zero elsewhere.
    slopes: Vec<u32>,
    /// For an outer port of a chain, the other one.
    far_ends: Vec<u32>,
    links: Vec<[u32; 2]>,
    looking_down: Vec<u32>,
}

impl Tracks {
    pub fn join(&mut self, table: &Table) {
        let link_count = self.scan(table);
        self.far_ends.clear();
        self.far_ends.extend((0..2 * self.slopes.len() as u32).map(|port| port ^ 1));
        let (slopes, far_ends) = (&mut self.slopes[..], &mut self.far_ends[..]);
        let keeper = |one: u32, other: u32| one.min(other) as usize / 2;
        for &[one, other] in &self.links[..link_count] {
            // A link that closes a loop takes its chain's count once, and puts it back.
            let (first, last) = (far_ends[one as usize], far_ends[other as usize]);
            let total = std::mem::take(&mut slopes[keeper(one, first)])
                + std::mem::take(&mut slopes[keeper(other, last)]);
            slopes[keeper(first, last)] = total;
            far_ends[first as usize] = last;
            far_ends[last as usize] = first;
        }
    }

    /// Lists the pieces and the links between them, and returns the number of links.
    fn scan(&mut self, table: &Table) -> usize {
        let pieces = WORMHOLE_PIECES + count_non_empty(table);
        self.slopes.clear();
        self.slopes.resize(pieces, 0);
        self.places.resize(pieces, 0);
        // A link uses up two ports, so there are fewer links than pieces, and always a spare slot.
        self.links.resize(pieces, [0; 2]);
        self.looking_down.clear();
        self.looking_down.resize(table.size, CLOSED);

        let (slopes, places) = (&mut self.slopes[..], &mut self.places[..pieces]);
        let (links, looking_down) = (&mut self.links[..], &mut self.looking_down[..]);
        let (mut piece, mut link_count) = (WORMHOLE_PIECES, 0);
        for row in 0..table.size {
            let start = table.row_start(row);
            let mut looking_right = CLOSED;
            for_each_non_empty(&table.cells[start..], table.size, |column, cell| {
                let ports = if (FIRST_WORMHOLE..=LAST_WORMHOLE).contains(&cell) {
                    wormhole_ports(table, start + column)
                } else {
                    SIDES[usize::from(cell) % 8].map(|side| side + 2 * piece as u32)
                };
                places[piece] = (start + column) as u32;
                slopes[piece] = u32::from((1..=4).contains(&cell));
                piece += 1;
                // Which sides meet is unpredictable, so write both links and keep the real ones.
                for link in [[looking_down[column], ports[UP]], [looking_right, ports[LEFT]]] {
                    links[link_count] = link;
                    link_count += usize::from((link[0] | link[1]) < CLOSED);
                }
                (looking_down[column], looking_right) = (ports[DOWN], ports[RIGHT]);
            });
        }
        link_count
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
        let opens_up = SIDES[usize::from(table.cells[at])][UP] != CLOSED;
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

/// Visits the non-empty ones among the first `size` cells, skipping empty ones 64 at a time.
#[inline(always)]
fn for_each_non_empty(cells: &[u8], size: usize, mut visit: impl FnMut(usize, u8)) {
    for (first, block) in (0..size).step_by(64).zip(cells.chunks_exact(64)) {
        let mut flags = [0; 64];
        for (flag, &cell) in flags.iter_mut().zip(block) {
            *flag = u8::from(cell != 0);
        }
        let mut bits = 0;
        for (index, eight) in flags.chunks_exact(8).enumerate() {
            let word = u64::from_le_bytes(std::array::from_fn(|at| eight[at]));
            // The multiplication gathers the low bit of each byte in the top byte.
            bits |= (word.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
        }
        bits &= u64::MAX >> (first + 64).saturating_sub(size);
        while bits != 0 {
            let offset = bits.trailing_zeros() as usize;
            visit(first + offset, block[offset]);
            bits &= bits - 1;
        }
    }
}
