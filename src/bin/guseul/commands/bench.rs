//! `guseul bench`

use super::problem::{GameOrPath, Parts, Toolchains};
use super::{stress::USUAL_FOLDER, Outcome, Status};
use crate::bench::{self, json, text, Entry, Failure, Table};
use crate::games::{GameName, Terms};
use crate::messages::{message, Message};
use crate::print::{self, shown};
use crate::runner::{Language, Program, Stop, Supervisor};
use crate::stress::{Limits, Problem};
use itertools::Itertools;
use std::ffi::OsString;
use std::path::PathBuf;

/// Time your programs, the reference and each kernel on typical and worst inputs
///
/// They take turns, so that other load on the machine affects all alike. Each ratio comes with its
/// spread, and a program's start-up is shown apart from its work.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guseul bench marbles
  guseul bench pinball before.cpp after.cpp
  guseul bench marbles mine.py --size 15 --json
  guseul bench --reference friend.py --generator gen.py mine.cpp")]
pub struct Bench {
    /// A game (marbles, tower or pinball), or another problem's folder or Baekjoon number
    #[arg(value_name = "GAME | FOLDER", value_parser = GameOrPath, hide_possible_values = true)]
    #[arg(required_unless_present_any = ["reference", "generator"])]
    problem: Option<PathBuf>,
    /// Source files, which are built as for `stress`
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// Any command as well, run in the current folder with no shell between
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The side of a game's board [default: the judge's largest]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    toolchains: Toolchains,
    #[command(flatten)]
    parts: Parts,
}

impl Bench {
    pub fn run(self) -> Outcome {
        let _supervisor = Supervisor::start()?;
        let mut sources: Vec<PathBuf> = self.problem.iter().chain(&self.sources).cloned().collect();
        let (name, terms) =
            (self.parts.take_name(&mut sources), Terms { seed: 1, ..Terms::default() });
        let opened = self.parts.open(name.as_deref(), terms, None, USUAL_FOLDER.as_ref())?;
        let (problem, limits) = (&*opened.problem, opened.problem.limits(Language::Unknown));
        let (tiny, pools) = match (GameName::named(&problem.name()), self.size) {
            (Some(game), size) => game.workloads(size)?,
            (None, None) => bench::pools_of(problem)?,
            (None, Some(_)) => Err(message!("problem-only-for-games", flags = "--size"))?,
        };
        let build = |source: &PathBuf| Ok((shown(source), opened.build(source, &self.toolchains)?));
        let mut programs = sources.iter().map(build).collect::<Result<Vec<_>, Stop>>()?;
        if !self.command.is_empty() {
            programs.push(("your command".to_owned(), opened.command(&self.command)?));
        }
        let entries = entries(problem, &programs);
        if entries.is_empty() && pools[0].solvers.is_empty() {
            return Err(message!("bench-nobody").into());
        }
        let is_illegal =
            || problem.case(pools[0].cases[0].input.as_bytes()).is_ok_and(|it| it.is_err());
        if let Some(judge) = limits.judge.filter(|_| !programs.is_empty() && is_illegal()) {
            print::note(message!("bench-illegal-size", judge = judge.title()));
        }

        let (mut tables, mut status) = (Vec::<Table>::new(), Status::Well);
        for pool in &pools {
            let table = match bench::measure(problem, (&tiny, pool), &entries, &tables) {
                Err(Stop::Interrupted) if status == Status::Found => break,
                table => table?,
            };
            for row in table.rows.iter().filter(|row| row.is_wrong()) {
                status = Status::Found;
                if let Some(Failure::Disagreement(input)) = &row.failure {
                    print::error(format!("{}: {}\n{input}", row.name, message!("bench-disagrees")));
                }
            }
            if !self.json {
                print::result(&text::table(&table, limits.time))?;
            }
            tables.push(table);
        }
        let ending = if self.json {
            let report = serde_json::json!({
                "game": problem.name(),
                "judge": limits.judge.map(|judge| judge.name),
                "limit": limits.time.as_secs_f64(),
                "workloads": tables.iter().map(json::table).collect::<Vec<_>>(),
            });
            format!("{report:#}")
        } else {
            [text::legend(&tables), time_limits(&limits, &entries)].concat().iter().join("\n")
        };
        print::result(&(ending + "\n"))?;
        Ok(status)
    }
}

fn entries<'a>(problem: &'a dyn Problem, programs: &'a [(String, Program)]) -> Vec<Entry<'a>> {
    let reference = problem.reference().map(|program| ("reference".to_owned(), program, true));
    let mut entries: Vec<Entry<'a>> = Vec::new();
    let own = programs.iter().map(|(name, program)| (name.clone(), program, false));
    for (mut name, program, is_reference) in reference.into_iter().chain(own) {
        // To race a program against itself shows how noisy the machine is.
        if entries.iter().any(|entry| entry.name == name) {
            name += &format!(" ({})", entries.len() + 1);
        }
        let limit = problem.limits(program.language).time;
        entries.push(Entry { name, program, limit, is_reference });
    }
    entries
}

fn time_limits(&Limits { time: usual, judge, .. }: &Limits, entries: &[Entry<'_>]) -> Vec<Message> {
    let mut lines = vec![match judge {
        Some(it) if it.seconds_known => {
            message!("bench-limit-of", limit = usual, judge = it.title())
        }
        Some(it) => message!("bench-limit-assumed", limit = usual, judge = it.title()),
        None => message!("bench-limit", limit = usual),
    }];
    for &Entry { ref name, program, limit, is_reference } in entries {
        lines.push(match judge.map(|judge| (judge.title(), judge.real_limit(program.language))) {
            _ if limit == usual || is_reference => continue,
            Some((judge, real)) if real < limit => {
                message!("bench-limit-lenient", name, limit, judge, real)
            }
            _ => message!("bench-limit-own", name, limit),
        });
    }
    lines
}
