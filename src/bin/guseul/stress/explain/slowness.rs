//! Telling a slow program from one that never ends.

use super::super::{Attempt, Verdict};
use super::{Explanation, Inquiry};
use crate::messages::message;
use crate::print::seconds;
use crate::runner::Stop;
use std::time::Duration;

/// Less CPU time than this, beyond start-up, says nothing of how the time grows.
const MEASURABLE: Duration = Duration::from_millis(30);
/// A program that has passed this many times the work is not slow on the counterexample, but stuck.
const FAR_MORE: f64 = 20.0;

impl Inquiry<'_> {
    /// Says what the runs show, and returns whether they show slowness.
    pub(super) fn is_slow(&mut self) -> Result<bool, Stop> {
        let ((heaviest, cpu), limit) = (self.pace.heaviest, self.session.settings.limit);
        if heaviest > FAR_MORE * self.failure.case.weight && cpu * 4 < limit {
            let times = (heaviest / self.failure.case.weight) as u64;
            self.say(Explanation::Finding(message!("slow-stuck", times, time = seconds(cpu))));
            return Ok(false);
        }
        self.announce(message!("stress-stage-slowness"));
        let grows = self.growth()?;
        let patience = (limit * 5).min(self.session.time_left() * 2 / 3);
        if patience <= limit {
            return Ok(grows);
        }
        let attempt = self.session.attempt(self.failure.case.clone(), patience)?;
        let time = seconds(attempt.cpu().max(limit));
        self.say(match attempt.verdict {
            Verdict::TimeLimit => {
                Explanation::Note(message!("slow-still-running", time = seconds(patience)))
            }
            Verdict::Accepted => Explanation::Finding(message!("slow-but-right", time)),
            verdict => {
                Explanation::Finding(message!("slow-and-wrong", time, code = verdict.code()))
            }
        });
        Ok(grows || attempt.verdict != Verdict::TimeLimit)
    }

    /// Times the same game on smaller boards.
    fn growth(&mut self) -> Result<bool, Stop> {
        let Some(extras) = self.session.problem.extras() else { return Ok(false) };
        let (session, mut times) = (self.session, Vec::new());
        for (size, input) in extras.scaled_down(&self.failure.case.input) {
            let Some(case) = session.usable(&input, f64::MAX) else { continue };
            let attempt: Attempt =
                session.attempt(case, session.settings.limit.min(session.time_left() / 4))?;
            if attempt.verdict == Verdict::TimeLimit {
                break;
            }
            times.push((size, attempt.cpu()));
        }
        let [.., (small, quick), (large, slow)] = times[..] else { return Ok(false) };
        let start_up = self.pace.start_up().unwrap_or_default();
        let [least, most] = [quick, slow].map(|time| time.saturating_sub(start_up));
        let power =
            (most.div_duration_f64(least).ln() / (large as f64 / small as f64).ln()).round();
        if least < MEASURABLE || power < 1.0 {
            return Ok(false);
        }
        let (quick, slow, power) = (seconds(quick), seconds(slow), power as u64);
        let growth = message!("slow-growth", small, quick, large, slow, power);
        self.say(Explanation::Finding(growth));
        Ok(true)
    }
}
