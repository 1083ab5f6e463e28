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
//! A wormhole counts as open on all sides and is never peeled. That cuts a track into parts, of which
//! only the first and the last get shorter, each from one end, so the bound still holds.

use super::kernel::Kernel;
use super::planes::Planes;
use super::table::{Ball, Table, DOWN, UP};

#[derive(Debug, Default)]
pub struct Slopes {
    pub kernel: Kernel,
    pub planes: Planes,
    /// How many cells hold one.
    wormholes: usize,
    /// The rows above this have no slope left to take.
    first_untaken: usize,
}

impl Slopes {
    pub fn load(&mut self, table: &Table) {
        let planes = &mut self.planes;
        planes.height = table.height;
        (self.kernel.load)(planes, &table.cells);
        self.wormholes = 0;
        for &at in table.wormholes.iter().flatten().filter(|&&at| at != 0) {
            let (word, bit) = (at / 64, 1 << (at % 64));
            planes.empty[word] &= !bit;
            planes.opens_up[word] |= bit;
            planes.opens_down[word] |= bit;
            planes.opens_left[word] |= bit;
            self.wormholes += 1;
        }
    }

    /// Puts all slopes back, and returns how many they are.
    pub fn restore(&mut self) -> usize {
        self.first_untaken = 0;
        (self.kernel.restore)(&mut self.planes) - self.wormholes
    }

    /// Makes one pass, and returns how many slopes are left.
    pub fn peel(&mut self) -> usize {
        (self.kernel.pass)(&mut self.planes) - self.wormholes
    }

    /// Leaves the slopes that survive that many passes.
    pub fn peel_afresh(&mut self, passes: u32) {
        self.restore();
        for _ in 0..passes {
            self.peel();
        }
    }

    /// A ball that leaves the first slope that is left, in reading order, if there is one.
    pub fn take(&mut self) -> Option<Ball> {
        let planes = &self.planes;
        while self.first_untaken < planes.height {
            let mut word = self.first_untaken;
            while word < planes.kept.len() {
                if planes.kept[word] != 0 && planes.slopes(word) != 0 {
                    let bit = planes.slopes(word).trailing_zeros() as usize;
                    let heading = if planes.opens_up[word] >> bit & 1 == 1 { UP } else { DOWN };
                    return Some(Ball::new(64 * word + bit, heading));
                }
                word += planes.height;
            }
            self.first_untaken += 1;
        }
        None
    }

    pub fn is_kept(&self, at: usize) -> bool {
        self.planes.kept[at / 64] >> (at % 64) & 1 == 1
    }

    /// A ball has passed the slope on cell `at`, so its track need not be taken again.
    #[inline]
    pub fn cross_off(&mut self, at: usize) {
        self.planes.kept[at / 64] &= !(1 << (at % 64));
    }
}
