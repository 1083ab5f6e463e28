//! Making a failing input simpler, for as long as it still fails.

use std::ops::Range;

/// Moves `input` to each simpler one that `fails`, which returns `None` to give up. Returns whether it got to
/// one from which no step fails.
pub fn to_the_end<Input, Inputs: Iterator<Item = Input>>(
    input: &mut Input,
    simpler: impl Fn(&Input) -> Inputs,
    mut fails: impl FnMut(&Input) -> Option<bool>,
) -> bool {
    // After a success, go on from the same place in the list: the steps before it have just failed.
    let mut resume_at = 0;
    'input: loop {
        for (position, candidate) in simpler(input).enumerate().skip(resume_at) {
            let Some(has_failed) = fails(&candidate) else { return false };
            if has_failed {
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
