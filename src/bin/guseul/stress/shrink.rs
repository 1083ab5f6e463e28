//! Cutting a counterexample down, while it stays legal and fails in the same way.

use super::{Failure, Session, Stop, Tally, Trial, Verdict};
use crate::games::Search;
use crate::runner::end_strays;
use std::time::{Duration, Instant};

type Indexed<Input> = (usize, Failure<Input>);

impl<P: Search> Session<'_, P> {
    /// Takes at most the settings' time. If it is interrupted, it returns what it has.
    pub fn shrink(&self, failure: &Failure<P::Input>, tally: &Tally) -> Failure<P::Input> {
        let end = Instant::now() + self.settings.time;
        let full_timeout =
            tally.pace.timeout(self.puzzle().work(&failure.trial.input), &self.settings);
        if failure.attempt.verdict != Verdict::TimeLimit {
            let timeout =
                full_timeout.min(failure.attempt.elapsed * 10 + Duration::from_millis(300));
            return self.descend(failure.clone(), timeout, end);
        }
        // Each success would cost a whole timeout, so guess with a short one, and confirm at the end.
        let short_timeout =
            full_timeout.min(tally.pace.start_up() * 4 + Duration::from_millis(150));
        let time_to_confirm = full_timeout + Duration::from_millis(100);
        let guess = self.descend(
            failure.clone(),
            short_timeout,
            end.checked_sub(time_to_confirm).unwrap_or_else(Instant::now),
        );
        if guess.trial.text() == failure.trial.text() {
            return guess;
        }
        match self.first_failing(vec![guess.trial], failure, full_timeout, end) {
            Ok(Some((_, confirmed))) => confirmed,
            _ => failure.clone(),
        }
    }

    fn descend(
        &self,
        mut best: Failure<P::Input>,
        timeout: Duration,
        end: Instant,
    ) -> Failure<P::Input> {
        // Fewer blocks can mean longer shots, and a smaller input should not take much longer.
        let most_work = self.puzzle().work(&best.trial.input).max(P::ORDINARY_WORK / 10);
        if best.trial.has_trailing_blanks {
            let clean = Trial { has_trailing_blanks: false, ..best.trial.clone() };
            if let Ok(Some((_, failure))) = self.first_failing(vec![clean], &best, timeout, end) {
                best = failure;
            }
        }
        // After a success, go on near the same place in the list: the cuts before it have just failed.
        let mut resume_at = 0;
        loop {
            let candidates = self.puzzle().shrink(&best.trial.input).enumerate().skip(resume_at);
            let mut candidates = candidates
                .take_while(|_| Instant::now() < end)
                .filter(|(_, input)| {
                    self.sequence.is_legal(input) && self.puzzle().work(input) <= most_work
                })
                .peekable();
            let mut success = None;
            while success.is_none() && candidates.peek().is_some() {
                let as_trial =
                    |(position, input)| (position, Trial { input, ..best.trial.clone() });
                let (positions, trials): (Vec<usize>, _) =
                    candidates.by_ref().take(self.settings.jobs).map(as_trial).unzip();
                let Ok(found) = self.first_failing(trials, &best, timeout, end) else {
                    return best;
                };
                success = found.map(|(index, failure)| (positions[index], failure));
            }
            end_strays();
            match success {
                Some((position, failure)) => {
                    let is_much_smaller = failure.trial.text().len() < best.trial.text().len();
                    (resume_at, best) = (
                        if is_much_smaller && position < 100 {
                            0
                        } else {
                            position.saturating_sub(1)
                        },
                        failure,
                    );
                }
                None if resume_at > 0 && Instant::now() < end => resume_at = 0,
                None => return best,
            }
        }
    }

    /// Runs `trials` side by side, and returns the first that fails as `like` does, with its index.
    fn first_failing(
        &self,
        trials: Vec<Trial<P::Input>>,
        like: &Failure<P::Input>,
        timeout: Duration,
        end: Instant,
    ) -> Result<Option<Indexed<P::Input>>, Stop> {
        std::thread::scope(|scope| {
            let run = |(worker, trial)| {
                scope.spawn(move || {
                    let attempt =
                        self.attempt(worker, &trial, timeout, &|| Instant::now() >= end)?;
                    Ok((attempt.verdict == like.attempt.verdict)
                        .then_some((worker, Failure { trial, attempt })))
                })
            };
            let runs: Vec<_> = trials.into_iter().enumerate().map(run).collect();
            runs.into_iter()
                .find_map(|run| run.join().expect("no run has panicked").transpose())
                .transpose()
        })
    }
}
