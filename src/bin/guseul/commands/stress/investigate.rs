//! The stages of a stress run, with a word on standard error as each begins.

use super::report::{Counterexample, Report};
use super::{saved, Stress};
use crate::commands::program::announce_build;
use crate::games::Search;
use crate::print::{self, counted};
use crate::runner::Stop;
use crate::stress::{Failure, Flaw, Sanitized, Sequence, Session, Tally, Verdict};

impl Stress {
    pub(super) fn investigate<P: Search>(
        &self,
        session: &Session<'_, P>,
    ) -> Result<Report<P>, Stop> {
        let Sequence { puzzle, judge, seed, .. } = session.sequence;
        let promises = if self.wild { "limits" } else { "limits and promises" };
        let searching = print::styled(print::PLAIN, "searching");
        print::aside(format!("{searching} with seed {seed}, within {}'s {promises}", judge.title));
        let saved = saved::load(&session.sequence, &self.out, &self.game.others());

        let bar = print::progress(self.time.as_millis() as u64, "{wide_bar} {msg}");
        let (tally, found) = session.search(saved, &|tally| {
            bar.set_position(tally.elapsed.as_millis() as u64);
            bar.set_message(format!(
                "{}, {}",
                counted(tally.runs, "run"),
                counted(tally.reached.count_ones(), "situation")
            ));
        });
        drop(bar);
        let mut report = Report::new(session, tally);
        if let Some(failure) = found? {
            report.counterexample =
                Some(self.work_up(session, failure, &tally, &mut report.has_lost_a_file));
        }

        let failure = report.counterexample.as_ref().map(|found| &found.failure);
        // A diagnosis or a hang needs no second opinion, and the build takes seconds.
        let is_explained = report.counterexample.as_ref().is_some_and(Counterexample::is_explained);
        if !is_explained {
            report.sanitized =
                session.sanitize(failure.map(|failure| &failure.trial), &announce_build);
        }
        if let (Some(Sanitized::Found { trial, .. }), None) = (&report.sanitized, failure) {
            let stem = format!("{}-{seed}-sanitizer", puzzle.name());
            report.sanitizer_file = saved::save(puzzle, &self.out, &stem, trial);
            report.has_lost_a_file |= report.sanitizer_file.is_none();
        }
        if failure.is_none() && crate::runner::is_interrupted() {
            return Err(Stop::Interrupted);
        }
        Ok(report)
    }

    /// Saves, shrinks and explains a failure.
    fn work_up<P: Search>(
        &self,
        session: &Session<'_, P>,
        first: Failure<P::Input>,
        tally: &Tally,
        has_lost_a_file: &mut bool,
    ) -> Counterexample<P> {
        let Sequence { puzzle, seed, .. } = session.sequence;
        let stem = format!("{}-{seed}", puzzle.name());
        let first_file = saved::save(puzzle, &self.out, &stem, &first.trial);
        let place = first_file
            .as_deref()
            .map_or(String::new(), |path| format!(", saved as {}", crate::cases::shown(path)));
        print::aside(format!(
            "{} {}{place}; shrinking",
            print::styled(print::BAD, "found"),
            first.attempt.verdict.code()
        ));

        let ignores_input = matches!(first.attempt.verdict, Verdict::WrongAnswer(flaw) if flaw != Flaw::Flood)
            && !first.attempt.output.is_empty()
            && session.ignores_its_input(&first);
        let failure = if ignores_input { first.clone() } else { session.shrink(&first, tally) };
        let file = saved::save(puzzle, &self.out, &format!("{stem}-small"), &failure.trial);
        *has_lost_a_file |= first_file.is_none() || file.is_none();
        let diagnosis = session.diagnose(&[&first, &failure]);
        let replay = file.as_deref().map(|file| self.replay(session, file));
        Counterexample { first_file, file, failure, ignores_input, diagnosis, replay }
    }

    /// The command that tries `file` first again, and the one that shows it.
    fn replay<P: Search>(&self, session: &Session<'_, P>, file: &std::path::Path) -> [String; 2] {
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
        let show = [start("show"), vec![crate::files::as_argument(file)]].concat();
        [[again, self.program.words()].concat(), show]
            .map(|words| crate::shell::shell_words(&words))
    }
}
