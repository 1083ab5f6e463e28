//! Pinball, as the tools see it.

use super::compare::compare;
use super::fast::Engine;
use super::parse::map_boards;
use super::reference::Grid;
use super::{faults, generate, judges, shrink, situations, Board};
use crate::dice::Dice;
use crate::input::{ParseError, Reader};
use crate::puzzle::{
    Breach, Disagreement, Fault, Judge, Kernel, Profile, Puzzle, Recipe, Search, Situation,
    Situations, Workload,
};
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
    type Engines = Engine;

    const LABELLED: bool = true;
    const USES_KERNELS: bool = false;

    fn name(self) -> &'static str {
        "pinball"
    }

    fn read(self, reader: &mut Reader<'_>) -> Result<Cases, ParseError> {
        map_boards(reader, Board::clone).map(Cases)
    }

    fn fast(self, cases: &Cases, _: Kernel) -> Vec<u64> {
        let mut engine = Engine::new();
        cases.0.iter().map(|board| engine.best(board).score).collect()
    }

    /// Solves each board as it is read, while it is still in the cache.
    fn solve(self, reader: &mut Reader<'_>, _: Kernel) -> Result<Vec<u64>, ParseError> {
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

impl Search for Pinball {
    const MOST_CASES: usize = judges::MOST_CASES;
    /// Enough for a few random boards of the largest size.
    const ORDINARY_WORK: u64 = 2_000_000;
    const HAS_TRAILING_BLANKS: bool = true;

    fn judges(self) -> &'static [Judge] {
        judges::JUDGES
    }

    fn breaches(self, cases: &Cases, _: &Judge) -> Vec<Breach> {
        judges::breaches(&cases.0)
    }

    fn samples(self) -> Vec<Cases> {
        vec![self.parse(include_str!("../../samples/pinball-1.in")).expect("a sample is valid")]
    }

    fn profiles(self) -> &'static [Profile] {
        generate::PROFILES
    }

    fn workloads(self, dice: &mut Dice) -> Vec<Workload<Cases>> {
        let (count, size) = (judges::MOST_CASES, judges::LARGEST);
        let mut workload = |name, boards, profile| Workload {
            name,
            description: format!("{count} {boards}, N={size}"),
            parts: (0..count).map(|_| Cases(vec![generate::board(profile, size, dice)])).collect(),
        };
        vec![
            workload("typical", "boards with 30% blocks", "dense"),
            workload("worst", "snakes", "snake"),
        ]
    }

    fn generate(self, recipe: &Recipe, dice: &mut Dice) -> Result<Cases, String> {
        generate::generate(recipe, dice).map(Cases)
    }

    fn bundle(self, parts: Vec<Cases>) -> Cases {
        Cases(parts.into_iter().flat_map(|cases| cases.0).collect())
    }

    fn shrink(self, cases: &Cases) -> Box<dyn Iterator<Item = Cases>> {
        Box::new(shrink::shrink_cases(&cases.0).map(Cases))
    }

    fn faults(self) -> Vec<Fault<Cases>> {
        faults::faults()
    }

    fn situations(self) -> &'static [Situation] {
        situations::SITUATIONS
    }

    fn situations_in(self, cases: &Cases) -> Situations {
        situations::situations_in(&cases.0)
    }
}
