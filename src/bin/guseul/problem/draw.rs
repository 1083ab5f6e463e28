//! The one loop that draws candidates and keeps the best.

use std::ops::RangeInclusive;

pub struct Drawn<T, Merit> {
    pub candidate: T,
    /// Whether it is what was asked for. That counts before any merit.
    pub fits: bool,
    pub merit: Merit,
}

/// Makes the fewest of `draws`, and goes on up to the most while none fits. `draw` is shown the best
/// so far, so that it can build on it, and returns `None` for a candidate that is of no use.
pub fn best_of<T, Merit: PartialOrd>(
    draws: RangeInclusive<usize>,
    mut draw: impl FnMut(usize, Option<&T>) -> Option<Drawn<T, Merit>>,
) -> Option<Drawn<T, Merit>> {
    let mut best: Option<Drawn<T, Merit>> = None;
    for number in 0..*draws.end() {
        if number >= *draws.start() && best.as_ref().is_some_and(|best| best.fits) {
            break;
        }
        let Some(drawn) = draw(number, best.as_ref().map(|best| &best.candidate)) else { continue };
        if best.as_ref().is_none_or(|best| (drawn.fits, &drawn.merit) > (best.fits, &best.merit)) {
            best = Some(drawn);
        }
    }
    best
}

#[test]
fn drawing_goes_on_only_while_nothing_fits() {
    let best = |first_fit| {
        let draw = |number, _: Option<&usize>| {
            Some(Drawn { candidate: number, fits: number >= first_fit, merit: number })
        };
        best_of(3..=9, draw).map(|best| (best.candidate, best.fits))
    };
    assert_eq!([0, 5, 99].map(best), [Some((2, true)), Some((5, true)), Some((8, false))]);
}
