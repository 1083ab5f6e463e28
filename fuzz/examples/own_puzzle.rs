//! The tutorial's own puzzle under cargo-fuzz.
#![no_main]

#[allow(dead_code)]
#[path = "../../examples/own_puzzle/lib.rs"]
mod twos;

use guseul::testing::{Drawn, Tester};

thread_local! {
    static TESTER: Tester<'static, Drawn<twos::Game>> =
        Tester::drawn(twos::reference, twos::engine).record_in("counterexamples/twos");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    TESTER.with(|tester| tester.test(&Drawn::new(bytes))).unwrap();
});
