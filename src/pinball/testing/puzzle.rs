//! Pinball, as the command and the tests see it.

use super::compare::compare;
use super::{faults, generate, shrink};
use crate::input::{ParseError, Reader};
use crate::pinball::{fast::Engine, parse::map_boards, reference::Grid, Board};
use crate::testing::puzzle::{Disagreement, Generate, Puzzle};
use crate::testing::recipe::{Profile, Recipe};
use crate::testing::{dice::Dice, fault::Fault};
use std::fmt;

/// The game itself, which has no variants.
#[derive(Clone, Copy, Debug)]
pub struct Pinball;

/// The boards of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cases(pub Vec<Board>);

impl fmt::Display for Cases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.0.len())?;
        self.0.iter().try_for_each(|board| board.fmt(f))
    }
}

impl Puzzle for Pinball {
    type Input = Cases;
    type Engine = &'static str;
    type Engines = Engine;

    const LABELLED: bool = true;

    fn name(self) -> &'static str {
        "pinball"
    }

    fn read(self, reader: &mut Reader<'_>) -> Result<Cases, ParseError> {
        map_boards(reader, Board::clone).map(Cases)
    }

    fn engines(self) -> Vec<&'static str> {
        vec!["fast"]
    }

    fn fast(self, cases: &Cases, _: &str) -> Vec<u64> {
        let mut engine = Engine::new();
        cases.0.iter().map(|board| engine.best(board).score).collect()
    }

    /// Solves each board as it is read, while it is still in the cache.
    fn solve(self, reader: &mut Reader<'_>, _: &str) -> Result<Vec<u64>, ParseError> {
        let mut engine = Engine::new();
        map_boards(reader, |board| engine.best(board).score)
    }

    fn reference(self, cases: &Cases, mut advance: impl FnMut(u64)) -> Vec<u64> {
        const BATCH: u64 = 1 << 20;
        let mut steps = 0_u64;
        let mut count = |_| {
            steps += 1;
            if steps % BATCH == 0 {
                advance(BATCH);
            }
        };
        cases.0.iter().map(|board| Grid::new(board).best(&mut count).score).collect()
    }

    /// The cells, and every step of every shot.
    fn work(self, cases: &Cases) -> u64 {
        let mut engine = Engine::new();
        cases.0.iter().map(|board| board.cells().len() as u64 + engine.total_steps(board)).sum()
    }

    fn compare(self, cases: &Cases, engine: &mut Engine) -> Result<Vec<u64>, Disagreement> {
        let check = |(index, board)| {
            compare(board, engine)
                .map_err(|why| Disagreement(format!("in case {}, {why}", index + 1)))
        };
        cases.0.iter().enumerate().map(check).collect()
    }
}

impl Generate for Pinball {
    fn profiles(self) -> &'static [Profile] {
        generate::PROFILES
    }

    fn generate(self, recipe: &Recipe, dice: &mut Dice) -> Result<Cases, String> {
        generate::generate(recipe, dice).map(Cases)
    }

    fn shrink(self, cases: &Cases) -> Box<dyn Iterator<Item = Cases>> {
        Box::new(shrink::shrink_cases(&cases.0).map(Cases))
    }

    fn faults(self) -> Vec<Fault<Cases>> {
        faults::faults()
    }
}
