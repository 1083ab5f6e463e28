//! Cutting a counterexample down, while it stays legal and fails in the same way.

use super::batch::Budget;
use super::{Failure, Pace, Session, Stop, Trial, Verdict};
use crate::games::Search;
use guseul::internal::Dice;
use std::time::Duration;

/// Unless the user has set the time, a slow program still gets this many runs.
const LEAST_RUNS: u64 = 200;
/// Up to this size, cutting alone does well.
const SMALL_SIZE: usize = 9;

struct Shrinker<'a, P: Search> {
    session: &'a Session<'a, P>,
    best: Failure<P::Input>,
    timeout: Duration,
    budget: Budget,
    /// Fewer blocks can mean longer shots, and a smaller input should not take much longer.
    most_work: u64,
}

impl<P: Search> Session<'_, P> {
    /// Returns what it has when it is interrupted, and also whether it ran out of time.
    pub fn shrink(&self, failure: &Failure<P::Input>, pace: &Pace) -> (Failure<P::Input>, bool) {
        let (work, is_hang) = (
            self.puzzle().work(&failure.trial.input),
            failure.attempt.verdict == Verdict::TimeLimit,
        );
        let full_timeout = pace.timeout(work, &self.settings);
        // Each success would cost a hang a whole timeout, so guess with a short one, and confirm the last.
        let timeout = match is_hang {
            true => pace.short_timeout(work, &self.settings),
            false => full_timeout.min(failure.attempt.elapsed * 10 + Duration::from_millis(300)),
        };
        let mut shrinker = Shrinker {
            session: self,
            best: failure.clone(),
            timeout,
            budget: Budget::new(self.settings.time(), LEAST_RUNS, &self.settings),
            most_work: work.max(P::ORDINARY_WORK / 10),
        };
        let ran_out = shrinker.run() == Err(Stop::Abandoned);
        let Failure { trial, attempt } = shrinker.best;
        if !is_hang || trial.text() == failure.trial.text() {
            return (Failure { trial, attempt }, ran_out);
        }
        match self.attempt(0, &trial, full_timeout, &|| false) {
            Ok(attempt) if attempt.verdict == Verdict::TimeLimit => {
                (Failure { trial, attempt }, ran_out)
            }
            _ => (failure.clone(), false),
        }
    }
}

impl<P: Search> Shrinker<'_, P> {
    fn run(&mut self) -> Result<(), Stop> {
        if self.best.trial.has_trailing_blanks {
            self.keep_first(vec![Trial { has_trailing_blanks: false, ..self.best.trial.clone() }])?;
        }
        self.isolate_case()?;
        self.rescale()?;
        self.descend()
    }

    /// The output tells which case went wrong, which spares trying them all.
    fn isolate_case(&mut self) -> Result<(), Stop> {
        let puzzle = self.session.puzzle();
        let cases = puzzle.cases(&self.best.trial.input);
        if let (Some((wrong, _)), 2..) = (self.best.attempt.first_wrong(), cases.len()) {
            let starts = [wrong, wrong.saturating_sub(1), 0];
            self.try_all(
                starts.into_iter().map(|start| puzzle.bundle(cases[start..=wrong].to_vec())),
            )?;
        }
        Ok(())
    }

    /// Any cut breaks a long path or a deep cascade. So such shapes are made afresh on smaller boards,
    /// in growing steps until one fails, and then at each size below that.
    fn rescale(&mut self) -> Result<(), Stop> {
        let (puzzle, dice) = (self.session.puzzle(), &mut Dice::new(self.session.sequence.seed, 0));
        let size = puzzle.size(&self.best.trial.input);
        if size <= SMALL_SIZE {
            return Ok(());
        }
        let mut passed = 0;
        let steps = std::iter::successors(Some(5), |size| Some((size * 4 / 3 + 1) | 1));
        for step in steps.take_while(|&step| step + 2 < size).chain([size - 2]) {
            if self.try_all(puzzle.long_shapes(step, dice).into_iter())?.is_some() {
                self.try_all((passed + 1..step).flat_map(|size| puzzle.long_shapes(size, dice)))?;
                break;
            }
            passed = step;
        }
        Ok(())
    }

    fn descend(&mut self) -> Result<(), Stop> {
        // After a success, go on near the same place in the list: the cuts before it have just failed.
        let mut resume_at = 0;
        loop {
            let length = self.best.trial.text().len();
            let candidates = self.session.puzzle().shrink(&self.best.trial.input).skip(resume_at);
            resume_at = match self.try_all(candidates)?.map(|position| resume_at + position) {
                Some(..100) if self.best.trial.text().len() < length => 0,
                Some(position) => position.saturating_sub(1),
                None if resume_at > 0 => 0,
                None => return Ok(()),
            };
        }
    }

    /// Keeps the first of `inputs` that fails in the same way, and returns its position.
    fn try_all(&mut self, inputs: impl Iterator<Item = P::Input>) -> Result<Option<usize>, Stop> {
        let Session { sequence, settings, .. } = self.session;
        let mut inputs = inputs.enumerate().peekable();
        let (mut positions, mut trials) = (Vec::new(), Vec::new());
        while let Some((position, input)) = inputs.next() {
            if self.budget.is_spent() {
                return Err(Stop::Abandoned);
            }
            if sequence.is_legal(&input) && sequence.puzzle.work(&input) <= self.most_work {
                positions.push(position);
                trials.push(Trial { input, ..self.best.trial.clone() });
            }
            if trials.len() == settings.jobs || inputs.peek().is_none() {
                if let Some(index) = self.keep_first(std::mem::take(&mut trials))? {
                    return Ok(Some(positions[index]));
                }
                positions.clear();
            }
        }
        Ok(None)
    }

    fn keep_first(&mut self, mut trials: Vec<Trial<P::Input>>) -> Result<Option<usize>, Stop> {
        let mut attempts = self.session.run_all(&trials, self.timeout, &self.budget)?;
        let found =
            attempts.iter().position(|attempt| attempt.verdict == self.best.attempt.verdict);
        if let Some(index) = found {
            self.best =
                Failure { trial: trials.swap_remove(index), attempt: attempts.swap_remove(index) };
        }
        Ok(found)
    }
}
