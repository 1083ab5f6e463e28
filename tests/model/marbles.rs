//! Marbles and tower: the line with its gaps, the queue and the points, after each phase of each move.

mod account;
mod link;

use crate::{assert_limits, assert_stored_answers, common, limit, port, run_model};
use guseul::internal::marbles::{horizons, largest_size, typical, Engine, Unrolled, MOST_MOVES};
use guseul::internal::{Dice, Puzzle, Recipe, Scale};
use guseul::marbles::fast::Kernel;
use guseul::marbles::{parse, Direction, Game, Invalid, Move, Rules};
use link::Link;
use quickcheck::{Gen, QuickCheck, TestResult};
use std::cell::RefCell;

const GAMES: [(&str, Rules); 2] = [("marbles", Rules::Marbles), ("tower", Rules::Tower)];

#[test]
#[ignore = "needs Lean and g++"]
fn the_models_print_the_stored_answers() {
    GAMES.iter().for_each(|(name, _)| assert_stored_answers(name));
}

#[test]
#[ignore = "needs Lean and g++"]
fn the_limits_are_the_models() {
    let strike = Move { direction: Direction::Up, reach: 1 };
    for (name, rules) in GAMES {
        let size = limit(3, |size| Game::new(rules, size, vec![], vec![]) != Err(Invalid::Size));
        let moves = limit(1, |moves| Game::new(rules, 3, vec![0; 9], vec![strike; moves]).is_ok());
        assert_limits(name, format!("N {size}, M {moves}"));
    }
}

/// The main theorem asks for a horizon for each move, and so must the engine.
#[test]
#[should_panic = "each move needs a horizon"]
fn the_engine_refuses_too_few_horizons() {
    let game = typical(Rules::Marbles, 5, 2, &mut Dice::new(1, 0));
    Engine::new(Kernel::best()).play_game(&game, &[u32::MAX]);
}

/// So the games that the other tests send are shown to meet the theorems' hypothesis.
#[test]
#[ignore = "needs Lean and g++"]
fn the_models_refuse_a_game_that_breaks_a_rule() {
    let broken = [
        "2 0  0 0 0 0",
        "3 0  4 0 0 0 0 0 0 0 0",
        "3 0  0 0 0 0 1 0 0 0 0",
        "3 1  0 0 0 0 0 0 0 0 0  1 2",
        "3 1  0 0 0 0 0 0 0 0 0  0 1",
        "3 1  0 0 0 0 0 0 0 0 0",
        "3 0  0 0 0 0 0 0 0 0 0  1 1",
    ];
    for input in broken {
        assert_eq!(run_model("marbles", "fast", input).status.code(), Some(2), "{input}");
    }
}

#[test]
#[ignore = "needs Lean and g++"]
fn stored_cases() {
    let mut link = Link::start(port("marbles"));
    for (name, rules) in GAMES {
        for case in common::cases(name) {
            let game = parse(&case.input, rules).unwrap();
            link.check(&game).unwrap_or_else(|why| panic!("{}: {why}", case.name));
        }
    }
}

#[test]
#[ignore = "needs Lean and g++"]
fn quickcheck_games() {
    thread_local!(static LINK: RefCell<Link> = RefCell::new(Link::start(port("marbles"))));
    fn agree(game: Game) -> TestResult {
        let checked = LINK.with_borrow_mut(|link| link.check(&game));
        checked.map_or_else(TestResult::error, |()| TestResult::passed())
    }
    for (largest, count) in [(7, 400), (20, 200), (100, 30)] {
        let mut search = QuickCheck::new().rng(Gen::from_size_and_seed(largest, 2026)).tests(count);
        search.quickcheck(agree as fn(Game) -> TestResult);
    }
}

#[test]
#[ignore = "needs Lean and g++"]
fn every_profile_at_the_judges_largest_size() {
    let mut link = Link::start(port("marbles"));
    for (index, profile) in Rules::PROFILES.iter().enumerate() {
        let recipe = Recipe {
            size: Some(largest_size(Rules::Marbles)),
            moves: Some(if index % 4 == 0 { MOST_MOVES } else { 10 }),
            ..Recipe::new(profile.name, Scale::Largest)
        };
        let game = Rules::Marbles.generate(&recipe, &mut Dice::new(index as u64, 0)).unwrap();
        link.check(&game).unwrap_or_else(|why| panic!("{}: {why}", profile.name));
    }
}

/// The model's integers have no width, so only a large game can show that the Rust narrows none on the way.
#[test]
#[ignore = "needs Lean and g++"]
fn a_run_a_gap_a_strike_and_a_score_too_large_for_narrow_integers() {
    let line = [&[1, 2, 1], &vec![3; 70_000][..], &[1, 1, 2, 2, 2, 2, 1, 3]].concat();
    let moves = vec![Move { direction: Direction::Up, reach: 140 }];
    let game = Unrolled { rules: Rules::Tower, size: 281, line, moves }.into_game();
    Link::start(port("marbles"))
        .check_fast(&game, &[u32::MAX])
        .unwrap_or_else(|why| panic!("{why}"));
}

#[test]
#[ignore = "needs Lean and g++"]
fn a_long_game() {
    let game = typical(Rules::Tower, 15, 2_000, &mut Dice::new(1, 0));
    let checked = Link::start(port("marbles")).check_fast(&game, &horizons(game.moves()));
    checked.unwrap_or_else(|why| panic!("{why}"));
}
