//! Pinball: the reference against the fast engine, shot by shot.
#![no_main]

use guseul::internal::pinball::Pinball;
use guseul::pinball::testing::{fast_engines, tester, Cases};
use guseul::testing::Tester;
use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};

thread_local! {
    // To fuzz an engine of your own, put it in place of `fast_engines`.
    static TESTER: Tester<'static, Cases> = guseul_fuzz::prepare(Pinball, tester(fast_engines));
}

// Taking bytes rather than `Cases` keeps cargo-fuzz from printing them unshrunk, a cell to a line.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let cases = Cases::arbitrary_take_rest(Unstructured::new(bytes)).expect("any bytes are boards");
    // Plays the shots on the reference and on each engine, and shrinks the boards if they differ.
    if let Err(counterexample) = TESTER.with(|tester| tester.test(&cases)) {
        guseul_fuzz::report(&counterexample);
    }
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], length: usize, limit: usize, seed: u32| {
    guseul_fuzz::mutate(bytes, length, limit, seed)
});
