//! What a stress run found, before it is put into words or JSON.

use crate::commands::Status;
use crate::games::{Pointer, Search, Situations};
use crate::replay::Comparison;
use crate::runner::{FileUse, Language};
use crate::stress::{
    Diagnosis, Failure, Flaw, Habit, Sanitized, Sequence, Session, Study, Tally, Verdict,
};
use std::path::PathBuf;
use std::time::Duration;

pub struct Report<P: Search> {
    pub sequence: Sequence<P>,
    pub limit: Duration,
    pub language: Language,
    /// The stack that the program was held to.
    pub stack: Option<u64>,
    pub files: Vec<FileUse>,
    /// What the judge would refuse.
    pub refusals: Vec<String>,
    pub compiler_warnings: Vec<String>,
    pub tally: Tally,
    pub counterexample: Option<Counterexample<P>>,
    /// Whether the counterexample was found by overlooking them.
    pub has_debug_prints: bool,
    pub sanitized: Option<Sanitized<P::Input>>,
    pub sanitizer_file: Option<PathBuf>,
    /// Whether an input could not be saved.
    pub has_lost_a_file: bool,
    pub is_interrupted: bool,
}

pub struct Counterexample<P: Search> {
    /// After shrinking.
    pub failure: Failure<P::Input>,
    /// Whether shrinking ran out of time.
    pub is_cut_short: bool,
    pub file: Option<PathBuf>,
    pub first_file: Option<PathBuf>,
    /// The input of the diagnosis's other defect.
    pub other_file: Option<PathBuf>,
    pub habit: Option<Habit>,
    pub diagnosis: Option<Diagnosis<P::Input>>,
    pub study: Study,
    /// How the steps that the program printed compare with the game's.
    pub steps: Option<Comparison>,
    pub pointer: Option<Pointer>,
    pub print_hint: Option<String>,
    /// The commands that run it again, and that show it.
    pub replay: Option<[String; 2]>,
}

impl<P: Search> Counterexample<P> {
    pub fn new(failure: Failure<P::Input>, first_file: Option<PathBuf>) -> Counterexample<P> {
        Counterexample {
            failure,
            is_cut_short: false,
            file: None,
            first_file,
            other_file: None,
            habit: None,
            diagnosis: None,
            study: Study::default(),
            steps: None,
            pointer: None,
            print_hint: None,
            replay: None,
        }
    }

    /// Whether the diagnosis is of this very failure, rather than of wrong answers elsewhere.
    pub fn has_its_cause(&self) -> bool {
        self.diagnosis.is_some() && self.failure.attempt.first_wrong().is_some()
    }

    pub fn fails_on_everything(&self) -> bool {
        self.study.conditions.iter().any(|condition| condition.clause.is_none())
    }

    /// Whether undefined behaviour is out of the question.
    pub fn is_explained(&self) -> bool {
        let is_of_form = matches!(self.failure.attempt.verdict, Verdict::WrongAnswer(flaw) if !matches!(flaw, Flaw::Numbers | Flaw::Flood));
        self.has_its_cause()
            || is_of_form
            || matches!(self.habit, Some(Habit::IgnoresInput | Habit::ReadsACount))
    }
}

impl<P: Search> Report<P> {
    pub fn new(session: &Session<'_, P>, tally: Tally) -> Report<P> {
        let program = session.program;
        Report {
            sequence: session.sequence,
            limit: session.settings.limit,
            language: program.language,
            stack: program.stack,
            files: program.files.clone(),
            refusals: program.warnings.iter().map(|it| it.english()).collect(),
            compiler_warnings: Vec::new(),
            tally,
            counterexample: None,
            has_debug_prints: false,
            sanitized: None,
            sanitizer_file: None,
            has_lost_a_file: false,
            is_interrupted: false,
        }
    }

    pub fn status(&self) -> Status {
        match &self.counterexample {
            _ if self.has_lost_a_file => Status::Bad,
            Some(_) => Status::Found,
            None if self.is_interrupted => Status::Interrupted,
            None => Status::Well,
        }
    }

    /// A search that found a failure has done its job.
    pub fn is_complete(&self) -> bool {
        self.counterexample.is_some() || self.tally.has_run_the_core()
    }

    pub fn verdict(&self) -> Verdict {
        self.counterexample
            .as_ref()
            .map_or(Verdict::Accepted, |found| found.failure.attempt.verdict)
    }

    /// The situations that were reached, those that were not, and those that the judge rules out.
    pub fn situations(&self) -> [Vec<&'static str>; 3] {
        let names = |set: Situations| {
            let all = self.sequence.puzzle.situations().iter().enumerate();
            all.filter(|(index, _)| set >> index & 1 == 1)
                .map(|(_, situation)| situation.name)
                .collect()
        };
        let (reached, ruled_out) = (self.tally.reached, self.sequence.ruled_out());
        [reached, !reached & !ruled_out, ruled_out].map(names)
    }
}
