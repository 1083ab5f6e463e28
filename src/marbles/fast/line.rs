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

    /// Takes a whole board's worth of cells.
    pub fn fill(&mut self, cells: impl Iterator<Item = u8>) {
        let slots = &mut self.cells[START..];
        // A `for` loop would ask for each cell which side of which ring it is on.
        cells.enumerate().for_each(|(at, cell)| slots[at] = cell);
        self.end_at(START + self.capacity());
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
        let cells = &mut self.cells[..self.end];
        let mut kept = START;
        for at in START..cells.len() {
            let cell = cells[at];
            cells[kept] = cell;
            kept += usize::from(cell != GAP);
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
