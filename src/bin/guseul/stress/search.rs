//! Running inputs on all cores until one fails, or the core set and the time are both used up.

use super::{Attempt, Case, Event, Flaw, Session, Verdict};
use crate::runner::{end_strays, Stop};
use rustc_hash::FxBuildHasher;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, RwLock};
use std::time::{Duration, Instant};

/// A run that takes this long is stopped and run again alone, even if the limit is longer.
const SUSPICIOUS_TIME: Duration = Duration::from_secs(3);
/// No new input is waited for after so many tries, if they took this long: a clock's seed changes sooner.
const LONGEST_DROUGHT: (u64, Duration) = (30, Duration::from_millis(2500));

/// How much was tried.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub runs: u64,
    /// A file of a game may hold several.
    pub cases: u64,
    pub elapsed: Duration,
    /// How many inputs of the core set have run, and how many it has.
    pub core_runs: u64,
    pub core_size: u64,
    /// Tries that gave no new input.
    pub skipped: u64,
    /// Inputs of more than ordinary work that ran out of time.
    pub too_slow: u64,
    /// Of the runs that passed: the least time, which is about what it takes to start; the most CPU time on
    /// ordinary work; and the most work, with its CPU time.
    pub start_up: Option<Duration>,
    pub most_cpu: Duration,
    pub heaviest: (f64, Duration),
}

impl Tally {
    pub fn is_complete(&self) -> bool {
        self.core_runs >= self.core_size
    }

    fn record_pass(&mut self, attempt: &Attempt) {
        let (cpu, elapsed) = (attempt.cpu(), attempt.finished.elapsed);
        self.start_up = Some(self.start_up.unwrap_or(elapsed).min(elapsed));
        self.most_cpu =
            self.most_cpu.max(if attempt.case.is_ordinary() { cpu } else { Duration::ZERO });
        if (attempt.case.weight, cpu) > self.heaviest {
            self.heaviest = (attempt.case.weight, cpu);
        }
    }

    /// Enough for so much work as a rule, for when many runs will hang. No verdict rests on it.
    pub fn short_timeout(&self, weight: f64, limit: Duration) -> Duration {
        let work = self.heaviest.1.mul_f64((weight / self.heaviest.0).min(1.0));
        let guess = self.start_up.map(|start_up| (start_up + work) * 3 + Duration::from_millis(60));
        guess.unwrap_or(Duration::from_secs(1)).min(limit)
    }
}

#[derive(Default)]
struct Progress {
    next: u64,
    tally: Tally,
    /// The hashes of the inputs so far, and the number and the time of the last that was new.
    seen: HashSet<u64>,
    last_new: (u64, Duration),
    /// The earliest failure, so that a seed finds the same one whichever worker is quicker.
    failure: Option<(u64, Attempt)>,
    /// The earliest right answer among debug prints. The search goes on for the mistake that they were added for.
    printing: Option<(u64, Attempt)>,
    error: Option<Stop>,
}

struct Search<'a> {
    session: &'a Session<'a>,
    saved: &'a [Case],
    started: Instant,
    progress: Mutex<Progress>,
    /// Runs share this, except one that must have the machine to itself.
    machine: RwLock<()>,
}

impl Session<'_> {
    /// Returns the first failure, if there was one.
    pub fn search(&self, saved: &[Case]) -> Result<(Tally, Option<Attempt>), Stop> {
        let (progress, machine) = Default::default();
        let search = &Search { session: self, saved, started: Instant::now(), progress, machine };
        search.progress().tally.core_size = self.problem.core_size();
        std::thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.settings.jobs).map(|_| scope.spawn(|| search.work())).collect();
            for tick in (1..).take_while(|_| !workers.iter().all(|worker| worker.is_finished())) {
                std::thread::sleep(Duration::from_millis(10));
                if tick % 20 == 0 {
                    (self.hear)(Event::Searching(&search.progress().tally));
                    end_strays();
                }
            }
        });
        let Progress { tally, failure, printing, error, .. } =
            std::mem::take(&mut *search.progress());
        match (failure.or(printing), error) {
            (None, Some(error)) => Err(error),
            (failure, _) => Ok((tally, failure.map(|(_, attempt)| attempt))),
        }
    }
}

impl Search<'_> {
    fn progress(&self) -> MutexGuard<'_, Progress> {
        let mut progress = self.progress.lock().expect("no worker has panicked");
        progress.tally.elapsed = self.started.elapsed();
        progress
    }

    fn work(&self) {
        while let Some(index) = self.claim() {
            if let Err(error @ Stop::Failed(_)) = self.try_one(index) {
                self.progress().error.get_or_insert(error);
            }
        }
    }

    /// However short the time, one input runs.
    fn claim(&self) -> Option<u64> {
        let (Session { problem, settings, .. }, saved) = (self.session, self.saved.len() as u64);
        let Progress { next, tally, last_new, failure, error, .. } = &mut *self.progress();
        let needed = if settings.time.is_none() { saved + tally.core_size } else { 1 };
        let is_wanted = *next - tally.skipped < needed || tally.elapsed < settings.time();
        let has_dried_up = tally.skipped - last_new.0 > LONGEST_DROUGHT.0
            && tally.elapsed - last_new.1 > LONGEST_DROUGHT.1;
        let has_run_out =
            has_dried_up || problem.input_count().is_some_and(|count| *next == saved + count);
        let is_over = failure.is_some() || error.is_some() || self.session.go_on().is_err();
        (is_wanted && !has_run_out && !is_over).then_some(())?;
        *next += 1;
        Some(*next - 1)
    }

    /// `None` if the problem gives no input, or one that it gave before.
    fn new_case(&self, index: u64) -> Result<Option<Case>, Stop> {
        let case = self.session.problem.input(index)?;
        let Progress { tally, seen, last_new, .. } = &mut *self.progress();
        let case = case.filter(|case| seen.insert(FxBuildHasher.hash_one(&case.input)));
        match case {
            Some(_) => *last_new = (tally.skipped, tally.elapsed),
            None => tally.skipped += 1,
        }
        Ok(case)
    }

    fn try_one(&self, index: u64) -> Result<(), Stop> {
        let (saved, count) = (self.saved.get(index as usize).cloned(), self.saved.len() as u64);
        let case = if index < count { saved } else { self.new_case(index - count)? };
        let Some(case) = case else { return Ok(()) };
        let attempt = self.attempt(index, case)?;

        let Progress { tally, failure, printing, .. } = &mut *self.progress();
        let is_of_form = attempt.verdict == Verdict::WrongAnswer(Flaw::Form);
        let has_only_prints = is_of_form && attempt.answers() != attempt.output;
        let failure = if has_only_prints { printing } else { failure };
        (tally.runs, tally.cases) = (tally.runs + 1, tally.cases + attempt.case.count);
        tally.core_runs += u64::from(index >= count && !tally.is_complete());
        match attempt.verdict {
            Verdict::Accepted => tally.record_pass(&attempt),
            Verdict::TimeLimit if !attempt.case.is_ordinary() => tally.too_slow += 1,
            _ if failure.as_ref().is_some_and(|&(earlier, _)| earlier < index) => {}
            _ => *failure = Some((index, attempt)),
        }
        Ok(())
    }

    /// A busy machine is no fault of the program, so a TLE rests on a second run, which is alone.
    fn attempt(&self, index: u64, case: Case) -> Result<Attempt, Stop> {
        let limit = self.session.settings.limit;
        let suspicion = SUSPICIOUS_TIME.max(self.progress().tally.most_cpu * 2);
        let timeout = if case.is_ordinary() { limit.min(suspicion) } else { limit };
        let failed_at = || self.progress().failure.as_ref().map(|&(index, _)| index);
        let sharing = self.machine.read();
        let is_too_late = || failed_at().is_some_and(|at| at < index);
        let attempt = self.session.attempt_unless(case, timeout, &is_too_late)?;
        drop(sharing);
        if attempt.verdict != Verdict::TimeLimit || !attempt.case.is_ordinary() {
            return Ok(attempt);
        }
        let _alone = self.machine.write();
        // One confirmed failure is enough, whichever came first.
        self.session.attempt_unless(attempt.case, limit, &|| failed_at().is_some())
    }
}
