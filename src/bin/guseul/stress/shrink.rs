//! Cutting a counterexample down, while it stays legal and fails in the same way.
//!
//! It is bounded by a budget of runs, so a busy machine gives the same result.

use super::{Attempt, Session, Tally, Verdict};
use guseul::internal::to_the_end;
use rustc_hash::FxBuildHasher;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::Duration;

/// A small input costs 1 if it is illegal, and 4 if it is run. A long one costs more.
const BUDGET: u32 = 2_000;
/// A run that times out costs 1 more for each such time.
const TIME_FOR_ONE: Duration = Duration::from_millis(8);
/// A longer input that takes too long most likely needs its length.
const LONGEST_HANG: usize = 1 << 16;
/// After so many other inputs in a row that are no shorter, a shorter one is not worth the wait.
const MOST_NO_SHORTER: u32 = 40;
/// Fewer blocks can mean longer shots, so a smaller input may be this much work even if the first was less.
const LIGHT_WORK: f64 = 0.1;

impl Session<'_> {
    /// Returns what it has when it is interrupted, and also whether it stopped short of the end.
    pub fn shrink(&self, first: &Attempt, tally: &Tally) -> (Attempt, bool) {
        let (session, limit) =
            (self.settings.time.map_or(*self, |time| self.within(time)), self.settings.limit);
        if first.verdict != Verdict::TimeLimit {
            let timeout = first.finished.elapsed * 10 + Duration::from_millis(300);
            return session.shrink_with(first, limit.min(timeout));
        } else if first.case.input.len() > LONGEST_HANG {
            return (first.clone(), false);
        }
        // Each success would cost a hang the whole limit. So guess with a short timeout, and confirm the last.
        let (guess, is_cut_short) =
            session.shrink_with(first, tally.short_timeout(first.case.weight, limit));
        let confirmed =
            (guess.case.input != first.case.input).then(|| self.attempt(guess.case, limit).ok());
        match confirmed.flatten().filter(|attempt| attempt.verdict == Verdict::TimeLimit) {
            Some(attempt) => (attempt, is_cut_short),
            // It is slow rather than endless.
            None => (first.clone(), false),
        }
    }

    fn shrink_with(&self, first: &Attempt, timeout: Duration) -> (Attempt, bool) {
        let (mut best, mut budget) = (first.clone(), BUDGET);
        let heaviest = first.case.weight.max(LIGHT_WORK);
        let mut tried = HashSet::from([FxBuildHasher.hash_one(&first.case.input)]);
        let mut fails = |input: &String| {
            self.go_on().ok()?;
            if !tried.insert(FxBuildHasher.hash_one(input)) {
                return Some(false);
            }
            let cost = 1 + (1 + input.len() / 256).ilog2() / 2;
            budget = budget.checked_sub(cost)?;
            let case = self.problem.case(input.as_bytes()).ok().and_then(Result::ok);
            let Some(case) = case.filter(|it| it.weight <= heaviest) else { return Some(false) };
            let attempt = self.attempt(case, timeout).ok()?;
            let waited =
                if attempt.verdict == Verdict::TimeLimit { timeout } else { Duration::ZERO };
            budget = budget.saturating_sub(3 * cost + waited.div_duration_f64(TIME_FOR_ONE) as u32);
            Some((attempt.verdict == first.verdict).then(|| best = attempt).is_some())
        };
        let (mut input, mut no_shorter) = (first.case.input.clone(), 0);
        for other in self.problem.others(first).take_while(|_| self.go_on().is_ok()) {
            no_shorter = if other.len() < input.len() { 0 } else { no_shorter + 1 };
            if no_shorter == MOST_NO_SHORTER {
                break;
            } else if no_shorter == 0 && fails(&other) == Some(true) {
                input = other;
            }
        }
        let is_minimal = to_the_end(&mut input, |input| self.problem.simpler(input), fails);
        best.case.origin = first.case.origin.clone();
        (best, !is_minimal)
    }
}
