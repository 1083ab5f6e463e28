//! Arguments and printing, with a file for each subcommand.

pub mod bench;
pub mod check;
pub mod export;
pub mod fuzz;
pub mod generate;
mod problem;
pub mod show;
pub mod solve;
pub mod stress;

use crate::games::GameName;
use crate::messages::message;
use crate::runner::{Language, Stop};
use crate::{files, print, shell};
use guseul::internal::pinball::Pinball;
use guseul::marbles::Rules;
use std::path::Path;
use std::time::Duration;

/// A subcommand, on a game that has what it needs.
pub trait OnGame<P> {
    fn run(self, puzzle: P) -> Outcome;
}

pub fn run(game: GameName, command: impl OnGame<Rules> + OnGame<Pinball>) -> Outcome {
    match game {
        GameName::Marbles => command.run(Rules::Marbles),
        GameName::Tower => command.run(Rules::Tower),
        GameName::Pinball => command.run(Pinball),
    }
}

/// The exit code. The worst of several is their maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Well = 0,
    Found = 1,
    Bad = 2,
    /// What a shell reports after Ctrl-C.
    Interrupted = 130,
}

pub type Outcome = Result<Status, Stop>;

/// Reads the value of an option such as `--time`.
fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| message!("bad-seconds").into())
}

/// `check` and `solve` sound as if they took a solution. A sample in its comments may even be read.
fn point_to_stress(game: GameName, path: &Path) {
    if Language::of_source(path).is_some() {
        let words =
            ["guseul".into(), "stress".into(), game.name().into(), files::as_argument(path)];
        print::note(message!(
            "source-as-input",
            file = files::name(path),
            command = shell::shell_words(&words)
        ));
    }
}

/// The value of `--jobs`, or else one for each core.
fn jobs(option: Option<u16>) -> usize {
    option.map_or_else(crate::threads::cores, usize::from)
}
