//! The exported C++ files of all three games, from the judge's input to the printed answer.
#![no_main]

use guseul::internal::{pinball::Pinball, Generate};
use guseul::marbles::{Game, Rules};
use guseul::pinball::testing::Cases;
use guseul::testing::Tester;
use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};

#[link(name = "judge")]
#[link(name = "marbles")]
#[link(name = "tower")]
#[link(name = "pinball")]
extern "C" {
    fn judge(game: i32, input: *const u8, length: usize, output: *mut u8, room: usize) -> i32;
}

/// `GAME` is 0 for marbles, 1 for tower and 2 for pinball.
fn run<const GAME: i32>(input: &str) -> String {
    let mut output = [0; 4096];
    // SAFETY: `judge/judge.cpp` stays within both lengths, and only this thread calls it. Whether the
    // exported code is sound is what is being tested.
    let signal =
        unsafe { judge(GAME, input.as_ptr(), input.len(), output.as_mut_ptr(), output.len()) };
    assert!(signal == 0, "the C++ crashed with signal {signal}");
    String::from_utf8_lossy(output.split(|&byte| byte == 0).next().unwrap_or_default()).into_owned()
}

fn tester<P: Generate>(puzzle: P, program: fn(&str) -> String) -> Tester<'static, P::Input> {
    guseul_fuzz::prepare(puzzle, puzzle.program_tester(program))
}

thread_local! {
    static MARBLES: Tester<'static, Game> = tester(Rules::Marbles, run::<0>);
    static TOWER: Tester<'static, Game> = tester(Rules::Tower, run::<1>);
    static PINBALL: Tester<'static, Cases> = tester(Pinball, run::<2>);
}

// The same bytes give the same game and boards as in the other two targets.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let game = Game::arbitrary_take_rest(Unstructured::new(bytes)).expect("any bytes are a game");
    let tester = if game.rules() == Rules::Tower { &TOWER } else { &MARBLES };
    if let Err(counterexample) = tester.with(|tester| tester.test(&game)) {
        guseul_fuzz::report(&counterexample);
    }
    let cases = Cases::arbitrary_take_rest(Unstructured::new(bytes)).expect("any bytes are boards");
    if let Err(counterexample) = PINBALL.with(|tester| tester.test(&cases)) {
        guseul_fuzz::report(&counterexample);
    }
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], length: usize, limit: usize, seed: u32| {
    guseul_fuzz::mutate(bytes, length, limit, seed)
});
