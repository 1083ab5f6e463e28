//! How much work a program can be given.
//!
//! A right but plain simulation may need minutes for a legal input. So work beyond the ordinary rises
//! only as far as the runs so far predict to be quick. They are judged by CPU time less start-up, which
//! a busy machine hardly changes.

use super::Settings;
use std::time::Duration;

/// Less CPU time than this, beyond start-up, may be noise.
const NOISE: Duration = Duration::from_millis(20);
/// The pace is known after this many passing runs.
const KNOWN_AFTER: u64 = 5;
/// No run is called a hang before this, nor before [`HANG_FACTOR`] times its predicted time.
const HANG: Duration = Duration::from_secs(3);
const HANG_FACTOR: u32 = 30;
/// An estimate is for at most this many times the work of the heaviest run.
const FARTHEST_ESTIMATE: u64 = 200;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    runs: u64,
    /// The least CPU time, which is about what it takes to start the program.
    start_up: Option<Duration>,
    /// The work and the CPU time of the two runs with the most work, which say the most about the rate.
    heaviest: [(u64, Duration); 2],
    /// The least work that has run out of time.
    too_much: Option<u64>,
    /// On ordinary work: the most CPU time, and the least and the most by the clock.
    pub most_cpu: Duration,
    quickest: Option<Duration>,
    slowest: Duration,
}

impl Pace {
    /// Of a run that passed.
    pub fn record(&mut self, work: u64, is_ordinary: bool, cpu: Duration, elapsed: Duration) {
        self.runs += 1;
        self.start_up = Some(self.start_up.unwrap_or(cpu).min(cpu));
        self.heaviest[1] = self.heaviest[1].max((work, cpu));
        self.heaviest.sort_by(|one, other| other.cmp(one));
        if is_ordinary {
            self.most_cpu = self.most_cpu.max(cpu);
            self.quickest = Some(self.quickest.unwrap_or(elapsed).min(elapsed));
            self.slowest = self.slowest.max(elapsed);
        }
    }

    pub fn record_timeout(&mut self, work: u64) {
        self.too_much = Some(self.too_much.unwrap_or(work).min(work));
    }

    pub fn has_runs(&self) -> bool {
        self.runs > 0
    }

    /// The seconds that `work` takes beyond start-up, by each of the two heaviest runs.
    fn working(&self, work: u64) -> [f64; 2] {
        self.heaviest.map(|(done, cpu)| {
            let time = cpu.saturating_sub(self.start_up.unwrap_or_default()).max(NOISE / 4);
            time.as_secs_f64() * work as f64 / done.max(1) as f64
        })
    }

    /// On the high side when all runs so far were mostly start-up.
    fn predict(&self, work: u64) -> Duration {
        let [one, other] = self.working(work);
        self.start_up.unwrap_or_default() + Duration::from_secs_f64(one.min(other).min(1e9))
    }

    /// The time for `work`, if two runs that were well above start-up agree on it within a factor of two.
    pub fn estimate(&self, work: u64) -> Option<Duration> {
        let ([one, other], start_up) = (self.working(work), self.start_up?);
        let is_telling = self.heaviest.iter().all(|&(_, cpu)| cpu >= start_up * 2 + NOISE * 5);
        let is_near = work / FARTHEST_ESTIMATE <= self.heaviest[0].0;
        (is_telling && is_near && one.max(other) <= 2.0 * one.min(other))
            .then(|| self.predict(work))
    }

    /// Asked only of more than ordinary work.
    pub fn allows(&self, work: u64, settings: &Settings) -> bool {
        let working = self.predict(work) - self.start_up.unwrap_or_default();
        self.has_runs()
            && working < settings.limit.min(settings.time() / 3) / 2
            && self.too_much.is_none_or(|least| work < least / 2)
    }

    pub fn timeout(&self, work: u64, settings: &Settings) -> Duration {
        if settings.spots_hangs_early && self.runs >= KNOWN_AFTER {
            settings.limit.min(HANG.max(self.predict(work) * HANG_FACTOR).max(self.slowest * 4))
        } else {
            settings.limit
        }
    }

    /// Enough for `work` as a rule, for when many runs will hang. No verdict rests on it.
    pub fn short_timeout(&self, work: u64, settings: &Settings) -> Duration {
        let guess = match self.quickest {
            // A rate from light runs alone is mostly noise.
            Some(quickest) => {
                quickest * 3
                    + self.predict(work.min(self.heaviest[0].0)) * 3
                    + Duration::from_millis(60)
            }
            None => Duration::from_millis(400),
        };
        guess.min(self.timeout(work, settings))
    }
}
