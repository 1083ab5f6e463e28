//! The check is seen to fail: each of its comparisons catches an engine that only it can.

use guseul::marbles::{self, fast::Position, Game, Move, Rules};
use guseul::pinball::{self, Board, Direction, Shot};
use guseul::testing::Symptom;

#[derive(Clone, Copy, PartialEq)]
enum Lie {
    None,
    Cell,
    ExtraCell,
    Points,
    Total,
    Shot,
    ShotOutsideTheSample,
    ShotsOfTenRowsFrom(usize),
    Best,
    BestShot,
    NoSuchShot,
    NoShot,
    PanicAtStart,
    PanicInPlay,
    PanicInTotal,
}

struct Marbles(Lie, Option<Position>, usize);

impl marbles::testing::Engine for Marbles {
    fn start(&mut self, game: &Game) {
        assert!(self.0 != Lie::PanicAtStart, "oops");
        (self.1, self.2) = (Some(Position::new(game)), 0);
    }

    fn play(&mut self, next: Move) -> u64 {
        self.2 += 1;
        assert!(self.0 != Lie::PanicInPlay || self.2 < 2, "oops");
        self.1.as_mut().unwrap().play(next).unwrap() + u64::from(self.0 == Lie::Points)
    }

    fn board(&self) -> Vec<u8> {
        let mut board = self.1.as_ref().unwrap().board();
        board[6] += u8::from(self.0 == Lie::Cell && self.2 == 2);
        board.extend((self.0 == Lie::ExtraCell).then_some(0));
        board
    }

    fn score(&mut self, game: &Game) -> u64 {
        assert!(self.0 != Lie::PanicInTotal, "oops");
        marbles::fast::score(game) + u64::from(self.0 == Lie::Total)
    }
}

/// A panic's place in this file is no part of what is asserted.
fn sentence(why: impl ToString) -> String {
    let why = why.to_string();
    why.split_once(" at tests").map_or(why.clone(), |(start, rest)| {
        format!("{start}: {}", rest.rsplit(' ').next().unwrap())
    })
}

#[test]
fn each_comparison_of_marbles_catches_its_own_lie() {
    let game = marbles::parse("3 2  0 0 2  1 0 1  1 2 1  2 1  1 1", Rules::Marbles).unwrap();
    // The liar comes second, since every engine must be looked at.
    let check = |lie| {
        marbles::testing::check(&game, &mut [Lie::None, lie].map(|lie| Marbles(lie, None, 0)))
    };
    assert_eq!(check(Lie::None), Ok(4));
    for (lie, message) in [
        (Lie::Cell, "the cell at move 2, row 3, column 1: the engine has 2, and the reference 1"),
        (Lie::ExtraCell, "the number of cells at move 1: the engine has 10, and the reference 9"),
        (Lie::Points, "the points at move 1: the engine has 5, and the reference 4"),
        (Lie::Total, "the total score: the engine has 5, and the reference 4"),
        (Lie::PanicAtStart, "the first board: the engine panicked: oops"),
        (Lie::PanicInPlay, "the points at move 2: the engine panicked: oops"),
        (Lie::PanicInTotal, "the total score: the engine panicked: oops"),
    ] {
        assert_eq!(check(lie).map_err(sentence), Err(message.to_owned()));
    }
    let why = check(Lie::Cell).unwrap_err();
    let values = Symptom::Differs { found: "2".to_owned(), expected: "1".to_owned() };
    assert_eq!((why.what(), why.engine(), why.symptom()), ("cell", "the engine", &values));
    assert_eq!(why.place(), [("move", 2), ("row", 3), ("column", 1)]);
    assert_eq!(marbles::testing::check_score(&game, |_| 4), Ok(4));
    let wrong = marbles::testing::check_score(&game, |_| 3).map_err(sentence);
    assert_eq!(wrong.unwrap_err(), "the total score: the engine has 3, and the reference 4");
}

struct Pinball(Lie, Option<pinball::fast::Scores>);

const CORNER: Shot = Shot { row: 0, column: 0, direction: Direction::Up };

impl pinball::testing::Engine for Pinball {
    fn start(&mut self, board: &Board) {
        assert!(self.0 != Lie::PanicAtStart, "oops");
        self.1 = Some(pinball::fast::Engine::new().every_shot(board));
    }

    fn shoot(&mut self, shot: Shot) -> u64 {
        assert!(self.0 != Lie::PanicInPlay, "oops");
        match (self.0, shot) {
            (Lie::Shot, Shot { row: 1, column: 0, direction: Direction::Left }) => 0,
            (Lie::ShotOutsideTheSample, Shot { row: 9, column: 7, direction: Direction::Up }) => {
                1_000
            }
            (Lie::ShotsOfTenRowsFrom(first), _) if (first..first + 10).contains(&shot.row) => 0,
            _ => self.1.as_ref().unwrap().get(shot).unwrap(),
        }
    }

    fn best(&mut self, board: &Board) -> (u64, Option<Shot>) {
        assert!(self.0 != Lie::PanicInTotal, "oops");
        let best = pinball::fast::best(board);
        match self.0 {
            Lie::Best => (1, Some(CORNER)),
            Lie::BestShot => (best.score, Some(CORNER)),
            Lie::NoSuchShot => (best.score, Some(Shot { row: 7, ..CORNER })),
            Lie::NoShot => (best.score, None),
            _ => (best.score, best.shot),
        }
    }
}

#[test]
fn each_comparison_of_pinball_catches_its_own_lie() {
    let boards = pinball::parse("2  2 0 3 0 0  1 5").unwrap();
    let check =
        |lie| pinball::testing::check(&boards, &mut [Lie::None, lie].map(|lie| Pinball(lie, None)));
    assert_eq!(check(Lie::None), Ok(vec![3, 0]));
    for (lie, message) in [
        (Lie::Shot, "the shot left at case 1, row 2, column 1: the engine has 0, and the reference 1"),
        (Lie::Best, "the best score at case 1: the engine has 1, and the reference 3"),
        (Lie::BestShot, "the best shot up at case 1, row 1, column 1: the engine has Some(3), and the reference Some(1)"),
        (Lie::NoSuchShot, "the best shot up at case 1, row 8, column 1: the engine has Some(3), and the reference None"),
        (Lie::NoShot, "the number of shots at case 1: the engine has 0, and the reference 12"),
        (Lie::PanicAtStart, "the board at case 1: the engine panicked: oops"),
        (Lie::PanicInPlay, "the shot up at case 1, row 1, column 1: the engine panicked: oops"),
        (Lie::PanicInTotal, "the best score at case 1: the engine panicked: oops"),
    ] {
        assert_eq!(check(lie).map_err(sentence), Err(message.to_owned()));
    }
    let score = |engine: fn(&Board) -> u64| pinball::testing::check_score(&boards, engine);
    assert_eq!(score(|board| pinball::fast::best(board).score), Ok(vec![3, 0]));
    let wrong = score(|_| 3).map_err(sentence).unwrap_err();
    assert_eq!(wrong, "the best score at case 2: the engine has 3, and the reference 0");
}

#[test]
fn a_sample_has_shots_from_all_over_the_board_and_the_engines_best() {
    use guseul::internal::{pinball::board, Dice};
    let snake = pinball::testing::Cases(vec![board("snake", 40, &mut Dice::new(1, 0))]);
    let test = |lie| {
        let tester = pinball::testing::tester(move || vec![Pinball(lie, None)]);
        tester.shrink_for(std::time::Duration::ZERO).test(&snake)
    };
    test(Lie::None).unwrap();
    let message = test(Lie::ShotOutsideTheSample).unwrap_err().disagreement.to_string();
    assert!(
        message.contains("shot up at case 1, row 10, column 8: the engine has 1000"),
        "{message}"
    );
    for first in [0, 10, 20, 30] {
        let why = test(Lie::ShotsOfTenRowsFrom(first)).unwrap_err().disagreement;
        assert!(why.what().starts_with("shot"), "{why}");
    }
    let message = test(Lie::Best).unwrap_err().disagreement.to_string();
    assert_eq!(message, "the best score at case 1: the engine has 1, and the reference 159");
}

#[test]
fn a_whole_program_is_held_to_the_judges_output() {
    use guseul::internal::{marbles::random, Dice, Puzzle};
    for size in [3, 49] {
        let game = random(Rules::Tower, size, 3, &mut Dice::new(1, 0));
        let right = |text: &str| {
            format!("{}\n", marbles::fast::score(&marbles::parse(text, Rules::Tower).unwrap()))
        };
        Rules::Tower.check_program(right, &game).unwrap();
        let found = Rules::Tower.check_program(|_| "0".to_owned(), &game).unwrap_err();
        let right = marbles::reference::score(&game);
        let message = format!(r#"the output: the program has "0", and the reference "{right}\n""#);
        assert_eq!(found.to_string(), message);
    }
}

/// An engine with only the methods that are required.
struct Bare<E>(E);

impl marbles::testing::Engine for Bare<Marbles> {
    fn start(&mut self, game: &Game) {
        self.0.start(game);
    }

    fn play(&mut self, next: Move) -> u64 {
        self.0.play(next)
    }

    fn board(&self) -> Vec<u8> {
        self.0.board()
    }
}

impl pinball::testing::Engine for Bare<Pinball> {
    fn start(&mut self, board: &Board) {
        self.0.start(board);
    }

    fn shoot(&mut self, shot: Shot) -> u64 {
        self.0.shoot(shot)
    }
}

#[test]
fn the_required_methods_suffice_and_what_passed_is_measured() {
    let tester = marbles::testing::tester(|| vec![Bare(Marbles(Lie::None, None, 0))]);
    tester
        .test(&marbles::parse("3 2  0 0 2  1 0 1  1 2 1  2 1  1 1", Rules::Marbles).unwrap())
        .unwrap();
    assert_eq!(tester.coverage().to_string(), "1 input; largest N 3, M 2, score 4, waves 1");

    let tester = pinball::testing::tester(|| vec![Bare(Pinball(Lie::None, None))]);
    let cases = pinball::testing::Cases(pinball::parse("2  2 0 3 0 0  1 5").unwrap());
    tester.test(&cases).unwrap();
    assert_eq!(tester.coverage().to_string(), "1 input; largest N 2, T 2, score 3");
    let unstarted = &mut Bare(Pinball(Lie::None, None));
    assert_eq!(pinball::testing::Engine::best(unstarted, &cases.0[0]).0, 3);
    let no_engines: &mut [Pinball] = &mut [];
    assert_eq!(pinball::testing::check(&cases.0, no_engines), Ok(vec![3, 0]));
}

#[test]
fn the_check_says_how_many_shots_the_reference_played() {
    use guseul::internal::{pinball::Pinball, Extent, Puzzle};
    let cases = Pinball.parse("1  2 0 3 0 0").unwrap();
    let extent = |budget| Pinball.checker(budget)(&cases).unwrap().extent;
    assert_eq!(extent(u64::MAX), Extent::Whole);
    assert_eq!(extent(12), Extent::Shots { played: 3, in_all: 12 });
    assert_eq!(extent(1), Extent::Shots { played: 1, in_all: 12 });
}
