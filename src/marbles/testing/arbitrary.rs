//! Games for quickcheck and cargo-fuzz, valid by construction.
#![cfg(any(feature = "arbitrary", feature = "quickcheck"))]

use crate::marbles::{Game, Rules};
#[cfg(feature = "arbitrary")]
use crate::testing::bytes::Rolls;

/// Any game that a judge can send, under either rule set, with N and M at most the `Gen`'s size.
/// The default size, 100, reaches the judges' limits.
///
/// Needs the feature `quickcheck`.
#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Game {
    fn arbitrary(source: &mut quickcheck::Gen) -> Game {
        use crate::testing::search::Draw;

        let dice = &mut crate::testing::dice::Dice::new(u64::arbitrary(source), 0);
        let rules = dice.pick(&[Rules::Marbles, Rules::Tower]);
        super::draw::Games::new(rules, source.size().min(49), 0..=source.size().min(100)).draw(dice)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Game>> {
        Box::new(super::shrink::shrink(self))
    }
}

/// Every byte string is a game, under either rule set. They reach every N and M that a judge allows,
/// and now and then N=531 or 80,000 moves.
///
/// The first eight bytes pick a generated game, and the others change it a little, whatever its size.
/// So a fuzzer keeps large ones too. Give libFuzzer `-entropic_scale_per_exec_time=1`, or those take
/// most of its time.
///
/// Needs the feature `arbitrary`.
#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Game {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Game> {
        Rolls::of_some(bytes).map(rolled)
    }

    fn arbitrary_take_rest(bytes: arbitrary::Unstructured<'a>) -> arbitrary::Result<Game> {
        Rolls::of_all(bytes).map(rolled)
    }
}

#[cfg(feature = "arbitrary")]
fn rolled(Rolls { mut shape, mut content, tweaks }: Rolls) -> Game {
    let rules = shape.pick(&[Rules::Marbles, Rules::Tower]);
    let game = super::draw::shape_for_fuzzing(rules, &mut shape).game(&mut content);
    super::tweak::tweaked(game, tweaks)
}
