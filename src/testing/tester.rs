//! Checking input after input, and shrinking the first that fails.

use super::watchdog::Watchdog;
use super::{shrink, Case, Counterexample, Coverage, Disagreement};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// This many inputs are remembered, in case one of them left state behind.
const REMEMBERED: usize = 64;

/// The result of a check that found nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    pub answers: Vec<u64>,
    pub extent: Extent,
    /// Sizes and counts of the input, by name, for a [`Coverage`].
    pub measures: Vec<(&'static str, u64)>,
}

/// How much of an input the reference played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// What was compared, in words.
    Part(String),
    Nothing,
}

/// Some engines with the check that they go through.
pub type Checker<'a, Input> = Box<dyn FnMut(&Input) -> Result<Checked, Disagreement> + 'a>;

/// All that a [`Tester`] knows of a game.
pub struct Subject<Input> {
    pub(crate) game: fn(&Input) -> &'static str,
    pub(crate) simpler: fn(&Input) -> Box<dyn Iterator<Item = Input>>,
    /// The reference's answer, as the judge expects it.
    pub(crate) output: fn(&Input) -> String,
}

impl<Input: Clone> Subject<Input> {
    fn case(&self, input: Input) -> Case<Input> {
        Case { output: (self.output)(&input), input }
    }

    pub(super) fn unshrunk(&self, input: Input, why: Disagreement) -> Counterexample<Input> {
        let game = (self.game)(&input);
        let case = self.case(input);
        Counterexample { case, disagreement: why, earlier: None, is_minimal: false, game }
    }
}

/// Checks inputs from any source, such as a fuzzer, and shrinks the first that fails.
///
/// Each game's `tester` function makes one. It keeps its engines from input to input, so that state
/// that is left over shows. With the `quickcheck` feature it is a `Testable`, which draws its own
/// inputs.
pub struct Tester<'a, Input: 'static> {
    subject: &'static Subject<Input>,
    new_checker: Box<dyn Fn() -> Checker<'a, Input> + 'a>,
    /// Shrinking stays among these inputs.
    pub(crate) is_allowed: Box<dyn Fn(&Input) -> bool + 'a>,
    patience: Option<Duration>,
    watchdog: Option<Watchdog<Input>>,
    state: RefCell<State<'a, Input>>,
}

struct State<'a, Input> {
    checker: Option<Checker<'a, Input>>,
    /// The newest comes first.
    recent: VecDeque<Input>,
    coverage: Coverage,
}

impl<'a, Input: Clone + Send> Tester<'a, Input> {
    pub(crate) fn new(
        subject: &'static Subject<Input>,
        new_checker: impl Fn() -> Checker<'a, Input> + 'a,
    ) -> Self {
        let state = State { checker: None, recent: VecDeque::new(), coverage: Coverage::default() };
        Tester {
            subject,
            new_checker: Box::new(new_checker),
            is_allowed: Box::new(|_| true),
            patience: None,
            watchdog: None,
            state: RefCell::new(state),
        }
    }

    /// Stops shrinking after `time`. Without this it goes on to the end, which on a failure that
    /// needs a very large board can take minutes.
    #[must_use]
    pub fn shrink_for(self, time: Duration) -> Self {
        Tester { patience: Some(time), ..self }
    }

    /// Has another thread call `report` if one check takes three seconds more than twenty runs of
    /// the reference. A thread that hangs cannot be stopped, so `report` should end the process.
    #[must_use]
    pub fn on_hang(self, report: impl FnOnce(Counterexample<Input>) + Send + 'static) -> Self {
        Tester { watchdog: Some(Watchdog::start(self.subject, report)), ..self }
    }

    /// Checks one more input.
    ///
    /// # Errors
    ///
    /// If an engine is wrong on it or panics. The next input then gets new engines.
    pub fn test(&self, input: &Input) -> Result<(), Box<Counterexample<Input>>> {
        let State { checker, recent, coverage } = &mut *self.state.borrow_mut();
        match self.check(checker.get_or_insert_with(&self.new_checker), input) {
            Ok(checked) => {
                coverage.record(&checked.measures);
                recent.truncate(REMEMBERED - 1);
                recent.push_front(input.clone());
                Ok(())
            }
            Err(disagreement) => {
                *checker = None;
                Err(Box::new(self.shrink(input.clone(), disagreement, std::mem::take(recent))))
            }
        }
    }

    /// What the inputs that passed have reached.
    pub fn coverage(&self) -> Coverage {
        self.state.borrow().coverage.clone()
    }

    fn check(&self, checker: &mut Checker<Input>, input: &Input) -> Result<Checked, Disagreement> {
        let _watch = self.watchdog.as_ref().map(|watchdog| watchdog.watch(input));
        checker(input)
    }

    /// How new engines fail on `input`, if they do, once they have passed the `earlier` one.
    fn failure(&self, earlier: Option<&Input>, input: &Input) -> Option<Disagreement> {
        let checker = &mut (self.new_checker)();
        earlier.map(|earlier| self.check(checker, earlier)).transpose().ok()?;
        self.check(checker, input).err()
    }

    fn shrink(
        &self,
        mut input: Input,
        mut disagreement: Disagreement,
        recent: VecDeque<Input>,
    ) -> Counterexample<Input> {
        let deadline = self.patience.and_then(|time| Instant::now().checked_add(time));
        let mut histories = [None].into_iter().chain(recent.into_iter().map(Some));
        let Some(mut earlier) =
            histories.find(|earlier| self.failure(earlier.as_ref(), &input).is_some())
        else {
            disagreement.0 += " (it passes on a new engine, also after any one of the last inputs)";
            return self.subject.unshrunk(input, disagreement);
        };
        let mut still_fails = |earlier: Option<&Input>, input: &Input| {
            let is_allowed = earlier.into_iter().chain([input]).all(&self.is_allowed);
            let found = is_allowed.then(|| self.failure(earlier, input)).flatten();
            found.map(|found| disagreement = found).is_some()
        };
        let simpler = self.subject.simpler;
        let mut is_minimal = shrink::to_the_end(&mut input, simpler, deadline, |input| {
            still_fails(earlier.as_ref(), input)
        });
        if let Some(earlier) = &mut earlier {
            is_minimal &= shrink::to_the_end(earlier, simpler, deadline, |earlier| {
                still_fails(Some(earlier), &input)
            });
        }
        let earlier = earlier.map(|earlier| self.subject.case(earlier));
        Counterexample { earlier, is_minimal, ..self.subject.unshrunk(input, disagreement) }
    }
}

/// A failure comes shrunk, and in the judge's format.
#[cfg(feature = "quickcheck")]
impl<Input> quickcheck::Testable for Tester<'static, Input>
where
    Input: quickcheck::Arbitrary + std::fmt::Display + Send,
{
    fn result(&self, source: &mut quickcheck::Gen) -> quickcheck::TestResult {
        match self.test(&Input::arbitrary(source)) {
            Ok(()) => quickcheck::TestResult::passed(),
            Err(counterexample) => quickcheck::TestResult::error(format!("{counterexample:?}")),
        }
    }
}
