//! The list of games, and how a subcommand gets hold of one.

use guseul::marbles::Rules;
use guseul::pinball::Pinball;
use guseul::puzzle::{Export, Replay, Search};

macro_rules! games {
    ($($(#[$help:meta])* $name:ident => $puzzle:expr,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
        pub enum Game { $($(#[$help])* $name,)* }

        impl Game {
            pub fn run(self, command: impl Run) -> Outcome {
                match self { $(Game::$name => command.run($puzzle),)* }
            }

            /// The names of all games but this one.
            pub fn others(self) -> Vec<&'static str> {
                let all = [$((Game::$name, guseul::puzzle::Puzzle::name($puzzle)),)*];
                all.into_iter().filter(|&(game, _)| game != self).map(|(_, name)| name).collect()
            }
        }
    };
}

games! {
    /// The spiral marble game (CodeTest, Baekjoon 21611)
    Marbles => Rules::Marbles,
    /// Its tower-defence variant (Codetree)
    Tower => Rules::Tower,
    /// Pinball (SW Expert Academy 5650)
    Pinball => Pinball,
}

/// All that the subcommands need of a game.
pub trait AnyGame: Search + Export + Replay {}

impl<P: Search + Export + Replay> AnyGame for P {}

/// A subcommand that works on any game.
pub trait Run {
    fn run<P: AnyGame>(self, puzzle: P) -> Outcome;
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
