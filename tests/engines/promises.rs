//! What `cargo doc` shows of the library.

use guseul::testing::{Case, Counterexample, Coverage, Disagreement, Effort, Tester};
use guseul::{marbles, pinball, ParseError};
use marbles::{Game, Move, Rules};
use pinball::testing::Cases;
use pinball::{Board, Shot};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::time::Duration;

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

type Searched<Input> = Result<Coverage, Box<Counterexample<Input>>>;

fn is_value<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn is_report<T: Clone + std::error::Error + Send + Sync>() {}
fn is_printed<T: Clone + Debug + Display + Eq>() {}
fn is_testable<T: quickcheck::Testable>() {}

fn game() -> Game {
    marbles::parse("3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n", Rules::Marbles).unwrap()
}

fn boards() -> Vec<Board> {
    pinball::parse("1\n2\n0 3\n0 0\n").unwrap()
}

#[test]
fn marbles_is_played_step_by_step() {
    use marbles::fast::{Kernel, Position};
    use marbles::reference::{spiral, watch, Grid, Place, Run, Step};
    let (game, places): (Game, Vec<Place>) = (game(), spiral(3));
    assert_eq!((places.len(), places[0]), (8, (1_usize, 0_usize)));
    let mut steps = Vec::new();
    let score: u64 = watch(&game, |step: Step<'_>, _: &Grid| match step {
        Step::Strike(Move { .. }, struck) => assert_eq!(struck, [(2, 1)]),
        Step::Roll => {}
        Step::Wave(runs) | Step::Split(runs) => steps.extend(runs.iter().copied()),
    });
    let [Run { start: 0_usize, length: 4_usize, colour: 1_u8, .. }] = steps[..] else {
        panic!("{steps:?}")
    };
    let mut grid = Grid::new(&game).clone();
    let points: Result<u64, marbles::Invalid> = grid.play(game.moves()[0]);
    assert_eq!((score, points, grid.score(), grid.line().max()), (4, Ok(4), 4, Some(0_u8)));
    for mut position in [Position::new(&game), Position::with_kernel(&game, Kernel::best())] {
        assert_eq!(position.play(game.moves()[0]), points);
        assert_eq!((position.board(), position.score()), (grid.board(), 4));
    }
    is_plain::<Kernel>();
    assert_eq!(Kernel::best().to_string(), Kernel::best().name());
}

#[test]
fn pinball_is_played_step_by_step() {
    use pinball::reference::{Cell, Grid, Place, Step};
    use pinball::Direction::{Down, Right};
    let grid = Grid::new(&boards()[0]).clone();
    let mut steps = Vec::new();
    let shot = Shot { row: 0, column: 0, direction: Right };
    assert_eq!(grid.shoot(shot, |step: Step| steps.push(step)), Some(3_u64));
    let Step { place, cell, exit, arriving, leaving, score, .. } = steps[0];
    let at: Place = (0_i32, 1_i32);
    assert_eq!((place, cell, exit), (at, Cell::Block(3_i8), at));
    assert_eq!((arriving, leaving, score), (Right, Down, 1_u64));
    assert_eq!((grid.shots().count(), grid.best(|_: Step| {}).score), (12, 3));
    let is_wall = match grid.cell((-1, 0)) {
        Cell::Wall => true,
        Cell::Empty | Cell::Block(_) | Cell::Wormhole(_) | Cell::BlackHole => false,
    };
    assert!(is_wall);
}

/// It borrows, and cannot go to another thread.
struct Mine<'a, Inner>(Option<Inner>, &'a std::cell::Cell<u64>);

impl marbles::testing::Engine for Mine<'_, marbles::fast::Position> {
    fn start(&mut self, game: &Game) {
        self.0 = Some(marbles::fast::Position::new(game));
    }

    fn play(&mut self, next: Move) -> u64 {
        self.0.as_mut().unwrap().play(next).unwrap() + self.1.get()
    }

    fn board(&self) -> Vec<u8> {
        self.0.as_ref().unwrap().board()
    }

    fn name(&self) -> String {
        "mine".to_owned()
    }
}

impl pinball::testing::Engine for Mine<'_, pinball::fast::Scores> {
    fn start(&mut self, board: &Board) {
        self.0 = Some(pinball::fast::Engine::new().every_shot(board));
    }

    fn shoot(&mut self, shot: Shot) -> u64 {
        self.0.as_ref().unwrap().get(shot).unwrap() + self.1.get()
    }
}

#[test]
fn a_marbles_engine_is_checked_and_searched() {
    use marbles::testing::{check, check_score, fast_engines, Engine, FastEngine, Search};
    is_value::<Search>();
    let excess = std::cell::Cell::new(0);
    let mine = || vec![Mine::<marbles::fast::Position>(None, &excess)];
    let mut ours: Vec<FastEngine> = fast_engines();
    let checked: [Result<u64, Disagreement>; 3] =
        [check(&game(), &mut ours), check(&game(), &mut mine()), check_score(&game(), |_| 4)];
    assert_eq!((checked, ours[0].score(&game())), ([Ok(4), Ok(4), Ok(4)], 4));

    let search: Result<Search, marbles::Invalid> = Search::new(Rules::Tower).within(5..=5, 2..=2);
    let search: Search = search.unwrap().tidy_boards().seed(1_u64).effort(Effort::Inputs(9));
    let passed: [Searched<Game>; 2] = [search.run(mine), search.run_score(marbles::fast::score)];
    for coverage in passed.map(Result::unwrap) {
        let largest = ["N", "M", "T"].map(|measure| coverage.largest(measure));
        assert_eq!((coverage.inputs(), largest), (9, [Some(5), Some(2), None]));
        assert!(coverage.largest("score").is_some());
    }
    assert!(search.run(mine).unwrap().largest("waves").is_some());
    excess.set(1);
    let found = search.run(mine).unwrap_err();
    assert!(found.disagreement.to_string().contains("mine"));
    assert_eq!((found.case.input.size(), found.case.input.moves().len()), (5, 2));
}

#[test]
fn a_pinball_engine_is_checked_and_searched() {
    use pinball::testing::{check, check_score, fast_engines, Engine, FastEngine, Search};
    is_value::<Search>();
    let excess = std::cell::Cell::new(0);
    let mine = || vec![Mine::<pinball::fast::Scores>(None, &excess)];
    let mut ours: Vec<FastEngine> = fast_engines();
    let checked: [Result<Vec<u64>, Disagreement>; 3] =
        [check(&boards(), &mut ours), check(&boards(), &mut mine()), check_score(&boards(), |_| 3)];
    assert_eq!(checked, [Ok(vec![3]), Ok(vec![3]), Ok(vec![3])]);
    let best: (u64, Option<Shot>) = ours[0].best(&boards()[0]);
    assert_eq!((best.0, mine()[0].name().is_empty()), (3, false));

    let searches: [Result<Search, pinball::Invalid>; 2] =
        [Search::new(), Search::default()].map(|search| search.within(6..=6));
    for search in searches {
        let search: Search = search.unwrap().seed(1_u64).effort(Effort::Inputs(9));
        let passed: [Searched<Cases>; 2] =
            [search.run(mine), search.run_score(|board| pinball::fast::best(board).score)];
        for coverage in passed.map(Result::unwrap) {
            assert_eq!((coverage.inputs(), coverage.largest("N")), (9, Some(6)));
            assert!(coverage.largest("T").and(coverage.largest("score")).is_some());
        }
        assert_eq!(search.run_score(|_| u64::MAX).unwrap_err().case.input.0[0].size(), 6);
    }
    is_drawn::<Cases>();
    is_printed::<Cases>();
    assert_eq!(Cases(boards()).to_string(), "1\n2\n0 3\n0 0\n");
}

/// Code that is generic over the input needs no more bounds than these.
fn tested<'a, Input: Clone + Send>(tester: Tester<'a, Input>, input: &Input) -> Searched<Input> {
    let tester: Tester<'a, Input> = tester.shrink_for(Duration::from_secs(600));
    let tester = tester.on_hang(|_: Counterexample<Input>| {});
    tester.test(input).map(|()| tester.coverage())
}

#[test]
fn a_tester_reports_and_saves_a_counterexample() {
    is_testable::<Tester<'static, Game>>();
    is_testable::<Tester<'static, Cases>>();
    is_error::<Disagreement>();
    is_report::<Counterexample<Game>>();
    is_value::<(Case<Game>, Counterexample<Cases>, Coverage, Disagreement, Effort)>();
    is_printed::<Coverage>();
    assert_eq!(Effort::default(), Effort::Inputs(5_000));
    assert_ne!(Effort::default(), Effort::Time(Duration::ZERO));

    let ours = pinball::testing::tester(pinball::testing::fast_engines);
    let mut coverage = Coverage::default();
    coverage.merge(&tested(ours, &Cases(boards())).unwrap());
    assert_eq!((coverage.inputs(), coverage.largest("score")), (1, Some(3)));

    let excess = std::cell::Cell::new(1);
    let mine = || vec![Mine::<marbles::fast::Position>(None, &excess)];
    let found = *tested(marbles::testing::tester(mine), &game()).unwrap_err();
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("promised");
    let saved: std::io::Result<Vec<PathBuf>> = found.save(&folder);
    let [path] = &saved.unwrap()[..] else { panic!("one input is saved") };
    assert!(path.file_name().unwrap().to_str().unwrap().starts_with("marbles-fuzz-"));
    assert!(found.to_string().ends_with(&found.case.input.to_string()));

    let Counterexample { case: Case { input, output, .. }, earlier, is_minimal, .. } = found;
    let (_, earlier): (Disagreement, Option<Case<Game>>) = (found.disagreement, earlier);
    let read = |extension| std::fs::read_to_string(path.with_extension(extension)).unwrap();
    assert_eq!([read("in"), read("out")], [input.to_string(), output]);
    assert!(is_minimal && earlier.is_none());
}
