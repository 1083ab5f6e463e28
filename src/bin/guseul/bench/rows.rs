//! What was measured of each contestant, and what can be said from it.

use super::ratio::Estimate;
use crate::stress::Verdict;
use itertools::Itertools;
use std::time::Duration;

#[derive(Clone, Debug, Default)]
pub struct Timing {
    pub name: String,
    pub kind: Kind,
    /// Whether its time is worked out from single cases of a file.
    pub is_scaled: bool,
    /// One for each round that it took part in; none after a failure.
    pub samples: Vec<Sample>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Reference,
    Engine,
    Program {
        limit: Duration,
    },
}

/// Seconds for one file.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub whole: f64,
    pub start_up: f64,
}

/// Why a row has no time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The reference would take too long.
    Skipped,
    /// An engine differs from the fastest on this input.
    Disagreement(String),
    /// A program took longer than this, on an input that is hard for right programs too.
    Stopped(Duration),
    Verdict(Verdict),
}

impl Timing {
    pub fn new(name: &str, kind: Kind) -> Timing {
        Timing { name: name.to_owned(), kind, ..Timing::default() }
    }

    pub fn is_program(&self) -> bool {
        matches!(self.kind, Kind::Program { .. })
    }

    pub fn is_wrong(&self) -> bool {
        !matches!(self.failure, None | Some(Failure::Skipped | Failure::Stopped(_)))
    }

    pub fn estimate(&self, seconds: impl Fn(&Sample) -> f64) -> Option<Estimate> {
        (!self.samples.is_empty()).then(|| Estimate::of(self.samples.iter().map(seconds)))
    }

    /// The time less the start-up; `None` also if that is lost in the start-up's noise.
    pub fn work(&self) -> Option<Estimate> {
        self.estimate(|sample| sample.whole - sample.start_up).filter(|work| work.low > 0.0)
    }

    /// How many times as fast as `other` it is, start-up included.
    pub fn whole_speed(&self, other: &Timing) -> Estimate {
        let wholes = |row: &Timing| row.samples.iter().map(|it| it.whole).collect::<Vec<_>>();
        Estimate::ratio(&wholes(other), &wholes(self))
    }

    /// How many times as fast as `other` it does the work.
    pub fn speed(&self, other: &Timing) -> Option<Estimate> {
        // An odd round may show no work. It then counts as very quick, and is cut off as an outlier.
        let works = |row: &Timing| -> Vec<f64> {
            row.samples.iter().map(|sample| (sample.whole - sample.start_up).max(1e-9)).collect()
        };
        self.work().and(other.work()).map(|_| Estimate::ratio(&works(other), &works(self)))
    }
}

/// Whether a ratio could be 1.
pub fn is_within_noise(ratio: Estimate) -> bool {
    // Two copies of one program differ by the first. Few rounds give a range that is not to be trusted.
    let margin = if ratio.samples >= 6 { 1.03 } else { 1.5 };
    ratio.low <= margin && ratio.high >= 1.0 / margin
}

/// The row that the others are measured against: the reference or, without it, the slowest kernel.
pub fn base(rows: &[Timing]) -> Option<&Timing> {
    let mut engines = rows.iter().filter(|row| !row.is_program() && row.work().is_some());
    engines.clone().find(|row| row.kind == Kind::Reference).or(engines.next_back())
}

pub struct Comparison<'a> {
    pub faster: &'a Timing,
    pub slower: &'a Timing,
    pub speed: Estimate,
}

/// The fastest program against the fastest engine, and then each program against the next fastest.
pub fn comparisons<'a>(rows: &'a [Timing]) -> Vec<Comparison<'a>> {
    let timed = rows.iter().filter_map(|row| Some((row.work()?.middle, row)));
    let timed = timed.sorted_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, row)| row);
    let (programs, engines): (Vec<&Timing>, Vec<&Timing>) = timed.partition(|it| it.is_program());
    let compare = |(mut faster, mut slower): (&'a Timing, &'a Timing)| {
        if faster.speed(slower)?.middle < 1.0 {
            (faster, slower) = (slower, faster);
        }
        Some(Comparison { faster, slower, speed: faster.speed(slower)? })
    };
    engines.into_iter().take(1).chain(programs).tuple_windows().filter_map(compare).collect()
}
