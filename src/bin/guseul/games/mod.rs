//! Our games. [`Game`] is all that the command needs of one, and `problem` makes a [`Problem`] of it.

mod answers;
mod core_set;
mod explain;
mod features;
mod game;
mod marbles;
mod pinball;
mod problem;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod witnesses;
mod workloads;

pub use game::{BreachKind, Game};
pub use problem::Terms;

use crate::bench::Workload;
use crate::messages::Message;
use crate::stress::{Case, Problem};
use clap::ValueEnum;
use guseul::internal::Puzzle;
use problem::GameProblem;
use std::path::Path;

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

/// `with_game!(name, |game| code)` runs code that is generic over the [`Game`].
macro_rules! with_game {
    ($name:expr, $code:expr) => {{
        fn call<G, T>(game: G, code: impl FnOnce(G) -> T) -> T {
            code(game)
        }
        match $name {
            $crate::games::GameName::Marbles => call(guseul::marbles::Rules::Marbles, $code),
            $crate::games::GameName::Tower => call(guseul::marbles::Rules::Tower, $code),
            $crate::games::GameName::Pinball => call(guseul::internal::pinball::Pinball, $code),
        }
    }};
}
pub(crate) use with_game;

impl GameName {
    pub fn name(self) -> &'static str {
        with_game!(self, Puzzle::name)
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        GameName::value_variants().iter().map(|game| game.name())
    }

    pub fn named(name: &str) -> Option<GameName> {
        GameName::from_str(name, false).ok()
    }

    pub fn problem(self, terms: Terms<'_>) -> Result<Box<dyn Problem>, Message> {
        with_game!(self, |game| Ok(Box::new(GameProblem::new(game, terms)?) as _))
    }

    /// A tiny input, and then the typical and the worst ones. No `size` means the judge's largest.
    pub fn workloads(self, size: Option<usize>) -> Result<(Case, Vec<Workload>), String> {
        with_game!(self, |game| workloads::of(game, size))
    }
}

/// Whether the name of a case's file starts with that of another problem than `game`.
pub fn is_of_another_problem(game: &str, path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut problems = GameName::names().chain([crate::programs::PREFIX]);
    problems.any(|name| name != game && stem.split('-').next() == Some(name))
}
