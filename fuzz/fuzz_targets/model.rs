//! Both games: the Rust against the Lean models that the theorems speak of, after each phase.
//! Needs Lean's `lake` on the PATH.
#![no_main]

#[path = "../../tests/model/marbles"]
mod marbles {
    mod account;
    pub mod link;
}
#[path = "../../tests/model/pinball"]
mod pinball {
    mod account;
    pub mod link;
}
#[path = "../../tests/model/pipe.rs"]
mod pipe;

use guseul::marbles::Game;
use guseul::pinball::Board;
use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};
use std::cell::RefCell;
use std::fmt::Display;

thread_local! {
    static MARBLES: RefCell<marbles::link::Link> = RefCell::new(marbles::link::Link::start(None));
    static PINBALL: RefCell<pinball::link::Link> = RefCell::new(pinball::link::Link::start(None));
}

fn report(checked: Result<(), String>, input: impl Display) {
    if let Err(why) = checked {
        // The fuzzer saves the bytes, and `cargo fuzz tmin` shrinks them.
        panic!("FAIL: {why}\n\n{input}");
    }
}

// The same bytes are a game and a board. The models are too slow for those past the judges' limits.
libfuzzer_sys::fuzz_target!(init: pipe::executable(), |bytes: &[u8]| {
    let game = Game::arbitrary_take_rest(Unstructured::new(bytes)).expect("any bytes are a game");
    if game.size() <= 49 && game.moves().len() <= 100 {
        report(MARBLES.with_borrow_mut(|link| link.check(&game)), &game);
    }
    let board = Board::arbitrary_take_rest(Unstructured::new(bytes)).expect("and a board");
    if board.size() <= 100 {
        report(PINBALL.with_borrow_mut(|link| link.check(&board)), &board);
    }
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], length: usize, limit: usize, seed: u32| {
    guseul_fuzz::mutate(bytes, length, limit, seed)
});
