//! The reader on raw bytes: no panic, its paths agree, and what it accepts prints back.
#![no_main]

use guseul::internal::check_reader;
use guseul::marbles::Rules;
use guseul::internal::pinball::{Pinball};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_reader(Rules::Marbles, bytes).unwrap();
    check_reader(Rules::Tower, bytes).unwrap();
    check_reader(Pinball, bytes).unwrap();
});
