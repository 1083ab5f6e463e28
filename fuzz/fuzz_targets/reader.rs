//! The reader on raw bytes: no panic, its paths agree, and what it accepts prints back, and reads the
//! same when it is written in another of the tolerated ways.
#![no_main]

use guseul::internal::pinball::Pinball;
use guseul::internal::{check_every_digit, check_reader, check_respelling, Puzzle};
use guseul::marbles::Rules;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let seed = bytes.iter().fold(0_u64, |seed, &byte| seed.rotate_left(7) ^ u64::from(byte));
    check(Rules::Marbles, bytes, seed);
    check(Rules::Tower, bytes, seed);
    check(Pinball, bytes, seed);
    check_every_digit(seed).unwrap();
});

fn check(puzzle: impl Puzzle, bytes: &[u8], seed: u64) {
    if let Some(input) = check_reader(puzzle, bytes).unwrap() {
        check_respelling(puzzle, &input, seed).unwrap();
    }
}
