//! Games for quickcheck and cargo-fuzz, valid by construction.
#![cfg(any(feature = "arbitrary", feature = "quickcheck"))]

use super::generate::generate;
use crate::marbles::{Game, Rules};
use crate::testing::dice::Dice;
use crate::testing::recipe::{Recipe, Scale};

fn wild(rules: Rules, seed: u64, rings: usize, moves: usize) -> Game {
    let recipe = Recipe {
        size: Some(2 * rings + 1),
        moves: Some(moves),
        ..Recipe::new("wild", Scale::Tiny)
    };
    generate(rules, &recipe, &mut Dice::new(seed, 0)).expect("the recipe is within the limits")
}

/// Mostly small games, and boards up to N=49, under both rule sets.
#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Game {
    fn arbitrary(source: &mut quickcheck::Gen) -> Game {
        let seed = u64::arbitrary(source);
        let mut dice = Dice::new(seed, 1);
        let (most_rings, most_moves) =
            dice.pick(&[(2, 4), (2, 12), (3, 6), (4, 12), (8, 20), (24, 4)]);
        let rules = dice.pick(&[Rules::Marbles, Rules::Tower]);
        wild(rules, seed, dice.within(1..=most_rings), dice.within(0..=most_moves))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Game>> {
        Box::new(super::shrink::shrink(self))
    }
}

/// Every byte string is a game, with a board up to N=49, under either rule set.
#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Game {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Game> {
        use super::unrolled::Unrolled;
        use crate::marbles::{Direction, Move};

        let [flags, rings, moves]: [u8; 3] = bytes.arbitrary()?;
        let rules = if flags & 1 == 0 { Rules::Marbles } else { Rules::Tower };
        // Small boards run thousands of times faster, so most inputs get one.
        let (most_rings, most_moves) = match flags / 16 {
            15 => (24, 4),
            13.. => (7, 8),
            _ => (3, 12),
        };
        let (rings, moves) = (1 + usize::from(rings) % most_rings, usize::from(moves) % most_moves);
        if flags & 8 != 0 {
            // A few bytes pick a whole generated game, such as a deep cascade on a full board.
            return Ok(wild(rules, bytes.arbitrary()?, rings, moves));
        }
        // Otherwise a byte is a move or a run, so that a small mutation makes a small change.
        let strike = |byte: u8| Move {
            direction: Direction::ALL[usize::from(byte % 4)],
            reach: 1 + u16::from(byte / 4) % rings as u16,
        };
        let moves = (0..moves).map(|_| bytes.arbitrary().map(strike)).collect::<Result<_, _>>()?;
        let size = 2 * rings + 1;
        let mut line = Vec::new();
        while line.len() < size * size - 1 && !bytes.is_empty() {
            let run: u8 = bytes.arbitrary()?;
            line.resize(line.len() + [1, 2, 3, 1, 2, 3, 4, 9][usize::from(run / 4 % 8)], run % 4);
        }
        Ok(Unrolled { rules, size, line, moves }.into_game())
    }
}
