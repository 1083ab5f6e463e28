//! The user's program, as `stress` and `bench` take it.

use crate::cases::shown;
use crate::commands::{Outcome, Status};
use crate::games::{Judge, Search};
use crate::print;
use crate::runner::{Program, Stop};
use crate::stress::{self, Origin, Trial, Verdict};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct ProgramArguments {
    /// A .cpp, .c, .rs, .java or .py file; a copy of it is built in a temporary folder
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
pub struct Toolchains {}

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
            Some(source) => vec![crate::files::as_argument(source)],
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
        let (program, name) = (Program::of_source(source, judge, &announce_build)?, shown(source));
        // One trial run answers for all files that cannot be supplied.
        let first_outside = program.files.iter().position(|file| file.inside().is_none());
        for (index, file) in program.files.iter().enumerate() {
            if Some(index) == first_outside && !passes_without_it(puzzle, &program)? {
                let advice = "read standard input, as the judge requires, or use a relative path";
                return Err(Stop::Failed(format!("{name}: {file}, which is outside the temporary folder, so the input cannot be put there; {advice}")));
            }
            if file.inside().is_some() && !file.is_conditional {
                let stream = if file.writes {
                    "its output is taken from there"
                } else {
                    "the input is supplied under that name"
                };
                print::warning(format!(
                    "{name}: {file}, so {stream}; remove that line before submitting"
                ));
            }
        }
        Ok(program)
    }
}

/// A line that opens a file may never run. If so, the program follows what it is given.
fn passes_without_it<P: Search>(puzzle: P, program: &Program) -> Result<bool, Stop> {
    let judge = &puzzle.judges()[0];
    let legal = puzzle
        .faults()
        .into_iter()
        .flat_map(|fault| fault.witnesses)
        .filter(|input| puzzle.is_legal(input, judge, false));
    let mut right_outputs = Vec::new();
    for input in legal {
        let limit = stress::judges_limit(judge, program.language);
        let attempt = stress::attempt(
            puzzle,
            program,
            0,
            &Trial::clean(input, Origin::Known),
            limit,
            &|| false,
        )?;
        match attempt.verdict {
            Verdict::Accepted if right_outputs.iter().any(|other| *other != attempt.output) => {
                return Ok(true)
            }
            Verdict::Accepted => right_outputs.push(attempt.output),
            Verdict::TimeLimit => break,
            _ => {}
        }
    }
    Ok(false)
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
