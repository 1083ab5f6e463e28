//! The marbles in spiral order, with margins that spare the hot loops their special cases.
//!
//! ```text
//! W W W W 1 3 3 . . 2 1 1 . . . . . .
//!         ^START          ^end
//! ```
//!
//! The wall equals no marble, so looking inward always stops. Past `end` come enough zeros for a
//! kernel to read a whole block there.

use super::split::{Kernel, BLOCK, SLACK};

pub const GAP: u8 = 0;
pub const START: usize = 4;
const WALL: u8 = 4;

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub cells: Vec<u8>,
    pub end: usize,
    /// Whether the real line may go on past `end`, because a split stopped at its horizon.
    pub partial: bool,
    /// For the first and the last cell of each gap, its width. Other entries are old, and never read.
    /// Gaps that touch count as separate until they are closed.
    pub widths: Vec<u32>,
    /// Where a split writes, before it takes the place of `cells`.
    spare: Vec<u8>,
}

impl Line {
    /// Makes room for `capacity` marbles. Old contents stay, and are never read.
    pub fn reset(&mut self, capacity: usize) {
        for cells in [&mut self.cells, &mut self.spare] {
            cells.resize(START + capacity + SLACK, GAP);
            cells[..START].fill(WALL);
        }
        if self.widths.len() < self.cells.len() {
            self.widths = vec![0; self.cells.len()];
        }
    }

    /// Has `write` put a whole board's worth of cells into the line.
    pub fn fill(&mut self, write: impl FnOnce(&mut [u8])) {
        let capacity = self.capacity();
        write(&mut self.cells[START..START + capacity]);
        self.end_at(START + capacity);
        self.partial = false;
    }

    fn capacity(&self) -> usize {
        self.cells.len() - START - SLACK
    }

    /// Whether a move that struck as far as `target` did here what it does to the real line.
    ///
    /// Whatever would have looked past the edge has emptied the last cell on its way: by striking it,
    /// exploding it, or hopping its marble inward.
    #[inline]
    pub fn sufficed_for(&self, target: usize) -> bool {
        !self.partial || (START + target < self.end && self.cells[self.end - 1] != GAP)
    }

    pub fn marbles(&self) -> &[u8] {
        &self.cells[START..self.end]
    }

    /// Notes that the empty cells `start..end` are one gap.
    #[inline]
    pub fn note_gap(&mut self, start: usize, end: usize) {
        let width = (end - start) as u32;
        (self.widths[start], self.widths[end - 1]) = (width, width);
    }

    /// Closes every gap.
    pub fn roll(&mut self) {
        let mut kept = START;
        // The last word may take in some of the zeros past the end, which are gaps like any other.
        let cells = &mut self.cells[..];
        for at in (START..self.end).step_by(8) {
            let word = eight_cells(cells, at);
            if zero_bytes(word) == 0 {
                cells[kept..kept + 8].copy_from_slice(&word.to_le_bytes());
                kept += 8;
                continue;
            }
            for cell in word.to_le_bytes() {
                cells[kept] = cell;
                kept += usize::from(cell != GAP);
            }
        }
        self.end_at(kept);
    }

    /// Writes each run as its length and colour, at least as far as `horizon`. No run may span a gap
    /// or be longer than three.
    #[inline]
    pub fn split(&mut self, kernel: Kernel, horizon: usize) {
        let (capacity, wanted) = (self.capacity(), horizon.min(self.capacity()));
        // A kernel reads whole blocks, with one cell before them and two after.
        let blocks = (self.end - START).next_multiple_of(BLOCK);
        let source = &self.cells[START - 1..START + blocks + 2];
        let written = kernel.split(source, &mut self.spare[START..START + wanted + SLACK]);
        std::mem::swap(&mut self.cells, &mut self.spare);
        // The last run of a partial line may be longer than it looks.
        let certain = written - 2 * usize::from(self.partial);
        self.end_at(START + certain.min(capacity));
        // A full board is whole. Otherwise more may follow, if the source or the kernel stopped short.
        self.partial = certain < capacity && (self.partial || written > wanted);
    }

    #[inline]
    pub fn end_at(&mut self, end: usize) {
        self.end = end;
        self.cells[end..][..BLOCK + 2].fill(GAP);
    }
}

/// The first of them is the lowest byte.
#[inline]
pub fn eight_cells(cells: &[u8], at: usize) -> u64 {
    let mut eight = [0; 8];
    eight.copy_from_slice(&cells[at..at + 8]);
    u64::from_le_bytes(eight)
}

/// The top bit of each byte that is 0. No byte may be above 127.
#[inline]
pub fn zero_bytes(word: u64) -> u64 {
    !(word + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080
}
