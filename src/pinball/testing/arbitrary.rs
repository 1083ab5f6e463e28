//! Boards for quickcheck and cargo-fuzz, valid by construction.
#![cfg(any(feature = "arbitrary", feature = "quickcheck"))]

use super::{draw, Cases};
use crate::pinball::Board;

#[cfg(feature = "quickcheck")]
fn sizes_and_dice(
    source: &mut quickcheck::Gen,
) -> (std::ops::RangeInclusive<usize>, crate::testing::dice::Dice) {
    let seed = quickcheck::Arbitrary::arbitrary(source);
    (1..=source.size().clamp(1, super::generate::LARGEST), crate::testing::dice::Dice::new(seed, 0))
}

/// Any board up to the judge's largest, with N at most the `Gen`'s size. The default size, 100,
/// reaches that limit.
///
/// Needs the feature `quickcheck`.
#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Board {
    fn arbitrary(source: &mut quickcheck::Gen) -> Board {
        let (sizes, mut dice) = sizes_and_dice(source);
        draw::one_board(&sizes, &mut dice)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Board>> {
        Box::new(super::shrink::shrink(self))
    }
}

/// Up to 50 such boards, and no more than the `Gen`'s size.
///
/// Needs the feature `quickcheck`.
#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Cases {
    fn arbitrary(source: &mut quickcheck::Gen) -> Cases {
        let (sizes, mut dice) = sizes_and_dice(source);
        let mut cases = draw::cases(&sizes, &mut dice);
        cases.0.truncate(*sizes.end());
        cases
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Cases>> {
        Box::new(super::shrink::shrink_cases(&self.0).map(Cases))
    }
}

/// Every byte string is a board. They reach every N that the judge allows, and now and then N=300.
///
/// Needs the feature `arbitrary`.
#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Board {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Board> {
        Ok(bytes.arbitrary::<Cases>()?.0.swap_remove(0))
    }
}

/// One to 50 such boards.
///
/// Needs the feature `arbitrary`.
#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Cases {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Cases> {
        let dice = &mut crate::testing::search::dice_of(bytes);
        let size = 1 + usize::from(bytes.arbitrary::<u8>()? % 6);
        if dice.chance(50) {
            return Ok(draw::for_fuzzing(dice));
        }
        // Otherwise a byte is a cell, so that a small mutation makes a small change.
        let mut canvas = super::generate::Canvas::new(size, 0);
        let mut counts = [0; 16];
        for cell in canvas.cells.iter_mut().take(bytes.len()) {
            let kind = usize::from(bytes.arbitrary::<u8>()? % 16);
            counts[kind] += 1;
            *cell = match kind {
                6..=10 if counts[kind] > 2 => 0,
                0..=10 => kind as i8,
                11 => -1,
                _ => 0,
            };
        }
        Ok(Cases(vec![canvas.into_board()]))
    }
}
