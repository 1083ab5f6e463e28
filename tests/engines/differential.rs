//! The one differential check, on stored, drawn and hand-made inputs.

use crate::common::{cases, corpus};
use crate::holds;
use guseul::internal::differential::check;
use guseul::internal::pinball::{Cases, Pinball};
use guseul::internal::Dice;
use guseul::internal::{Disagreement, Puzzle};
use guseul::marbles::{self, Direction, Game, Move, Rules};
use guseul::pinball::{self};
use std::cell::RefCell;

thread_local! {
    static MARBLES: RefCell<<Rules as Puzzle>::Engines> = RefCell::default();
    static PINBALL: RefCell<<Pinball as Puzzle>::Engines> = RefCell::default();
}

fn marbles_agree(game: Game) -> Result<(), Disagreement> {
    let answers = MARBLES.with_borrow_mut(|engines| check(game.rules(), &game, engines))?;
    // The check steps through the engines, so it does not pass through the library's wrappers.
    for score in [marbles::reference::score, marbles::fast::score] {
        assert_eq!([score(&game)], answers[..]);
    }
    Ok(())
}

fn pinball_agrees(cases: Cases) -> Result<(), Disagreement> {
    let answers = PINBALL.with_borrow_mut(|engine| check(Pinball, &cases, engine))?;
    for best in [pinball::reference::best, pinball::fast::best] {
        assert_eq!(cases.0.iter().map(|board| best(board).score).collect::<Vec<_>>(), answers);
    }
    Ok(())
}

fn stored_cases_have_their_answers<P: Puzzle>(puzzle: P) {
    for case in cases(puzzle.name()) {
        let answers =
            check(puzzle, &puzzle.parse(&case.input).unwrap(), &mut P::Engines::default()).unwrap();
        assert_eq!(puzzle.output(&answers), case.output, "{}", case.name);
    }
}

#[test]
fn samples_and_regression_cases() {
    stored_cases_have_their_answers(Rules::Marbles);
    stored_cases_have_their_answers(Rules::Tower);
    stored_cases_have_their_answers(Pinball);
}

#[test]
fn quickcheck_marbles() {
    holds(5_000, marbles_agree as fn(_) -> _);
}

#[test]
fn quickcheck_pinball() {
    holds(3_000, pinball_agrees as fn(_) -> _);
}

#[test]
fn fuzz_corpus() {
    let games: Vec<Game> = corpus("marbles");
    assert!(
        games.iter().any(|game| game.size() == 49),
        "the fuzzer reaches the judge's largest board"
    );
    games.into_iter().try_for_each(marbles_agree).unwrap();
    corpus("pinball").into_iter().try_for_each(pinball_agrees).unwrap();
}

/// Each pattern is slid along the line, across the kernels' 32- and 64-cell boundaries and under each
/// strike.
#[test]
fn patterns_at_every_offset() {
    for pattern in
        ["1122221133331", "111222333111", "1112111", "11022011", "1111222233331111", "3311221133"]
    {
        for (offset, direction) in
            (0..168).zip([Direction::Up, Direction::Left, Direction::Down].into_iter().cycle())
        {
            let line =
                (0..offset).map(|at| 2 + at % 2).chain(pattern.bytes().map(|digit| digit - b'0'));
            marbles_agree(two_strikes_on(line, direction)).unwrap();
        }
    }
}

/// The first roll leaves old marbles behind the line's new end, at every distance from a block's end.
#[test]
fn a_roll_leaves_nothing_behind_at_any_length() {
    for gap in 0..168 {
        let line = (0..168).map(|at| if at < gap { 0 } else { 1 + at / 3 % 3 });
        for direction in [Direction::Up, Direction::Left, Direction::Down] {
            marbles_agree(two_strikes_on(line.clone(), direction)).unwrap();
        }
    }
}

fn two_strikes_on(line: impl Iterator<Item = u8>, direction: Direction) -> Game {
    let mut cells = vec![0; 13 * 13];
    for ((row, column), marble) in marbles::reference::spiral(13).into_iter().zip(line) {
        cells[row * 13 + column] = marble;
    }
    let moves = vec![Move { direction, reach: 6 }, Move { direction: Direction::Right, reach: 6 }];
    Game::new(Rules::Tower, 13, cells, moves).unwrap()
}

#[test]
fn long_games_and_large_boards() {
    let dice = &mut Dice::new(1, 0);
    marbles_agree(guseul::internal::marbles::random(Rules::Marbles, 49, 1_200, dice)).unwrap();
    marbles_agree(guseul::internal::marbles::random(Rules::Tower, 301, 8, dice)).unwrap();
    marbles_agree(guseul::internal::marbles::deepest_cascade(Rules::Marbles, 49, 3, dice)).unwrap();
    let boards = [
        ("dense", 129),
        ("sparse", 64),
        ("crowded", 200),
        ("snake", 30),
        ("dense", 1),
        ("slopes", 65),
    ];
    pinball_agrees(Cases(
        boards.map(|(profile, size)| guseul::internal::pinball::board(profile, size, dice)).into(),
    ))
    .unwrap();
}
