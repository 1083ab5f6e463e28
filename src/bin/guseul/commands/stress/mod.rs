//! `guseul stress`

mod investigate;
mod json;
mod notes;
mod report;
mod saved;
mod text;

use crate::commands::generate::random_seed;
use crate::commands::program::{self, ProgramArguments};
use crate::commands::{OnGame, Outcome};
use crate::games::{Explain, Game, Judge, Search};
use crate::print;
use crate::replay::Replay;
use crate::runner::{Program, Stop, Supervisor};
use crate::stress::{self, Sequence, Session, Settings};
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
// Left to itself, clap would list the required group before the game.
#[command(override_usage = "guseul stress [OPTIONS] <GAME> (<SOURCE> | -- <COMMAND>...)")]
#[command(group(clap::ArgGroup::new("program").required(true).args(["source", "command"])))]
pub struct Stress {
    pub game: Game,
    #[command(flatten)]
    program: ProgramArguments,
    /// Repeats an earlier sequence of inputs [default: a random one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How long to search; shrinking takes at most as long again [default: until the core set of inputs has run, and at least 10]
    #[arg(long, value_name = "SECONDS", value_parser = super::seconds)]
    time: Option<Duration>,
    /// How long one run may take [default: the judge's limit, five times that for Python]
    #[arg(long, value_name = "SECONDS", value_parser = super::seconds)]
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

impl<P: Explain + Replay> OnGame<P> for Stress {
    fn run(self, puzzle: P) -> Outcome {
        let judge = self.judge(puzzle)?;
        if self.out.exists() && !self.out.is_dir() {
            return Err(format!("--out {} is not a folder", crate::print::shown(&self.out)));
        }
        program::outcome(Supervisor::start().and_then(|_supervisor| {
            let program = self.program.prepare(puzzle, judge)?.expect("clap requires a program");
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
        let settings = Settings {
            time: self.time,
            limit: self.limit.unwrap_or_else(|| stress::judges_limit(judge, program.language)),
            spots_hangs_early: self.limit.is_none(),
            jobs: super::jobs(self.jobs),
            overlooks_prints: false,
        };
        let sequence = Sequence {
            puzzle,
            judge,
            wild: self.wild,
            seed: self.seed.unwrap_or_else(random_seed),
        };
        Session { program, sequence, settings }
    }
}
