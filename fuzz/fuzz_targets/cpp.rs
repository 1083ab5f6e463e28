//! The exported C++ files of all three games: from the judge's input to the printed answer, and their
//! insides after each phase, against those of the Rust.
#![no_main]

#[path = "../../tests/model/marbles/account.rs"]
mod marbles;
#[path = "../../tests/model/pinball/account.rs"]
mod pinball;

use guseul::internal::{pinball::Pinball, Puzzle};
use guseul::marbles::fast::Kernel;
use guseul::marbles::{Game, Rules};
use guseul::pinball::{fast::Engine, testing::Cases};
use guseul::testing::{Comparison, Disagreement, Tester};
use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};
use std::convert::Infallible;
use std::ffi::{c_char, CStr};

/// In the order of `judge/judge.cpp`.
#[derive(Clone, Copy)]
enum Program {
    Marbles,
    Tower,
    Pinball,
    MarblesPort,
    PinballPort,
}

#[link(name = "judge")]
#[link(name = "marbles")]
#[link(name = "tower")]
#[link(name = "pinball")]
#[link(name = "marbles_port")]
#[link(name = "pinball_port")]
extern "C" {
    fn judge(program: i32, input: *const u8, length: usize, output: *mut *const c_char) -> i32;
}

fn run(program: Program, input: &str) -> String {
    let mut output = std::ptr::null();
    // SAFETY: `judge/judge.cpp` stays within the length, and leaves a C string that lasts until its next
    // call. Only this thread calls it. Whether the exported code is sound is what is being tested.
    let (signal, output) = unsafe {
        (judge(program as i32, input.as_ptr(), input.len(), &mut output), CStr::from_ptr(output))
    };
    assert!(signal == 0, "the C++ crashed with signal {signal}");
    output.to_string_lossy().into_owned()
}

/// Now and then, blanks before the input put the end of the reader's first block inside it.
fn answer(program: Program, input: &str) -> String {
    const READ_BLOCK: usize = 1 << 15;
    let chance: usize = input.bytes().map(usize::from).sum();
    let before_the_end =
        if chance.is_multiple_of(8) { chance / 8 % input.len() } else { READ_BLOCK };
    run(program, &(" ".repeat(READ_BLOCK.saturating_sub(before_the_end)) + input))
}

fn same_account(port: Program, request: &str, rust: &[String]) -> Result<(), Disagreement> {
    let account = Comparison::of("account").by("the C++");
    let reply = account.run(|| run(port, request))?;
    let mut lines = reply.lines();
    let expected = rust.iter().map(String::as_str).chain([""]);
    (1..).zip(expected).try_for_each(|(number, line)| {
        account.at(&[("line", number)]).same(|| lines.next().unwrap_or("(nothing)"), line)
    })
}

fn check_game(game: &Game) -> Result<(), Disagreement> {
    /// An account has each cell after each phase, so the heaviest games are left to their answer.
    const MOST_CELL_MOVES: usize = 30_000;
    let program = if game.rules() == Rules::Tower { Program::Tower } else { Program::Marbles };
    game.rules().check_program(|text| answer(program, text), game)?;
    if game.cells().len() * game.moves().len().max(6) > MOST_CELL_MOVES {
        return Ok(());
    }
    marbles::choices_of_horizons(game).iter().try_for_each(|chosen| {
        let mut rust = Vec::new();
        let Ok(()) = marbles::tell::<Infallible>(Kernel::best(), game, chosen, |line| {
            rust.push(line);
            Ok(())
        });
        same_account(Program::MarblesPort, &marbles::request(game, chosen), &rust)
    })
}

fn check_cases(cases: &Cases) -> Result<(), Disagreement> {
    Pinball.check_program(|text| answer(Program::Pinball, text), cases)?;
    let Some(board) = cases.0.last() else { return Ok(()) };
    [None, Some(0)].into_iter().try_for_each(|few| {
        let (request, rust) = pinball::of_engine(&mut Engine::new(), board, few);
        same_account(Program::PinballPort, &request, &pinball::up_to_the_best_score(&rust))
    })
}

fn tester<P: Puzzle>(
    puzzle: P,
    check: fn(&P::Input) -> Result<(), Disagreement>,
) -> Tester<'static, P::Input> {
    let tester = Tester::new(puzzle.subject(), || (), move |(), input| check(input).map(|()| []));
    guseul_fuzz::prepare(puzzle, tester)
}

thread_local! {
    static MARBLES: Tester<'static, Game> = tester(Rules::Marbles, check_game);
    static PINBALL: Tester<'static, Cases> = tester(Pinball, check_cases);
}

fn tell_of_coverage() {
    if option_env!("CPP_HAS_COVERAGE").is_none() {
        eprintln!(
            "note: the C++ was not built by clang, so it has no coverage to guide this search."
        );
    }
}

// The same bytes give the same game and boards as in the other two targets.
libfuzzer_sys::fuzz_target!(init: tell_of_coverage(), |bytes: &[u8]| {
    let game = Game::arbitrary_take_rest(Unstructured::new(bytes)).expect("any bytes are a game");
    if let Err(counterexample) = MARBLES.with(|tester| tester.test(&game)) {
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
