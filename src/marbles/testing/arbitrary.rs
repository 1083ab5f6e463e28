//! Games for quickcheck and cargo-fuzz, valid by construction.
#![cfg(any(feature = "arbitrary", feature = "quickcheck"))]

use crate::marbles::{Game, Rules};

/// Any game that a judge can send, under either rule set, with N and M at most the `Gen`'s size.
/// The default size, 100, reaches the judges' limits.
///
/// Needs the feature `quickcheck`.
#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Game {
    fn arbitrary(source: &mut quickcheck::Gen) -> Game {
        let dice = &mut crate::testing::dice::Dice::new(u64::arbitrary(source), 0);
        let rules = dice.pick(&[Rules::Marbles, Rules::Tower]);
        super::draw::Bounds::new(rules, source.size().min(49), 0..=source.size().min(100))
            .draw(dice)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Game>> {
        Box::new(super::shrink::shrink(self))
    }
}

/// Every byte string is a game, under either rule set. They reach every N and M that a judge allows,
/// and now and then N=531 or 80,000 moves.
///
/// Needs the feature `arbitrary`.
#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Game {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Game> {
        use super::unrolled::Unrolled;
        use crate::marbles::{Direction, Move};

        let dice = &mut crate::testing::search::dice_of(bytes);
        let [flags, move_count]: [u8; 2] = bytes.arbitrary()?;
        let rules = if flags & 1 == 0 { Rules::Marbles } else { Rules::Tower };
        if dice.chance(40) {
            return Ok(super::draw::for_fuzzing(rules, dice));
        }
        // Otherwise a byte is a move or a run, so that a small mutation makes a small change.
        let rings = 1 + flags / 2 % 4;
        let strike = |byte: u8| Move {
            direction: Direction::ALL[usize::from(byte % 4)],
            reach: (1 + byte / 4 % rings).into(),
        };
        let moves = (0..move_count % 6).map(|_| bytes.arbitrary().map(strike));
        let (moves, size) = (moves.collect::<Result<_, _>>()?, 2 * usize::from(rings) + 1);
        let mut line = Vec::new();
        while line.len() < size * size - 1 && !bytes.is_empty() {
            let run: u8 = bytes.arbitrary()?;
            line.resize(line.len() + [1, 2, 3, 1, 2, 3, 4, 9][usize::from(run / 4 % 8)], run % 4);
        }
        Ok(Unrolled { rules, size, line, moves }.into_game())
    }
}
