//! Cutting a counterexample down, while it stays legal and fails in the same way.

use super::pace::Pace;
use super::{Attempt, Session, Verdict};
use crate::problem::{Case, Inputs};
use crate::runner::Stop;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// A TLE is on the screen this long after the start, if the search has left room for that.
const WAIT_FOR_A_TLE: Duration = Duration::from_secs(50);
/// Fewer blocks can mean longer shots, so a smaller input may be this much work even if the first was less.
const LIGHT: f64 = 0.1;

struct Shrinker<'a> {
    session: Session<'a>,
    best: Attempt,
    timeout: Duration,
    heaviest: f64,
    /// The hashes of all inputs so far.
    tried: (RandomState, HashSet<u64>),
}

impl Session<'_> {
    /// Returns what it has when it is interrupted, and also whether it ran out of time.
    pub fn shrink(&self, first: &Attempt, pace: &mut Pace, started: Instant) -> (Attempt, bool) {
        let (time, limit) = (self.settings.time(), self.settings.limit);
        if first.verdict != Verdict::TimeLimit {
            pace.record(first);
            let timeout = first.finished.elapsed * 10 + Duration::from_millis(300);
            return self.within(time).shrink_with(first, limit.min(timeout));
        }
        // Each success would cost a hang the whole limit. So guess with a short timeout, and confirm the last.
        let room = || WAIT_FOR_A_TLE.saturating_sub(started.elapsed());
        let guessing =
            self.settings.time.unwrap_or(room().saturating_sub(limit).clamp(time / 2, time * 2));
        let timeout = pace.short_timeout(first.case.weight, &self.settings);
        let (guess, ran_out) = self.within(guessing).shrink_with(first, timeout);
        if timeout == limit || guess.case.input == first.case.input {
            return (guess, ran_out);
        }
        match self.attempt(guess.case, limit) {
            Ok(attempt) if attempt.verdict == Verdict::TimeLimit => (attempt, ran_out),
            // It is slow rather than endless, and the short timeout has misled us.
            _ => self.within(room().min(time)).shrink_with(first, limit),
        }
    }

    fn shrink_with(self, first: &Attempt, timeout: Duration) -> (Attempt, bool) {
        let heaviest = first.case.weight.max(LIGHT);
        let mut shrinker = Shrinker {
            session: self,
            best: first.clone(),
            timeout,
            heaviest,
            tried: Default::default(),
        };
        let ran_out = shrinker.run() == Err(Stop::Abandoned);
        shrinker.best.case.origin = first.case.origin.clone();
        (shrinker.best, ran_out)
    }
}

impl Shrinker<'_> {
    fn run(&mut self) -> Result<(), Stop> {
        let (whole, problem) = (self.session, self.session.problem);
        let simpler = |best: &Attempt| problem.simpler(&best.case, &best.output);

        // Other inputs get a third of the time, or all of it if there is nothing to cut.
        if simpler(&self.best).next().is_some() {
            self.session = whole.within(whole.time_left() / 3);
        }
        let mut others = problem.afresh(&self.best.case, &self.best.output);
        while let Ok(Some(_)) = self.keep_first(&mut others, self.best.case.input.len()) {}
        self.session = whole;

        // After a success, go on from the same place in the list: the cuts before it have just failed.
        let mut resume_at = 0;
        loop {
            let mut cuts: Inputs<'_> = Box::new(simpler(&self.best).skip(resume_at));
            resume_at = match self.keep_first(&mut cuts, usize::MAX)? {
                Some(position) => resume_at + position,
                None if resume_at > 0 => 0,
                None => return Ok(()),
            };
        }
    }

    /// Keeps the first of `inputs` that is shorter than `bound` and fails in the same way, and returns its position.
    fn keep_first(&mut self, inputs: &mut Inputs<'_>, bound: usize) -> Result<Option<usize>, Stop> {
        let (session, mut inputs) = (self.session, inputs.enumerate());
        loop {
            let mut batch = Vec::new();
            for (position, input) in inputs.by_ref() {
                session.go_on()?;
                if input.len() < bound && !self.tried.1.contains(&self.tried.0.hash_one(&input)) {
                    batch.push((position, input));
                }
                if batch.len() == session.settings.jobs {
                    break;
                }
            }
            if batch.is_empty() {
                return Ok(None);
            }
            let attempt = |case: Case| session.attempt(case, self.timeout).ok();
            let run = |(_, input): &(usize, String)| attempt(session.usable(input, self.heaviest)?);
            for (attempt, (position, input)) in
                session.side_by_side(batch.iter().collect(), run).into_iter().zip(&batch)
            {
                self.tried.1.insert(self.tried.0.hash_one(input));
                if let Some(attempt) =
                    attempt.filter(|attempt| attempt.verdict == self.best.verdict)
                {
                    self.best = attempt;
                    return Ok(Some(*position));
                }
            }
            session.go_on()?;
        }
    }
}
