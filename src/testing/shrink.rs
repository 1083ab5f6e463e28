//! Making a failing input simpler, for as long as it still fails.

use std::ops::Range;
use std::time::Instant;

/// Moves `input` to each simpler one that `fails`. Returns whether it got to one from which no step
/// fails, rather than to the `deadline`.
pub(super) fn to_the_end<Input>(
    input: &mut Input,
    simpler: impl Fn(&Input) -> Box<dyn Iterator<Item = Input>>,
    deadline: Option<Instant>,
    mut fails: impl FnMut(&Input) -> bool,
) -> bool {
    // After a success, go on from the same place in the list: the steps before it have just failed.
    let mut resume_at = 0;
    'input: loop {
        for (position, candidate) in simpler(input).enumerate() {
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return false;
            }
            if position >= resume_at && fails(&candidate) {
                (*input, resume_at) = (candidate, position);
                continue 'input;
            }
        }
        if resume_at == 0 {
            return true;
        }
        resume_at = 0;
    }
}

/// The spans to cut from a list of `length`: all of it, then halves, quarters, and so on to singles.
pub fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths =
        std::iter::successors(Some(length), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.flat_map(move |width| {
        (0..length).step_by(width.max(1)).rev().map(move |at| at..length.min(at + width))
    })
}
