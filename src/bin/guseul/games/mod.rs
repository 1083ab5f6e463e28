//! The list of games, and what each can do.
//!
//! [`problem`] gives `stress` and `bench` a game. The other subcommands each have a trait: [`Solve`],
//! [`Export`](crate::export::Export) and [`Replay`](crate::replay::Replay).

mod as_problem;
mod core_set;
mod extras;
mod hunted;
mod marbles;
mod pinball;
mod supply;
mod table;
mod terms;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod witnesses;
mod workloads;

pub use terms::*;

use crate::messages::Message;
use crate::problem::Problem;
use as_problem::GameProblem;
use clap::ValueEnum;
use guseul::internal::{pinball::Pinball, Puzzle};
use guseul::marbles::Rules;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Game {
    /// The spiral marble game (CodeTest, Baekjoon 21611)
    #[value(aliases = ["21611", "블리자드", "구슬치기"])]
    Marbles,
    /// Its tower-defence variant (Codetree)
    #[value(alias = "미로타워디펜스")]
    Tower,
    /// Pinball (SW Expert Academy 5650)
    #[value(aliases = ["5650", "핀볼"])]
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

    pub fn names() -> impl Iterator<Item = &'static str> {
        Game::value_variants().iter().map(|game| game.name())
    }

    pub fn named(name: &str) -> Option<Game> {
        Game::from_str(name, false).ok()
    }

    /// How the names of other problems' cases start.
    pub fn others(self) -> Vec<&'static str> {
        others(self.name())
    }
}

/// How the names of the cases start that are not of the problem with this name.
pub fn others(name: &str) -> Vec<&'static str> {
    let all = Game::names().chain([crate::problem::programs::PREFIX]);
    all.filter(|other| !name.starts_with(other)).collect()
}

/// `None` if no game has this name.
pub fn problem(name: &str, terms: Terms<'_>) -> Option<Result<Box<dyn Problem>, Message>> {
    Some(match Game::named(name)? {
        Game::Marbles => GameProblem::boxed(Rules::Marbles, terms),
        Game::Tower => GameProblem::boxed(Rules::Tower, terms),
        Game::Pinball => GameProblem::boxed(Pinball, terms),
    })
}
