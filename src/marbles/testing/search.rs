//! Searching for a game on which an engine is wrong.

use super::check::{check_score, lockstep, passed, Engine};
use super::draw::Bounds;
use super::generate::{largest_size, MOST_MOVES};
use super::shrink::shrink;
use crate::marbles::game::{check_move_count, check_size};
use crate::marbles::{reference, Game, Invalid, Rules};
use crate::testing::puzzle::Puzzle;
use crate::testing::search::search;
use crate::testing::tester::Subject;
use crate::testing::{Counterexample, Coverage, Effort, Tester};
use std::ops::RangeInclusive;

pub(super) static SUBJECT: Subject<Game> = Subject {
    game: |game| game.rules().name(),
    simpler: |game| Box::new(shrink(game)),
    output: |game| format!("{}\n", reference::score(game)),
};

/// A [`Tester`] that gives each game to [`check`](super::check()). It calls `new_engines` at the
/// start, and again for each step of shrinking.
pub fn tester<'a, E: Engine + 'a>(new_engines: impl Fn() -> Vec<E> + 'a) -> Tester<'a, Game> {
    Tester::new(&SUBJECT, move || {
        let mut engines = new_engines();
        Box::new(move |game| lockstep(game, &mut engines))
    })
}

/// A search for a game on which an engine is wrong.
///
/// It sends first boards of every shape, from empty to a cascade that clears the board. Most games
/// are small, and the largest N and M that are allowed come often. Shrinking keeps within the
/// same bounds. One seed gives the same games within a release, but not from release to release.
#[derive(Clone, Debug)]
#[must_use]
pub struct Search {
    bounds: Bounds,
    seed: u64,
    effort: Effort,
}

impl Search {
    /// Within the judge's limits: N from 3 to 49 (tower: 25), and 1 to 100 moves.
    pub fn new(rules: Rules) -> Search {
        let bounds = Bounds::new(rules, largest_size(rules), 1..=MOST_MOVES);
        Search { bounds, seed: 0, effort: Effort::default() }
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

    /// Which games are sent. The default is 0.
    pub fn seed(self, seed: u64) -> Search {
        Search { seed, ..self }
    }

    /// How many games are sent.
    pub fn effort(self, effort: Effort) -> Search {
        Search { effort, ..self }
    }

    /// Compares the engines with the reference after every move, as a [`tester`] does.
    ///
    /// # Errors
    ///
    /// The first game on which one is wrong or panics, shrunk to the end.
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
    /// The first game on which `engine` is wrong or panics, shrunk to the end.
    pub fn run_score(
        &self,
        engine: impl Fn(&Game) -> u64,
    ) -> Result<Coverage, Box<Counterexample<Game>>> {
        let check = |game: &Game| check_score(game, &engine).map(|score| passed(game, score));
        self.run_on(Tester::new(&SUBJECT, || Box::new(check)))
    }

    fn run_on(&self, mut tester: Tester<'_, Game>) -> Result<Coverage, Box<Counterexample<Game>>> {
        let bounds = self.bounds.clone();
        tester.is_allowed = Box::new(move |game| bounds.allow(game));
        search(&tester, (self.seed, self.effort), |dice| self.bounds.draw(dice))
    }
}
