//! What the command knows of pinball beyond the library.

mod export;
mod judges;
mod replay;
mod situations;

use super::{Breach, Judge, Search, Situation, Situations, Solve, Workload};
use guseul::internal::pinball::{board, Cases, Pinball, LARGEST, MOST_CASES};
use guseul::internal::{Dice, Puzzle};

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

    fn samples(self) -> Vec<Cases> {
        vec![self
            .parse(include_str!("../../../../../samples/pinball-1.in"))
            .expect("a sample is valid")]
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

    fn situations(self) -> &'static [Situation] {
        situations::SITUATIONS
    }

    fn situations_in(self, cases: &Cases) -> Situations {
        situations::situations_in(&cases.0)
    }
}
