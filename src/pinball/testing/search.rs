//! Searching for a board on which an engine is wrong.

use super::check::{check_score, check_within, passed, Engine};
use super::draw::{cases, steps_for};
use super::generate::{LARGEST, SMALLEST};
use super::puzzle::{Cases, Pinball};
use crate::pinball::game::check_size;
use crate::pinball::{Board, Invalid};
use crate::testing::puzzle::{Generate, Puzzle};
use crate::testing::search::search;
use crate::testing::tester::Subject;
use crate::testing::{Counterexample, Coverage, Effort, Tester};
use std::ops::RangeInclusive;

pub(super) static SUBJECT: Subject<Cases> = Subject {
    game: |_| Pinball.name(),
    simpler: |cases| Pinball.shrink(cases),
    output: |cases| Pinball.output(&Pinball.reference(cases, |_| {})),
};

/// A [`Tester`] that gives each input to [`check`](super::check()). It calls `new_engines` at the
/// start, and again for each step of shrinking.
///
/// To keep large boards quick, the reference stops after 100 steps for each cell (at least 100,000,
/// and at most a million). It has then played shots from all over the board, and also plays the
/// engine's best. Up to N=12 that is always every shot.
pub fn tester<'a, E: Engine + 'a>(new_engines: impl Fn() -> Vec<E> + 'a) -> Tester<'a, Cases> {
    Tester::new(&SUBJECT, move || {
        let mut engines = new_engines();
        Box::new(move |cases| check_within(&cases.0, &mut engines, steps_for))
    })
}

/// A search for boards on which an engine is wrong.
///
/// It sends boards of every shape, from bare to a track through every cell, also with no empty cell
/// and with more black holes than the judge has. Most are small, and the largest N that is allowed
/// comes often. Shrinking keeps within the same sizes. One seed gives the same boards within a
/// release, but not from release to release.
#[derive(Clone, Debug)]
#[must_use]
pub struct Search {
    sizes: RangeInclusive<usize>,
    seed: u64,
    effort: Effort,
}

impl Default for Search {
    fn default() -> Search {
        Search { sizes: SMALLEST..=LARGEST, seed: 0, effort: Effort::default() }
    }
}

impl Search {
    /// Within the judge's sizes: N from 5 to 100, and up to 50 boards in an input.
    pub fn new() -> Search {
        Search::default()
    }

    /// The values of N in `sizes`.
    ///
    /// # Errors
    ///
    /// If the range is empty, or goes past the limits of [`Board::new`].
    pub fn within(self, sizes: RangeInclusive<usize>) -> Result<Search, Invalid> {
        check_size(*sizes.start()).and(check_size(*sizes.end()))?;
        (!sizes.is_empty()).then_some(Search { sizes, ..self }).ok_or(Invalid::Size)
    }

    /// Which boards are sent. The default is 0.
    pub fn seed(self, seed: u64) -> Search {
        Search { seed, ..self }
    }

    /// How many inputs are sent.
    pub fn effort(self, effort: Effort) -> Search {
        Search { effort, ..self }
    }

    /// Compares the engines with the reference shot by shot, as a [`tester`] does.
    ///
    /// # Errors
    ///
    /// The first input on which one is wrong or panics, shrunk to the end.
    pub fn run<E: Engine>(
        &self,
        new_engines: impl Fn() -> Vec<E>,
    ) -> Result<Coverage, Box<Counterexample<Cases>>> {
        self.run_on(tester(new_engines))
    }

    /// Compares only the best score. For that the reference plays every shot, which takes over a
    /// second on a snake of N=100.
    ///
    /// # Errors
    ///
    /// The first input on which `engine` is wrong or panics, shrunk to the end.
    pub fn run_score(
        &self,
        engine: impl Fn(&Board) -> u64,
    ) -> Result<Coverage, Box<Counterexample<Cases>>> {
        let check = |Cases(boards): &Cases| Ok(passed(boards, check_score(boards, &engine)?));
        self.run_on(Tester::new(&SUBJECT, || Box::new(check)))
    }

    fn run_on(
        &self,
        mut tester: Tester<'_, Cases>,
    ) -> Result<Coverage, Box<Counterexample<Cases>>> {
        let sizes = self.sizes.clone();
        tester.is_allowed =
            Box::new(move |cases| cases.0.iter().all(|board| sizes.contains(&board.size())));
        search(&tester, (self.seed, self.effort), |dice| cases(&self.sizes, dice))
    }
}
