//! Marbles and tower: the reference against every kernel, after every move.
#![no_main]

use guseul::marbles::testing::{fast_engines, tester};
use guseul::marbles::{Game, Rules};
use guseul::testing::Tester;
use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};

thread_local! {
    // To fuzz an engine of your own, put it in place of `fast_engines`.
    static TESTER: Tester<'static, Game> = guseul_fuzz::prepare(Rules::Marbles, tester(fast_engines));
}

// Taking bytes rather than a `Game` keeps cargo-fuzz from printing it unshrunk, a cell to a line.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let game = Game::arbitrary_take_rest(Unstructured::new(bytes)).expect("any bytes are a game");
    // Plays the game on the reference and on each engine, and shrinks it if they differ.
    if let Err(counterexample) = TESTER.with(|tester| tester.test(&game)) {
        guseul_fuzz::report(&counterexample);
    }
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], length: usize, limit: usize, seed: u32| {
    guseul_fuzz::mutate(bytes, length, limit, seed)
});
