//! The library's tests. They need neither the command nor any other program.

#[path = "../common/mod.rs"]
mod common;

mod differential;
mod exhaustive;
mod faults;
mod generators;
mod interface;
mod promises;
mod properties;
mod reader;
mod work;

use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};

const SEED: u64 = 2026;

/// Runs a property on `count` seeded inputs, and shrinks a failure.
fn holds(count: u64, property: impl Testable) {
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(30, SEED))
        .tests(count)
        .max_tests(count)
        .quickcheck(property);
}

/// The inputs that quickcheck draws.
fn drawn<T: Arbitrary>() -> impl Iterator<Item = T> {
    let mut source = Gen::from_size_and_seed(30, SEED);
    std::iter::repeat_with(move || T::arbitrary(&mut source))
}
