//! The reader on raw bytes: no panic, its paths agree, and what it accepts prints back, and reads the
//! same when it is written in another of the tolerated ways.
#![no_main]

use guseul::internal::pinball::Pinball;
use guseul::internal::{check_reader, check_respelling, Puzzle};
use guseul::marbles::Rules;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(Rules::Marbles, bytes);
    check(Rules::Tower, bytes);
    check(Pinball, bytes);
});

fn check(puzzle: impl Puzzle, bytes: &[u8]) {
    if let Some(input) = check_reader(puzzle, bytes).unwrap() {
        let seed = bytes.iter().fold(0_u64, |seed, &byte| seed.rotate_left(7) ^ u64::from(byte));
        check_respelling(puzzle, &input, seed).unwrap();
    }
}
