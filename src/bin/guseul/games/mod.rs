//! The list of games, and what each can do.
//!
//! [`problem`] gives `stress` and `bench` a game. The other subcommands each have a trait: [`Judged`],
//! [`Exportable`](crate::export::Exportable) and [`Replay`](crate::replay::Replay).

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
pub enum GameName {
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

impl GameName {
    pub fn name(self) -> &'static str {
        match self {
            GameName::Marbles => Rules::Marbles.name(),
            GameName::Tower => Rules::Tower.name(),
            GameName::Pinball => Pinball.name(),
        }
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        GameName::value_variants().iter().map(|game| game.name())
    }

    pub fn named(name: &str) -> Option<GameName> {
        GameName::from_str(name, false).ok()
    }

    /// How the names of other problems' cases start.
    pub fn others(self) -> Vec<&'static str> {
        others(self.name())
    }
}

/// How the names of the cases start that are not of the problem with this name.
pub fn others(name: &str) -> Vec<&'static str> {
    let all = GameName::names().chain([crate::problem::programs::PREFIX]);
    all.filter(|other| !name.starts_with(other)).collect()
}

/// `None` if no game has this name.
pub fn problem(name: &str, terms: Terms<'_>) -> Option<Result<Box<dyn Problem>, Message>> {
    Some(match GameName::named(name)? {
        GameName::Marbles => GameProblem::boxed(Rules::Marbles, terms),
        GameName::Tower => GameProblem::boxed(Rules::Tower, terms),
        GameName::Pinball => GameProblem::boxed(Pinball, terms),
    })
}
