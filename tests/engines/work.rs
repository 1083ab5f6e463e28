//! The shortcuts that change how much work is done, but never an answer. Work is counted, not timed.

use guseul::dice::Dice;
use guseul::marbles::fast::{horizons, Engine, Kernel};
use guseul::marbles::{self, Game, Rules};
use guseul::pinball::{self, Board, Cases, Pinball};
use guseul::puzzle::Puzzle;

/// A horizon that is too near costs a replay.
#[test]
fn horizons_suffice_for_random_games_and_save_a_third() {
    let game = marbles::generate::random(Rules::Marbles, 49, 20_000, &mut Dice::new(2, 0));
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
fn only_a_few_tracks_of_a_random_board_are_walked() {
    let mut engine = pinball::fast::Engine::new();
    for (seed, profile) in (0..100).zip(["sparse", "dense"].into_iter().cycle()) {
        engine.best(&pinball::generate::board(profile, 100, &mut Dice::new(seed, 0)));
    }
    let walked = engine.cycles_scored();
    assert!((100..400).contains(&walked), "{walked} tracks were walked on 100 boards");
}

/// This is what keeps the engine linear.
#[test]
fn no_track_is_walked_twice() {
    // Two loops of four slopes: neither rules the other out, since each scores 4 of a possible 9.
    #[rustfmt::skip]
    let cells = vec![
        2, 0, 3, 5, 5,
        1, 0, 4, 5, 5,
        5, 5, 5, 5, 5,
        5, 5, 2, 0, 3,
        5, 5, 1, 0, 4,
    ];
    let (board, mut engine) = (Board::new(5, cells).unwrap(), pinball::fast::Engine::new());
    assert_eq!((engine.best(&board).score, engine.cycles_scored()), (4, 2));
}

/// `work` steers the stress tester and the progress bar, and comes from the fast engines.
#[test]
fn work_is_what_the_reference_does() {
    for game in crate::drawn::<Game>().take(300) {
        let mut done = 0;
        game.rules().reference(&game, |work| done += work);
        assert_eq!(game.rules().work(&game), done);
    }
    for board in crate::drawn::<Board>().take(300) {
        let mut done = board.cells().len() as u64;
        pinball::reference::Grid::new(&board).best(|_| done += 1);
        assert_eq!(Pinball.work(&Cases(vec![board])), done);
    }
}
