//! Finds the long tracks without walking any, by peeling slopes off their ends.
//!
//! A slope has two *ports*, its open sides. Where two ports face each other across empty cells, their
//! slopes are on one track. One pass keeps a slope only if both of its ports face a slope that was
//! kept, and so takes one slope off each end of every track:
//!
//! ```text
//! ◤ ─ ─ ◥ .         . . . ◥ .
//! │ . . │ .    →    . . . . .     After d passes, a track that is gone had at most 2d slopes.
//! ■ . . ◣ ─         . . . . .
//! ```
//!
//! A pass works on 64 cells at a time, with a bit for each. A wormhole counts as open on all sides
//! and is never peeled. That cuts a track into parts, of which only the first and the last get
//! shorter, each from one end, so the bound still holds.

use super::bits::low_bits;
use super::table::{Ball, Table, DOWN, UP};

/// 64 cells of a row. Bit 0 is the leftmost.
#[derive(Clone, Copy, Debug, Default)]
struct Word {
    empty: u64,
    opens_up: u64,
    opens_down: u64,
    opens_left: u64,
    /// The slopes and wormholes that are left.
    kept: u64,
    /// Between the two halves of a pass: those that the first half found no fault with.
    passing: u64,
}

impl Word {
    /// Slopes 1 to 4 are 001, 010, 011 and 100. Squares and black holes end in 101 and 111.
    fn of(cells: &[u8; 64], inside: u64) -> Word {
        let [one, two, four] = low_bits(cells);
        let slopes = ((one | two) ^ four) & inside;
        Word {
            empty: !(one | two | four) & inside,
            opens_up: slopes & !two,
            opens_down: slopes & two,
            opens_left: slopes & (four | one & two),
            ..Word::default()
        }
    }

    fn wormholes(self) -> u64 {
        self.opens_up & self.opens_down
    }

    fn opens_right(self) -> u64 {
        !self.opens_left | self.wormholes()
    }

    fn slopes(self) -> u64 {
        self.kept & !self.wormholes()
    }
}

#[derive(Debug, Default)]
pub struct Slopes {
    /// Row by row.
    words: Vec<Word>,
    words_in_row: usize,
    /// For each column, whether a port looks along it into the row that a pass has got to.
    looking: Vec<u64>,
    /// The words before this have no slope left to take.
    first_untaken: usize,
}

impl Slopes {
    pub fn load(&mut self, table: &Table) {
        self.words_in_row = table.size.div_ceil(64);
        self.words.clear();
        self.words.reserve_exact(table.size * self.words_in_row);
        for row in 0..table.size {
            for column in (0..table.size).step_by(64) {
                let inside = u64::MAX >> (column + 64).saturating_sub(table.size);
                self.words.push(Word::of(table.sixty_four_from(row, column), inside));
            }
        }
        for &at in table.wormholes.iter().flatten().filter(|&&at| at != 0) {
            let (word, bit) = self.locate(table, at);
            word.empty &= !bit;
            word.opens_up |= bit;
            word.opens_down |= bit;
            word.opens_left |= bit;
        }
    }

    /// Starts from all slopes, and peels for as long as `goes_on` likes the passes so far and the
    /// slopes that are left. Returns the number of passes.
    pub fn peel_while(&mut self, mut goes_on: impl FnMut(u32, usize) -> bool) -> u32 {
        self.words.iter_mut().for_each(|word| word.kept = word.opens_up | word.opens_down);
        self.first_untaken = 0;
        let mut passes = 0;
        while goes_on(passes, self.count()) {
            self.look_down_and_right();
            self.look_up_and_left();
            passes += 1;
        }
        passes
    }

    fn count(&self) -> usize {
        self.words.iter().map(|word| word.slopes().count_ones() as usize).sum()
    }

    /// In reading order: a port that opens up or left must be looked at.
    fn look_down_and_right(&mut self) {
        self.looking.clear();
        self.looking.resize(self.words_in_row, 0);
        for row in self.words.chunks_exact_mut(self.words_in_row) {
            let mut carry = 0;
            for (word, from_above) in row.iter_mut().zip(&mut self.looking) {
                // Adding a bit to a stretch of empty cells carries it to the cell after them.
                let ports = word.kept & word.opens_right();
                let (from_left, leaves) = word.empty.overflowing_add(ports << 1 | carry);
                carry = u64::from(leaves) | ports >> 63;
                word.passing = (*from_above | !word.opens_up) & (from_left | !word.opens_left);
                *from_above = *from_above & word.empty | word.kept & word.opens_down;
            }
        }
    }

    /// Backwards: so must a port that opens down or right.
    fn look_up_and_left(&mut self) {
        self.looking.fill(0);
        for row in self.words.chunks_exact_mut(self.words_in_row).rev() {
            let mut carry = 0;
            for (word, from_below) in row.iter_mut().zip(&mut self.looking).rev() {
                let ports = word.kept & word.opens_left;
                let from_right = slide_down(ports >> 1 | carry << 63, word.empty);
                carry = (from_right & word.empty | ports) & 1;
                let passing = (*from_below | !word.opens_down) & (from_right | word.opens_left);
                *from_below = *from_below & word.empty | word.kept & word.opens_up;
                word.kept &= word.passing & passing | word.wormholes();
            }
        }
    }

    /// A ball that leaves one of the slopes that are left, if there is one.
    pub fn take(&mut self, table: &Table) -> Option<Ball> {
        self.first_untaken +=
            self.words[self.first_untaken..].iter().position(|word| word.slopes() != 0)?;
        let (row, across) =
            (self.first_untaken / self.words_in_row, self.first_untaken % self.words_in_row);
        let word = self.words[self.first_untaken];
        let bit = word.slopes().trailing_zeros() as usize;
        let heading = if word.opens_up >> bit & 1 == 1 { UP } else { DOWN };
        Some(Ball::new(table.row_start(row) + 64 * across + bit, heading))
    }

    /// A ball has passed the slope on cell `at`, so its track need not be taken again.
    #[inline]
    pub fn cross_off(&mut self, table: &Table, at: usize) {
        let (word, bit) = self.locate(table, at);
        word.kept &= !bit;
    }

    fn locate(&mut self, table: &Table, at: usize) -> (&mut Word, u64) {
        let (row, column) = table.row_and_column(at);
        (&mut self.words[row * self.words_in_row + column / 64], 1 << (column % 64))
    }
}

/// Spreads each bit towards bit 0 through `empty` cells, and on to the first other one. No carry goes
/// that way, so each step doubles the distance instead.
#[inline(always)]
fn slide_down(mut bits: u64, mut empty: u64) -> u64 {
    for distance in [1, 2, 4, 8, 16, 32] {
        bits |= (bits & empty) >> distance;
        empty &= empty << distance;
    }
    bits
}
