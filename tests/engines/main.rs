//! The library's tests. They need neither the command nor any other program.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod differential;
mod exhaustive;
mod faults;
mod generators;
mod interface;
mod promises;
mod properties;
mod reach;
mod reader;
mod search;
mod work;

use guseul::internal::Generate;
use guseul::testing::Tester;
use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};

const SEED: u64 = 2026;
/// quickcheck's default.
const JUDGES_SIZE: usize = 100;

/// Runs a property on `count` seeded inputs, and shrinks a failure.
fn holds(count: u64, property: impl Testable) {
    holds_up_to(JUDGES_SIZE, count, property);
}

fn holds_up_to(size: usize, count: u64, property: impl Testable) {
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(size, SEED))
        .tests(count)
        .max_tests(count)
        .quickcheck(property);
}

/// The inputs that quickcheck draws.
fn drawn<T: Arbitrary>() -> impl Iterator<Item = T> {
    drawn_up_to(JUDGES_SIZE)
}

fn drawn_up_to<T: Arbitrary>(size: usize) -> impl Iterator<Item = T> {
    let mut source = Gen::from_size_and_seed(size, SEED);
    std::iter::repeat_with(move || T::arbitrary(&mut source))
}

/// Our engines. One that hangs fails the whole suite, since its thread cannot be stopped.
fn watched<P: Generate>(puzzle: P) -> Tester<'static, P::Input> {
    puzzle.tester().shrink_for(std::time::Duration::from_secs(5)).on_hang(|hang| {
        // The harness would swallow what `eprintln` writes.
        _ = std::io::Write::write_all(&mut std::io::stderr(), format!("FAIL: {hang:?}").as_bytes());
        std::process::exit(1)
    })
}
