//! Strikes and explosions, at the cost of what they touch.
//!
//! Between waves, one thing always holds: **no run spans a gap**. Whoever opens a gap restores that
//! by hopping the marbles that match inward across it, and queues the run if it has reached four.
//!
//! A wave first clears *all* queued runs and only then closes their gaps. That keeps explosions
//! simultaneous: in `11 2222 11 3333 1` all five 1s meet, where a stack would explode four of them.
//!
//! Closing a gap makes one of all the gaps that it touches, so no gap is crossed twice, and a move is
//! linear in the line. Its branches stay: a table for the seams, or a queue without them, is no faster.

use super::line::{eight_cells, zero_bytes, Line, GAP, START};

/// A run that waits for the next wave, if it has four marbles or more.
#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub start: u32,
    pub length: u32,
}

impl Blast {
    fn new(start: usize, end: usize) -> Blast {
        Blast { start: start as u32, length: (end - start) as u32 }
    }

    pub fn cells(self) -> (usize, usize) {
        (self.start as usize, self.start as usize + self.length as usize)
    }
}

/// Counts, by which tests guard the speed without a clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub waves: u64,
    /// Gaps crossed, and hops. Only debug builds and fuzzers count them.
    pub steps: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Cascade {
    /// In the order of the line.
    pub queue: Vec<Blast>,
    pub work: Work,
}

impl Cascade {
    /// Strikes a line with no gap and no run of four. Returns the sum of the struck colours.
    ///
    /// Targets are at least nine cells apart, so each can be handled as if it were alone.
    #[inline(always)]
    pub fn strike_tidy(&mut self, line: &mut Line, targets: &[u32]) -> u64 {
        let mut struck = 0;
        let (cells, widths) = (&mut line.cells[..line.end + 4], &mut line.widths[..line.end + 4]);
        for at in targets.iter().map(|&target| START + target as usize) {
            let Some(around) = cells.get_mut(at - 4..at + 5) else { break };
            struck += u64::from(around[4]);
            let colour = around[3];
            let inner = matching_inward(around, 4, colour);
            let outer = matching_outward(around, 5, colour);
            // To hop equal marbles over one cell, fill that cell and empty the last of them.
            around[4] = colour;
            around[4 + outer] = GAP;
            widths[at - 4..at + 5][4 + outer] = 1;
            if inner + outer >= 4 {
                self.queue.push(Blast::new(at - inner, at + outer));
            }
        }
        struck
    }

    /// Strikes any line, rolls it and scans it for long runs. Returns the sum of the struck colours.
    #[cold]
    pub fn strike_any(&mut self, line: &mut Line, targets: &[u32]) -> u64 {
        let take = |&at| u64::from(std::mem::take(&mut line.cells[START + at as usize]));
        let struck = targets.iter().map(take).sum();
        line.roll();
        let mut at = START;
        while at < line.end {
            let Some(before) = first_of_four(&line.cells, at) else {
                at += 8;
                continue;
            };
            at += before;
            if at < line.end {
                let (start, colour) = (at, line.cells[at]);
                at += line.cells[at..].iter().take_while(|&&cell| cell == colour).count();
                self.queue.push(Blast::new(start, at));
            }
        }
        struck
    }

    /// Runs waves until nothing is queued, and returns their score.
    #[inline]
    pub fn explode(&mut self, line: &mut Line) -> u64 {
        debug_assert!(!line.has_run_across_a_gap(), "the strike has left a run across a gap");
        let mut score = 0;
        while !self.queue.is_empty() {
            score += self.wave(line);
        }
        debug_assert!(!line.has_run_across_a_gap(), "the waves have left a run across a gap");
        score
    }

    /// Explodes what is queued, queues the runs that this joins, and returns the score.
    #[inline(always)]
    pub fn wave(&mut self, line: &mut Line) -> u64 {
        debug_assert!(self.is_in_order(), "the queue is out of order");
        self.work.waves += 1;
        let mut score = 0;
        for blast in &self.queue {
            let (start, end) = blast.cells();
            score += u64::from(line.cells[start]) * u64::from(blast.length);
            clear(&mut line.cells[start..end]);
            line.note_gap(start, end);
        }
        let (mut closed_up_to, mut queued) = (0, 0);
        for index in 0..self.queue.len() {
            let (start, end) = self.queue[index].cells();
            // Closing the gap before this one may have swallowed it.
            if start >= closed_up_to {
                let (joined, gap_end) = self.close_gap(line, start, end);
                closed_up_to = gap_end;
                self.queue[queued] = joined;
                queued += usize::from(joined.length >= 4);
            }
        }
        self.queue.truncate(queued);
        score
    }

    /// Joins the run that spans the gap `inner..outer`. Returns it whatever its length, and the end of
    /// the gap behind it.
    #[inline]
    fn close_gap(&mut self, line: &mut Line, mut inner: usize, mut outer: usize) -> (Blast, usize) {
        let (cells, widths) = (&mut line.cells[..], &line.widths[..]);
        // An older gap may lie right inside this one.
        while cells[inner - 1] == GAP {
            debug_assert_ne!(widths[inner - 1], 0, "a gap ends here, and has no width");
            inner -= widths[inner - 1] as usize;
            self.work.steps += u64::from(cfg!(debug_assertions));
        }
        let colour = cells[inner - 1];
        let start = inner - matching_inward(cells, inner, colour);
        // Each stretch of that colour beyond the gap hops over, until another colour or the end comes.
        loop {
            while outer < line.end && cells[outer] == GAP {
                debug_assert_ne!(widths[outer], 0, "a gap starts here, and has no width");
                outer += widths[outer] as usize;
                self.work.steps += u64::from(cfg!(debug_assertions));
            }
            if cells[outer] != colour {
                line.note_gap(inner, outer);
                return (Blast::new(start, inner), outer);
            }
            let count = hop(cells, outer, inner, colour);
            inner += count;
            outer += count;
            self.work.steps += u64::from(cfg!(debug_assertions));
        }
    }
}

/// Empties a run of four or more. Two words that overlap cover nearly every run, without a call of `memset`.
#[inline]
fn clear(run: &mut [u8]) {
    let length = run.len();
    if length > 8 {
        return run.fill(GAP);
    }
    run[..4].fill(GAP);
    run[length - 4..].fill(GAP);
}

/// Moves the marbles of `colour` that start at `from` to `to`, as one word. Returns how many they are.
/// An explosion leaves at least four empty cells, so the two words do not overlap.
#[inline]
fn hop(cells: &mut [u8], from: usize, to: usize, colour: u8) -> usize {
    let count = matching_outward(cells, from, colour);
    let word = u32::from_le_bytes(four_cells(cells, from));
    let staying = word >> (8 * count) << (8 * count);
    cells[to..to + 4].copy_from_slice(&(word - staying).to_le_bytes());
    cells[from..from + 4].copy_from_slice(&staying.to_le_bytes());
    count
}

/// How many cells just before `at` hold `colour`, up to three.
#[inline]
fn matching_inward(cells: &[u8], at: usize, colour: u8) -> usize {
    matching_low_bytes(u32::from_be_bytes(four_cells(cells, at - 4)), colour)
}

/// How many cells from `at` on hold `colour`, up to three.
#[inline]
fn matching_outward(cells: &[u8], at: usize, colour: u8) -> usize {
    matching_low_bytes(u32::from_le_bytes(four_cells(cells, at)), colour)
}

/// Counts without a branch, since run lengths are what a branch predictor cannot guess.
#[inline]
fn matching_low_bytes(word: u32, colour: u8) -> usize {
    let differences = word ^ u32::from_ne_bytes([colour; 4]);
    (differences | 0xff00_0000).trailing_zeros() as usize / 8
}

/// How far from `at` the first of four equal cells is, if that is less than eight.
#[inline]
fn first_of_four(cells: &[u8], at: usize) -> Option<usize> {
    let eleven = &cells[at..at + 11];
    let [first, second, third, fourth] = [0, 1, 2, 3].map(|from| eight_cells(eleven, from));
    let starts = zero_bytes((first ^ second) | (first ^ third) | (first ^ fourth));
    (starts != 0).then_some(starts.trailing_zeros() as usize / 8)
}

#[inline]
fn four_cells(cells: &[u8], at: usize) -> [u8; 4] {
    let mut four = [0; 4];
    four.copy_from_slice(&cells[at..at + 4]);
    four
}
