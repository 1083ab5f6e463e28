//! Trouble that has nothing to do with the rules of the game. Each is shown by a few more runs.

use super::batch::Budget;
use super::verdict::last_number;
use super::{Attempt, Failure, Flaw, Origin, Pace, Session, Stop, Trial, Verdict};
use crate::games::Search;
use guseul::internal::Dice;

/// How often a counterexample is run again.
const REPEATS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// It prints the same for inputs with different answers, as one that reads a file of its own does.
    IgnoresInput,
    /// It is right once a count of games stands before the input.
    ReadsACount,
    /// The same input gives different results.
    Unsteady,
    /// Each case of the counterexample passes in a file of its own.
    KeepsState,
}

impl<P: Search> Session<'_, P> {
    /// The habit, if any, in how the program reads its input.
    pub fn reading_habit(&self, failure: &Failure<P::Input>) -> Result<Option<Habit>, Stop> {
        Ok(if self.ignores_its_input(failure)? {
            Some(Habit::IgnoresInput)
        } else {
            self.reads_a_count(failure)?.then_some(Habit::ReadsACount)
        })
    }

    /// The habit, if any, that shows in a shrunk counterexample.
    pub fn running_habit(&self, failure: &Failure<P::Input>) -> Result<Option<Habit>, Stop> {
        Ok(if self.is_unsteady(failure)? {
            Some(Habit::Unsteady)
        } else {
            self.keeps_state(failure)?.then_some(Habit::KeepsState)
        })
    }

    /// Whether `failure` is one of debug prints, among which the answers can be made out.
    pub fn has_answers_among_prints(&self, failure: &Failure<P::Input>) -> Result<bool, Stop> {
        if !matches!(failure.attempt.verdict, Verdict::WrongAnswer(Flaw::Extra { .. })) {
            return Ok(false);
        }
        for trial in self.telling_trials() {
            if self.run_fully(&trial)?.has_right_answers() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A program that failed its first run has no pace yet. The empty board may give it one.
    pub fn learn_pace(&self, pace: &mut Pace) -> Result<(), Stop> {
        if !pace.has_runs() {
            let [empty, _] = self.puzzle().extremes(&mut Dice::new(0, 0));
            let work = self.puzzle().work(&empty);
            let attempt = self.run_fully(&Trial::clean(empty, Origin::Known))?;
            if attempt.verdict != Verdict::TimeLimit {
                pace.record(work, true, attempt.cpu, attempt.elapsed);
            }
        }
        Ok(())
    }

    /// A few small inputs with different answers, none of them 0, which turns up anywhere by chance.
    fn telling_trials(&self) -> Vec<Trial<P::Input>> {
        let mut seen = vec![vec![0]];
        let is_telling = |input: &P::Input| {
            let answers = self.puzzle().answers(input);
            let is_new = !seen.contains(&answers);
            seen.push(answers);
            is_new
        };
        let inputs = self.sequence.witnesses().into_iter().filter(is_telling).take(8);
        inputs.map(|input| Trial::clean(input, Origin::Known)).collect()
    }

    fn ignores_its_input(&self, failure: &Failure<P::Input>) -> Result<bool, Stop> {
        let Attempt { verdict, output, .. } = &failure.attempt;
        if !matches!(verdict, Verdict::WrongAnswer(flaw) if *flaw != Flaw::Flood)
            || output.is_empty()
        {
            return Ok(false);
        }
        let [_, full] = self.puzzle().extremes(&mut Dice::new(0, 0));
        for trial in self.telling_trials().into_iter().chain([Trial::clean(full, Origin::Known)]) {
            if self.run_fully(&trial)?.output != *output {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn reads_a_count(&self, failure: &Failure<P::Input>) -> Result<bool, Stop> {
        if P::MOST_CASES > 1 || failure.attempt.verdict == Verdict::WrongAnswer(Flaw::Numbers) {
            return Ok(false);
        }
        let is_right = |trial: &Trial<P::Input>, count: &str| {
            let finished = self.program.run(
                &crate::runner::Request {
                    input: &(count.to_owned() + &trial.text()),
                    arguments: &[],
                    timeout: self.settings.limit,
                },
                &|| false,
            )?;
            let printed = last_number(String::from_utf8_lossy(&finished.output).trim_end());
            Ok::<_, Stop>(
                finished.succeeded()
                    && printed == Some(self.puzzle().answers(&trial.input)[0] as i64),
            )
        };
        for trial in self.telling_trials().iter().take(2) {
            if !is_right(trial, "1\n")? || is_right(trial, "")? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Only ends that the clock has no part in are compared, and of the output only the answers.
    fn is_unsteady(&self, failure: &Failure<P::Input>) -> Result<bool, Stop> {
        let first = &failure.attempt;
        if matches!(first.verdict, Verdict::TimeLimit | Verdict::WrongAnswer(Flaw::Flood))
            || first.over_memory.is_some()
        {
            return Ok(false);
        }
        let again = self.run_all(
            &vec![failure.trial.clone(); REPEATS],
            self.settings.limit,
            &Budget::unlimited(),
        )?;
        let differs = |attempt: &Attempt| {
            (attempt.verdict.code(), &attempt.answers) != (first.verdict.code(), &first.answers)
        };
        Ok(again.iter().any(|attempt| attempt.verdict != Verdict::TimeLimit && differs(attempt)))
    }

    fn keeps_state(&self, failure: &Failure<P::Input>) -> Result<bool, Stop> {
        let cases = self.puzzle().cases(&failure.trial.input);
        let is_of_form =
            matches!(failure.attempt.verdict, Verdict::WrongAnswer(flaw) if flaw != Flaw::Numbers);
        // With many cases, it may be their number or the time that they add up to.
        if !(2..=8).contains(&cases.len()) || is_of_form {
            return Ok(false);
        }
        let alone: Vec<_> =
            cases.into_iter().map(|input| Trial { input, ..failure.trial.clone() }).collect();
        let attempts = self.run_all(&alone, self.settings.limit, &Budget::unlimited())?;
        let cpu: std::time::Duration = attempts.iter().map(|attempt| attempt.cpu).sum();
        let is_slow =
            failure.attempt.verdict == Verdict::TimeLimit && cpu * 2 > failure.attempt.cpu;
        Ok(!is_slow && attempts.iter().all(|attempt| attempt.verdict == Verdict::Accepted))
    }
}
