//! What release 024f8e1 documented of the library. Nothing here may be edited to make a change pass.

use guseul::{marbles, pinball, ParseError};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

fn is_plain<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
fn is_input<T: Clone + Debug + Display + Eq + Hash + Send + Sync>() {}
fn is_error<T: Clone + Eq + Error + Send + Sync>() {}
fn is_drawn<T: quickcheck::Arbitrary + for<'a> arbitrary::Arbitrary<'a>>() {}

#[test]
fn marbles_keeps_its_interface() {
    use marbles::fast::{self, Kernel};
    use marbles::{reference, Direction, Game, Invalid, Move, Rules};
    is_plain::<(Rules, Direction, Move)>();
    is_input::<Game>();
    is_drawn::<Game>();
    is_error::<Invalid>();

    let moves: Vec<Move> = vec![Move { direction: Direction::Down, reach: 1_u16 }];
    let cells: Vec<u8> = vec![0, 0, 0, 1, 0, 1, 1, 2, 1];
    let built: Result<Game, Invalid> = Game::new(Rules::Marbles, 3, cells.clone(), moves.clone());
    let text = "3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n";
    let parsed: Result<Game, ParseError> = marbles::parse(text, Rules::Marbles);
    let game = built.unwrap();
    assert_eq!((&parsed.unwrap(), game.to_string().as_str()), (&game, text));
    let parts: (Rules, usize, &[u8], &[Move]) =
        (game.rules(), game.size(), game.cells(), game.moves());
    assert_eq!(parts, (Rules::Marbles, 3, &cells[..], &moves[..]));

    let kernels = [Kernel::best(), Kernel::named("portable").unwrap()];
    for kernel in Kernel::available().chain(kernels) {
        let name: &'static str = kernel.name();
        assert_eq!((format!("{kernel:?}").as_str(), fast::score_with(&game, kernel)), (name, 4));
    }
    let scorers: [fn(&Game) -> u64; 2] = [fast::score, reference::score];
    assert_eq!(scorers.map(|score| score(&game)), [4, 4]);

    let directions = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    assert_eq!([1_i64, 2, 3, 4].map(|code| Rules::Marbles.direction(code)), directions.map(Some));
    assert_eq!([3_i64, 1, 2, 0].map(|code| Rules::Tower.direction(code)), directions.map(Some));
}

#[test]
fn pinball_keeps_its_interface() {
    use pinball::fast::{self, Engine, Scores};
    use pinball::{reference, Best, Board, Direction, Invalid, Shot};
    is_plain::<(Direction, Shot)>();
    is_input::<Board>();
    is_drawn::<Board>();
    is_error::<Invalid>();

    let built: Result<Board, Invalid> = Board::new(2, vec![0_i8, 3, 0, 0]);
    let parsed: Result<Vec<Board>, ParseError> = pinball::parse(b"1\n2\n0 3\n0 0\n");
    let board = built.unwrap();
    assert_eq!(parsed.unwrap(), std::slice::from_ref(&board));
    assert_eq!((board.size(), board.to_string().as_str()), (2, "2\n0 3\n0 0\n"));
    assert_eq!(board.clone().into_cells(), board.cells());

    let shot = Shot { row: 0_usize, column: 0_usize, direction: Direction::Right };
    let solvers: [fn(&Board) -> Best; 3] =
        [fast::best, reference::best, |board| Engine::default().best(board)];
    assert_eq!(solvers.map(|best| best(&board).score), [3_u64; 3]);
    let scores: Scores = Engine::new().every_shot(&board).clone();
    assert_eq!([scores.get(shot), reference::score(&board, shot)], [Some(3_u64); 2]);
    assert_eq!((Best::default().score, Best::default().shot), (0, None));
    assert_eq!(Direction::ALL, [Direction::Up, Direction::Right, Direction::Down, Direction::Left]);
}

#[test]
fn an_error_keeps_its_position() {
    is_error::<ParseError>();
    let error = pinball::parse("1\n2\n0 3\n0 x\n").unwrap_err();
    let (position, message): (Option<(usize, usize)>, &str) = (error.position(), error.message());
    assert_eq!(position, Some((4, 3)));
    assert_eq!(error.to_string(), format!("line 4, column 3: {message}"));
}
