//! `guseul export`

use crate::commands::{Outcome, Status};
use crate::games::{Game, GameName};
use crate::{export, files};
use std::path::PathBuf;

/// Print the fast engine as one source file to submit
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guseul export marbles --lang rust --out main.rs
  guseul export pinball --lang cpp --out main.cpp")]
pub struct Export {
    pub game: GameName,
    /// The language; SW Expert Academy and Codetree take no Rust
    #[arg(long, value_enum)]
    lang: Submission,
    /// Write it to this file, in UTF-8; in PowerShell 5, `>` writes UTF-16 [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file, whatever it holds
    #[arg(long, requires = "out")]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Submission {
    /// The engine's own source, for Rust 1.85 or later
    Rust,
    /// A port to C++14
    Cpp,
}

impl Export {
    pub fn run<P: Game>(self, puzzle: P) -> Outcome {
        let source = match self.lang {
            Submission::Rust => export::rust(puzzle.port(), puzzle.rust_sources()),
            Submission::Cpp => puzzle.port().cpp(export::VERSION),
        };
        files::deliver(&source, self.out.as_deref(), |_| self.force)?;
        Ok(Status::Well)
    }
}
