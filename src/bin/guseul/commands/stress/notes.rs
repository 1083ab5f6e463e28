//! The sentences of a report, which text and JSON share.

use super::report::{Counterexample, Report};
use crate::games::Search;
use crate::print::shown;
use crate::print::{counted, seconds};
use crate::replay::Comparison;
use crate::runner::Language;
use crate::stress::{
    Condition, Everything, Failure, Flaw, Habit, Sanitized, Study, Tally, Verdict,
};
use guseul::internal::Dice;
use std::time::Duration;

/// What all wrong answers share is told only of this many.
const LEAST_WRONG_ANSWERS: usize = 20;

impl<P: Search> Report<P> {
    /// What is known to be wrong, besides a diagnosis and conditions.
    pub fn findings(&self) -> Vec<String> {
        let Some(found) = &self.counterexample else { return Vec::new() };
        let blanks = "The rows of this input end in a blank, as in the judge's real data, and without those it did not fail like this. Read by tokens.";
        let blanks = Some(blanks)
            .filter(|_| found.failure.trial.has_trailing_blanks && found.habit.is_none());
        let fixed = [found.habit.map(habit).or_else(|| form(found)), blanks];
        fixed.into_iter().flatten().map(str::to_owned).chain(other_defect(found)).collect()
    }

    /// What may fail on the judge, even if the answers are right.
    pub fn warnings(&self) -> Vec<String> {
        let compiler =
            self.compiler_warnings.iter().map(|warning| format!("The compiler warns of {warning}"));
        compiler.chain(self.refusals.iter().cloned()).chain(self.needs_extra_time()).collect()
    }

    /// What else the user should know.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self
            .counterexample
            .as_ref()
            .map_or_else(|| self.notes_on_pace(), |found| self.notes_on_failure(found));
        notes.extend(match self.sanitized {
            Some(Sanitized::Unavailable) => Some(
                "The sanitizers are not available with this compiler, so their pass was skipped."
                    .to_owned(),
            ),
            Some(Sanitized::Clean { timed_out: timed_out @ 1.., .. }) => Some(format!(
                "Under the sanitizers, {} ran out of time, so their pass is incomplete.",
                counted(timed_out, "run")
            )),
            _ => None,
        });
        notes
    }

    fn needs_extra_time(&self) -> Option<String> {
        let (judge, cpu) = (self.sequence.judge, self.tally.pace.most_cpu);
        let limit = Duration::from_secs_f64(judge.seconds);
        (self.language == Language::Python && judge.name == "baekjoon" && cpu > limit).then(|| {
            format!("An input of ordinary size took {} of CPU time. A third party's copy of the statement says that Baekjoon gives Python no more than {} on this problem, so it may be a TLE there. PyPy may be quick enough.", seconds(cpu), seconds(limit))
        })
    }

    fn notes_on_pace(&self) -> Vec<String> {
        let (puzzle, Tally { skipped, too_slow, pace, .. }) = (self.sequence.puzzle, self.tally);
        let mut notes = Vec::new();
        if too_slow > 0 {
            notes.push(format!("{} of unusually heavy work ran out of time; that is slowness, not counted as a TLE.", counted(too_slow, "input")));
        }
        if skipped > 0 {
            notes.push(format!(
                "Left out as too much work for this program's pace: {} of unusually heavy work.",
                counted(skipped, "legal input")
            ));
        }
        if skipped + too_slow > 0 {
            let worst =
                puzzle.workloads(&mut Dice::new(0, 0)).pop().expect("a game has a worst input");
            let time = pace
                .estimate(puzzle.work(&puzzle.bundle(worst.parts)))
                .filter(|&time| time > self.limit);
            notes.extend(time.map(|time| format!("At this pace the worst legal input ({}) would take roughly {}, and the limit is {}.", worst.description, seconds(time), seconds(self.limit))));
        }
        notes
    }

    fn notes_on_failure(&self, found: &Counterexample<P>) -> Vec<String> {
        let attempt = &found.failure.attempt;
        let crashed =
            matches!(attempt.verdict, Verdict::RuntimeError(status) if status.code().is_none());
        // A stack as large as the memory is seldom the cause.
        let stack = self.stack.filter(|&bytes| crashed && bytes <= 16 << 20);
        let notes = [
            errors(&found.study.errors),
            found.pointer.as_ref().map(|pointer| pointer.sentence.clone()),
            stack.map(|bytes| format!("The program had the judge's stack of {} MB, which deep recursion or a large local array overflows.", bytes >> 20)),
            self.has_debug_prints.then(|| "There is also more output than the answer. Remove the debug prints, or send them to standard error.".to_owned()),
            found.is_cut_short.then(|| "Shrinking ran out of time, so a smaller input may fail too. The replay goes on from this one.".to_owned()),
            match &found.steps {
                Some(Comparison::AllRight(sentence)) => Some(sentence.english()),
                _ => None,
            },
            found.print_hint.as_ref().map(|hint| format!("The replay can find your first wrong step. {hint}")),
        ];
        notes.into_iter().flatten().collect()
    }
}

pub fn condition(condition: &Condition, study: &Study) -> String {
    let Condition { clause, inside, outside } = condition;
    let share = format!("{} of {}", inside.failed, counted(inside.runs, "input"));
    match clause {
        Some(clause) => format!(
            "It fails on {share} where {clause}, and on {} of {} others.",
            outside.failed, outside.runs
        ),
        None => {
            let everything = match study.everything {
                Everything::Any => "everything",
                Everything::EvenEmpty => "everything, even the empty board",
                Everything::FullBoards => "every random full board",
            };
            format!(
                "It fails on nearly {everything}: {share}. Look at what every input goes through."
            )
        }
    }
}

fn habit(habit: Habit) -> &'static str {
    match habit {
        Habit::IgnoresInput => "The program prints the same whatever the input. Does it read a file rather than standard input?",
        Habit::ReadsACount => "The program seems to read a count of games first: with a line `1` before the input, its answers are right. This judge sends one game with no count, and wants only the score.",
        Habit::Unsteady => "The same input gives different answers from run to run. Look for an unset variable, a read past an array, or the use of chance or of the clock.",
        Habit::KeepsState => "Each case of this input passes alone, and one fails only after another: state is left over between cases.",
    }
}

fn form<P: Search>(found: &Counterexample<P>) -> Option<&'static str> {
    let attempt = &found.failure.attempt;
    let Verdict::WrongAnswer(flaw) = attempt.verdict else { return None };
    // A 0 turns up in any output by chance.
    let is_telling = attempt.expected.iter().any(|&answer| answer != 0);
    Some(match flaw {
        Flaw::Numbers => return None,
        Flaw::Extra { answers_are_there: true } if is_telling => "The right answer is there, among other output. Remove the debug prints, or send them to standard error.",
        Flaw::Extra { .. } => "There is more output than the answer. If it is debug prints, remove them or send them to standard error.",
        Flaw::Labels { numbers_are_right: true } => "The numbers are right, but the label is wrong: each line must be `#k answer`, with k counted from 1.",
        Flaw::Labels { .. } => "The label is wrong: each line must be `#k answer`, with k counted from 1.",
        Flaw::Missing if attempt.output.is_empty() => "The program printed nothing.",
        Flaw::Missing => "The output has too few lines: each case needs a line of its own.",
        Flaw::Flood => "The program was stopped after 16 MiB of output. Is there a print in an endless loop?",
    })
}

fn other_defect<P: Search>(found: &Counterexample<P>) -> Option<String> {
    let Failure { attempt, .. } =
        found.diagnosis.as_ref().filter(|_| found.has_its_cause())?.other_defect.as_ref()?;
    let what = attempt.exit().map_or("hangs".to_owned(), |exit| format!("crashes ({exit})"));
    let place = found.other_file.as_deref().map_or("another input".to_owned(), shown);
    Some(format!("The program also {what} on {place}."))
}

fn errors(errors: &[i64]) -> Option<String> {
    let first = *errors.first().filter(|_| errors.len() >= LEAST_WRONG_ANSWERS)?;
    let way = if first > 0 { "high" } else { "low" };
    let by = if errors.iter().all(|&error| error == first) {
        format!(", by exactly {}", first.unsigned_abs())
    } else {
        String::new()
    };
    errors
        .iter()
        .all(|error| error.signum() == first.signum())
        .then(|| format!("All {} wrong answers were too {way}{by}.", errors.len()))
}
