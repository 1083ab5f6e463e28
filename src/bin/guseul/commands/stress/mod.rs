//! `guseul stress`

mod json;
mod screen;
mod text;

use super::generate::random_seed;
use super::problem::{GameOrPath, Opened, Parts, Toolchains};
use super::{Outcome, Status};
use crate::files::as_argument;
use crate::games::{GameName, Terms};
use crate::judge::Judge;
use crate::messages::message;
use crate::print;
use crate::runner::{is_interrupted, Supervisor};
use crate::stress::{self, FailingCase, Problem, Session, Settings, Summary};
use screen::Screen;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const USUAL_FOLDER: &str = "counterexamples";

/// Find, shrink and explain the bug in your own solution
///
/// A source can write only in a temporary folder, but can read your files. A command after `--` runs as it is.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guseul stress marbles mine.cpp
  guseul stress pinball --time 30 -- pypy3 mine.py
  guseul stress --reference friend.py --generator gen.py mine.java")]
#[command(override_usage = "guseul stress [OPTIONS] <GAME | FOLDER> (<SOURCE> | -- <COMMAND>...)
       guseul stress [OPTIONS] --reference <SOURCE> --generator <SOURCE> (<SOURCE> | -- <COMMAND>...)")]
pub struct Stress {
    /// A game (marbles, tower or pinball), or another problem's folder or Baekjoon number
    #[arg(value_name = "GAME | FOLDER", value_parser = GameOrPath, hide_possible_values = true)]
    #[arg(required_unless_present_any = ["reference", "generator"])]
    problem: Option<PathBuf>,
    /// A .cpp, .c, .rs, .java, .kt, .go, .py or .js file; a copy of it is built in a temporary folder
    source: Option<PathBuf>,
    /// Any command instead, run in the current folder with no shell between
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Repeats an earlier sequence of inputs [default: for a game a random one, which is printed; else 1]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How long to search; shrinking then takes at most as long again [default: until all required inputs have run, and at least 10]
    #[arg(long, value_name = "SECONDS", value_parser = super::seconds)]
    time: Option<Duration>,
    /// How long to look for explanations, once the counterexample is printed
    #[arg(long, value_name = "SECONDS", value_parser = super::seconds, default_value = "30")]
    explain: Duration,
    /// How long one run may take [default: the problem's limit, and longer for Python]
    #[arg(long, value_name = "SECONDS", value_parser = super::seconds)]
    limit: Option<Duration>,
    /// How many runs at a time [default: one for each core]
    #[arg(long, value_name = "J", value_parser = super::count::<256>)]
    jobs: Option<usize>,
    /// Where counterexamples are saved; those already there are tried first
    #[arg(long, value_name = "DIR", default_value = USUAL_FOLDER)]
    out: PathBuf,
    /// Which judge must allow a game's inputs: baekjoon or codetest, codetree, swea [default: the strictest]
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// Also try what the judge does not allow: gaps, long first runs, emptied and solid boards
    #[arg(long)]
    wild: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    toolchains: Toolchains,
    #[command(flatten)]
    parts: Parts,
}

/// All that is known when the run has ended.
struct Ended<'a> {
    session: &'a Session<'a>,
    report: Summary,
    wild: bool,
    /// The command that tries the counterexample again, and the one that shows it.
    replay: Option<String>,
    show: Option<String>,
}

impl Stress {
    pub fn run(self) -> Outcome {
        let mut sources: Vec<PathBuf> = self.problem.iter().chain(&self.source).cloned().collect();
        let name = self.parts.take_name(&mut sources);
        if sources.len() + usize::from(!self.command.is_empty()) != 1 {
            return Err(message!("stress-one-program").into());
        }
        if self.out.exists() && !self.out.is_dir() {
            return Err(message!("stress-out-is-no-folder", folder = &self.out).into());
        }
        let _supervisor = Supervisor::start()?;
        self.search(name.as_deref(), sources.first().map(PathBuf::as_path))
    }

    fn search(&self, name: Option<&Path>, source: Option<&Path>) -> Outcome {
        // The shell loops that people write generators for count from 1.
        let is_game = name.is_some_and(|name| name.to_str().and_then(GameName::named).is_some());
        let seed = self.seed.unwrap_or_else(|| if is_game { random_seed() } else { 1 });
        let terms = Terms { judge: self.judge.as_deref(), wild: self.wild, seed };
        let opened = self.parts.open(name, terms, self.limit, &self.out)?;
        let (program, words) = match source {
            Some(source) => (opened.build(source, &self.toolchains)?, vec![as_argument(source)]),
            None => (opened.command(&self.command)?, [&["--".into()], &self.command[..]].concat()),
        };
        let (problem, limits) = (&*opened.problem, opened.problem.limits(program.language));
        let settings = Settings {
            seed,
            time: self.time,
            limit: self.limit.unwrap_or(limits.time),
            explaining: self.explain,
            jobs: self.jobs.unwrap_or_else(crate::threads::cores),
            folder: &self.out,
        };
        let screen = Screen::new(problem, settings, self.json);
        let searching = match (limits.judge.map(Judge::title), self.wild) {
            (None, _) => message!("stress-searching", seed),
            (Some(judge), true) => message!("stress-searching-wild", seed, judge),
            (Some(judge), false) => message!("stress-searching-legal", seed, judge),
        };
        screen.begin(&program.warnings, searching);
        let hear = &|event: stress::Event<'_>| screen.hear(event);
        let session = Session { problem, program: &program, settings, hear, deadline: None };
        let report = stress::run(session);
        let has_lost_a_file = screen.end()?;
        let report = report?;

        let status = match &report.counterexample {
            _ if has_lost_a_file => Status::Bad,
            Some(_) => Status::Found,
            None if is_interrupted() => Status::Interrupted,
            None => Status::Well,
        };
        let saved = report.counterexample.as_ref().filter(|found| found.file.is_some());
        let replay = saved.map(|_| self.replay(&opened, seed, &words));
        let show = saved.and_then(|found| show(problem, found));
        let ended = Ended { session: &session, report, wild: self.wild, replay, show };
        let printed = if self.json { json::render(&ended) } else { text::ending(&ended) };
        print::result(&printed)?;
        Ok(status)
    }

    fn replay(&self, opened: &Opened, seed: u64, program: &[OsString]) -> String {
        let mut words = [&["guseul".into(), "stress".into()], &opened.words[..]].concat();
        let mut option = |flag: &str, value: Option<OsString>| {
            words.extend(value.into_iter().flat_map(|value| [flag.into(), value]));
        };
        option("--seed", Some(seed.to_string().into()));
        option("--judge", self.judge.as_ref().map(|name| name.to_lowercase().into()));
        option("--limit", self.limit.map(|limit| limit.as_secs_f64().to_string().into()));
        option("--out", (self.out.as_os_str() != USUAL_FOLDER).then(|| as_argument(&self.out)));
        words.extend(self.wild.then(|| "--wild".into()));
        words.extend(self.toolchains.pypy.then(|| "--pypy".into()));
        crate::shell::shell_words(&[&words, program].concat())
    }
}

fn show(problem: &dyn Problem, found: &FailingCase) -> Option<String> {
    let mut words = ["guseul", "show", &problem.name()].map(OsString::from).to_vec();
    words.push(as_argument(found.file.as_ref()?));
    words.extend(problem.show_options(&found.attempt)?.into_iter().map(OsString::from));
    Some(crate::shell::shell_words(&words))
}
