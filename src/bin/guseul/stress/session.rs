//! One program on one problem, and the ways to run it.

use super::{Attempt, Case, Event, Problem};
use crate::runner::{end_strays, is_interrupted, Program, Request, Stop, Unless};
use std::path::Path;
use std::time::{Duration, Instant};

type Attempted = Result<Attempt, Stop>;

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
        if is_interrupted() {
            return Err(Stop::Interrupted);
        }
        (!self.time_left().is_zero()).then_some(()).ok_or(Stop::Abandoned)
    }

    pub fn attempt(&self, case: Case, timeout: Duration) -> Attempted {
        self.attempt_unless(case, timeout, &|| false)
    }

    pub fn attempt_unless(&self, case: Case, timeout: Duration, unless: Unless<'_>) -> Attempted {
        self.go_on()?;
        let request = Request { input: &case.input, arguments: &[], timeout };
        let finished = self.program.run(&request, &|| unless() || self.time_left().is_zero())?;
        Attempt::judge(self.problem, case, finished)
    }

    /// Side by side.
    pub fn attempt_all(&self, cases: Vec<Case>, timeout: Duration) -> Result<Vec<Attempt>, Stop> {
        let attempts =
            crate::threads::map(self.settings.jobs, cases, |it| self.attempt(it, timeout));
        end_strays();
        attempts.into_iter().collect()
    }
}
