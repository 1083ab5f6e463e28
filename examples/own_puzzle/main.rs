//! The tutorial's own puzzle under quickcheck. It fails, and saves the game in `counterexamples`.
//!
//!     cargo run --example own_puzzle

#[path = "lib.rs"]
mod twos;

fn main() {
    quickcheck::quickcheck(twos::tester());
}
