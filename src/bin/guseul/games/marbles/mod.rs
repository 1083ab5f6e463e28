//! What the command knows of marbles beyond the library.

mod export;
mod features;
mod judges;
mod problem;
mod replay;

use super::features::{Feature, Features, Purpose};
use super::game::{Breach, Pair};
use crate::export::{Port, RustSources};
use crate::judge::{Judge, BAEKJOON, CODETEST, CODETREE};
use crate::messages::{message, Message};
use guseul::internal::marbles::{deepest_cascade, largest_size, typical, worst, MOST_MOVES};
use guseul::internal::{Dice, Puzzle, Recipe, Scale};
use guseul::marbles::{Game, Rules};

impl super::Game for Rules {
    const MOST_CASES: usize = 1;
    /// Enough for a random game of the largest N and M.
    const ORDINARY_WORK: u64 = 500_000;
    const HAS_TRAILING_BLANKS: bool = false;
    const IS_SITUATION: fn(Feature) -> bool = features::is_situation;
    const REPLAY: crate::replay::Replay<Game> = replay::REPLAY;

    fn judges(self) -> &'static [Judge] {
        match self {
            Rules::Tower => &[CODETREE],
            _ => &[BAEKJOON, CODETEST],
        }
    }

    fn breaches(self, game: &Game, judge: &Judge) -> Vec<Breach> {
        judges::breaches(game, judge)
    }

    fn core_set(self) -> &'static str {
        match self {
            Rules::Tower => include_str!("../core/tower.txt"),
            _ => include_str!("../core/marbles.txt"),
        }
    }

    fn features(self, game: &Game, purpose: Purpose) -> Features {
        features::read(game, purpose)
    }

    fn size(self, game: &Game) -> usize {
        game.size()
    }

    fn long_shapes(self, size: usize, dice: &mut Dice) -> Vec<Game> {
        let singles =
            Recipe { size: Some(size), moves: Some(3), ..Recipe::new("singles", Scale::Small) };
        let Ok(singles) = self.generate(&singles, dice) else { return Vec::new() };
        vec![deepest_cascade(self, size, 1, dice), singles, typical(self, size, MOST_MOVES, dice)]
    }

    fn workloads(self, size: Option<usize>, _: usize, dice: &mut Dice) -> Pair<Game> {
        let (size, moves) = (size.unwrap_or(largest_size(self)), MOST_MOVES);
        let words = |board| message!("bench-marbles", size = size.to_string(), moves, board);
        [
            (words(message!("bench-full")), typical(self, size, moves, dice)),
            (words(message!("bench-cascade")), worst(self, size, moves, dice)),
        ]
    }

    fn cases(self, game: &Game) -> Vec<Game> {
        vec![game.clone()]
    }

    fn joined(self, cases: &[Game]) -> Game {
        cases[0].clone()
    }

    fn describe(self, game: &Game) -> Message {
        let marbles = game.cells().iter().filter(|&&cell| cell != 0).count();
        message!("game-marbles", size = game.size(), marbles, moves = game.moves().len())
    }

    fn in_other_format(self, game: &Game) -> (String, Message) {
        (format!("1\n{game}"), message!("habit-reads-a-count"))
    }

    fn port(self) -> Port {
        problem::port(self == Rules::Tower)
    }

    fn rust_sources(self) -> RustSources {
        export::rust_sources(self)
    }
}
