//! The `guseul` command. `commands` has the arguments and the printing, and the other modules the work.

mod bench;
mod cases;
mod commands;
mod export;
mod files;
mod games;
mod help;
mod judge;
mod messages;
mod print;
mod programs;
mod replay;
mod runner;
mod shape;
mod shell;
mod stress;
mod text;
mod threads;

use clap::{CommandFactory, Parser, Subcommand};
use commands::{Outcome, Status};
use games::with_game;
use guseul::marbles::fast::Kernel;
use messages::message;
use runner::Stop;
use std::process::ExitCode;

/// Fast, fuzz-tested solvers for the marbles, tower and pinball puzzles, and tools to find the bug in
/// your own solution.
#[derive(Parser)]
#[command(name = "guseul", version = version(), after_help = "\
Examples:
  guseul solve marbles input.txt
  guseul stress pinball mine.cpp

Exit codes: 0 all is well; 1 a disagreement, WA, RE or TLE; 2 bad input or usage.
Language: the system's, or GUSEUL_LANG=ko or en.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(commands::solve::Solve),
    Check(commands::check::Check),
    Fuzz(commands::fuzz::Fuzz),
    Gen(commands::generate::Gen),
    Stress(commands::stress::Stress),
    Draft(commands::draft::Draft),
    Bench(commands::bench::Bench),
    Show(commands::show::Show),
    Export(commands::export::Export),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  guseul completions bash > ~/.local/share/bash-completion/completions/guseul"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
}

fn version() -> String {
    format!("{} (kernel: {})", env!("CARGO_PKG_VERSION"), Kernel::best().name())
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "guseul", &mut script);
    print::result(&String::from_utf8_lossy(&script))?;
    Ok(Status::Well)
}

// Linked into the program, the unwinder is one library fewer to load: a tenth of a short run.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
extern "C" {}

fn command() -> Command {
    match commands::solve::Solve::without_options(shell::arguments()) {
        Some(solve) => Command::Solve(solve),
        None => match Arguments::try_parse_from(shell::arguments()) {
            Ok(arguments) => arguments.command,
            Err(error) => help::exit(error, Arguments::command(), shell::arguments()),
        },
    }
}

fn main() -> ExitCode {
    runner::launch();
    let outcome = match command() {
        Command::Solve(command) => with_game!(command.game, |game| command.run(game)),
        Command::Check(command) => with_game!(command.game, |game| command.run(game)),
        Command::Fuzz(command) => with_game!(command.game, |game| command.run(game)),
        Command::Gen(command) => with_game!(command.game, |game| command.run(game)),
        Command::Stress(command) => command.run(),
        Command::Draft(command) => command.run(),
        Command::Bench(command) => command.run(),
        Command::Show(command) => with_game!(command.game, |game| command.run(game)),
        Command::Export(command) => with_game!(command.game, |game| command.run(game)),
        Command::Completions { shell } => completions(shell),
    };
    let status = outcome.unwrap_or_else(|stop| match stop {
        Stop::Failed(why) => {
            print::error(why);
            Status::Bad
        }
        Stop::Interrupted | Stop::Abandoned => {
            print::aside(message!("run-interrupted"));
            Status::Interrupted
        }
    });
    ExitCode::from(status as u8)
}
