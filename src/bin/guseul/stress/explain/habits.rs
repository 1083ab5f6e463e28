//! Trouble that has nothing to do with the rules. Each is shown by a few more runs.

use super::super::verdict::numbers;
use super::super::{Attempt, Flaw, Verdict};
use super::Inquiry;
use crate::messages::{message, Message};
use crate::problem::Case;
use crate::runner::Stop;
use std::time::Duration;

/// How often a counterexample is run again.
const REPEATS: usize = 4;

impl Inquiry<'_> {
    /// Runs that should be as quick as usual. One that is not shows nothing.
    fn quickly(&self, cases: Vec<Case>) -> Result<Vec<Attempt>, Stop> {
        let timeout =
            self.pace.short_timeout(1.0, &self.session.settings).max(Duration::from_secs(1));
        self.session.attempt_all(cases, timeout.min(self.session.settings.limit))
    }

    /// The habit, if any, in how the program reads its input.
    pub(super) fn reading_habit(&self) -> Result<Option<Message>, Stop> {
        if self.failure.verdict == Verdict::WrongAnswer(Flaw::Flood) {
            return Ok(None);
        }
        if self.minds_blanks()? {
            return Ok(Some(message!("habit-blanks")));
        }
        // These two would fail every input, so they need not be tried after one has passed.
        if self.pace.has_passed {
            return Ok(None);
        }
        let attempts = self.quickly(self.session.telling_cases()?)?;
        let is_the_same =
            |it: &Attempt| it.finished.succeeded() && it.output == self.failure.output;
        if attempts.len() > 2 && !self.failure.output.is_empty() && attempts.iter().all(is_the_same)
        {
            return Ok(Some(message!("habit-ignores-input", count = attempts.len())));
        }
        self.misreading(&attempts)
    }

    fn minds_blanks(&self) -> Result<bool, Stop> {
        let input = &self.failure.case.input;
        let bare = input.replace(" \n", "\n");
        let Some(case) = (bare != *input).then(|| self.session.usable(&bare, f64::MAX)).flatten()
        else {
            return Ok(false);
        };
        Ok(self.quickly(vec![case])?[0].verdict == Verdict::Accepted)
    }

    /// It fails each of the `attempts`, and none once they are in another format.
    fn misreading(&self, attempts: &[Attempt]) -> Result<Option<Message>, Stop> {
        let Some(extras) = self.session.problem.extras() else { return Ok(None) };
        let (mut explanation, mut count) = (None, 0);
        for usual in attempts {
            let Some(other) = extras.misreading(&usual.case.input) else { continue };
            let is_right = |attempt: &Attempt| {
                attempt.finished.succeeded()
                    && numbers(&attempt.output).last() == usual.right_answers().last()
            };
            let copes = |attempt: &Attempt| match other.is_same_game {
                true => is_right(attempt),
                false => attempt.finished.succeeded() && attempt.output.parse::<i64>().is_ok(),
            };
            let case = Case { input: other.input.clone(), ..usual.case.clone() };
            if is_right(usual) && other.is_same_game
                || usual.verdict == Verdict::Accepted
                || !copes(&self.quickly(vec![case])?[0])
            {
                return Ok(None);
            }
            (explanation, count) = (Some(other.explanation), count + 1);
            if count == 3 {
                break;
            }
        }
        Ok(explanation)
    }

    /// Only ends that the clock has no part in are compared, and of a game's output only the answers.
    pub(super) fn is_unsteady(&self) -> Result<bool, Stop> {
        let first = self.failure;
        if matches!(first.verdict, Verdict::TimeLimit | Verdict::OutOfMemory) {
            return Ok(false);
        }
        let result = |it: &Attempt| {
            let is_whole = it.answers.is_none() && it.finished.succeeded();
            (it.verdict.code(), it.answers.clone(), is_whole.then(|| it.output.clone()))
        };
        let again = self
            .session
            .attempt_all(vec![first.case.clone(); REPEATS], self.session.settings.limit)?;
        Ok(again.iter().any(|it| it.verdict != Verdict::TimeLimit && result(it) != result(first)))
    }

    /// Whether each case of the counterexample passes in a file of its own.
    pub(super) fn keeps_state(&self) -> Result<bool, Stop> {
        let cases = self.session.problem.extras().map(|it| it.cases(&self.failure.case.input));
        // With many cases, it may be their number or the time that they add up to.
        let Some(cases) = cases.filter(|cases| (2..=8).contains(&cases.len())) else {
            return Ok(false);
        };
        let alone: Option<Vec<Case>> =
            cases.iter().map(|case| self.session.usable(case, f64::MAX)).collect();
        let Some(attempts) = alone.map(|alone| self.quickly(alone)).transpose()? else {
            return Ok(false);
        };
        let cpu: Duration = attempts.iter().map(Attempt::cpu).sum();
        let is_slow = self.failure.verdict == Verdict::TimeLimit && cpu * 2 > self.failure.cpu();
        Ok(!is_slow && attempts.iter().all(|attempt| attempt.verdict == Verdict::Accepted))
    }
}
