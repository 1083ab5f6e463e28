//! Random boards for a search, budgeted by work.
//!
//! A board costs the check about as much as it has cells. So a draw first picks how many cells it
//! may have, mostly few, and spends them on one large board or on several small ones, of any shape.

use super::generate::{board, Canvas, LARGEST, MOST_CASES, PROFILES};
use super::Cases;
use crate::pinball::Board;
use crate::testing::dice::Dice;
use crate::testing::recipe::Profile;
use crate::testing::search::{often_largest, weighted};
use std::ops::RangeInclusive;

/// Cells, with how often each is allowed.
const BUDGETS: [(usize, usize); 4] = [(700, 36), (230, 144), (55, 1_300), (15, usize::MAX)];

pub fn one_board(sizes: &RangeInclusive<usize>, dice: &mut Dice) -> Board {
    let budget = weighted(&BUDGETS, dice);
    within(sizes, budget, dice)
}

fn within(sizes: &RangeInclusive<usize>, cells: usize, dice: &mut Dice) -> Board {
    let largest = cells.isqrt().clamp(*sizes.start(), *sizes.end());
    board(Profile::any(PROFILES, dice), often_largest(*sizes.start()..=largest, dice), dice)
}

/// A second board shows state that is left over within a file. Many boards must all be small.
pub fn cases(sizes: &RangeInclusive<usize>, dice: &mut Dice) -> Cases {
    if dice.below(200) == 0 {
        let count = often_largest(3..=MOST_CASES, dice);
        return Cases((0..count).map(|_| within(sizes, BUDGETS[0].1, dice)).collect());
    }
    Cases((0..dice.pick(&[1, 1, 1, 2])).map(|_| one_board(sizes, dice)).collect())
}

/// What the fuzzers send: mostly what a judge can, and now and then a board on which a counter that
/// is too narrow overflows.
pub fn for_fuzzing(dice: &mut Dice) -> Cases {
    let (profile, size) = match dice.below(4_000) {
        // Past a second and a third word of 64 columns.
        0..4 => (Profile::any(PROFILES, dice), dice.within(LARGEST + 1..=135)),
        // Past 8 bits of rows, and 16 bits of cells.
        4..7 => {
            let profile = dice.pick(&["dense", "slopes", "crowded", "holes", "corner", "loops"]);
            (profile, dice.within(257..=300))
        }
        // Past 16 bits of slopes on one track, and so of the odometer and the score.
        7..10 => ("zigzag", dice.within(259..=280)),
        10..200 => return Cases(vec![choked(dice)]),
        _ => return cases(&(1..=LARGEST), dice),
    };
    Cases(vec![board(profile, size, dice)])
}

/// One empty cell among black holes and wormholes, so that the best shot scores 1 or nothing.
fn choked(dice: &mut Dice) -> Board {
    let size = dice.within(3..=5);
    let mut canvas = Canvas::new(size, -1);
    canvas.add_wormholes(5, 50, dice);
    canvas.cells[dice.within(1..=size - 2) * size + dice.within(1..=size - 2)] = 0;
    canvas.into_board()
}

/// The steps that the reference may take on a board in a search. They cover all shots of any board
/// up to N=12, and of most random ones.
pub fn steps_for(board: &Board) -> u64 {
    (100 * board.cells().len() as u64).clamp(100_000, 1_000_000)
}
