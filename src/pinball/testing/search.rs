//! Searching for a board on which an engine is wrong.

use super::cases::Cases;
use super::check::{check_score, check_within, passed, Engine};
use super::draw::{steps_for, Boards};
use super::generate::{LARGEST, SMALLEST};
use super::shrink::shrink_cases;
use crate::pinball::game::check_size;
use crate::pinball::{reference, Board, Invalid};
use crate::testing::{self, Counterexample, Coverage, Subject, Tester};
use std::ops::RangeInclusive;

pub(super) fn subject() -> Subject<Cases> {
    let answer = |cases: &Cases| {
        let line = |(case, board)| format!("#{case} {}\n", reference::best(board).score);
        (1..).zip(&cases.0).map(line).collect()
    };
    Subject::new(answer, |cases| shrink_cases(&cases.0).map(Cases))
        .named(|_| "pinball")
        .printed_by(Cases::to_string)
}

/// A [`Tester`] that gives each input to [`check`](super::check()). It calls `new_engines` at the
/// start, and again for each step of shrinking.
///
/// To keep large boards quick, the reference stops after 100 steps for each cell (at least 100,000,
/// and at most a million). It has then played shots from all over the board, and also plays the
/// engine's best. Up to N=12 that is always every shot.
pub fn tester<'a, E: Engine + 'a>(new_engines: impl Fn() -> Vec<E> + 'a) -> Tester<'a, Cases> {
    Tester::new(subject(), new_engines, |engines, Cases(boards)| {
        Ok(check_within(boards, engines, steps_for)?.measures)
    })
}

/// A search for boards on which an engine is wrong.
///
/// It sends boards of every shape, from bare to a track through every cell, also with no empty cell
/// and with more black holes than the judge has.
pub type Search = testing::Search<Boards>;

impl Default for Search {
    fn default() -> Search {
        Search::of(Boards { sizes: SMALLEST..=LARGEST })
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
    pub fn within(mut self, sizes: RangeInclusive<usize>) -> Result<Search, Invalid> {
        check_size(*sizes.start()).and(check_size(*sizes.end()))?;
        (!sizes.is_empty()).then_some(()).ok_or(Invalid::Size)?;
        self.bounds.sizes = sizes;
        Ok(self)
    }

    /// Compares the engines with the reference shot by shot, as a [`tester`] does.
    ///
    /// # Errors
    ///
    /// The first input on which one is wrong or panics, shrunk.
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
    /// The first input on which `engine` is wrong or panics, shrunk.
    pub fn run_score(
        &self,
        engine: impl Fn(&Board) -> u64,
    ) -> Result<Coverage, Box<Counterexample<Cases>>> {
        let check = |(): &mut (), Cases(boards): &Cases| {
            Ok(passed(boards, check_score(boards, &engine)?).measures)
        };
        self.run_on(Tester::new(subject(), || (), check))
    }
}
