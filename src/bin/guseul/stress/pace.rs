//! How much work a program can be given.
//!
//! A right but plain simulation may need minutes for a legal input. So the work rises only as far as the
//! runs so far predict to be quick, and slow runs get only a share of the time.

use super::Settings;
use std::time::Duration;

/// A run counts as slow if its work, start-up aside, takes longer than this.
const SLOW: Duration = Duration::from_millis(100);
/// Slow runs get at most this share of the time.
const SLOW_SHARE: f64 = 0.35;
/// No run is called a hang before this, nor before [`HANG_FACTOR`] times its predicted time.
const HANG: Duration = Duration::from_secs(3);
const HANG_FACTOR: u32 = 30;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// The quickest run, which is about what it takes to start the program.
    start_up: Option<Duration>,
    /// The run with the most work, which says the most about the rate.
    heaviest: (u64, Duration),
    /// The least work that has run out of time.
    too_much: Option<u64>,
    time_in_all: Duration,
    time_in_slow_runs: Duration,
}

impl Pace {
    pub fn record(&mut self, work: u64, elapsed: Duration) {
        self.start_up = Some(self.start_up.map_or(elapsed, |quickest| quickest.min(elapsed)));
        // Between runs of like work, the quicker one was less disturbed.
        let (most, time) = self.heaviest;
        if work > most.saturating_mul(2)
            || work >= most / 2 && elapsed.mul_f64(most as f64) < time.mul_f64(work as f64)
        {
            self.heaviest = (work, elapsed);
        }
    }

    /// Counts time against the share of slow runs: all of a trial's, sifting included.
    pub fn spend(&mut self, trial: Duration, run: Duration) {
        self.time_in_all += trial;
        if run > self.start_up() + SLOW {
            self.time_in_slow_runs += run;
        }
    }

    pub fn record_timeout(&mut self, work: u64) {
        self.too_much = Some(self.too_much.map_or(work, |least| least.min(work)));
    }

    pub fn start_up(&self) -> Duration {
        self.start_up.unwrap_or_default()
    }

    /// On the high side when all runs so far were mostly start-up.
    pub fn predict(&self, work: u64) -> Duration {
        let (most, time) = self.heaviest;
        let working = time.saturating_sub(self.start_up()).max(time / 8);
        self.start_up()
            + Duration::try_from_secs_f64(working.as_secs_f64() * work as f64 / most.max(1) as f64)
                .unwrap_or(Duration::MAX / 64)
    }

    /// Ordinary work is never too much, since missing the limit on it is a finding.
    pub fn allows(&self, work: u64, is_ordinary: bool, settings: &Settings) -> bool {
        let working = self.predict(work) - self.start_up();
        let is_within_share = self.time_in_slow_runs <= self.time_in_all.mul_f64(SLOW_SHARE);
        let is_within_reach = self.start_up.is_some()
            && working < settings.limit.min(settings.time / 3) / 2
            && self.too_much.is_none_or(|least| work < least / 2);
        (is_ordinary || is_within_reach) && (working < SLOW || is_within_share)
    }

    pub fn timeout(&self, work: u64, settings: &Settings) -> Duration {
        if settings.spots_hangs_early {
            settings.limit.min(HANG.max(self.predict(work) * HANG_FACTOR))
        } else {
            settings.limit
        }
    }
}
