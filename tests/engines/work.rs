//! The shortcuts that change how much work is done, but never an answer. Work is counted, not timed.

use guseul::internal::marbles::{engine_after, horizons, Engine, Unrolled};
use guseul::internal::pinball::{Cases, Pinball};
use guseul::internal::Dice;
use guseul::internal::Puzzle;
use guseul::marbles::fast::Kernel;
use guseul::marbles::{self, Direction, Game, Move, Rules};
use guseul::pinball::{self, Board};

/// A horizon that is too near costs a replay.
#[test]
fn horizons_suffice_for_random_games_and_save_a_third() {
    let game = guseul::internal::marbles::random(Rules::Marbles, 49, 20_000, &mut Dice::new(2, 0));
    let mut engine = Engine::new(Kernel::best());
    engine.start(&game);
    let mut written = 0;
    for (&next, horizon) in game.moves().iter().zip(horizons(game.moves())) {
        assert!(engine.play_within(next, horizon).is_some());
        written += engine.marbles().len();
    }
    assert!(written < 20_000 * 1_600, "{written} marbles were written");
}

#[test]
fn a_horizon_lies_a_margin_past_the_farthest_cell_of_the_next_strike() {
    let before = |direction, reach| horizons(&[Move { direction, reach }; 2]);
    assert_eq!(before(Direction::Left, 2), [9 + 24, 0]);
    assert_eq!(before(Direction::Up, 1_000), [2_001 * 2_001 - 1_002 + 24, 0]);
}

#[test]
fn only_a_few_tracks_of_a_random_board_are_walked() {
    let mut engine = pinball::fast::Engine::new();
    for (seed, profile) in (0..100).zip(["sparse", "dense"].into_iter().cycle()) {
        engine.best(&guseul::internal::pinball::board(profile, 100, &mut Dice::new(seed, 0)));
    }
    let [walked, scored] = engine.laps_run();
    assert!((100..400).contains(&scored), "{scored} tracks were scored on 100 boards");
    assert!(walked < 800, "{walked} tracks were walked on 100 boards");
}

fn best_and_laps(rows: &str) -> (u64, [u64; 2]) {
    let mut engine = pinball::fast::Engine::new();
    let score = engine.best(&pinball::parse(format!("1 5 {rows}")).unwrap()[0]).score;
    (score, engine.laps_run())
}

#[test]
fn a_track_is_walked_once_and_scored_only_if_it_could_win() {
    // Two loops of four slopes, and two tracks of one: the second of each could only tie.
    let loops = "2 0 3 5 5  1 0 4 5 5  5 5 5 5 5  5 5 2 0 3  5 5 1 0 4";
    assert_eq!(best_and_laps(loops), (4, [2, 1]));
    let tracks = "2 0 5 5 5  0 5 5 5 5  5 5 5 5 5  5 5 5 5 0  5 5 5 0 4";
    assert_eq!(best_and_laps(tracks), (3, [2, 1]));
    // A square is no slope.
    let squares = "5 0 5 0 5  0 5 0 5 0  5 0 5 0 5  0 5 0 5 0  5 0 5 0 5";
    assert_eq!(best_and_laps(squares), (1, [1, 1]));
}

/// A million gaps open in one wave. Closing each of them apart would take hours.
#[test]
fn neighbouring_gaps_are_closed_as_one() {
    let size = 2001;
    let mut cells = vec![0; size * size];
    for (at, (row, column)) in marbles::reference::spiral(size).into_iter().enumerate().skip(1) {
        cells[row * size + column] = 1 + ((at - 1) / 4 % 2) as u8;
    }
    let moves = vec![Move { direction: Direction::Left, reach: 1 }];
    let game = Game::new(Rules::Marbles, size, cells, moves).unwrap();
    // All marbles explode, except the three 2s that end the line.
    let all: u64 = game.cells().iter().copied().map(u64::from).sum();
    assert_eq!(marbles::fast::score(&game), all - 6);
}

/// Half the board explodes at once. Then cascades of every depth end beside that gap, on either side.
#[test]
fn a_wide_gap_is_crossed_in_one_step() {
    for (size, is_gap_inside) in [(101, true), (101, false), (501, true), (501, false)] {
        let game = crate::common::beside_a_wide_gap(size, is_gap_inside);
        let (engine, score) = engine_after(&game, 1);
        assert_eq!(score, marbles::reference::score(&game));
        let (waves, steps) = (engine.work().waves, engine.work().steps);
        assert!(waves > size as u64 / 4 && steps < (size * size) as u64, "{steps} in {waves}");
    }
}

/// A counter that stood still would pass every bound.
#[test]
fn the_counters_count() {
    // The first wave leaves two gaps and a hop. The second crosses both gaps, and hops again.
    let line = vec![3, 3, 2, 2, 2, 2, 1, 1, 3, 3, 3, 3, 1, 1, 3];
    let moves = vec![Move { direction: Direction::Left, reach: 1 }];
    let game = Unrolled { rules: Rules::Marbles, size: 5, line, moves }.into_game();
    let (mut engine, _) = engine_after(&game, 1);
    assert_eq!((engine.work().waves, engine.work().steps), (2, 4));
    engine.start(&game);
    assert_eq!((engine.work().waves, engine.work().steps), (0, 0));

    // Two laps of a loop of six cells.
    let mut engine = pinball::fast::Engine::new();
    engine.best(&pinball::parse("1 3  2 0 3  1 0 4  5 5 5").unwrap()[0]);
    assert_eq!(engine.work(), if cfg!(debug_assertions) { 12 } else { 0 });
}

/// `work` steers the stress tester and the progress bar, and comes from the fast engines.
#[test]
fn work_is_what_the_reference_does() {
    for game in crate::drawn::<Game>().take(300) {
        let mut done = 0;
        game.rules().reference(&game, |work| done += work);
        assert_eq!(game.rules().work(&game), done);
    }
    for board in crate::drawn_up_to::<Board>(30).take(300) {
        let mut done = board.cells().len() as u64;
        pinball::reference::Grid::new(&board).best(|_| done += 1);
        assert_eq!(Pinball.work(&Cases(vec![board])), done);
    }
}
