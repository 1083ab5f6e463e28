//! `guseul stress`

mod json;
mod report;
mod saved;
mod text;

use crate::games::{AnyGame, Game, Outcome, Run, Status};
use crate::generate::random_seed;
use crate::print::{self, counted};
use crate::program::{self, announce_build, ProgramArguments};
use guseul::puzzle::{Judge, Search};
use guseul::stress::{
    self, Failure, Flaw, Program, Sanitized, Sequence, Session, Settings, Stop, Supervisor, Tally,
    Verdict,
};
use report::{Counterexample, Report};
use std::path::PathBuf;
use std::time::Duration;

/// Find, shrink and explain the bug in your own solution
///
/// Your program runs with your own rights, in no sandbox.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guseul stress marbles mine.cpp
  guseul stress pinball --time 30 -- pypy3 mine.py")]
#[command(group(clap::ArgGroup::new("program").required(true).args(["source", "command"])))]
pub struct Stress {
    pub game: Game,
    #[command(flatten)]
    program: ProgramArguments,
    /// Repeats an earlier sequence of inputs [default: a random one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How long to search; shrinking takes at most as long again
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
    /// How long one run may take [default: the judge's limit, five times that for Python]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    limit: Option<Duration>,
    /// How many runs at a time [default: one for each core]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Where counterexamples are saved; those already there are tried first
    #[arg(long, value_name = "DIR", default_value = "counterexamples")]
    out: PathBuf,
    /// Whose limits and promises the inputs keep: baekjoon or codetest, codetree, swea [default: the strictest]
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// Lift the judge's promises: allow gaps, long first runs, emptied and solid boards
    #[arg(long)]
    wild: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 1000000")
}

impl Run for Stress {
    fn run<P: AnyGame>(self, puzzle: P) -> Outcome {
        let judge = self.judge(puzzle)?;
        if self.out.exists() && !self.out.is_dir() {
            return Err(format!("--out {} is not a folder", guseul::cases::shown(&self.out)));
        }
        program::outcome(Supervisor::start().and_then(|_supervisor| {
            let program = self.program.prepare(puzzle)?.expect("clap requires a program");
            let report = self.investigate(&self.session(puzzle, judge, &program))?;
            let printed = if self.json { json::render(&report) } else { text::render(&report) };
            print::result(&printed).map_err(Stop::Failed)?;
            Ok(report.status())
        }))
    }
}

impl Stress {
    fn judge<P: Search>(&self, puzzle: P) -> Result<&'static Judge, String> {
        let judges = puzzle.judges();
        judges
            .iter()
            .find(|judge| {
                self.judge.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(judge.name))
            })
            .ok_or_else(|| {
                let names: Vec<&str> = judges.iter().map(|judge| judge.name).collect();
                format!("for {}, --judge must be {}", puzzle.name(), names.join(" or "))
            })
    }

    fn session<'a, P: Search>(
        &self,
        puzzle: P,
        judge: &'static Judge,
        program: &'a Program,
    ) -> Session<'a, P> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let settings = Settings {
            time: self.time,
            limit: self.limit.unwrap_or_else(|| stress::judges_limit(judge, program.language)),
            spots_hangs_early: self.limit.is_none(),
            jobs: self.jobs.map_or(cores, usize::from),
        };
        let sequence = Sequence {
            puzzle,
            judge,
            wild: self.wild,
            seed: self.seed.unwrap_or_else(random_seed),
        };
        Session { program, sequence, settings }
    }

    fn investigate<P: Search>(&self, session: &Session<'_, P>) -> Result<Report<P>, Stop> {
        let Sequence { puzzle, judge, seed, .. } = session.sequence;
        let promises = if self.wild { "limits" } else { "limits and promises" };
        let searching = print::styled(print::PLAIN, "searching");
        print::aside(format!("{searching} with seed {seed}, within {}'s {promises}", judge.title));
        let saved = saved::load(&session.sequence, &self.out, &self.game.others());

        let stack_limit = session.program.limit_stack(judge.stack);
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
        report.stack = judge.stack.filter(|_| stack_limit.is_some());
        if let Some(failure) = found? {
            report.counterexample =
                Some(self.work_up(session, failure, &tally, &mut report.has_lost_a_file));
        }
        drop(stack_limit);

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
        if failure.is_none() && stress::is_interrupted() {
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
            .map_or(String::new(), |path| format!(", saved as {}", guseul::cases::shown(path)));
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
            .map(|words| guseul::cases::shell_words(&words))
    }
}

impl<P: Search> Report<P> {
    fn status(&self) -> Status {
        match &self.counterexample {
            _ if self.has_lost_a_file => Status::Bad,
            Some(_) => Status::Found,
            None => Status::Well,
        }
    }
}
