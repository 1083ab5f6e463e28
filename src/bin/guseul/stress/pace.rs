//! How much work a program can be given, and how long it usually takes.
//!
//! A right but plain simulation may need minutes for a legal input. So work beyond the ordinary rises only
//! as far as the runs so far predict to be quick. They are judged by CPU time minus start-up, which a busy
//! machine hardly changes.

use super::{Attempt, Settings, Verdict};
use std::time::Duration;

/// Less CPU time than this, beyond start-up, may be noise.
const NOISE: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// The least CPU time and the least time by the clock, which are about what it takes to start.
    start_up: Option<(Duration, Duration)>,
    /// The weight and the CPU time of the run with the most work, which says the most about the rate.
    pub heaviest: (f64, Duration),
    /// The least weight that has run out of time.
    too_much: Option<f64>,
    pub has_passed: bool,
    /// The most CPU time on ordinary work.
    pub most_cpu: Duration,
}

impl Pace {
    /// Of a run that came to its end.
    pub fn record(&mut self, attempt: &Attempt) {
        let (cpu, elapsed) = (attempt.cpu(), attempt.finished.elapsed);
        let (least_cpu, least_elapsed) = self.start_up.unwrap_or((cpu, elapsed));
        self.start_up = Some((least_cpu.min(cpu), least_elapsed.min(elapsed)));
        self.has_passed |= attempt.verdict == Verdict::Accepted;
        if (attempt.case.weight, cpu) > self.heaviest {
            self.heaviest = (attempt.case.weight, cpu);
        }
        if attempt.case.is_ordinary() {
            self.most_cpu = self.most_cpu.max(cpu);
        }
    }

    pub fn record_timeout(&mut self, weight: f64) {
        self.too_much = Some(self.too_much.unwrap_or(weight).min(weight));
    }

    pub fn start_up(&self) -> Option<Duration> {
        self.start_up.map(|(cpu, _)| cpu)
    }

    /// The time beyond start-up. It is on the high side when all runs so far were mostly start-up.
    fn working(&self, weight: f64) -> Option<Duration> {
        let (done, cpu) = self.heaviest;
        Some(cpu.saturating_sub(self.start_up()?).max(NOISE).mul_f64((weight / done).min(1e9)))
    }

    /// Asked only of more than ordinary work.
    pub fn allows(&self, weight: f64, settings: &Settings<'_>) -> bool {
        self.working(weight).is_some_and(|time| time < settings.limit.min(settings.time() / 3) / 2)
            && self.too_much.is_none_or(|least| weight < least / 2.0)
    }

    /// Enough for `weight` as a rule, for when many runs will hang. No verdict rests on it.
    pub fn short_timeout(&self, weight: f64, settings: &Settings<'_>) -> Duration {
        // A rate from light runs alone is mostly noise, so it is not carried beyond them.
        let usual = self.start_up.zip(self.working(weight.min(self.heaviest.0)));
        let guess = usual.map(|((_, elapsed), working)| (elapsed + working) * 3 + 12 * NOISE);
        guess.unwrap_or(Duration::from_secs(1)).min(settings.limit)
    }
}
