//! One program on one problem, and the ways to run it.

use super::{Attempt, Event};
use crate::problem::{Case, Problem};
use crate::runner::{end_strays, Program, Request, Stop};
use std::path::Path;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub seed: u64,
    /// How long to search, and then to shrink. Without it, the search runs the whole core set.
    pub time: Option<Duration>,
    /// How long one run may take.
    pub limit: Duration,
    /// How long all explanations together may take.
    pub explaining: Duration,
    pub jobs: usize,
    /// Where counterexamples are kept.
    pub folder: &'a Path,
    /// How the names of other problems' counterexamples start.
    pub others: &'a [&'a str],
    /// That of the program's source, if it has one.
    pub extension: Option<&'a str>,
    /// Whether only the answers are judged, to find a mistake behind debug prints.
    pub overlooks_prints: bool,
}

impl Settings<'_> {
    pub fn time(&self) -> Duration {
        self.time.unwrap_or(Duration::from_secs(10))
    }
}

#[derive(Clone, Copy)]
pub struct Session<'a> {
    pub problem: &'a dyn Problem,
    pub program: &'a Program,
    pub settings: Settings<'a>,
    pub hear: &'a (dyn Fn(Event<'_>) + Sync),
    /// From then on, a run is [`Stop::Abandoned`].
    pub deadline: Option<Instant>,
}

impl<'a> Session<'a> {
    /// The same, with at most `time` from now.
    pub fn within(self, time: Duration) -> Session<'a> {
        let end = Instant::now() + time;
        Session { deadline: Some(self.deadline.map_or(end, |old| old.min(end))), ..self }
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()))
    }

    pub fn go_on(&self) -> Result<(), Stop> {
        if crate::runner::is_interrupted() {
            return Err(Stop::Interrupted);
        }
        (!self.time_left().is_zero()).then_some(()).ok_or(Stop::Abandoned)
    }

    pub fn attempt(&self, case: Case, timeout: Duration) -> Result<Attempt, Stop> {
        self.attempt_unless(case, timeout, &|| false)
    }

    pub fn attempt_unless(
        &self,
        case: Case,
        timeout: Duration,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<Attempt, Stop> {
        self.go_on()?;
        let request = Request { input: &case.input, arguments: &[], timeout };
        let finished =
            self.program.run(&request, &|| is_abandoned() || self.time_left().is_zero())?;
        let attempt = Attempt::judge(self.problem, case, finished)?;
        Ok(if self.settings.overlooks_prints { attempt.without_prints() } else { attempt })
    }

    /// `text` as a case, if it is legal and no more work than `heaviest`.
    pub fn usable(&self, text: &str, heaviest: f64) -> Option<Case> {
        self.problem.case(text.as_bytes()).ok()?.ok().filter(|case| case.weight <= heaviest)
    }

    pub fn attempt_all(&self, cases: Vec<Case>, timeout: Duration) -> Result<Vec<Attempt>, Stop> {
        self.side_by_side(cases, |case| self.attempt(case, timeout)).into_iter().collect()
    }

    /// The results of `work`, in the order of the `items`.
    pub fn side_by_side<T: Send, R: Send>(
        &self,
        items: Vec<T>,
        work: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        let results = crate::threads::side_by_side(self.settings.jobs, items, work);
        end_strays();
        results
    }

    /// A few of the problem's first inputs, each with another answer. None is 0, which turns up by chance.
    pub fn telling_cases(&self) -> Result<Vec<Case>, Stop> {
        let faults = self.problem.extras().map(|extras| extras.faults()).unwrap_or_default();
        let examples = faults.iter().filter_map(|fault| self.usable(fault.example.as_ref()?, 1.0));
        let mut cases: Vec<Case> = examples.collect();
        for index in 0..if cases.is_empty() { 12 } else { 0 } {
            self.go_on()?;
            cases.extend(self.problem.input(index)?);
        }
        let mut seen = vec!["0".to_owned()];
        cases.retain(|case| {
            let answer = case.expected.trim().to_owned();
            let is_new = !seen.contains(&answer);
            seen.push(answer);
            is_new
        });
        cases.truncate(8);
        Ok(cases)
    }
}
