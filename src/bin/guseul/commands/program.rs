//! The user's program, as `stress` and `bench` take it.

use crate::commands::{Outcome, Status};
use crate::judge::Judge;
use crate::messages::message;
use crate::print;
use crate::runner::{Program, Setup, Stop};
use std::path::Path;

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
