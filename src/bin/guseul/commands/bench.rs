//! `guseul bench`

use crate::bench::{self, Row, Time};
use crate::commands::program::{self, ProgramArguments};
use crate::commands::{Outcome, Run, Status};
use crate::games::Game;
use crate::games::Search;
use crate::print::{self, seconds};
use crate::runner::{Language, Stop, Supervisor};
use crate::stress::{self, Verdict};

/// Time the reference, each kernel and your program on the judge's typical and worst inputs
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  guseul bench marbles\n  guseul bench pinball mine.cpp")]
pub struct Bench {
    pub game: Game,
    #[command(flatten)]
    program: ProgramArguments,
}

impl<P: Search> Run<P> for Bench {
    fn run(self, puzzle: P) -> Outcome {
        program::outcome(Supervisor::start().and_then(|_supervisor| self.measure(puzzle)))
    }
}

impl Bench {
    fn measure<P: Search>(&self, puzzle: P) -> Result<Status, Stop> {
        let judge = &puzzle.judges()[0];
        let program = self.program.prepare(puzzle, judge)?;
        let language = program.as_ref().map_or(Language::Unknown, |program| program.language);
        let limit = stress::judges_limit(judge, language);
        let engines_limit = stress::judges_limit(judge, Language::Unknown);
        let (mut status, mut has_scaled) = (Status::Well, false);
        for pool in bench::pools(puzzle) {
            let rows = match bench::engines(puzzle, &pool) {
                Ok(rows) => rows,
                Err(disagreement) => {
                    print::error(disagreement);
                    return Ok(Status::Found);
                }
            };
            has_scaled |= rows.iter().any(|row| matches!(row.time, Time::Scaled(_)));
            let mut lines: String =
                rows.iter().map(|row| line(row, &rows[0], engines_limit)).collect();
            if let Some(program) = &program {
                let row = bench::program(puzzle, &pool, program, limit)?;
                let is_failure = match row.time {
                    Time::Failed(_) => true,
                    Time::Over(time) => {
                        time >= limit && puzzle.work(&pool.files[0]) <= P::ORDINARY_WORK
                    }
                    _ => false,
                };
                if is_failure {
                    status = Status::Found;
                }
                lines += &line(&row, &rows[0], limit);
            }
            let title = print::styled(print::PLAIN, format!("{}: {}", pool.name, pool.description));
            let table = format!(
                "{title}\n  {:<14}{:>11}{:>16}{:>14}\n{lines}\n",
                "", "time", "vs reference", "of the limit"
            );
            print::result(&table).map_err(Stop::Failed)?;
            if crate::runner::is_interrupted() {
                return Err(Stop::Interrupted);
            }
        }
        let whose = if judge.seconds_known {
            format!("{}'s", judge.title)
        } else {
            format!("assumed for {}", judge.title)
        };
        let allowance = if language == Language::Python {
            format!(", or {} for Python", seconds(limit))
        } else {
            String::new()
        };
        let mut footer =
            format!("The time limit is {} ({whose}){allowance}.\n", seconds(engines_limit));
        footer += match program {
            Some(_) => "All times include reading the input. Only those marked * include starting a process.\n",
            None => "All times include reading the input, and none includes starting a process.\n",
        };
        if has_scaled {
            footer += "Those marked ~ are scaled up from the first cases of the file.\n";
        }
        print::result(&footer).map_err(Stop::Failed)?;
        Ok(status)
    }
}

fn line(row: &Row, reference: &Row, limit: std::time::Duration) -> String {
    let (mark, time) = match row.time {
        Time::Measured(time) => ("", time),
        Time::Scaled(time) => ("~", time),
        Time::Over(time) => {
            let remark = if time >= limit { "over the limit" } else { "stopped there" };
            return format!("  {:<14}{:>11}  {remark}\n", row.name, format!("> {}", seconds(time)));
        }
        Time::Failed(Verdict::RuntimeError(status)) => {
            return format!("  {:<14}{:>11}  {status}\n", row.name, "RE")
        }
        Time::Failed(verdict) => {
            return format!(
                "  {:<14}{:>11}  `guseul stress` finds out why\n",
                row.name,
                verdict.code()
            )
        }
    };
    let ratio = match reference.time {
        Time::Measured(base) | Time::Scaled(base) => base.as_secs_f64() / time.as_secs_f64(),
        _ => f64::NAN,
    };
    let ratio = format!("{ratio:.*}x", if ratio < 10.0 { 2 } else { 0 });
    let share = 100.0 * time.as_secs_f64() / limit.as_secs_f64();
    let share = format!("{share:.*}%", if share < 1.0 { 3 } else { 0 });
    format!("  {:<14}{:>11}{ratio:>16}{share:>14}\n", row.name, format!("{mark}{}", seconds(time)))
}
