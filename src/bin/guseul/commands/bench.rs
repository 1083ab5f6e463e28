//! `guseul bench`

use crate::bench::{self, json, text, Entry, Failure, Resize, Row, Table};
use crate::commands::program::{self, Toolchains};
use crate::commands::{OnGame, Outcome, Status};
use crate::games::{Game, Judge};
use crate::print::shown;
use crate::print::{self, seconds};
use crate::runner::{Language, Program, Stop, Supervisor};
use crate::stress::judges_limit;
use std::ffi::OsString;
use std::path::PathBuf;

/// Time the reference, each kernel and your programs on the judge's typical and worst inputs
///
/// They take turns, so that other load on the machine affects all alike. Each ratio comes with its
/// spread, and a program's start-up is shown apart from its work.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guseul bench marbles
  guseul bench pinball before.cpp after.cpp
  guseul bench marbles mine.py --size 15 --json")]
pub struct Bench {
    pub game: Game,
    /// Source files, which are built as for `stress`
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// Any command as well, run in the current folder with no shell between
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The side of the board [default: the judge's largest]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    toolchains: Toolchains,
}

impl<P: Resize> OnGame<P> for Bench {
    fn run(self, puzzle: P) -> Outcome {
        program::outcome(Supervisor::start().and_then(|_supervisor| self.measure(puzzle)))
    }
}

impl Bench {
    fn measure<P: Resize>(&self, puzzle: P) -> Result<Status, Stop> {
        let judge = &puzzle.judges()[0];
        let pools = bench::pools(puzzle, self.size).map_err(Stop::Failed)?;
        let entries = self.entries(puzzle, judge)?;
        if !entries.is_empty() && !puzzle.is_legal(&pools[0].files[0], judge, true) {
            print::note(format!(
                "this size is not legal on {}, so a right program may fail on it",
                judge.title
            ));
        }
        let limit = judges_limit(judge, Language::Unknown);
        let (mut tables, mut status) = (Vec::<Table>::new(), Status::Well);
        for pool in &pools {
            let table = match bench::measure(puzzle, pool, &entries, &tables) {
                Err(Stop::Interrupted) if status == Status::Found => break,
                table => table?,
            };
            if table.rows.iter().any(Row::is_wrong) {
                status = Status::Found;
            }
            for row in &table.rows {
                if let Some(Failure::Disagreement(input)) = &row.failure {
                    print::error(format!(
                        "{} disagrees with the fast engine on:\n{input}",
                        row.name
                    ));
                }
            }
            if !self.json {
                print::result(&text::table(&table, limit)).map_err(Stop::Failed)?;
            }
            tables.push(table);
        }
        let ending = if self.json {
            let report = serde_json::json!({
                "game": puzzle.name(),
                "judge": judge.name,
                "limit": limit.as_secs_f64(),
                "workloads": tables.iter().map(json::table).collect::<Vec<_>>(),
            });
            format!("{report:#}\n")
        } else {
            text::legend(&tables) + &time_limits(judge, &entries)
        };
        print::result(&ending).map_err(Stop::Failed)?;
        Ok(status)
    }

    fn entries<P: Resize>(&self, puzzle: P, judge: &Judge) -> Result<Vec<Entry>, Stop> {
        let mut entries: Vec<Entry> = Vec::new();
        let mut enter = |mut name: String, program: Program| {
            // To race a program against itself shows how noisy the machine is.
            if entries.iter().any(|entry| entry.name == name) {
                name = format!("{name} ({})", entries.len() + 1);
            }
            entries.push(Entry { name, limit: judges_limit(judge, program.language), program });
        };
        for source in &self.sources {
            let sample = &puzzle.samples()[0];
            let sample = (&*sample.to_string(), &*puzzle.output(&puzzle.answers(sample)));
            enter(
                shown(source),
                self.toolchains.prepare(source, Some(judge), judge.setup(), sample)?,
            );
        }
        if !self.command.is_empty() {
            enter(
                "your command".to_owned(),
                Program::of_command(self.command.clone(), &judge.setup())?,
            );
        }
        Ok(entries)
    }
}

fn time_limits(judge: &Judge, entries: &[Entry]) -> String {
    let limit = judges_limit(judge, Language::Unknown);
    let whose = match judge.seconds_known {
        true => format!("{}'s", judge.title),
        false => format!("assumed for {}", judge.title),
    };
    let others = entries.iter().filter(|entry| entry.limit != limit);
    let others: String =
        others.map(|entry| format!("; {} for {}", seconds(entry.limit), entry.name)).collect();
    format!("The time limit is {} ({whose}){others}.\n", seconds(limit))
}
