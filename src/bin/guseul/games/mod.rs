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

use guseul::internal::{pinball::Pinball, Puzzle};
use guseul::marbles::Rules;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Game {
    /// The spiral marble game (CodeTest, Baekjoon 21611)
    Marbles,
    /// Its tower-defence variant (Codetree)
    Tower,
    /// Pinball (SW Expert Academy 5650)
    Pinball,
}

impl Game {
    pub fn name(self) -> &'static str {
        match self {
            Game::Marbles => Rules::Marbles.name(),
            Game::Tower => Rules::Tower.name(),
            Game::Pinball => Pinball.name(),
        }
    }

    fn all() -> impl Iterator<Item = Game> {
        <Game as clap::ValueEnum>::value_variants().iter().copied()
    }

    pub fn named(name: &str) -> Option<Game> {
        Game::all().find(|game| game.name() == name)
    }

    /// The names of all games but this one.
    pub fn others(self) -> Vec<&'static str> {
        Game::all().filter(|&game| game != self).map(Game::name).collect()
    }
}
