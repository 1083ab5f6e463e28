//! The stages of a stress run, with a word on standard error as each begins.

use super::report::{Counterexample, Report};
use super::{saved, Stress};
use crate::commands::program::announce_build;
use crate::games::{Explain, Search, Symptom};
use crate::print::{self, counted};
use crate::replay::{Comparison, Replay};
use crate::runner::{is_interrupted, Stop};
use crate::stress::{
    Attempt, Failure, Flaw, Found, Habit, Pace, Sanitized, Sequence, Session, Settings, Tally,
    Trial, Verdict,
};
use std::cmp::Ordering;

/// A longer standard error has lost its start, and with it perhaps the first wrong step.
const LONGEST_TRACE: usize = 60_000;

impl Stress {
    pub(super) fn investigate<P: Explain + Replay>(
        &self,
        session: &Session<'_, P>,
    ) -> Result<Report<P>, Stop> {
        let Sequence { puzzle, judge, seed, .. } = session.sequence;
        let promises = if self.wild { "limits" } else { "limits and promises" };
        let searching = print::styled(print::PLAIN, "searching");
        print::aside(format!("{searching} with seed {seed}, within {}'s {promises}", judge.title));
        let saved = saved::load(&session.sequence, &self.out, &self.game.others());

        let (tally, found) = search(session, saved.clone());
        let mut report = Report::new(session, tally);
        if let Some(first) = unless_interrupted(found)? {
            let (session, first) = look_past_prints(session, first, saved, &mut report)?;
            report.counterexample = Some(self.work_up(&session, first, &mut report)?);
        }

        let failure = report.counterexample.as_ref().map(|found| &found.failure);
        // The build takes seconds, so it is left out where it has nothing to add.
        let is_explained = report.counterexample.as_ref().is_some_and(Counterexample::is_explained);
        if !is_explained && !is_interrupted() {
            report.sanitized =
                session.sanitize(failure.map(|failure| &failure.trial), &announce_build);
        }
        if let (Some(Sanitized::Found { trial, .. }), None) = (&report.sanitized, failure) {
            let stem = format!("{}-{seed}-sanitizer", puzzle.name());
            report.sanitizer_file = saved::save(puzzle, &self.out, &stem, trial);
            report.has_lost_a_file |= report.sanitizer_file.is_none();
        }
        report.is_interrupted = is_interrupted();
        Ok(report)
    }

    /// Saves, shrinks and explains a failure.
    fn work_up<P: Explain + Replay>(
        &self,
        session: &Session<'_, P>,
        first: Failure<P::Input>,
        report: &mut Report<P>,
    ) -> Result<Counterexample<P>, Stop> {
        let Sequence { puzzle, seed, .. } = session.sequence;
        let mut save = |suffix: &str, failure: &Failure<P::Input>| {
            failure.confirm(puzzle)?;
            let file = saved::save(
                puzzle,
                &self.out,
                &format!("{}-{seed}{suffix}", puzzle.name()),
                &failure.trial,
            );
            report.has_lost_a_file |= file.is_none();
            Ok::<_, Stop>(file)
        };
        let mut found = Counterexample::new(first.clone(), save("", &first)?);
        let place = found
            .first_file
            .as_deref()
            .map_or(String::new(), |path| format!(", saved as {}", crate::print::shown(path)));
        print::aside(format!(
            "{} {}{place}; shrinking",
            print::styled(print::BAD, "found"),
            first.attempt.verdict.code()
        ));

        let mut pace = report.tally.pace;
        found.habit = unless_interrupted(session.reading_habit(&first))?;
        if found.habit != Some(Habit::IgnoresInput) {
            unless_interrupted(session.learn_pace(&mut pace))?;
            (found.failure, found.is_cut_short) = session.shrink(&first, &pace);
        }
        found.file = save("-small", &found.failure)?;
        if found.habit.is_none() {
            unless_interrupted(explain(session, &first, &pace, &mut found))?;
        }
        if let Some(other) =
            found.diagnosis.as_ref().and_then(|diagnosis| diagnosis.other_defect.as_ref())
        {
            found.other_file = save("-other", other)?;
        }
        self.point(puzzle, &mut found);
        found.replay = found.file.as_deref().map(|file| {
            let options = found.pointer.iter().flat_map(|pointer| &pointer.options);
            self.replay(session, file, options.map(Into::into).collect())
        });
        Ok(found)
    }

    /// Where in the counterexample to look: at the first wrong step that the program printed, or else
    /// where the game suggests.
    fn point<P: Explain + Replay>(&self, puzzle: P, found: &mut Counterexample<P>) {
        let Failure { trial, attempt } = &found.failure;
        let Some((case, symptom)) =
            symptom(attempt).filter(|_| matches!(found.habit, None | Some(Habit::KeepsState)))
        else {
            return;
        };
        found.steps = traces(attempt)
            .filter_map(|trace| puzzle.first_wrong_step(&trial.input, trace).ok())
            .filter(|comparison| !matches!(comparison, Comparison::NothingFound))
            .min_by_key(|comparison| !matches!(comparison, Comparison::Wrong(_)));
        let has_shots = found.habit.is_none()
            && !found.fails_on_everything()
            && !matches!(found.steps, Some(Comparison::Wrong(_)));
        found.pointer = puzzle.pointer(&trial.input, case, symptom).filter(|_| has_shots);
        if found.steps.is_none() && found.habit.is_none() && !found.has_its_cause() {
            let words = self.program.words();
            let extension = words
                .iter()
                .rev()
                .find_map(|word| std::path::Path::new(word).extension()?.to_str());
            found.print_hint = Some(puzzle.print_hint(extension).english());
        }
    }

    /// The command that tries `file` first again, and the one that shows it.
    fn replay<P: Search>(
        &self,
        session: &Session<'_, P>,
        file: &std::path::Path,
        view: Vec<std::ffi::OsString>,
    ) -> [String; 2] {
        let Sequence { puzzle, judge, seed, wild } = session.sequence;
        let start = |command: &str| ["guseul", command, puzzle.name()].map(Into::into).to_vec();
        let mut again = start("stress");
        again.extend(["--seed".into(), seed.to_string().into()]);
        again.extend(self.judge.iter().flat_map(|_| ["--judge".into(), judge.name.into()]));
        again.extend(wild.then(|| "--wild".into()));
        again.extend(
            self.limit
                .iter()
                .flat_map(|limit| ["--limit".into(), limit.as_secs_f64().to_string().into()]),
        );
        if self.out.as_os_str() != "counterexamples" {
            again.extend(["--out".into(), crate::files::as_argument(&self.out)]);
        }
        let show = [start("show"), vec![crate::files::as_argument(file)], view].concat();
        [[again, self.program.words()].concat(), show]
            .map(|words| crate::shell::shell_words(&words))
    }
}

fn search<P: Search>(
    session: &Session<'_, P>,
    saved: Vec<Trial<P::Input>>,
) -> (Tally, Found<P::Input>) {
    const LENGTH: f64 = 1_000.0;
    let bar = print::progress(LENGTH as u64, "{wide_bar} {msg}");
    session.search(saved, &|tally| {
        let of_time = tally.elapsed.div_duration_f64(session.settings.time());
        let of_core = if session.settings.time.is_some() {
            1.0
        } else {
            tally.core_runs as f64 / tally.core_size as f64
        };
        bar.set_position((of_time.min(of_core) * LENGTH) as u64);
        let (runs, situations) =
            (counted(tally.runs, "run"), counted(tally.reached.count_ones(), "situation"));
        bar.set_message(format!(
            "core set {}/{}, {runs}, {situations}",
            tally.core_runs, tally.core_size
        ));
    })
}

/// Debug prints fail on the very first input, which says nothing of the mistake that they are there to
/// find. If there is a failure behind them, it takes the place of `first`.
fn look_past_prints<'a, P: Search>(
    session: &Session<'a, P>,
    first: Failure<P::Input>,
    saved: Vec<Trial<P::Input>>,
    report: &mut Report<P>,
) -> Result<(Session<'a, P>, Failure<P::Input>), Stop> {
    if !unless_interrupted(session.has_answers_among_prints(&first))? {
        return Ok((*session, first));
    }
    print::aside("found debug prints; searching on, for a mistake behind them");
    let lenient =
        Session { settings: Settings { overlooks_prints: true, ..session.settings }, ..*session };
    let (tally, found) = search(&lenient, saved);
    // The prints may be all that makes it slow.
    match unless_interrupted(found)?.filter(|failure| failure.attempt.verdict != Verdict::TimeLimit)
    {
        Some(failure) => {
            (report.tally, report.has_debug_prints) = (tally, true);
            Ok((lenient, failure))
        }
        None => Ok((*session, first)),
    }
}

/// Each way to explain is tried only if those before it leave something open.
fn explain<P: Explain>(
    session: &Session<'_, P>,
    first: &Failure<P::Input>,
    pace: &Pace,
    found: &mut Counterexample<P>,
) -> Result<(), Stop> {
    found.habit = session.running_habit(&found.failure)?;
    if found.habit == Some(Habit::Unsteady)
        || found.failure.attempt.verdict == Verdict::WrongAnswer(Flaw::Flood)
    {
        return Ok(());
    }
    found.diagnosis = session.diagnose(&[first, &found.failure], pace)?;
    let Failure { trial, attempt } = &found.failure;
    if !found.has_its_cause() && symptom(attempt).is_some() && !trial.has_trailing_blanks {
        print::aside(format!("{} when it fails", print::styled(print::PLAIN, "studying")));
        found.study = session.study(first, &found.failure, pace);
    }
    Ok(())
}

/// What the program printed of its own accord. The answers, and the source lines that a runtime quotes
/// after a crash, have numbers that could pass for a short line of marbles.
fn traces(attempt: &Attempt) -> impl Iterator<Item = &str> {
    const CRASHES: [&str; 4] =
        ["Traceback (most recent", "Exception in thread", "terminate called", "thread 'main'"];
    let crash = CRASHES.iter().filter_map(|opening| attempt.errors.find(opening)).min();
    let errors = &attempt.errors[..crash.unwrap_or(attempt.errors.len())];
    let has_prints = attempt.output.lines().count() > attempt.answers.as_ref().map_or(0, Vec::len);
    let errors = (attempt.errors.len() < LONGEST_TRACE).then_some(errors);
    errors.into_iter().chain(has_prints.then_some(attempt.output.as_str()))
}

/// The case that went wrong, and how. A flaw in the form of the output has none.
fn symptom(attempt: &Attempt) -> Option<(usize, Symptom)> {
    let last = attempt.expected.len().checked_sub(1)?;
    match (attempt.verdict, attempt.first_wrong()) {
        (Verdict::TimeLimit, _) => Some((last, Symptom::Hang)),
        (Verdict::RuntimeError(_), _) if attempt.over_memory.is_none() => {
            Some((last, Symptom::Crash))
        }
        (Verdict::WrongAnswer(Flaw::Numbers), Some((case, Ordering::Less))) => {
            Some((case, Symptom::TooLow))
        }
        (Verdict::WrongAnswer(Flaw::Numbers), Some((case, _))) => Some((case, Symptom::TooHigh)),
        _ => None,
    }
}

/// After Ctrl-C a stage finds nothing, and what the others found is still reported.
fn unless_interrupted<T: Default>(result: Result<T, Stop>) -> Result<T, Stop> {
    match result {
        Err(Stop::Interrupted) => Ok(T::default()),
        other => other,
    }
}
