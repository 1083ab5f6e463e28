//! The compiler checks here that each narrow type is wide enough for the limit on N.
//! That the values stay below these bounds is `pinball_numbers_fit` in `proofs/Guseul.lean`.

use super::super::game::MAX_SIZE;
use super::scores::NO_SHOT;
use super::MOST_PASSES;

// The odometer, its notes, the scores and the passes must have the type of `NO_SHOT`, or nothing compiles.
const _: () = {
    let states = 4 * (MAX_SIZE as u128 + 2).pow(2);
    assert!(2 * states < NO_SHOT as u128);
    assert!(4 * MOST_PASSES as u128 + 1 < NO_SHOT as u128);
};
