//! Boards for quickcheck and cargo-fuzz, valid by construction.
#![cfg(any(feature = "arbitrary", feature = "quickcheck"))]

use super::{draw, Cases};
use crate::pinball::Board;
#[cfg(feature = "arbitrary")]
use crate::testing::bytes::Rolls;
#[cfg(feature = "quickcheck")]
use crate::testing::{dice::Dice, search::Draw};

#[cfg(feature = "quickcheck")]
fn bounds_and_dice(source: &mut quickcheck::Gen) -> (draw::Boards, Dice) {
    let seed = quickcheck::Arbitrary::arbitrary(source);
    let sizes = 1..=source.size().clamp(1, super::generate::LARGEST);
    (draw::Boards { sizes }, Dice::new(seed, 0))
}

/// Any board up to the judge's largest, with N at most the `Gen`'s size. The default size, 100,
/// reaches that limit.
///
/// Needs the feature `quickcheck`.
#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Board {
    fn arbitrary(source: &mut quickcheck::Gen) -> Board {
        let (bounds, mut dice) = bounds_and_dice(source);
        bounds.one_shape(&mut dice).board(&mut dice)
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
        let (bounds, mut dice) = bounds_and_dice(source);
        let mut cases = bounds.draw(&mut dice);
        cases.0.truncate(*bounds.sizes.end());
        cases
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Cases>> {
        Box::new(super::shrink::shrink_cases(&self.0).map(Cases))
    }
}

/// Every byte string is a board. They reach every N that the judge allows, and now and then N=300.
///
/// The first eight bytes pick a generated board, and the others change it a little, whatever its size.
/// So a fuzzer keeps large ones too. Give libFuzzer `-entropic_scale_per_exec_time=1`, or those take
/// most of its time.
///
/// Needs the feature `arbitrary`.
#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Board {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Board> {
        Ok(rolled(Rolls::of_some(bytes)?).0.swap_remove(0))
    }

    fn arbitrary_take_rest(bytes: arbitrary::Unstructured<'a>) -> arbitrary::Result<Board> {
        Ok(rolled(Rolls::of_all(bytes)?).0.swap_remove(0))
    }
}

/// One to 50 such boards.
///
/// Needs the feature `arbitrary`.
#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Cases {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Cases> {
        Rolls::of_some(bytes).map(rolled)
    }

    fn arbitrary_take_rest(bytes: arbitrary::Unstructured<'a>) -> arbitrary::Result<Cases> {
        Rolls::of_all(bytes).map(rolled)
    }
}

/// The tweaks go to the first board.
#[cfg(feature = "arbitrary")]
fn rolled(Rolls { mut shape, mut content, tweaks }: Rolls) -> Cases {
    let Cases(mut boards) = draw::fill(&draw::shapes_for_fuzzing(&mut shape), &mut content);
    let first = super::tweak::tweaked(boards.remove(0), tweaks);
    boards.insert(0, first);
    Cases(boards)
}
