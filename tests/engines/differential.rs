//! Our engines against the reference, on stored, drawn and hand-made inputs.

use crate::common::{cases, corpus};
use crate::holds;
use guseul::internal::pinball::{Cases, Pinball};
use guseul::internal::{Dice, Puzzle, Recipe, Scale};
use guseul::marbles::{self, Direction, Game, Move, Rules};
use guseul::pinball;
use guseul::testing::Coverage;

/// One set of engines takes the cases in order, so a pair that shows state left over still does.
fn stored_cases_have_their_answers<P: Puzzle>(puzzle: P) {
    let mut check = puzzle.checker(u64::MAX);
    for case in cases(puzzle.name()) {
        let checked = check(&puzzle.parse(&case.input).unwrap());
        let answers = checked.unwrap_or_else(|why| panic!("{}: {why}", case.name)).answers;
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
    holds(5_000, Rules::Marbles.tester());
}

#[test]
fn quickcheck_pinball() {
    holds(3_000, Pinball.tester());
}

/// The best score rests on one odd cell only where there is little else.
#[test]
fn quickcheck_tiny_pinball_boards() {
    crate::holds_up_to(5, 40_000, Pinball.tester());
}

fn agree<P: Puzzle>(puzzle: P, inputs: impl IntoIterator<Item = P::Input>) -> Coverage {
    let tester = puzzle.tester();
    inputs.into_iter().for_each(|input| tester.test(&input).unwrap());
    tester.coverage()
}

#[test]
fn fuzz_corpus() {
    assert!(agree(Rules::Marbles, corpus::<Game>("marbles")).largest("N") >= Some(49));
    assert!(agree(Pinball, corpus::<Cases>("pinball")).largest("N") >= Some(65));
}

/// Each profile, but for the mixtures and those `left_out`, at each N and M of `shapes`.
fn sweep<P: Puzzle>(puzzle: P, left_out: &[&str], shapes: &[(usize, Option<usize>)]) -> Coverage {
    let names = P::PROFILES.iter().map(|profile| profile.name);
    let names = names.filter(|name| !["mixed", "wild"].contains(name) && !left_out.contains(name));
    let recipes = names.flat_map(|name| {
        shapes.iter().map(move |&(size, moves)| Recipe {
            size: Some(size),
            moves,
            cases: Some(1),
            ..Recipe::new(name, Scale::Tiny)
        })
    });
    let generate = |(recipe, seed)| puzzle.generate(&recipe, &mut Dice::new(seed, 0)).unwrap();
    agree(puzzle, recipes.zip(0..).map(generate))
}

#[test]
fn every_marbles_profile_at_every_size_of_the_judges() {
    for (rules, largest) in [(Rules::Marbles, 49), (Rules::Tower, 25)] {
        let sizes = (3..=largest).step_by(2);
        let shapes: Vec<_> = sizes.flat_map(|size| [(size, Some(2)), (size, Some(100))]).collect();
        let reached = sweep(rules, &[], &shapes);
        assert_eq!(reached.inputs(), 14 * shapes.len() as u64);
        assert_eq!([reached.largest("N"), reached.largest("M")], [Some(largest as u64), Some(100)]);
        assert!(reached.largest("waves") > Some(largest.pow(2) as u64 / 5), "{reached}");
    }
}

#[test]
fn every_pinball_profile_at_every_size_of_the_judge() {
    let reached = sweep(Pinball, &[], &(1..=100).map(|size| (size, None)).collect::<Vec<_>>());
    assert_eq!((reached.inputs(), reached.largest("N")), (1_600, Some(100)));
    assert!(reached.largest("score") > Some(19_000), "{reached}");
}

#[test]
fn marbles_past_sixteen_bits() {
    let deep = ["cascade", "chain", "deepest", "late"];
    let wide = sweep(Rules::Tower, &deep, &[(129, Some(6)), (291, Some(3)), (531, Some(2))]);
    assert!(wide.largest("score") > Some(1 << 16), "{wide}");
    sweep(Rules::Marbles, &[], &[(7, Some(600)), (25, Some(300))]);

    let game = |(size, moves)| {
        guseul::internal::marbles::random(Rules::Tower, size, moves, &mut Dice::new(1, 0))
    };
    let long = agree(Rules::Tower, [(49, 1_200), (5, 70_000)].map(game));
    assert!(long.largest("M") > Some(1 << 16) && long.largest("score") > Some(1 << 16), "{long}");
}

#[test]
fn pinball_past_sixteen_bits() {
    // A failure on a board of long shots would take the reference minutes to confirm.
    let reached =
        sweep(Pinball, &["snake", "maze", "broken"], &[(128, None), (129, None), (270, None)]);
    assert!(reached.largest("score") > Some(1 << 17), "{reached}");
}

/// The check steps through the engines, so it does not pass through these.
#[test]
fn the_one_call_functions_give_the_same_scores() {
    for game in crate::drawn::<Game>().take(500) {
        let expected = marbles::testing::check_score(&game, marbles::fast::score).unwrap();
        let mut position = marbles::fast::Position::new(&game);
        let mut grid = marbles::reference::Grid::new(&game);
        for &next in game.moves() {
            assert_eq!((position.play(next), position.board()), (grid.play(next), grid.board()));
        }
        assert_eq!([position.score(), grid.score()], [expected; 2]);
    }
    for Cases(boards) in crate::drawn_up_to(20).take(500) {
        pinball::testing::check_score(&boards, |board| pinball::fast::best(board).score).unwrap();
    }
}

/// Each pattern is slid along the line, across the kernels' 32- and 64-cell boundaries and under each
/// strike.
#[test]
fn patterns_at_every_offset() {
    for pattern in
        ["1122221133331", "111222333111", "1112111", "11022011", "1111222233331111", "3311221133"]
    {
        let directions = [Direction::Up, Direction::Left, Direction::Down].into_iter().cycle();
        let game = |(offset, direction)| {
            let line =
                (0..offset).map(|at| 2 + at % 2).chain(pattern.bytes().map(|digit| digit - b'0'));
            two_strikes_on(line, direction)
        };
        agree(Rules::Tower, (0..168).zip(directions).map(game));
    }
}

/// The first roll leaves old marbles behind the line's new end, at every distance from a block's end.
#[test]
fn a_roll_leaves_nothing_behind_at_any_length() {
    let games = |gap| {
        let line = (0..168).map(move |at| if at < gap { 0 } else { 1 + at / 3 % 3 });
        [Direction::Up, Direction::Left, Direction::Down]
            .map(|way| two_strikes_on(line.clone(), way))
    };
    agree(Rules::Tower, (0..168).flat_map(games));
}

fn two_strikes_on(line: impl Iterator<Item = u8>, direction: Direction) -> Game {
    let moves = vec![Move { direction, reach: 6 }, Move { direction: Direction::Right, reach: 6 }];
    let (rules, line) = (Rules::Tower, line.collect());
    guseul::internal::marbles::Unrolled { rules, size: 13, line, moves }.into_game()
}
