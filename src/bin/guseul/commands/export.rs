//! `guseul export`

use crate::commands::{OnGame, Outcome, Status};
use crate::games::Game;
use crate::{export, print};

/// Print the fast engine as one source file to submit
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guseul export marbles --lang rust > main.rs
  guseul export pinball --lang cpp > main.cpp")]
pub struct Export {
    pub game: Game,
    /// The language; SW Expert Academy and Codetree take no Rust
    #[arg(long, value_enum)]
    lang: Language,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    /// The engine's own source, for Rust 1.85 or later
    Rust,
    /// A port to C++14
    Cpp,
}

impl<P: export::Export> OnGame<P> for Export {
    fn run(self, puzzle: P) -> Outcome {
        print::result(&match self.lang {
            Language::Rust => export::rust(puzzle),
            Language::Cpp => export::cpp(puzzle),
        })?;
        Ok(Status::Well)
    }
}
