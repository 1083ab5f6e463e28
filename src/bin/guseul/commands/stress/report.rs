//! What a stress run found, before it is put into words or JSON.

use crate::commands::Status;
use crate::games::{Search, Situations};
use crate::print::{counted, seconds};
use crate::runner::FileUse;
use crate::stress::{Diagnosis, Failure, Flaw, Sanitized, Sequence, Session, Tally, Verdict};
use guseul::internal::Dice;
use std::path::PathBuf;
use std::time::Duration;

pub struct Report<P: Search> {
    pub sequence: Sequence<P>,
    pub limit: Duration,
    /// The stack that the program was held to.
    pub stack: Option<u64>,
    pub files: Vec<FileUse>,
    pub tally: Tally,
    pub counterexample: Option<Counterexample<P>>,
    pub sanitized: Option<Sanitized<P::Input>>,
    pub sanitizer_file: Option<PathBuf>,
    /// Whether an input could not be saved.
    pub has_lost_a_file: bool,
}

pub struct Counterexample<P: Search> {
    /// After shrinking.
    pub failure: Failure<P::Input>,
    pub file: Option<PathBuf>,
    pub first_file: Option<PathBuf>,
    pub ignores_input: bool,
    pub diagnosis: Option<Diagnosis>,
    /// The commands that run it again, and that show it.
    pub replay: Option<[String; 2]>,
}

impl<P: Search> Counterexample<P> {
    pub fn is_explained(&self) -> bool {
        let may_be_undefined_behaviour = matches!(
            self.failure.attempt.verdict,
            Verdict::RuntimeError(_) | Verdict::WrongAnswer(Flaw::Numbers)
        );
        self.diagnosis.is_some() || self.ignores_input || !may_be_undefined_behaviour
    }
}

impl<P: Search> Report<P> {
    pub fn new(session: &Session<'_, P>, tally: Tally) -> Report<P> {
        Report {
            sequence: session.sequence,
            limit: session.settings.limit,
            stack: session.program.stack,
            files: session.program.files.clone(),
            tally,
            counterexample: None,
            sanitized: None,
            sanitizer_file: None,
            has_lost_a_file: false,
        }
    }

    pub fn status(&self) -> Status {
        match &self.counterexample {
            _ if self.has_lost_a_file => Status::Bad,
            Some(_) => Status::Found,
            None => Status::Well,
        }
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
        let Tally { reached, ruled_out, .. } = self.tally;
        [reached, !reached & !ruled_out, !reached & ruled_out].map(names)
    }

    /// What the user should know besides the verdict, a sentence each.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self
            .counterexample
            .as_ref()
            .map_or_else(|| self.notes_on_pace(), |found| self.notes_on_failure(found));
        if let Some(Sanitized::Unavailable) = self.sanitized {
            notes.push(
                "The sanitizers are not available with this compiler, so their pass was skipped."
                    .to_owned(),
            );
        }
        notes
    }

    fn notes_on_pace(&self) -> Vec<String> {
        let (puzzle, Tally { skipped, too_slow, pace, .. }) = (self.sequence.puzzle, self.tally);
        let mut notes = Vec::new();
        if too_slow > 0 {
            notes.push(format!("{} of unusually heavy work ran out of time; that is slowness, not counted as a TLE.", counted(too_slow, "input")));
        }
        if skipped + too_slow > 0 {
            let worst =
                puzzle.workloads(&mut Dice::new(0, 0)).pop().expect("a game has a worst input");
            let time = pace.predict(puzzle.work(&puzzle.bundle(worst.parts)));
            let estimate = format!(" At that pace the worst legal input ({}) would take roughly {}, and the limit is {}.", worst.description, seconds(time), seconds(self.limit));
            let estimate = if time > self.limit { estimate.as_str() } else { "" };
            notes.push(format!(
                "Left out as too much work for this program's pace: {}.{estimate}",
                counted(skipped, "legal input")
            ));
        }
        notes
    }

    fn notes_on_failure(&self, found: &Counterexample<P>) -> Vec<String> {
        let Failure { trial, attempt } = &found.failure;
        // A 0 turns up in any output by chance.
        let is_telling = attempt.expected.iter().any(|&answer| answer != 0);
        let form = match attempt.verdict {
            _ if found.ignores_input => "The program prints the same whatever the input. Does it read a file rather than standard input?",
            Verdict::WrongAnswer(Flaw::Extra { answers_are_there: true }) if is_telling => "The right answer is there, among other output. Remove the debug prints, or send them to standard error.",
            Verdict::WrongAnswer(Flaw::Extra { .. }) => "There is more output than the answer. If it is debug prints, remove them or send them to standard error.",
            Verdict::WrongAnswer(Flaw::Labels { numbers_are_right: true }) => "The numbers are right, but the label is wrong: each line must be `#k answer`, with k counted from 1.",
            Verdict::WrongAnswer(Flaw::Labels { .. }) => "The label is wrong: each line must be `#k answer`, with k counted from 1.",
            Verdict::WrongAnswer(Flaw::Missing) if attempt.output.is_empty() => "The program printed nothing.",
            Verdict::WrongAnswer(Flaw::Missing) => "The output has too few lines: each case needs a line of its own.",
            Verdict::WrongAnswer(Flaw::Flood) => "The program was stopped after 16 MiB of output. Is there a print in an endless loop?",
            _ => "",
        };
        let blanks = "The rows of this input end in a blank, as in the judge's real data, and without those it did not fail like this. Read by tokens.";
        let crashed =
            matches!(attempt.verdict, Verdict::RuntimeError(status) if status.code().is_none());
        let stack = self.stack.filter(|_| crashed).map(|bytes| format!("The program had the judge's stack of {} MB, which deep recursion or a large local array overflows.", bytes >> 20));
        let fixed = [form, if trial.has_trailing_blanks { blanks } else { "" }]
            .into_iter()
            .filter(|note| !note.is_empty());
        fixed.map(str::to_owned).chain(stack).collect()
    }
}
