//! The `guseul` command: arguments and printing only, with a file for each subcommand.

mod bench;
mod check;
mod export;
mod files;
mod games;
mod generate;
mod print;
mod program;
mod show;
mod solve;
mod stress;

use clap::{CommandFactory, Parser, Subcommand};
use games::{Outcome, Status};
use guseul::marbles::fast::Kernel;
use std::process::ExitCode;

/// Fast, fuzz-tested solvers for the marbles, tower and pinball puzzles, and tools to find the bug in
/// your own solution.
#[derive(Parser)]
#[command(name = "guseul", version = version(), after_help = "\
Examples:
  guseul solve marbles input.txt
  guseul stress pinball mine.cpp

Exit codes: 0 all is well; 1 a disagreement, WA, RE or TLE; 2 bad input or usage.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Gen(generate::Gen),
    Stress(stress::Stress),
    Bench(bench::Bench),
    Show(show::Show),
    Export(export::Export),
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

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Solve(command) => command.game.run(command),
        Command::Check(command) => command.game.run(command),
        Command::Gen(command) => command.game.run(command),
        Command::Stress(command) => command.game.run(command),
        Command::Bench(command) => command.game.run(command),
        Command::Show(command) => command.game.run(command),
        Command::Export(command) => command.game.run(command),
        Command::Completions { shell } => completions(shell),
    };
    let status = outcome.unwrap_or_else(|message| {
        print::error(&message);
        Status::Bad
    });
    ExitCode::from(status as u8)
}
