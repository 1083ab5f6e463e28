//! Searching for a game on which an engine is wrong.

use super::check::{check_score, lockstep, passed, Engine};
use super::draw::Games;
use super::generate::{largest_size, MOST_MOVES};
use super::shrink::shrink;
use crate::marbles::game::{check_move_count, check_size};
use crate::marbles::{reference, Game, Invalid, Rules};
use crate::testing::puzzle::Puzzle;
use crate::testing::{self, Counterexample, Coverage, Subject, Tester};
use std::ops::RangeInclusive;

pub(super) fn subject() -> Subject<Game> {
    Subject::new(|game| format!("{}\n", reference::score(game)), shrink)
        .named(|game| game.rules().name())
        .printed_by(Game::to_string)
}

/// A [`Tester`] that gives each game to [`check`](super::check()). It calls `new_engines` at the
/// start, and again for each step of shrinking.
pub fn tester<'a, E: Engine + 'a>(new_engines: impl Fn() -> Vec<E> + 'a) -> Tester<'a, Game> {
    Tester::new(subject(), new_engines, |engines, game| Ok(lockstep(game, engines)?.measures))
}

/// A search for a game on which an engine is wrong.
///
/// It sends first boards of every shape, from empty to a cascade that clears the board.
pub type Search = testing::Search<Games>;

impl Search {
    /// Within the judge's limits: N from 3 to 49 (tower: 25), and 1 to 100 moves.
    pub fn new(rules: Rules) -> Search {
        Search::of(Games::new(rules, largest_size(rules), 1..=MOST_MOVES))
    }

    /// The odd values of N in `sizes`, and the numbers of moves in `moves`.
    ///
    /// # Errors
    ///
    /// If a range has no such value, or goes past the limits of [`Game::new`].
    pub fn within(
        mut self,
        sizes: RangeInclusive<usize>,
        moves: RangeInclusive<usize>,
    ) -> Result<Search, Invalid> {
        let rings = sizes.start() / 2..=sizes.end().saturating_sub(1) / 2;
        [rings.start(), rings.end()].iter().try_for_each(|&ring| check_size(2 * ring + 1))?;
        (!rings.is_empty()).then_some(()).ok_or(Invalid::Size)?;
        (!moves.is_empty()).then_some(()).ok_or(Invalid::MoveCount)?;
        check_move_count(2 * rings.start() + 1, *moves.end())?;
        (self.bounds.rings, self.bounds.moves) = (rings, moves);
        Ok(self)
    }

    /// Only first boards with no gap and no run of four, as Baekjoon promises.
    pub fn tidy_boards(mut self) -> Search {
        self.bounds.is_tidy = true;
        self
    }

    /// Compares the engines with the reference after every move, as a [`tester`] does.
    ///
    /// # Errors
    ///
    /// The first game on which one is wrong or panics, shrunk.
    pub fn run<E: Engine>(
        &self,
        new_engines: impl Fn() -> Vec<E>,
    ) -> Result<Coverage, Box<Counterexample<Game>>> {
        self.run_on(tester(new_engines))
    }

    /// Compares only the final score.
    ///
    /// # Errors
    ///
    /// The first game on which `engine` is wrong or panics, shrunk.
    pub fn run_score(
        &self,
        engine: impl Fn(&Game) -> u64,
    ) -> Result<Coverage, Box<Counterexample<Game>>> {
        let check =
            |(): &mut (), game: &Game| Ok(passed(game, check_score(game, &engine)?).measures);
        self.run_on(Tester::new(subject(), || (), check))
    }
}
