//! The tutorial's own puzzle. Its engine fails, and the game is saved in `counterexamples/twos`.
//!
//!     cargo run --example own_puzzle

#[allow(dead_code)]
#[path = "lib.rs"]
mod twos;

fn main() {
    guseul::testing::assert_agree(twos::reference, twos::engine, "counterexamples/twos");
}
