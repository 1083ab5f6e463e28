//! One pass of peeling, on 64 cells at a time.
//!
//! Each property of a cell has a *plane*: an array with a bit for each cell of the table, in the
//! table's order. A word is thus one row of a strip, with its leftmost cell in bit 0, and the next word
//! is the row below. Rows do not affect each other sideways, so those loops vectorise.

#[derive(Debug, Default)]
pub struct Planes {
    /// How many words a strip has.
    pub height: usize,
    pub empty: Vec<u64>,
    pub opens_up: Vec<u64>,
    pub opens_down: Vec<u64>,
    pub opens_left: Vec<u64>,
    /// The slopes and wormholes that are left.
    pub kept: Vec<u64>,
    /// Within a pass: the cells with which no fault has been found so far.
    passing: Vec<u64>,
    /// For each row, 1 if a port looks along it into the strip that a pass has got to.
    carries: Vec<u64>,
}

impl Planes {
    /// Takes the cells of a table, and leaves its wormholes to the caller. `low_bits` gathers bit 0 of
    /// each of 64 cells, bit 1 of each, and bit 2.
    #[inline(always)]
    pub fn load(&mut self, cells: &[i8], low_bits: impl Fn(&[i8; 64]) -> [u64; 3]) {
        let words = cells.len() / 64;
        let Planes { empty, opens_up, opens_down, opens_left, kept, passing, .. } = self;
        let [empty, up, down, left, ..] = [empty, opens_up, opens_down, opens_left, kept, passing]
            .map(|plane| {
                plane.resize(words, 0);
                &mut plane[..words]
            });
        for (at, cells) in (0..words).zip(cells.chunks_exact(64)) {
            [up[at], down[at], left[at]] = low_bits(cells.try_into().expect("64 cells"));
        }
        // As a loop of its own, this vectorises.
        for at in 0..words {
            // Slopes 1 to 4 are 001, 010, 011 and 100. Squares and black holes end in 101 and 111.
            let [one, two, four] = [up[at], down[at], left[at]];
            let slopes = (one | two) ^ four;
            empty[at] = !(one | two | four);
            up[at] = slopes & !two;
            down[at] = slopes & two;
            left[at] = slopes & (four | one & two);
        }
    }

    /// The slopes that are left in a word. Only a wormhole opens both up and down.
    #[inline]
    pub fn slopes(&self, word: usize) -> u64 {
        self.kept[word] & !(self.opens_up[word] & self.opens_down[word])
    }

    /// Keeps every slope and wormhole. Returns how many those are.
    #[inline(always)]
    pub fn restore(&mut self) -> usize {
        let ports = self.opens_up.iter().zip(&self.opens_down);
        for (kept, (up, down)) in self.kept.iter_mut().zip(ports) {
            *kept = up | down;
        }
        self.count()
    }

    /// Keeps a slope only if both of its ports are looked at by another. Returns how many slopes and
    /// wormholes are left.
    #[inline(always)]
    pub fn pass(&mut self) -> usize {
        self.look_down_and_up();
        self.look_right_and_left();
        self.count()
    }

    #[inline(always)]
    fn count(&self) -> usize {
        self.kept.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The wall between two strips stops every look, so all strips are one long column here.
    #[inline(always)]
    fn look_down_and_up(&mut self) {
        let words = self.passing.len();
        let (empty, kept) = (&self.empty[..words], &self.kept[..words]);
        let (up, down) = (&self.opens_up[..words], &self.opens_down[..words]);
        let passing = &mut self.passing[..words];
        let (mut from_above, mut from_below) = (0, 0);
        for at in 0..words {
            passing[at] = from_above | !up[at];
            from_above = from_above & empty[at] | kept[at] & down[at];
        }
        for at in (0..words).rev() {
            passing[at] &= from_below | !down[at];
            from_below = from_below & empty[at] | kept[at] & up[at];
        }
    }

    /// The carries go from strip to strip: first from left to right, and then back.
    #[inline(always)]
    fn look_right_and_left(&mut self) {
        let (height, strips) = (self.height, self.kept.len() / self.height);
        let words = |index: usize| index * height..(index + 1) * height;
        let strip = |index: usize| Strip {
            empty: &self.empty[words(index)],
            up: &self.opens_up[words(index)],
            down: &self.opens_down[words(index)],
            left: &self.opens_left[words(index)],
        };
        self.carries.clear();
        self.carries.resize(height, 0);
        for index in 0..strips {
            let (kept, passing) = (&self.kept[words(index)], &mut self.passing[words(index)]);
            strip(index).look_right(kept, passing, &mut self.carries[..height]);
        }
        debug_assert!(self.carries.iter().all(|&carry| carry == 0), "the wall stops every look");
        for index in (0..strips).rev() {
            let (kept, passing) = (&mut self.kept[words(index)], &self.passing[words(index)]);
            strip(index).look_left_and_keep(kept, passing, &mut self.carries[..height]);
        }
    }
}

/// The words of one strip, in the planes that no pass changes.
struct Strip<'a> {
    empty: &'a [u64],
    up: &'a [u64],
    down: &'a [u64],
    left: &'a [u64],
}

impl Strip<'_> {
    #[inline(always)]
    fn look_right(self, kept: &[u64], passing: &mut [u64], carries: &mut [u64]) {
        let Strip { empty, up, down, left } = self;
        for row in 0..carries.len() {
            let ports = kept[row] & (!left[row] | up[row] & down[row]);
            // Adding a bit to a stretch of empty cells clears them, and carries it to the next cell.
            let from_left = empty[row].wrapping_add(ports << 1 | carries[row]);
            carries[row] = (empty[row] & !from_left | ports) >> 63;
            passing[row] &= from_left | !left[row];
        }
    }

    #[inline(always)]
    fn look_left_and_keep(self, kept: &mut [u64], passing: &[u64], carries: &mut [u64]) {
        let Strip { empty, up, down, left } = self;
        for row in 0..carries.len() {
            let ports = kept[row] & left[row];
            let from_right = slide_down(ports >> 1 | carries[row] << 63, empty[row]);
            carries[row] = (from_right & empty[row] | ports) & 1;
            kept[row] &= passing[row] & (from_right | left[row]) | up[row] & down[row];
        }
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
