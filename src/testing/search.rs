//! The search loop.

use super::dice::Dice;
use super::{tester, watchdog, Counterexample, Coverage, Tester};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// How long a search goes on if it finds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// This many inputs, so that one seed always gives one result. The default is 5,000.
    Inputs(u64),
    /// As many as fit this time.
    Time(Duration),
}

impl Default for Effort {
    fn default() -> Effort {
        Effort::Inputs(5_000)
    }
}

/// A search for an input on which an engine is wrong. Make one as a
/// [`marbles::testing::Search`](crate::marbles::testing::Search) or a
/// [`pinball::testing::Search`](crate::pinball::testing::Search).
///
/// Most inputs are small, and the largest that are allowed come often. Shrinking keeps within the same
/// bounds. One seed gives the same inputs within a release, but not from release to release.
/// An engine that [hangs](super#hangs) is reported with its input, and ends the process.
#[derive(Clone, Debug)]
#[must_use]
pub struct Search<Bounds> {
    pub(crate) bounds: Bounds,
    seed: u64,
    effort: Effort,
    shrinking: Duration,
    grace: Duration,
    folder: Option<PathBuf>,
}

impl<Bounds> Search<Bounds> {
    pub(crate) fn of(bounds: Bounds) -> Self {
        let (shrinking, grace) = (tester::SHRINKING, watchdog::GRACE);
        Search { bounds, seed: 0, effort: Effort::default(), shrinking, grace, folder: None }
    }

    /// Which inputs are sent. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Search { seed, ..self }
    }

    /// How many inputs are sent.
    pub fn effort(self, effort: Effort) -> Self {
        Search { effort, ..self }
    }

    /// As [`Tester::shrink_for`]. The default is 10 seconds.
    pub fn shrink_for(self, time: Duration) -> Self {
        Search { shrinking: time, ..self }
    }

    /// As [`Tester::hang_after`]. The default is 3 seconds.
    pub fn hang_after(self, time: Duration) -> Self {
        Search { grace: time, ..self }
    }

    /// As [`Tester::record_in`]. By default nothing is written.
    pub fn record_in(self, folder: impl Into<PathBuf>) -> Self {
        Search { folder: Some(folder.into()), ..self }
    }

    /// Tests what the bounds draw until one fails. Input k depends only on the seed and on k.
    pub(crate) fn run_on<'a>(
        &'a self,
        tester: Tester<'a, Bounds::Input>,
    ) -> Result<Coverage, Box<Counterexample<Bounds::Input>>>
    where
        Bounds: Draw,
    {
        let tester = tester.shrink_for(self.shrinking).hang_after(self.grace);
        let mut tester = tester.shrink_among(|input| self.bounds.allow(input));
        if let Some(folder) = &self.folder {
            tester = tester.record_in(folder);
        }
        let started = Instant::now();
        let goes_on = |&index: &u64| match self.effort {
            Effort::Inputs(count) => index < count,
            Effort::Time(time) => index == 0 || started.elapsed() < time,
        };
        for index in (0..).take_while(goes_on) {
            tester.test(&self.bounds.draw(&mut Dice::new(self.seed, index)))?;
        }
        Ok(tester.coverage())
    }
}

/// The inputs that a search may send.
pub(crate) trait Draw {
    type Input: Clone + Send + 'static;

    fn draw(&self, dice: &mut Dice) -> Self::Input;

    fn allow(&self, input: &Self::Input) -> bool;
}
