//! The tutorial's own puzzle under cargo-fuzz.
#![no_main]

#[path = "../../examples/own_puzzle/lib.rs"]
mod twos;

use guseul::testing::Tester;
use twos::Game;

thread_local! {
    static TESTER: Tester<'static, Game> = twos::tester();
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    TESTER.with(|tester| tester.test(&Game::from_bytes(bytes))).unwrap();
});
