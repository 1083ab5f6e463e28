//! Random boards for a search, budgeted by work.
//!
//! A board costs the check about as much as it has cells. So a draw first picks a band of sizes, mostly
//! a low one, and then any size in it and any profile.

use super::cases::Cases;
use super::generate::{board, Canvas, LARGEST, MOST_CASES, PROFILES};
use crate::pinball::Board;
use crate::testing::dice::Dice;
use crate::testing::recipe::Profile;
use crate::testing::search::Draw;
use std::ops::RangeInclusive;

/// The lowest and the highest N, with how often each band is picked.
const BANDS: [(usize, [usize; 2]); 4] =
    [(740, [1, 6]), (195, [7, 12]), (40, [13, 36]), (25, [37, usize::MAX])];

/// What is settled of a board before its cells are.
#[derive(Clone, Copy)]
pub struct Shape {
    /// `None` for a [`choked`] board.
    profile: Option<&'static str>,
    size: usize,
}

impl Shape {
    pub fn board(self, dice: &mut Dice) -> Board {
        match self.profile {
            Some(profile) => board(profile, self.size, dice),
            None => choked(self.size, dice),
        }
    }
}

pub fn fill(shapes: &[Shape], dice: &mut Dice) -> Cases {
    Cases(shapes.iter().map(|shape| shape.board(dice)).collect())
}

/// The boards that a [`Search`](super::Search) may send.
#[derive(Clone, Debug)]
pub struct Boards {
    pub(super) sizes: RangeInclusive<usize>,
}

impl Boards {
    pub(super) fn one_shape(&self, dice: &mut Dice) -> Shape {
        self.shape_in(dice.weighted(&BANDS), dice)
    }

    fn shape_in(&self, band: [usize; 2], dice: &mut Dice) -> Shape {
        let [lowest, highest] = band.map(|size| size.clamp(*self.sizes.start(), *self.sizes.end()));
        let profile = Some(Profile::any(PROFILES, dice));
        Shape { profile, size: dice.often_largest(lowest..=highest) }
    }

    /// A second board shows state that is left over within a file. Many boards must all be small.
    fn shapes(&self, dice: &mut Dice) -> Vec<Shape> {
        if dice.below(200) == 0 {
            let count = dice.often_largest(3..=MOST_CASES);
            return (0..count).map(|_| self.shape_in(BANDS[0].1, dice)).collect();
        }
        (0..dice.pick(&[1, 1, 1, 2])).map(|_| self.one_shape(dice)).collect()
    }
}

impl Draw for Boards {
    type Input = Cases;

    fn draw(&self, dice: &mut Dice) -> Cases {
        fill(&self.shapes(dice), dice)
    }

    fn allow(&self, cases: &Cases) -> bool {
        cases.0.iter().all(|board| self.sizes.contains(&board.size()))
    }
}

/// What the fuzzers send: mostly what a judge can, and now and then a board on which a counter that
/// is too narrow overflows.
pub fn shapes_for_fuzzing(dice: &mut Dice) -> Vec<Shape> {
    let (profile, size) = match dice.below(4_000) {
        // Past a second and a third word of 64 columns.
        0..4 => (Some(Profile::any(PROFILES, dice)), dice.within(LARGEST + 1..=135)),
        // Past 8 bits of rows, and 16 bits of cells.
        4..7 => {
            let profile = dice.pick(&["dense", "slopes", "crowded", "holes", "corner", "loops"]);
            (Some(profile), dice.within(257..=300))
        }
        // Past 16 bits of slopes on one track, and so of the odometer and the score.
        7..10 => (Some("zigzag"), dice.within(259..=280)),
        10..200 => (None, dice.within(3..=5)),
        _ => return Boards { sizes: 1..=LARGEST }.shapes(dice),
    };
    vec![Shape { profile, size }]
}

/// One empty cell among black holes and wormholes, so that the best shot scores 1 or nothing.
fn choked(size: usize, dice: &mut Dice) -> Board {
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
