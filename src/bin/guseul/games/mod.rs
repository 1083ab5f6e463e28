//! The list of games, and what each can do.
//!
//! A game starts with [`Solve`]. [`Search`], [`Export`](crate::export::Export) and
//! [`Replay`](crate::replay::Replay) each bring it more subcommands.

mod explain;
mod judge;
mod marbles;
mod pinball;
mod search;
mod situation;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod witnesses;

pub use explain::*;
pub use judge::*;
pub use search::*;
pub use situation::*;

use crate::commands::{Outcome, Run};
use guseul::internal::Puzzle;

macro_rules! games {
    ($($(#[$help:meta])* $name:ident: $type:ty = $puzzle:expr;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
        pub enum Game { $($(#[$help])* $name,)* }

        /// For each game, the value that stands for it, and its type.
        #[allow(non_upper_case_globals)]
        pub mod puzzles { $(pub type $name = $type; pub const $name: $type = $puzzle;)* }

        impl Game {
            pub fn named(name: &str) -> Option<Game> {
                [$((Game::$name, puzzles::$name.name()),)*].into_iter().find(|it| it.1 == name).map(|it| it.0)
            }

            /// The names of all games but this one.
            pub fn others(self) -> Vec<&'static str> {
                let all = [$((Game::$name, puzzles::$name.name()),)*];
                all.into_iter().filter(|&(game, _)| game != self).map(|(_, name)| name).collect()
            }
        }
    };
}

macro_rules! capabilities {
    ($($capability:ident: $($name:ident),*;)*) => {
        impl Game { $(
            pub fn $capability<C>(self, command: C) -> Outcome where $(C: Run<puzzles::$name>,)* {
                #[allow(unreachable_patterns)]
                match self {
                    $(Game::$name => command.run(puzzles::$name),)*
                    _ => Err("this game does not have that command".to_owned()),
                }
            }
        )* }
    };
}

games! {
    /// The spiral marble game (CodeTest, Baekjoon 21611)
    Marbles: guseul::marbles::Rules = guseul::marbles::Rules::Marbles;
    /// Its tower-defence variant (Codetree)
    Tower: guseul::marbles::Rules = guseul::marbles::Rules::Tower;
    /// Pinball (SW Expert Academy 5650)
    Pinball: guseul::internal::pinball::Pinball = guseul::internal::pinball::Pinball;
}

capabilities! {
    solve: Marbles, Tower, Pinball;
    search: Marbles, Tower, Pinball;
    export: Marbles, Tower, Pinball;
    replay: Marbles, Tower, Pinball;
}
