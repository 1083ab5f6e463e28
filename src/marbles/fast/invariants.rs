//! What debug builds assert between the phases of a move. Each check keeps a move linear in the line.

use super::cascade::Cascade;
use super::line::{Line, GAP, START};
use std::ffi::CStr;

impl Line {
    /// Whether marbles of one colour lie on both sides of some gap.
    pub fn has_run_across_a_gap(&self) -> bool {
        let mut rest = &self.cells[START - 1..self.end];
        // A gap is a zero, and this search for one is quick even in a build that is not optimised.
        while let Ok(stretch) = CStr::from_bytes_until_nul(rest) {
            let (marbles, beyond) = rest.split_at(stretch.count_bytes());
            rest = &beyond[beyond.iter().take_while(|&&cell| cell == GAP).count()..];
            if rest.first() == marbles.last() {
                return true;
            }
        }
        false
    }
}

impl Cascade {
    /// Whether each queued run ends before the next one starts.
    pub fn is_in_order(&self) -> bool {
        self.queue.windows(2).all(|pair| pair[0].cells().1 <= pair[1].cells().0)
    }
}

#[cfg(all(test, debug_assertions))]
mod tests {
    use super::*;

    fn line_of(cells: &[u8]) -> Line {
        let mut line = Line::default();
        line.reset(cells.len());
        line.fill(|line| line.copy_from_slice(cells));
        line
    }

    #[test]
    fn gaps_between_other_colours_or_at_either_end_are_allowed() {
        Cascade::default().explode(&mut line_of(&[0, 1, 1, 0, 0, 2, 0, 1, 0]));
    }

    #[test]
    #[should_panic(expected = "a run across a gap")]
    fn a_run_across_a_later_gap_is_noticed() {
        Cascade::default().explode(&mut line_of(&[1, 0, 2, 0, 0, 2, 3]));
    }

    #[test]
    #[should_panic(expected = "the queue is out of order")]
    fn a_queue_out_of_order_is_noticed() {
        let (mut cascade, mut line) = (Cascade::default(), line_of(&[1, 1, 1, 1, 2, 2, 2, 2]));
        cascade.strike_any(&mut line, &[]);
        cascade.queue.reverse();
        cascade.explode(&mut line);
    }
}
