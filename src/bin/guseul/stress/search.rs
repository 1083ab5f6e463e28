//! Running the trials on all cores until one fails, or the core set and the time are both used up.

use super::core_set::CoreSet;
use super::pace::Pace;
use super::{Attempt, Failure, Session, Stop, Trial, Verdict};
use crate::games::{Search, Situations};
use crate::runner::{end_strays, is_interrupted};
use guseul::internal::Scale;
use std::sync::{Mutex, MutexGuard, RwLock};
use std::time::{Duration, Instant};

/// How much was tried.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub runs: u64,
    pub cases: u64,
    pub elapsed: Duration,
    /// The situations in the trials that the program passed.
    pub reached: Situations,
    /// How many trials of the core set have run, and how many it has.
    pub core_runs: u64,
    pub core_size: u64,
    /// Trials that were too much work for the program's pace.
    pub skipped: u64,
    /// Trials of more than ordinary work that ran out of time.
    pub too_slow: u64,
    pub pace: Pace,
}

impl Tally {
    pub fn has_run_the_core(&self) -> bool {
        self.core_runs == self.core_size
    }
}

struct Shared<Input> {
    tally: Tally,
    /// The earliest failure, so that a seed finds the same one whichever worker is quicker.
    failure: Option<(u64, Failure<Input>)>,
    stop: Option<Stop>,
}

struct Hunt<'a, P: Search> {
    session: &'a Session<'a, P>,
    /// The number of the next trial, and what is left of the core set.
    queue: Mutex<(u64, CoreSet<P>)>,
    started: Instant,
    shared: Mutex<Shared<P::Input>>,
    /// Runs share this, except one that must have the machine to itself.
    machine: RwLock<()>,
}

/// The first failure, if there was one.
pub type Found<Input> = Result<Option<Failure<Input>>, Stop>;

impl<P: Search> Session<'_, P> {
    /// Calls `progress` several times a second.
    pub fn search(
        &self,
        saved: Vec<Trial<P::Input>>,
        progress: &dyn Fn(&Tally),
    ) -> (Tally, Found<P::Input>) {
        let core = CoreSet::new(self.sequence, saved);
        let tally = Tally { core_size: core.size(), ..Tally::default() };
        let shared = Mutex::new(Shared { tally, failure: None, stop: None });
        let hunt = &Hunt {
            session: self,
            queue: Mutex::new((0, core)),
            started: Instant::now(),
            shared,
            machine: RwLock::new(()),
        };
        let tally = || Tally { elapsed: hunt.started.elapsed(), ..hunt.shared().tally };
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..self.settings.jobs)
                .map(|worker| scope.spawn(move || hunt.work(worker)))
                .collect();
            for tick in (1..).take_while(|_| !workers.iter().all(|worker| worker.is_finished())) {
                std::thread::sleep(Duration::from_millis(10));
                if tick % 20 == 0 {
                    progress(&tally());
                    end_strays();
                }
            }
        });
        let (tally, mut shared) = (tally(), hunt.shared());
        let failure = shared.failure.take().map(|(_, failure)| Ok(failure));
        (tally, failure.or(shared.stop.take().map(Err)).transpose())
    }
}

impl<P: Search> Hunt<'_, P> {
    fn shared(&self) -> MutexGuard<'_, Shared<P::Input>> {
        self.shared.lock().expect("no worker has panicked")
    }

    fn work(&self, worker: usize) {
        while let Some((index, of_the_core)) = self.claim() {
            match self.try_one(worker, index, of_the_core) {
                Ok(()) | Err(Stop::Abandoned) => {}
                Err(stop) => self.shared().stop = Some(stop),
            }
        }
    }

    /// The number of the next trial and, while the core set lasts, the trial itself. However short the
    /// time, the first one runs.
    fn claim(&self) -> Option<(u64, Option<Trial<P::Input>>)> {
        let settings = &self.session.settings;
        let mut queue = self.queue.lock().expect("no worker has panicked");
        let (index, has_time) = (queue.0, self.started.elapsed() < settings.time());
        let is_over = {
            let mut shared = self.shared();
            if is_interrupted() {
                shared.stop = Some(Stop::Interrupted);
            }
            shared.failure.is_some() || shared.stop.is_some()
        };
        if is_over || !(has_time || index == 0 || settings.time.is_none()) {
            return None;
        }
        let trial = queue.1.next();
        queue.0 += 1;
        self.shared().tally.core_size = queue.1.size();
        // A program with debug prints has its verdict already.
        (trial.is_some() || has_time && !settings.overlooks_prints).then_some((index, trial))
    }

    fn try_one(
        &self,
        worker: usize,
        index: u64,
        of_the_core: Option<Trial<P::Input>>,
    ) -> Result<(), Stop> {
        let (Session { sequence, settings, .. }, is_core) = (self.session, of_the_core.is_some());
        let trial = of_the_core.unwrap_or_else(|| sequence.generated(index, Scale::Largest));
        let work = sequence.puzzle.work(&trial.input);
        let is_ordinary = work <= P::ORDINARY_WORK;
        let pace = self.shared().tally.pace;
        if !(is_core || is_ordinary || pace.allows(work, settings)) {
            self.shared().tally.skipped += 1;
            return Ok(());
        }
        let attempt =
            self.attempt(worker, index, &trial, pace.timeout(work, settings), is_ordinary)?;
        let seen = if attempt.verdict == Verdict::Accepted {
            sequence.puzzle.situations_in(&trial.input)
        } else {
            0
        };

        let mut shared = self.shared();
        let tally = &mut shared.tally;
        (tally.runs, tally.cases) = (tally.runs + 1, tally.cases + attempt.expected.len() as u64);
        tally.reached |= seen;
        tally.core_runs += u64::from(is_core);
        match attempt.verdict {
            Verdict::Accepted => tally.pace.record(work, is_ordinary, attempt.cpu, attempt.elapsed),
            Verdict::TimeLimit if !is_ordinary => {
                tally.too_slow += 1;
                tally.pace.record_timeout(work);
            }
            _ if shared.failure.as_ref().is_some_and(|&(earlier, _)| earlier < index) => {}
            _ => shared.failure = Some((index, Failure { trial, attempt })),
        }
        Ok(())
    }

    /// A busy machine is no fault of the program, so a TLE must happen again when it runs alone.
    fn attempt(
        &self,
        worker: usize,
        index: u64,
        trial: &Trial<P::Input>,
        timeout: Duration,
        is_ordinary: bool,
    ) -> Result<Attempt, Stop> {
        let is_overtaken =
            || self.shared().failure.as_ref().is_some_and(|&(earlier, _)| earlier < index);
        let sharing = self.machine.read();
        let attempt = self.session.attempt(worker, trial, timeout, &is_overtaken)?;
        drop(sharing);
        if attempt.verdict != Verdict::TimeLimit || !is_ordinary {
            return Ok(attempt);
        }
        let _alone = self.machine.write();
        // One confirmed failure is enough, whichever came first.
        self.session.attempt(worker, trial, timeout, &|| self.shared().failure.is_some())
    }
}
