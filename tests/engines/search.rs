//! The search for other people's engines: its bounds, its shrinking and its reports.

use crate::new_folder;
use guseul::marbles::testing::{fast_engines, tester, Engine, Search};
use guseul::marbles::{self, fast, Game, Invalid, Move, Rules};
use guseul::pinball;
use guseul::testing::Effort;
use std::cell::RefCell;
use std::time::Duration;

#[test]
fn right_engines_pass_and_the_judges_limits_are_reached() {
    let effort = Effort::Inputs(1_500);
    for (rules, size) in [(Rules::Marbles, 49), (Rules::Tower, 25)] {
        let reached = Search::new(rules).effort(effort).run(fast_engines).unwrap();
        assert!(reached
            .to_string()
            .starts_with(&format!("1500 inputs; largest N {size}, M 100, ")));
    }
    let search = pinball::testing::Search::new().effort(effort);
    let reached = search.run(pinball::testing::fast_engines).unwrap();
    assert_eq!([reached.largest("N"), reached.largest("M")], [Some(100), None]);
    let brief = Search::new(Rules::Tower).effort(Effort::Time(Duration::ZERO));
    assert_eq!(brief.run_score(fast::score).unwrap().inputs(), 1);
}

#[test]
fn a_counterexample_is_shrunk_to_the_end_and_reads_back() {
    let first_32 = |game: &Game| {
        let mut position = fast::Position::new(game);
        game.moves().iter().take(32).map(|&next| position.play(next).unwrap()).sum()
    };
    let found = Search::new(Rules::Marbles).run_score(first_32).unwrap_err();
    let game = &found.case.input;
    assert!(found.is_minimal && game.moves().len() == 33 && game.size() <= 5, "{found}");
    assert!(found.to_string().starts_with("the total score: the engine has "));
    assert_eq!(&marbles::parse(found.to_string(), Rules::Marbles).unwrap(), game);

    let [path] = &found.save(new_folder("shrunk")).unwrap()[..] else { panic!() };
    let read = |extension| std::fs::read_to_string(path.with_extension(extension)).unwrap();
    assert_eq!([read("in"), read("out")], [game.to_string(), format!("{}\n", fast::score(game))]);
}

#[test]
fn shrinking_ends_when_its_time_is_up_and_says_so() {
    let search = pinball::testing::Search::new().within(9..=9).unwrap();
    let found = search.shrink_for(Duration::ZERO).run_score(|_| u64::MAX).unwrap_err();
    assert!(!found.is_minimal && found.to_string().contains("until the time ran out"), "{found}");
}

#[test]
fn searching_and_shrinking_keep_within_the_bounds() {
    let seen = RefCell::new(Vec::new());
    let wrong_when_large = |game: &Game| {
        seen.borrow_mut().push(game.clone());
        fast::score(game) + u64::from(game.size() == 11 && game.moves().len() > 4)
    };
    let search = Search::new(Rules::Marbles).within(6..=12, 3..=9).unwrap().tidy_boards();
    let found = search.clone().seed(3).run_score(wrong_when_large).unwrap_err();
    assert_eq!((found.case.input.size(), found.case.input.moves().len()), (11, 5));
    for game in seen.take() {
        let first = guseul::internal::marbles::Unrolled::of(&game);
        assert!((7..=11).contains(&game.size()) && (3..=9).contains(&game.moves().len()));
        assert!(!first.has_gap() && !first.has_long_run(), "{game}");
    }
    let games_of = |seed| {
        _ = search.clone().seed(seed).run_score(wrong_when_large);
        seen.take()
    };
    assert!(games_of(1) == games_of(1) && games_of(1) != games_of(2));

    let found = pinball::testing::Search::new().run_score(|_| 0).unwrap_err();
    assert_eq!(found.case.input.to_string(), format!("1\n5\n{}", "0 0 0 0 0\n".repeat(5)));
}

#[test]
#[allow(clippy::reversed_empty_ranges)]
fn bounds_with_no_game_are_refused() {
    let error = |sizes, moves| Search::new(Rules::Tower).within(sizes, moves).err();
    assert_eq!(error(3..=2001, 0..=1_000_000), None);
    for sizes in [4..=4, 1..=5, 3..=2003, 9..=5] {
        assert_eq!(error(sizes, 1..=1), Some(Invalid::Size));
    }
    assert_eq!(error(3..=3, 2..=1), Some(Invalid::MoveCount));
    assert_eq!(error(2001..=2001, 0..=30_000), Some(Invalid::Work));
    for sizes in [0..=5, 5..=2001, 6..=5] {
        assert!(pinball::testing::Search::new().within(sizes).is_err());
    }
}

#[test]
fn a_panic_is_shrunk_like_any_failure() {
    let panics = |game: &Game| fast::score(game) + [0, 0][game.moves().len() / 2];
    let found = Search::new(Rules::Tower).run_score(panics).unwrap_err();
    assert!(found.to_string().contains("panicked at tests"), "{found}");
    assert!(found.to_string().contains("index out of bounds"), "{found}");
    assert_eq!((found.case.input.size(), found.case.input.moves().len()), (3, 4));
}

/// Its board is never made smaller.
#[derive(Default)]
struct Stale(Option<fast::Position>, usize);

impl Engine for Stale {
    fn start(&mut self, game: &Game) {
        *self = Stale(Some(fast::Position::new(game)), self.1.max(game.cells().len()));
    }

    fn play(&mut self, next: Move) -> u64 {
        self.0.as_mut().unwrap().play(next).unwrap()
    }

    fn board(&self) -> Vec<u8> {
        let mut board = self.0.as_ref().unwrap().board();
        board.resize(self.1, 0);
        board
    }
}

#[test]
fn state_that_is_left_over_comes_with_the_input_that_left_it() {
    let found = Search::new(Rules::Marbles).run(|| vec![Stale::default()]).unwrap_err();
    let sizes = (found.earlier.as_ref().unwrap().input.size(), found.case.input.size());
    assert!(sizes == (5, 3) && found.to_string().contains("state is left over"), "{found}");
    let saved = found.save(new_folder("stale")).unwrap();
    assert!(saved.len() == 2 && saved.is_sorted());
}

#[test]
fn a_large_input_is_left_out_of_the_short_report() {
    let large = Search::new(Rules::Marbles).within(61..=61, 1..=1).unwrap();
    let found = large.run_score(|_| u64::MAX).unwrap_err();
    assert_eq!((format!("{found:?}").lines().count(), found.to_string().lines().count()), (3, 65));
}

#[test]
fn an_engine_that_hangs_is_reported_with_its_input() {
    struct Waits(std::rc::Rc<std::sync::mpsc::Receiver<usize>>);
    impl Engine for Waits {
        fn start(&mut self, _: &Game) {}
        fn play(&mut self, _: Move) -> u64 {
            unreachable!("the game has no move")
        }
        fn board(&self) -> Vec<u8> {
            unreachable!("the game has no move")
        }
        /// Returns only once it has been reported.
        fn score(&mut self, game: &Game) -> u64 {
            assert_eq!(self.0.recv_timeout(Duration::from_secs(60)), Ok(game.size()));
            0
        }
    }
    let (sender, receiver) = std::sync::mpsc::channel();
    let receiver = std::rc::Rc::new(receiver);
    let tester = tester(|| vec![Waits(receiver.clone())]).hang_after(Duration::ZERO);
    let tester = tester.on_hang(move |hang| sender.send(hang.case.input.size()).unwrap());
    tester.test(&Game::new(Rules::Marbles, 5, vec![0; 25], Vec::new()).unwrap()).unwrap();
}
