//! The problem and the programs, as `stress` and `bench` take them.

use crate::games::{GameName, Terms};
use crate::messages::{message, Message};
use crate::print::{self, shown};
use crate::programs::{Layout, Programs};
use crate::runner::{Language, Program, Request, Role, Setup, Stop, Trial};
use crate::stress::{Case, Problem};
use clap::builder::{OsStringValueParser, PossibleValue, TypedValueParser};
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
    text.parse()
        .ok()
        .filter(|it| (0.0..1.0).contains(it))
        .ok_or_else(|| message!("bad-tolerance").into())
}

/// Takes any word, and offers the games to a shell's completion.
#[derive(Clone)]
pub struct GameOrPath;

impl TypedValueParser for GameOrPath {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        OsStringValueParser::new().parse_ref(command, argument, word).map(PathBuf::from)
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
        let pairs = |(flag, paths): (&str, &[PathBuf])| {
            paths
                .iter()
                .flat_map(|path| [flag.into(), crate::files::as_argument(path)])
                .collect::<Vec<_>>()
        };
        let tolerance =
            tolerance.iter().flat_map(|it| ["--tolerance".into(), format!("{it:e}").into()]);
        parts.into_iter().flat_map(pairs).chain(tolerance).collect()
    }

    /// Takes the game or the folder from the front of `words`, which leaves the sources.
    pub fn take_name(&self, words: &mut Vec<PathBuf>) -> Option<PathBuf> {
        let is_name = |word: &PathBuf| {
            word.is_dir()
                || word.to_str().is_some_and(|it| GameName::named(it).is_some() || is_number(it))
        };
        words
            .first()
            .is_some_and(|word| self.words().is_empty() || is_name(word))
            .then(|| words.remove(0))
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
            return match self.words().first() {
                Some(flag) => {
                    Err(message!("problem-parts-of-a-game", flag = shown(flag.as_ref())).into())
                }
                None => Ok(Opened { words: vec![problem.name().into()], problem }),
            };
        }
        let mut layout = name
            .map(folder_of)
            .transpose()?
            .map(|it| Layout::of_folder(&it))
            .transpose()?
            .unwrap_or_default();
        let has_programs = layout.has_programs();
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
            print::note(message!("problem-your-rights", folder = shown(folder)));
        }
        let words = name.map(crate::files::as_argument).into_iter().chain(self.words()).collect();
        Ok(Opened {
            problem: Box::new(Programs::build(layout, terms.seed, &announce_build)?),
            words,
        })
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<u32>().is_ok()
}

/// A number is a problem of Baekjoon, in the user's clone of testcase-ac.
fn folder_of(name: &Path) -> Result<PathBuf, Message> {
    let (clone, word) =
        (std::env::var_os("GUSEUL_PROBLEMS").filter(|it| !it.is_empty()), shown(name));
    match clone.map(PathBuf::from) {
        _ if name.is_dir() => Ok(name.to_owned()),
        _ if !is_number(&word) => Err(message!(
            "problem-unknown",
            name = word,
            games = Vec::from_iter(GameName::names()).join(", ")
        )),
        Some(clone) => Some(clone.join("testcase/boj").join(name))
            .filter(|folder| folder.is_dir())
            .ok_or_else(|| {
                message!(
                    "problem-not-fetched",
                    number = word,
                    clone = crate::shell::shell_words(&[clone.into()])
                )
            }),
        None => Err(message!("problem-no-clone", number = word)),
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
        let request = &Request {
            input: &first.input,
            arguments: &[],
            timeout: limits.time.min(TRIAL_TIMEOUT),
        };
        let trial = Trial {
            request,
            expected: Some(&*first.expected).filter(|it| !it.is_empty()),
            needs_output: true,
        };
        let program = Program::of_source(source, &setup, Role::Solution, &announce_build)?;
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
