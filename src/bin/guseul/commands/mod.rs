//! Arguments and printing, with a file for each subcommand.

pub mod bench;
pub mod check;
pub mod export;
pub mod fuzz;
pub mod generate;
mod program;
pub mod show;
pub mod solve;
pub mod stress;

use crate::games::Game;
use guseul::internal::pinball::Pinball;
use guseul::marbles::Rules;
use std::time::Duration;

/// A subcommand, on a game that has what it needs.
pub trait OnGame<P> {
    fn run(self, puzzle: P) -> Outcome;
}

pub fn run(game: Game, command: impl OnGame<Rules> + OnGame<Pinball>) -> Outcome {
    match game {
        Game::Marbles => command.run(Rules::Marbles),
        Game::Tower => command.run(Rules::Tower),
        Game::Pinball => command.run(Pinball),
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

/// An error is a message for the user, and means [`Status::Bad`].
pub type Outcome = Result<Status, String>;

/// Reads the value of an option such as `--time`.
fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 1000000")
}

/// The value of `--jobs`, or else one for each core.
fn jobs(option: Option<u16>) -> usize {
    option.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
}
