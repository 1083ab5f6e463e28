//! The problem and the programs, as `stress` and `bench` take them.

use crate::files::as_argument;
use crate::games::{GameName, Terms};
use crate::messages::{message, Message};
use crate::print::{self, shown};
use crate::programs::{Layout, Programs};
use crate::runner::{Language, Program, Request, Setup, Stop, Trial};
use crate::shell::shell_words;
use crate::stress::{Case, Problem};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command, Error};
use itertools::Itertools;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// For the runs that show which files a source needs.
const TRIAL_TIMEOUT: Duration = Duration::from_secs(3);

/// How sources are built and run.
#[derive(clap::Args)]
pub struct Toolchains {
    /// Run a .py file with PyPy rather than CPython
    #[arg(long)]
    pub pypy: bool,
}

/// With a FOLDER, each of these takes the place of the folder's own. A PART is a file, or a command in quotes.
#[derive(clap::Args)]
pub struct Parts {
    /// A right solution, for a problem that is none of the games
    #[arg(long, value_name = "PART")]
    reference: Option<PathBuf>,
    /// Prints an input; gets a seed as its last argument, or for {seed} in a command such as "gen.py 5 {seed}"; may be given more than once
    #[arg(long, value_name = "PART")]
    generator: Vec<PathBuf>,
    /// Reads an input, and exits with 0 only if it is legal; needed to cut a counterexample down
    #[arg(long, value_name = "PART")]
    validator: Option<PathBuf>,
    /// Judges an output, if several are right; gets the files INPUT OUTPUT ANSWER, as in testlib
    #[arg(long, value_name = "PART")]
    checker: Option<PathBuf>,
    /// Accept numbers that differ by this much, absolute or relative, such as 1e-6
    #[arg(long, value_name = "ERROR", value_parser = tolerance, conflicts_with = "checker")]
    tolerance: Option<f64>,
}

fn tolerance(text: &str) -> Result<f64, String> {
    let error = text.parse().ok().filter(|error| (0.0..1.0).contains(error));
    error.ok_or_else(|| message!("bad-tolerance").into())
}

/// Takes any word, and offers the games to a shell's completion.
#[derive(Clone)]
pub struct GameOrPath;

impl TypedValueParser for GameOrPath {
    type Value = PathBuf;

    fn parse_ref(&self, _: &Command, _: Option<&Arg>, word: &OsStr) -> Result<PathBuf, Error> {
        Ok(word.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(GameName::names().map(PossibleValue::new)))
    }
}

pub struct Opened {
    pub problem: Box<dyn Problem>,
    /// The words that name it on a command line.
    pub words: Vec<OsString>,
}

impl Parts {
    fn words(&self) -> Vec<OsString> {
        let Parts { reference, generator, validator, checker, tolerance } = self;
        let parts = [
            ("--reference", reference.as_slice()),
            ("--generator", generator),
            ("--validator", validator.as_slice()),
            ("--checker", checker.as_slice()),
        ];
        let mut words = Vec::new();
        for (flag, paths) in parts {
            words.extend(paths.iter().flat_map(|path| [flag.into(), as_argument(path)]));
        }
        words.extend(
            tolerance.iter().flat_map(|it| ["--tolerance".into(), format!("{it:e}").into()]),
        );
        words
    }

    /// Takes the game or the folder from the front of `words`, which leaves the sources.
    pub fn take_name(&self, words: &mut Vec<PathBuf>) -> Option<PathBuf> {
        let first = words.first()?;
        let is_known = |word| GameName::named(word).is_some() || is_number(word);
        let is_name = first.is_dir() || first.to_str().is_some_and(is_known);
        (is_name || self.words().is_empty()).then(|| words.remove(0))
    }

    pub fn open(
        &self,
        name: Option<&Path>,
        terms: Terms<'_>,
        limit: Option<Duration>,
        out: &Path,
    ) -> Result<Opened, Stop> {
        if let Some(game) = name.and_then(|name| GameName::named(name.to_str()?)) {
            let problem = game.problem(terms)?;
            let opened = Opened { words: vec![problem.name().into()], problem };
            let refusal =
                |flag| Err(message!("problem-parts-of-a-game", flag = shown(flag)).into());
            return self.words().first().map_or(Ok(opened), refusal);
        }
        let layout = name.map(|name| Layout::of_folder(&folder_of(name)?));
        let mut layout = layout.transpose()?.unwrap_or_default();
        let has_programs = layout.parts().next().is_some();
        (layout.tolerance, layout.limit, layout.out) = (self.tolerance, limit, out.to_owned());
        if terms.judge.is_some() || terms.wild {
            return Err(message!("problem-only-for-games", flags = "--judge, --wild").into());
        }
        layout.reference = self.reference.clone().or(layout.reference);
        layout.validator = self.validator.clone().or(layout.validator);
        layout.checker = self.checker.clone().or(layout.checker);
        if !self.generator.is_empty() {
            layout.generators = self.generator.clone();
        }
        layout.check()?;
        if let Some(folder) = name.filter(|_| has_programs) {
            print::note(message!("problem-your-rights", folder));
        }
        let words = name.map(as_argument).into_iter().chain(self.words()).collect();
        let problem = Box::new(Programs::build(layout, terms.seed, &announce_build)?);
        Ok(Opened { problem, words })
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<u32>().is_ok()
}

/// A number is a problem of Baekjoon, in the user's clone of testcase-ac.
fn folder_of(name: &Path) -> Result<PathBuf, Message> {
    let clone = std::env::var_os("GUSEUL_PROBLEMS").filter(|it| !it.is_empty());
    let (number, games) = (shown(name), GameName::names().join(", "));
    match clone.map(|clone| (Path::new(&clone).join("testcase/boj").join(name), clone)) {
        _ if name.is_dir() => Ok(name.to_owned()),
        _ if !is_number(&number) => Err(message!("problem-unknown", name, games)),
        Some((folder, _)) if folder.is_dir() => Ok(folder),
        Some((_, it)) => Err(message!("problem-not-fetched", number, clone = shell_words(&[it]))),
        None => Err(message!("problem-no-clone", number)),
    }
}

fn announce_build(command: &str) {
    print::aside(format!("{} {command}", print::styled(print::PLAIN, message!("build-label"))));
}

impl Opened {
    pub fn build(&self, source: &Path, toolchains: &Toolchains) -> Result<Program, Stop> {
        let limits = self.problem.limits(Language::of_source(source).unwrap_or(Language::Unknown));
        let first = self.first_case()?;
        let setup = Setup { pypy: toolchains.pypy || limits.setup.pypy, ..limits.setup };
        let timeout = limits.time.min(TRIAL_TIMEOUT);
        let request = &Request { input: &first.input, arguments: &[], timeout };
        let expected = Some(&*first.expected).filter(|it| !it.is_empty());
        let trial = Trial { request, expected, needs_output: true };
        let program = Program::of_source(source, &setup, &announce_build)?;
        let mut program = program.fitted(trial, &announce_build)?;
        program.warnings.extend(limits.judge.and_then(|judge| judge.objections(&program)));
        Ok(program)
    }

    /// The trial run looks for its answer in the files that a program writes, so that should not be 0.
    fn first_case(&self) -> Result<Case, Stop> {
        let mut first = None;
        for index in 0..self.problem.input_count().unwrap_or(u64::MAX) {
            let Some(case) = self.problem.input(index)? else { continue };
            if first.is_some() || case.expected.trim() != "0" {
                return Ok(case);
            }
            first = Some(case);
        }
        Ok(first.expect("a problem has an input"))
    }

    pub fn command(&self, words: &[OsString]) -> Result<Program, Stop> {
        Program::of_command(words.to_vec(), &self.problem.limits(Language::of_command(words)).setup)
    }
}
