//! The user's program, as `stress` and `bench` take it.

use crate::commands::{Outcome, Status};
use crate::games::{Judge, Search};
use crate::print;
use crate::print::shown;
use crate::runner::{Choices, Program, Stop};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// For the one run that shows which files a source writes.
const TRIAL_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct ProgramArguments {
    /// A .cpp, .c, .rs, .java, .py or .js file; a copy of it is built in a temporary folder
    #[arg(conflicts_with = "command")]
    pub source: Option<PathBuf>,
    /// Any command instead, run in the current folder with no shell between
    #[arg(last = true)]
    pub command: Vec<OsString>,
    #[command(flatten)]
    toolchains: Toolchains,
}

/// How sources are built and run.
#[derive(clap::Args)]
pub struct Toolchains {
    /// Run a .py file with PyPy rather than CPython
    #[arg(long)]
    pypy: bool,
}

pub fn announce_build(command: &str) {
    print::aside(format!("{} {command}", print::styled(print::PLAIN, "building")));
}

impl ProgramArguments {
    /// `None` if no program was given.
    pub fn prepare<P: Search>(&self, puzzle: P, judge: &Judge) -> Result<Option<Program>, Stop> {
        let Some(source) = &self.source else {
            return (!self.command.is_empty())
                .then(|| Program::of_command(self.command.clone(), judge))
                .transpose();
        };
        self.toolchains.prepare(source, puzzle, judge).map(Some)
    }

    /// The words that name the program on a command line.
    pub fn words(&self) -> Vec<OsString> {
        match &self.source {
            Some(source) => {
                let pypy = self.toolchains.pypy.then(|| "--pypy".into());
                pypy.into_iter().chain([crate::files::as_argument(source)]).collect()
            }
            None => [&["--".into()], &self.command[..]].concat(),
        }
    }
}

impl Toolchains {
    pub fn prepare<P: Search>(
        &self,
        source: &Path,
        puzzle: P,
        judge: &Judge,
    ) -> Result<Program, Stop> {
        let choices = Choices { pypy: self.pypy };
        let mut program = Program::of_source(source, judge, choices, &announce_build)?;
        let sample = &puzzle.samples()[0];
        let expected = puzzle.output(&puzzle.answers(sample));
        let unnamed = program.watch_files(&sample.to_string(), &expected, TRIAL_TIMEOUT)?;

        let written = "here in a temporary folder, but the judge reads only standard output";
        let named = program.files.iter().filter(|file| !file.is_conditional).map(|file| {
            let supplied = "so the input is supplied under that name";
            format!("{file}, {}", if file.writes { written } else { supplied })
        });
        for what in
            named.chain(unnamed.iter().map(|name| format!("a line writes `{name}`, {written}")))
        {
            print::warning(format!(
                "{}: {what}; remove that line before submitting",
                shown(source)
            ));
        }
        Ok(program)
    }
}

pub fn outcome(result: Result<Status, Stop>) -> Outcome {
    match result {
        Ok(status) => Ok(status),
        Err(Stop::Failed(message)) => Err(message),
        Err(Stop::Interrupted | Stop::Abandoned) => {
            print::aside("interrupted");
            Ok(Status::Interrupted)
        }
    }
}
