//! What can be said of a failure on any problem. Every sentence rests on runs that showed it.
//!
//! Each of the [`Explainer`]'s questions says what it finds, and returns whether it found anything.

use super::{Attempt, Case, Event, Flaw, Session, Tally, Verdict};
use crate::messages::{message, Message};
use crate::replay::WrongStep;
use crate::runner::{Crash, Stop};
use itertools::Itertools;
use std::path::PathBuf;
use std::time::Duration;

/// How often a counterexample is run again, to see whether its answers vary.
const REPEATS: usize = 8;
/// A program that has passed this many times the work is not slow on the counterexample, but stuck.
const FAR_MORE: f64 = 20.0;

pub enum Explanation {
    Diagnosis(Diagnosis),
    Condition(Condition),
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

/// A known fault, whose answers the program gave on `agreed` of the inputs that it `answered`.
pub struct Diagnosis {
    pub fault: &'static str,
    pub words: Message,
    pub agreed: usize,
    pub answered: usize,
}

pub struct Condition {
    /// What the failing inputs have. Without it, the program fails on nearly everything.
    pub words: Option<Message>,
    pub verdict: Verdict,
    /// Of the runs with it, and then the runs without it, of which none failed.
    pub failed: usize,
    pub runs: usize,
    pub others: usize,
}

impl Condition {
    pub fn sentence(&self) -> Message {
        let Condition { verdict, failed, runs, others, .. } = *self;
        let how = verdict.code();
        match self.words.clone() {
            Some(words) => message!("condition-where", how, failed, runs, words, others),
            None => message!("condition-everything", how, failed, runs),
        }
    }
}

pub struct Explainer<'a> {
    pub session: Session<'a>,
    pub failure: &'a Attempt,
    pub tally: &'a Tally,
    has_varied: bool,
    said: Vec<Explanation>,
}

impl Session<'_> {
    pub fn explain_pass(&self, tally: &Tally) -> Vec<Explanation> {
        let mut said =
            Vec::from_iter(self.problem.remarks(None).into_iter().map(Explanation::Warning));
        let slowness =
            (tally.too_slow > 0).then(|| message!("stress-too-slow", count = tally.too_slow));
        said.extend(slowness.or_else(|| self.on_the_worst(tally)).map(Explanation::Note));
        said.extend(self.on_extra_time(tally.most_cpu).map(Explanation::Warning));
        if self.go_on().is_ok() {
            said.extend(self.sanitize_pass(tally.core_runs).unwrap_or_else(of_error));
        }
        said
    }

    /// A judge may give a language less time than we do.
    fn on_extra_time(&self, time: Duration) -> Option<Message> {
        let (language, judge) =
            (self.program.language, self.problem.limits(self.program.language).judge?);
        let limit = judge.real_limit(language);
        let warning = message!("stress-extra-time", time, judge = judge.title(), limit);
        (time > limit && limit < judge.limit(language)).then_some(warning)
    }

    fn on_the_worst(&self, tally: &Tally) -> Option<Message> {
        let worst = tally.is_complete().then(|| self.problem.worst())??;
        let is_too_slow =
            self.attempt(worst, self.settings.limit).ok()?.verdict == Verdict::TimeLimit;
        is_too_slow.then(|| message!("stress-worst-too-slow", limit = self.settings.limit))
    }

    pub fn explain_failure(&self, failure: &Attempt, tally: &Tally) -> Vec<Explanation> {
        let session = self.within(self.settings.explaining);
        let mut explainer =
            Explainer { session, failure, tally, has_varied: false, said: Vec::new() };
        explainer.announce(message!("stress-stage-habits"));
        let error = self.problem.explain(&mut explainer).err().and_then(of_error);
        let remarks = self.problem.remarks(Some(failure)).into_iter().map(Explanation::Note);
        error.into_iter().chain(remarks).for_each(|it| explainer.say(it));
        explainer.said
    }
}

fn of_error(stop: Stop) -> Option<Explanation> {
    match stop {
        Stop::Interrupted => None,
        Stop::Abandoned => Some(Explanation::Note(message!("stress-explaining-ran-out"))),
        Stop::Failed(why) => Some(Explanation::Warning(Message::verbatim(why))),
    }
}

impl Explainer<'_> {
    pub fn say(&mut self, explanation: Explanation) {
        (self.session.hear)(Event::Explained(&explanation));
        self.said.push(explanation);
    }

    /// Says `words` if they are true, and returns that.
    pub fn find(&mut self, is_true: bool, words: Message) -> bool {
        is_true.then(|| self.say(Explanation::Finding(words))).is_some()
    }

    pub fn announce(&self, stage: Message) {
        (self.session.hear)(Event::Stage(stage));
    }

    /// Runs that should be as quick as usual. One that is not shows nothing.
    pub fn quickly(&self, cases: Vec<Case>) -> Result<Vec<Attempt>, Stop> {
        let limit = self.session.settings.limit;
        let timeout = self.tally.short_timeout(1.0, limit).max(Duration::from_secs(1));
        self.session.attempt_all(cases, timeout.min(limit))
    }

    /// A few of the problem's first inputs, each with another answer. None is 0, which turns up by chance.
    /// There are none if an input has passed: they are for mistakes that fail them all.
    pub fn telling_cases(&self) -> Result<Vec<Case>, Stop> {
        let indices = 0..if self.tally.start_up.is_none() { 12 } else { 0 };
        let cases: Vec<_> = indices.map(|index| self.session.problem.input(index)).try_collect()?;
        let cases = cases.into_iter().flatten().filter(|it| it.expected.trim() != "0");
        Ok(cases
            .filter(Case::is_ordinary)
            .unique_by(|case| case.expected.clone())
            .take(4)
            .collect())
    }

    pub fn ignores_input(&mut self) -> Result<bool, Stop> {
        if self.failure.output.is_empty() || !self.failure.finished.succeeded() {
            return Ok(false);
        }
        let attempts = self.quickly(self.telling_cases()?)?;
        let is_the_same =
            |it: &Attempt| it.finished.succeeded() && it.output == self.failure.output;
        let (count, are_the_same) = (attempts.len(), attempts.iter().all(is_the_same));
        Ok(self.find(count > 2 && are_the_same, message!("habit-ignores-input", count)))
    }

    pub fn has_wrong_form(&mut self) -> bool {
        let Some(objection) = &self.failure.objection else { return false };
        objection.words.iter().for_each(|words| self.say(Explanation::Finding(words.clone())));
        objection.flaw != Flaw::Values
    }

    /// Only ends that the clock has no part in are compared.
    pub fn varies(&mut self) -> Result<bool, Stop> {
        let first = self.failure;
        if matches!(first.verdict, Verdict::TimeLimit | Verdict::OutOfMemory) {
            return Ok(false);
        }
        let cases = vec![first.case.clone(); REPEATS];
        let again = self.session.attempt_all(cases, self.session.settings.limit)?;
        let differs = |it: &Attempt| {
            it.verdict.code() != first.verdict.code()
                || it.finished.succeeded() && it.answers() != first.answers()
        };
        self.has_varied = again.iter().any(|it| it.verdict != Verdict::TimeLimit && differs(it));
        Ok(self.find(self.has_varied, message!("habit-unsteady")))
    }

    /// Tells a slow program from one that never ends.
    pub fn is_slow(&mut self) -> Result<bool, Stop> {
        let (Attempt { case, verdict, .. }, limit) = (self.failure, self.session.settings.limit);
        let (times, cpu) = (self.tally.heaviest.0 / case.weight, self.tally.heaviest.1);
        let stuck = message!("slow-stuck", times = times as u64, time = cpu);
        let longer = (limit * 5).min(self.session.time_left() * 2 / 3);
        let is_stuck = times > FAR_MORE && cpu * 4 < limit;
        if *verdict != Verdict::TimeLimit || self.find(is_stuck, stuck) || longer <= limit {
            return Ok(false);
        }
        self.announce(message!("stress-stage-slowness"));
        let attempt = self.session.attempt(case.clone(), longer)?;
        let (time, code) = (attempt.cpu().max(limit), attempt.verdict.code());
        self.say(match attempt.verdict {
            Verdict::TimeLimit => Explanation::Note(message!("slow-still-running", time = longer)),
            Verdict::Accepted => Explanation::Finding(message!("slow-but-right", time)),
            _ => Explanation::Finding(message!("slow-and-wrong", time, code)),
        });
        Ok(attempt.verdict != Verdict::TimeLimit)
    }

    pub fn sanitize(&mut self) -> Result<(), Stop> {
        self.session.go_on()?;
        let found = self.session.sanitize_failure(self.failure)?;
        // A program whose answers vary may be right by chance.
        let is_by_chance = self.has_varied && matches!(found, Some(Explanation::Finding(_)));
        found.into_iter().filter(|_| !is_by_chance).for_each(|it| self.say(it));
        Ok(())
    }
}
