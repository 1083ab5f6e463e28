//! Checking input after input, and shrinking the first that fails.

use super::watchdog::Watchdog;
use super::{replay, shrink, Comparison, Counterexample, Coverage, Disagreement, Subject};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt::Debug;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// This many inputs are remembered, in case one of them left state behind.
const REMEMBERED: usize = 64;
pub(super) const SHRINKING: Duration = Duration::from_secs(10);

/// What passed has these sizes and counts.
type Tested = Result<Vec<(&'static str, u64)>, Disagreement>;
/// The check, with an engine of its own.
type Trial<'a, Input> = Box<dyn FnMut(&Input) -> Tested + 'a>;

/// Checks inputs from any source, such as a fuzzer, and shrinks the first that fails.
///
/// `Tester::drawn`, [`Tester::pair`] and [`Tester::new`] make one for a puzzle of yours, and each game's
/// `tester` function for that game. It keeps its engine from input to input, so that state that is left
/// over shows. It also reports [panics](super#panics-in-an-engine) and [hangs](super#hangs).
///
/// With the `quickcheck` feature it is a `Testable`, which draws its own inputs. In a cargo-fuzz
/// target, keep it in a `thread_local!` and unwrap what [`Tester::test`] returns.
pub struct Tester<'a, Input: 'static> {
    subject: Subject<Input>,
    new_trial: Box<dyn Fn() -> Trial<'a, Input> + 'a>,
    is_allowed: Box<dyn Fn(&Input) -> bool + 'a>,
    shrinking: Duration,
    folder: Option<PathBuf>,
    is_recording: bool,
    watchdog: Watchdog<Input>,
    history: RefCell<History<'a, Input>>,
}

/// What the inputs so far have left.
struct History<'a, Input> {
    trial: Trial<'a, Input>,
    /// The newest comes first.
    recent: VecDeque<Input>,
    coverage: Coverage,
}

impl<'a, Input: Clone + Send> Tester<'a, Input> {
    /// `check` plays one input on the engine and on the reference, with a [`Comparison`] after each
    /// step. It returns sizes and counts for the [`Coverage`], or `[]`.
    ///
    /// One engine serves input after input. `new_engine` is called again for each step of shrinking.
    ///
    /// ```
    /// use guseul::testing::{Comparison, Subject, Tester};
    /// use quickcheck::Arbitrary;
    ///
    /// // The largest number so far. The engine is that number, and nothing clears it.
    /// let answer = |numbers: &Vec<u8>| format!("{:?}", numbers.iter().max());
    /// let subject = Subject::new(answer, Arbitrary::shrink);
    /// let tester = Tester::new(subject, || 0, |largest, numbers| {
    ///     for step in 1..=numbers.len() {
    ///         let engine = || {
    ///             *largest = numbers[step - 1].max(*largest);
    ///             Some(*largest)
    ///         };
    ///         let expected = numbers[..step].iter().copied().max();
    ///         Comparison::of("largest").at(&[("step", step)]).same(engine, expected)?;
    ///     }
    ///     Ok([("steps", numbers.len() as u64)])
    /// });
    ///
    /// tester.test(&vec![3, 9, 4]).unwrap();
    /// let found = tester.test(&vec![5, 20]).unwrap_err();
    /// assert_eq!((found.earlier.unwrap().input, found.case.input), (vec![1], vec![0]));
    /// ```
    pub fn new<Engine: 'a, Measures>(
        subject: Subject<Input>,
        new_engine: impl Fn() -> Engine + 'a,
        check: impl Fn(&mut Engine, &Input) -> Result<Measures, Disagreement> + 'a,
    ) -> Self
    where
        Measures: IntoIterator<Item = (&'static str, u64)>,
    {
        let parts = Rc::new((new_engine, check));
        let new_trial = move || -> Trial<'a, Input> {
            let (parts, mut engine) = (Rc::clone(&parts), None);
            // The engine is made within the first check, where a panic or a hang is reported.
            Box::new(move |input| {
                let (new_engine, check) = &*parts;
                check(engine.get_or_insert_with(new_engine), input).map(Vec::from_iter)
            })
        };
        let history =
            History { trial: new_trial(), recent: VecDeque::new(), coverage: Coverage::default() };
        Tester {
            watchdog: Watchdog::start(subject.clone()),
            subject,
            new_trial: Box::new(new_trial),
            is_allowed: Box::new(|_| true),
            shrinking: SHRINKING,
            folder: None,
            is_recording: false,
            history: RefCell::new(history),
        }
    }

    /// Compares what two functions return. `simpler` is as for [`Subject::new`].
    pub fn pair<Answer: PartialEq + Debug, Inputs>(
        reference: impl Fn(&Input) -> Answer + Send + Sync + 'static,
        engine: impl Fn(&Input) -> Answer + 'a,
        simpler: impl Fn(&Input) -> Inputs + Send + Sync + 'static,
    ) -> Self
    where
        Input: Debug,
        Inputs: IntoIterator<Item = Input> + 'static,
    {
        let reference = Arc::new(reference);
        let shared = Arc::clone(&reference);
        let subject = Subject::new(move |input| format!("{:?}", shared(input)), simpler);
        let check = move |(): &mut (), input: &Input| {
            Comparison::of("answer").same(|| engine(input), reference(input)).map(|()| [])
        };
        Tester::new(subject, || (), check)
    }

    /// Stops shrinking after `time`, and the report then says so. The default is 10 seconds. With
    /// `Duration::MAX` it goes on to the end, which on a very large input can take minutes.
    #[must_use]
    pub fn shrink_for(self, time: Duration) -> Self {
        Tester { shrinking: time, ..self }
    }

    /// [Saves](Counterexample::save) each counterexample in `folder`, a hang included. The report
    /// names the files.
    #[must_use]
    pub fn save_in(self, folder: impl Into<PathBuf>) -> Self {
        let folder = Some(folder.into());
        self.watchdog.state().folder.clone_from(&folder);
        Tester { folder, ..self }
    }

    /// As [`Tester::save_in`], and it also keeps the input of an [abort](super#aborts), at the cost of
    /// printing and writing each input. A check panics if that cannot be written.
    #[must_use]
    pub fn record_in(self, folder: impl Into<PathBuf>) -> Self {
        Tester { is_recording: true, ..self.save_in(folder) }
    }

    /// How long a check may run before it is suspected of [hanging](super#hangs). The default is
    /// 3 seconds, and `Duration::MAX` means never. The wait for the process to end is five times this.
    #[must_use]
    pub fn hang_after(self, time: Duration) -> Self {
        self.watchdog.state().grace = time;
        self
    }

    /// Has another thread call `report` if one check takes three seconds (or [`Tester::hang_after`])
    /// more than twenty runs of the reference. Nothing is printed then. A thread that hangs cannot be
    /// stopped, so `report` should end the process.
    #[must_use]
    pub fn on_hang(self, report: impl FnOnce(Counterexample<Input>) + Send + 'static) -> Self {
        self.watchdog.state().report = Some(Box::new(report));
        self
    }

    pub(super) fn shrink_among(self, is_allowed: impl Fn(&Input) -> bool + 'a) -> Self {
        Tester { is_allowed: Box::new(is_allowed), ..self }
    }

    /// Checks one more input.
    ///
    /// # Errors
    ///
    /// If an engine is wrong on it or panics. The next input then gets new engines.
    pub fn test(&self, input: &Input) -> Result<(), Box<Counterexample<Input>>> {
        let History { trial, recent, coverage } = &mut *self.history.borrow_mut();
        match self.verdict(trial, input) {
            Ok(measures) => {
                coverage.record(&measures);
                recent.truncate(REMEMBERED - 1);
                recent.push_front(input.clone());
                Ok(())
            }
            Err(disagreement) => {
                *trial = (self.new_trial)();
                let found = self.shrink(input.clone(), disagreement, std::mem::take(recent));
                self.watchdog.state().unfinished = None;
                Err(Box::new(found.kept_in(self.folder.as_deref())))
            }
        }
    }

    /// What the inputs that passed have reached.
    pub fn coverage(&self) -> Coverage {
        self.history.borrow().coverage.clone()
    }

    fn verdict(&self, trial: &mut Trial<Input>, input: &Input) -> Tested {
        if let Some(folder) = self.folder.as_deref().filter(|_| self.is_recording) {
            let text = self.subject.text(input);
            let recorded = replay::record(&mut self.watchdog.state().unfinished, folder, text);
            recorded.unwrap_or_else(|why| panic!("cannot write in {}: {why}", folder.display()));
        }
        self.watchdog.watch(input, || Comparison::WHOLE_CHECK.run(|| trial(input))?)
    }

    /// How a new engine fails on `input`, if it does, once it has passed the `earlier` one.
    fn failure(&self, earlier: Option<&Input>, input: &Input) -> Option<Disagreement> {
        let trial = &mut (self.new_trial)();
        if let Some(earlier) = earlier {
            self.verdict(trial, earlier).ok()?;
        }
        self.verdict(trial, input).err()
    }

    fn shrink(
        &self,
        mut input: Input,
        first: Disagreement,
        recent: VecDeque<Input>,
    ) -> Counterexample<Input> {
        let deadline = Instant::now().checked_add(self.shrinking);
        let mut suspects = [None].into_iter().chain(recent.into_iter().map(Some));
        let repeated =
            suspects.find_map(|earlier| Some((self.failure(earlier.as_ref(), &input)?, earlier)));
        let Some((mut disagreement, mut earlier)) = repeated else {
            return Counterexample { is_repeatable: false, ..self.subject.unshrunk(input, first) };
        };

        // A simpler input on which the reference panics says nothing about the engine.
        let blames_engine = |why: &Disagreement| !Comparison::WHOLE_CHECK.led_to(why);
        let mut still_fails = |earlier: Option<&Input>, input: &Input| {
            deadline.is_none_or(|deadline| Instant::now() < deadline).then_some(())?;
            let is_allowed = earlier.into_iter().chain([input]).all(&self.is_allowed);
            let why = is_allowed.then(|| self.failure(earlier, input)).flatten();
            let why = why.filter(|why| blames_engine(why) == blames_engine(&disagreement));
            Some(why.map(|why| disagreement = why).is_some())
        };
        let simpler = &*self.subject.simpler;
        let mut is_minimal =
            shrink::to_the_end(&mut input, simpler, |input| still_fails(earlier.as_ref(), input));
        if let Some(earlier) = &mut earlier {
            is_minimal &=
                shrink::to_the_end(earlier, simpler, |earlier| still_fails(Some(earlier), &input));
        }
        let earlier = earlier.map(|earlier| self.subject.case(earlier));
        Counterexample { earlier, is_minimal, ..self.subject.unshrunk(input, disagreement) }
    }
}

/// A failure comes shrunk, and as the tester prints it.
#[cfg(feature = "quickcheck")]
impl<Input: quickcheck::Arbitrary + Send> quickcheck::Testable for Tester<'static, Input> {
    fn result(&self, source: &mut quickcheck::Gen) -> quickcheck::TestResult {
        match self.test(&Input::arbitrary(source)) {
            Ok(()) => quickcheck::TestResult::passed(),
            Err(counterexample) => quickcheck::TestResult::error(format!("{counterexample:?}")),
        }
    }
}
