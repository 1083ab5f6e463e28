//! What the command knows of pinball beyond the library.

mod export;
mod facts;
mod judges;
mod neighbours;
mod replay;
mod situations;
mod suspects;

use super::{Breach, Judge, Search, Situation, Situations, Solve, Workload};
use guseul::internal::pinball::{board, Canvas, Cases, Pinball, LARGEST, MOST_CASES, SMALLEST};
use guseul::internal::{Dice, Generate, Puzzle, Recipe, Scale};

impl Solve for Pinball {
    fn judges(self) -> &'static [Judge] {
        judges::JUDGES
    }

    fn breaches(self, cases: &Cases, _: &Judge) -> Vec<Breach> {
        judges::breaches(&cases.0)
    }
}

impl Search for Pinball {
    const MOST_CASES: usize = MOST_CASES;
    /// Enough for a few random boards of the largest size.
    const ORDINARY_WORK: u64 = 2_000_000;
    const HAS_TRAILING_BLANKS: bool = true;
    /// Fewer than for marbles, since most of them hold 50 cases.
    const CORE_RUNS: usize = 60;

    fn samples(self) -> Vec<Cases> {
        vec![self
            .parse(include_str!("../../../../../samples/pinball-1.in"))
            .expect("a sample is valid")]
    }

    fn extremes(self, dice: &mut Dice) -> [Cases; 2] {
        [Canvas::new(SMALLEST, 0).into_board(), board("crowded", SMALLEST, dice)]
            .map(|board| Cases(vec![board]))
    }

    fn candidate(self, profile: &str, scale: Scale, dice: &mut Dice) -> Cases {
        let profile = if profile == "probing" { "maze" } else { profile };
        let recipe = Recipe { cases: Some(1), ..Recipe::new(profile, scale) };
        self.generate(&recipe, dice).expect("the recipe is valid")
    }

    fn neighbour(self, cases: &Cases, dice: &mut Dice) -> Cases {
        let (mut boards, index) = (cases.0.clone(), dice.below(cases.0.len()));
        boards[index] = neighbours::neighbour(&boards[index], dice);
        Cases(boards)
    }

    fn size(self, cases: &Cases) -> usize {
        cases.0.iter().map(|board| board.size()).max().unwrap_or(0)
    }

    fn long_shapes(self, size: usize, dice: &mut Dice) -> Vec<Cases> {
        ["zigzag", "snake", "corner", "dense"]
            .map(|profile| Cases(vec![board(profile, size, dice)]))
            .into()
    }

    fn workloads(self, dice: &mut Dice) -> Vec<Workload<Cases>> {
        let (count, size) = (MOST_CASES, LARGEST);
        let mut workload = |name, boards, profile| Workload {
            name,
            description: format!("{count} {boards}, N={size}"),
            parts: (0..count).map(|_| Cases(vec![board(profile, size, dice)])).collect(),
        };
        vec![
            workload("typical", "boards with 30% blocks", "dense"),
            workload("worst", "snakes", "snake"),
        ]
    }

    fn bundle(self, parts: Vec<Cases>) -> Cases {
        Cases(parts.into_iter().flat_map(|cases| cases.0).collect())
    }

    fn cases(self, cases: &Cases) -> Vec<Cases> {
        cases.0.iter().map(|board| Cases(vec![board.clone()])).collect()
    }

    fn ruled_out(self, _: &Judge) -> Situations {
        situations::ruled_out()
    }

    fn situations(self) -> &'static [Situation] {
        situations::SITUATIONS
    }

    fn situations_in(self, cases: &Cases) -> Situations {
        situations::situations_in(&cases.0)
    }
}
