//! Running inputs on all cores until one fails, or the core set and the time are both used up.

use super::pace::Pace;
use super::{Attempt, Event, Flaw, Session, Settings, Verdict};
use crate::messages::message;
use crate::problem::Case;
use crate::runner::{end_strays, is_interrupted, Stop};
use std::sync::{Mutex, MutexGuard, RwLock};
use std::time::{Duration, Instant};

/// A run that takes this long is stopped and run again alone, even if the limit is longer.
const SUSPICION: Duration = Duration::from_secs(3);

/// How much was tried.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub runs: u64,
    /// A file of a game may hold several.
    pub cases: u64,
    pub elapsed: Duration,
    /// How many inputs of the core set have run, and how many it has. Saved cases count as part of it.
    pub core_runs: u64,
    pub core_size: u64,
    /// The inputs of the core set that the program passed, for a problem that can tell their features.
    pub passed: Vec<String>,
    /// Inputs that were too much work for the program's pace.
    pub skipped: u64,
    /// Inputs of more than ordinary work that ran out of time.
    pub too_slow: u64,
    pub pace: Pace,
}

#[derive(Default)]
struct Standing {
    next: u64,
    tally: Tally,
    /// The earliest failure, so that a seed finds the same one whichever worker is quicker.
    failure: Option<(u64, Attempt)>,
    has_run_out: bool,
    error: Option<Stop>,
}

struct Crew<'a> {
    session: &'a Session<'a>,
    saved: &'a [Case],
    started: Instant,
    progress: Mutex<Standing>,
    /// Runs share this, except one that must have the machine to itself.
    machine: RwLock<()>,
}

impl<'a> Session<'a> {
    /// Returns the first failure, if there was one.
    pub fn search(&self, saved: &[Case]) -> Result<(Tally, Option<Attempt>), Stop> {
        let (progress, machine) = Default::default();
        let hunt = &Crew { session: self, saved, started: Instant::now(), progress, machine };
        std::thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.settings.jobs).map(|_| scope.spawn(|| hunt.work())).collect();
            for tick in (1..).take_while(|_| !workers.iter().all(|worker| worker.is_finished())) {
                std::thread::sleep(Duration::from_millis(10));
                if tick % 20 == 0 {
                    (self.hear)(Event::Searching(&hunt.progress().tally));
                    end_strays();
                }
            }
        });
        let Standing { tally, failure, error, .. } = std::mem::take(&mut *hunt.progress());
        match (failure, error) {
            (None, Some(error)) => Err(error),
            (failure, _) => Ok((tally, failure.map(|(_, attempt)| attempt))),
        }
    }

    /// Debug prints fail on the very first input, which says nothing of the mistake that they are there
    /// to find. So if the answers can be made out among them, the search goes on for a failure behind them.
    pub fn look_past_prints(
        &self,
        first: &Attempt,
        saved: &[Case],
    ) -> Result<Option<(Session<'a>, Tally, Attempt)>, Stop> {
        if first.verdict != Verdict::WrongAnswer(Flaw::Extra) {
            return Ok(None);
        }
        let attempts = self.attempt_all(self.telling_cases()?, self.settings.limit)?;
        if !attempts.iter().any(Attempt::has_right_answers) {
            return Ok(None);
        }
        (self.hear)(Event::Stage(message!("stress-stage-prints")));
        let lenient =
            Session { settings: Settings { overlooks_prints: true, ..self.settings }, ..*self };
        // The verdict stands already, so the clock may end this search.
        let (tally, failure) = lenient.within(self.settings.time() / 2).search(saved)?;
        // The prints may be all that makes it slow.
        Ok(failure.filter(|it| it.verdict != Verdict::TimeLimit).map(|it| (lenient, tally, it)))
    }
}

impl Crew<'_> {
    fn progress(&self) -> MutexGuard<'_, Standing> {
        let mut progress = self.progress.lock().expect("no worker has panicked");
        progress.tally.elapsed = self.started.elapsed();
        progress.tally.core_size = self.saved.len() as u64 + self.session.problem.core_size();
        progress
    }

    fn work(&self) {
        while let Some(index) = self.claim() {
            if let Err(error @ Stop::Failed(_)) = self.try_one(index) {
                self.progress().error.get_or_insert(error);
            }
        }
    }

    /// However short the time, the first input runs.
    fn claim(&self) -> Option<u64> {
        let (settings, mut progress) = (&self.session.settings, self.progress());
        let (index, has_time) = (progress.next, self.started.elapsed() < settings.time());
        let is_needed = index == 0 || settings.time.is_none() && index < progress.tally.core_size;
        let is_over =
            progress.failure.is_some() || progress.error.is_some() || progress.has_run_out;
        if is_over || is_interrupted() || self.session.go_on().is_err() || !(has_time || is_needed)
        {
            return None;
        }
        progress.next += 1;
        Some(index)
    }

    fn try_one(&self, index: u64) -> Result<(), Stop> {
        let Session { problem, settings, .. } = self.session;
        let case = match self.saved.get(index as usize) {
            Some(case) => Some(case.clone()),
            None => problem.input(index - self.saved.len() as u64)?,
        };
        let mut progress = self.progress();
        let is_core = index < progress.tally.core_size;
        let Some(case) = case else {
            progress.has_run_out = true;
            return Ok(());
        };
        if !(is_core || case.is_ordinary() || progress.tally.pace.allows(case.weight, settings)) {
            progress.tally.skipped += 1;
            return Ok(());
        }
        drop(progress);
        let attempt = self.attempt(index, case)?;

        let Standing { tally, failure, .. } = &mut *self.progress();
        let is_game = problem.extras().is_some();
        tally.runs += 1;
        tally.cases += if is_game { attempt.case.expected.lines().count() as u64 } else { 1 };
        tally.core_runs += u64::from(is_core);
        match attempt.verdict {
            Verdict::Accepted => {
                tally.pace.record(&attempt);
                tally.passed.extend((is_core && is_game).then_some(attempt.case.input));
            }
            Verdict::TimeLimit if !attempt.case.is_ordinary() => {
                tally.too_slow += 1;
                tally.pace.record_timeout(attempt.case.weight);
            }
            _ if failure.as_ref().is_some_and(|&(earlier, _)| earlier < index) => {}
            _ => *failure = Some((index, attempt)),
        }
        Ok(())
    }

    /// A busy machine is no fault of the program, so a TLE rests on a second run, which is alone.
    fn attempt(&self, index: u64, case: Case) -> Result<Attempt, Stop> {
        let limit = self.session.settings.limit;
        let suspicion = SUSPICION.max(self.progress().tally.pace.most_cpu * 2);
        let timeout = if case.is_ordinary() { limit.min(suspicion) } else { limit };
        let failed_at = || self.progress().failure.as_ref().map(|&(index, _)| index);
        let sharing = self.machine.read();
        let attempt = self
            .session
            .attempt_unless(case, timeout, &|| failed_at().is_some_and(|at| at < index))?;
        drop(sharing);
        if attempt.verdict != Verdict::TimeLimit || !attempt.case.is_ordinary() {
            return Ok(attempt);
        }
        let _alone = self.machine.write();
        // One confirmed failure is enough, whichever came first.
        self.session.attempt_unless(attempt.case, limit, &|| failed_at().is_some())
    }
}
