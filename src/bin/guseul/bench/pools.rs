//! The inputs that are timed.

use crate::games::{Search, Workload};
use guseul::internal::marbles::{typical, worst, MOST_MOVES};
use guseul::internal::pinball::{board, Cases, Pinball};
use guseul::internal::{Dice, Recipe, Scale};
use guseul::marbles::{Game, Rules};

/// With this many cases in a pool, the branch predictor cannot learn them.
const CASES: usize = 100;
/// Nor can it learn this many cells, so larger boards come in smaller pools.
const CELLS: usize = 1_000_000;

/// Several files of one kind.
pub struct Pool<Input> {
    pub name: &'static str,
    pub description: String,
    pub files: Vec<Input>,
    /// The cases of the files, each as a file of its own.
    pub parts: Vec<Input>,
}

/// A game whose workloads come in any size.
pub trait Resize: Search {
    /// As [`Search::workloads`], with `size` for N and up to `cases` cases in a file.
    fn resized(self, size: usize, cases: usize, dice: &mut Dice) -> Vec<Workload<Self::Input>>;
}

impl Resize for Rules {
    fn resized(self, size: usize, _: usize, dice: &mut Dice) -> Vec<Workload<Game>> {
        let games = [
            ("typical", "a full random board", typical(self, size, MOST_MOVES, dice)),
            ("worst", "a very deep cascade first", worst(self, size, MOST_MOVES, dice)),
        ];
        let workload = |(name, board, game)| {
            let description = format!("N={size}, M={MOST_MOVES}, {board}");
            Workload { name, description, parts: vec![game] }
        };
        games.map(workload).into()
    }
}

impl Resize for Pinball {
    fn resized(self, size: usize, cases: usize, dice: &mut Dice) -> Vec<Workload<Cases>> {
        let workload = |(name, boards, profile)| Workload {
            name,
            description: format!("T={cases}, N={size}, {boards}"),
            parts: (0..cases).map(|_| Cases(vec![board(profile, size, dice)])).collect(),
        };
        [("typical", "30% blocks", "dense"), ("worst", "snakes", "snake")].map(workload).into()
    }
}

/// The typical inputs, and then the worst. No `size` means the judge's largest.
pub fn pools<P: Resize>(puzzle: P, size: Option<usize>) -> Result<Vec<Pool<P::Input>>, String> {
    let mut cases = CASES;
    if let Some(side) = size {
        // The generator refuses a size that the game does not have.
        let recipe = Recipe { size, cases: Some(1), ..Recipe::new("mixed", Scale::Tiny) };
        puzzle.generate(&recipe, &mut Dice::new(0, 0)).map_err(|rule| format!("--size: {rule}"))?;
        cases = (CELLS / (side * side)).clamp(1, CASES);
    }
    let mut pools: Vec<Pool<P::Input>> = Vec::new();
    for stream in 0..cases.div_ceil(P::MOST_CASES) as u64 {
        let dice = &mut Dice::new(0, stream);
        let workloads = match size {
            Some(size) => puzzle.resized(size, cases.min(P::MOST_CASES), dice),
            None => puzzle.workloads(dice),
        };
        for (index, Workload { name, description, parts }) in workloads.into_iter().enumerate() {
            if stream == 0 {
                pools.push(Pool { name, description, files: Vec::new(), parts: Vec::new() });
            }
            pools[index].files.push(puzzle.bundle(parts.clone()));
            pools[index].parts.extend(parts);
        }
    }
    Ok(pools)
}
