//! What can be said of a failure. Every sentence rests on runs that showed it.
//!
//! The stages go from the plainest to the most laborious, and end when one has explained the mistake:
//! the `form` of the output, `habits` that have nothing to do with the rules, `slowness`, known `faults`,
//! a `study` of when it fails, and at last the `contrast` with an input that passes.

mod contrast;
mod faults;
mod form;
mod habits;
mod slowness;
mod study;

pub use contrast::Contrast;
pub use faults::Diagnosis;
pub use study::Condition;

use super::pace::Pace;
use super::{Attempt, Event, Flaw, Session, Tally, Verdict};
use crate::messages::{message, Message};
use crate::problem::Extras;
use crate::replay::{TraceCheck, WrongStep};
use crate::runner::{Crash, Stop};
use std::path::PathBuf;

/// A longer standard error has lost its start, and with it perhaps the first wrong step.
const LONGEST_TRACE: usize = 60_000;

pub enum Explanation {
    Diagnosis(Diagnosis),
    Condition(Condition),
    Contrast(Contrast),
    WrongStep(WrongStep),
    /// The input is saved only if it is not the counterexample.
    Sanitizer {
        crash: Crash,
        file: Option<PathBuf>,
    },
    /// Something that is known to be wrong.
    Finding(Message),
    /// Something that may fail on the judge.
    Warning(Message),
    Note(Message),
}

impl Explanation {
    fn tells_of_the_mistake(&self) -> bool {
        !matches!(self, Explanation::Warning(_) | Explanation::Note(_))
    }
}

pub struct Inquiry<'a> {
    session: Session<'a>,
    failure: &'a Attempt,
    pace: &'a Pace,
    said: Vec<Explanation>,
}

impl Session<'_> {
    pub fn explain_pass(&self, tally: &Tally) -> Vec<Explanation> {
        let Tally { too_slow, skipped, .. } = *tally;
        let notes = [
            (too_slow > 0).then(|| message!("stress-too-slow", count = too_slow)),
            (skipped > 0).then(|| message!("stress-left-out", count = skipped)),
        ];
        let mut said: Vec<_> = notes.into_iter().flatten().map(Explanation::Note).collect();
        said.extend(self.problem.remarks(false).into_iter().map(Explanation::Warning));
        if self.go_on().is_ok() {
            said.extend(self.sanitize(None, tally.core_runs).unwrap_or_else(of_error));
        }
        said
    }

    pub fn explain_failure(&self, failure: &Attempt, pace: &Pace) -> Vec<Explanation> {
        let session = self.within(self.settings.explaining);
        let mut inquiry = Inquiry { session, failure, pace, said: Vec::new() };
        let last_word = match inquiry.run() {
            Ok(()) if inquiry.said.iter().any(Explanation::tells_of_the_mistake) => None,
            Ok(()) => Some(Explanation::Note(message!("stress-no-cause"))),
            Err(stop) => of_error(stop),
        };
        last_word.into_iter().for_each(|it| inquiry.say(it));
        self.problem.remarks(true).into_iter().for_each(|it| inquiry.say(Explanation::Note(it)));
        inquiry.said
    }
}

fn of_error(stop: Stop) -> Option<Explanation> {
    match stop {
        Stop::Interrupted => None,
        Stop::Abandoned => Some(Explanation::Note(message!("stress-explaining-ran-out"))),
        Stop::Failed(why) => Some(Explanation::Warning(Message::verbatim(why))),
    }
}

impl Inquiry<'_> {
    fn say(&mut self, explanation: Explanation) {
        (self.session.hear)(Event::Explained(&explanation));
        self.said.push(explanation);
    }

    fn announce(&self, stage: Message) {
        (self.session.hear)(Event::Stage(stage));
    }

    fn run(&mut self) -> Result<(), Stop> {
        self.announce(message!("stress-stage-habits"));
        if let Some(finding) = self.reading_habit()?.or_else(|| form::of(self.failure)) {
            self.say(Explanation::Finding(finding));
            return Ok(());
        }
        if self.session.settings.overlooks_prints {
            self.say(Explanation::Finding(message!("form-prints-too")));
        }
        let (extras, is_unsteady) = (self.session.problem.extras(), self.is_unsteady()?);
        if is_unsteady {
            self.say(Explanation::Finding(message!("habit-unsteady")));
        }
        let keeps_state = !is_unsteady && self.keeps_state()?;
        if keeps_state {
            self.say(Explanation::Finding(message!("habit-keeps-state")));
        }
        let is_slow =
            !keeps_state && self.failure.verdict == Verdict::TimeLimit && self.is_slow()?;
        let extras = extras
            .filter(|_| !is_unsteady && !is_slow && self.failure.verdict != Verdict::OutOfMemory);
        let has_steps = extras.is_some_and(|extras| self.compare_steps(extras));
        let has_values = self.failure.verdict == Verdict::WrongAnswer(Flaw::Values);
        if let Some(extras) = extras.filter(|_| has_values) {
            if self.known_faults(extras)? {
                return Ok(());
            }
        }
        if !is_slow && self.session.go_on().is_ok() {
            if let Some(finding) = self.session.sanitize(Some(self.failure), 0)? {
                self.say(finding);
            }
        }
        let Some(extras) = extras else { return Ok(()) };
        self.study(extras)?;
        if !has_steps && !keeps_state {
            let hint = extras.print_hint(self.session.settings.extension);
            self.say(Explanation::Note(message!("stress-print-hint", hint)));
        }
        // A crash may hide wrong answers, which are a mistake of their own.
        if matches!(self.failure.verdict, Verdict::RuntimeError(_)) && self.pace.has_passed {
            self.known_faults(extras)?;
        }
        Ok(())
    }

    /// Returns whether the program printed any steps.
    fn compare_steps(&mut self, extras: &dyn Extras) -> bool {
        let Attempt { case, finished, output, answers, .. } = self.failure;
        // The answers have numbers that could pass for a short line of marbles.
        let has_prints = output.lines().count() > answers.as_ref().map_or(0, Vec::len);
        let errors = self.session.program.own_prints(finished);
        let traces = [
            (finished.errors.len() < LONGEST_TRACE).then_some(&errors),
            has_prints.then_some(output),
        ];
        let comparisons =
            traces.into_iter().flatten().map(|trace| extras.compare_steps(&case.input, trace));
        let telling = comparisons.filter(|it| !matches!(it, TraceCheck::NothingFound));
        match telling.min_by_key(|it| !matches!(it, TraceCheck::Wrong(_))) {
            Some(TraceCheck::Wrong(step)) => self.say(Explanation::WrongStep(step)),
            Some(TraceCheck::AllRight(sentence)) => self.say(Explanation::Note(sentence)),
            _ => return false,
        }
        true
    }
}
