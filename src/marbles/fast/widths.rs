//! The compiler checks here that each narrow type is wide enough for the limits on N and M.
//! That the values stay below these bounds is `marbles_numbers_fit` in `proofs/Guseul.lean`.

use super::super::game::{Game, Move, MAX_MOVES, MAX_SIZE};
use super::cascade::Blast;
use super::horizon::{horizons, MARGIN};
use super::line::{Line, START};
use super::spiral::{ray, Offset};
use super::split::SLACK;

const _: () = {
    /// The largest number in the unsigned type that `_read` returns.
    const fn largest<Owner, Number>(_read: fn(&Owner) -> Number) -> u128 {
        (1 << (8 * size_of::<Number>())) - 1
    }

    let (size, moves) = (MAX_SIZE as u128, MAX_MOVES as u128);
    let (rings, cells) = (size / 2, size * size + (START + SLACK) as u128);

    assert!(rings <= largest(|strike: &Move| strike.reach));
    // An offset is signed, and `offset` counts up to the length of a side.
    assert!(2 * rings <= largest(|offset: &Offset| offset.0) / 2);
    assert!(2 * rings <= largest(|offset: &Offset| offset.1) / 2);
    assert!(cells <= largest(|&strike: &Move| ray(strike)[0]));
    assert!(4 * (cells + MARGIN as u128) <= largest(|game: &Game| horizons(game.moves())[0]));

    assert!(cells <= largest(|blast: &Blast| blast.start));
    assert!(cells <= largest(|blast: &Blast| blast.length));
    assert!(cells <= largest(|line: &Line| line.widths[0]));
    // A move scores at most three for each cell and each target.
    assert!(moves * 3 * (cells + rings) <= largest(super::score));
};
