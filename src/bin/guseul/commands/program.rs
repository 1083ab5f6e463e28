//! The user's program, as `stress` and `bench` take it.

use crate::commands::{Outcome, Status};
use crate::games::{Judge, Search};
use crate::messages::message;
use crate::print;
use crate::runner::{Program, Setup, Stop};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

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
    pub pypy: bool,
}

pub fn announce_build(command: &str) {
    print::aside(format!("{} {command}", print::styled(print::PLAIN, message!("build-label"))));
}

impl ProgramArguments {
    /// `None` if no program was given.
    pub fn prepare<P: Search>(&self, puzzle: P, judge: &Judge) -> Result<Option<Program>, Stop> {
        let Some(source) = &self.source else {
            return (!self.command.is_empty())
                .then(|| Program::of_command(self.command.clone(), &judge.setup()))
                .transpose();
        };
        let sample = &puzzle.samples()[0];
        let sample = (&*sample.to_string(), &*puzzle.output(&puzzle.answers(sample)));
        self.toolchains.prepare(source, Some(judge), judge.setup(), sample).map(Some)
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
    /// `sample` is an input and its right output.
    pub fn prepare(
        &self,
        source: &Path,
        judge: Option<&Judge>,
        setup: Setup,
        sample: (&str, &str),
    ) -> Result<Program, Stop> {
        let setup = Setup { pypy: self.pypy || setup.pypy, ..setup };
        let mut program = Program::of_source(source, &setup, &announce_build)?;
        program.dangers.iter().for_each(print::warning);
        program.watch_files(sample.0, sample.1)?;
        program.warnings.extend(judge.and_then(|judge| judge.objections(&program)));
        Ok(program)
    }
}

pub fn outcome(result: Result<Status, Stop>) -> Outcome {
    match result {
        Ok(status) => Ok(status),
        Err(Stop::Failed(message)) => Err(message),
        Err(Stop::Interrupted | Stop::Abandoned) => {
            print::aside(message!("run-interrupted"));
            Ok(Status::Interrupted)
        }
    }
}
