//! What the command knows of pinball beyond the library.

mod export;
mod features;
mod judges;
mod neighbours;
mod replay;
mod shots;
mod table;

use super::hunted::{Depth, Hunted, Timed};
use super::supply::PROBING;
use super::table::FeatureTable;
use super::{Breach, Judge, Judged};
use crate::messages::{message, Message};
use crate::problem::{Feature, Features, Misreading};
use guseul::internal::pinball::{board, Canvas, Cases, Pinball, LARGEST, MOST_CASES, SMALLEST};
use guseul::internal::{Dice, Generate, Puzzle, Recipe, Scale};

impl Judged for Pinball {
    fn judges(self) -> &'static [Judge] {
        judges::JUDGES
    }

    fn breaches(self, cases: &Cases, _: &Judge) -> Vec<Breach> {
        judges::breaches(&cases.0)
    }
}

impl Hunted for Pinball {
    const MOST_CASES: usize = MOST_CASES;
    /// Enough for a few random boards of the largest size.
    const ORDINARY_WORK: u64 = 2_000_000;
    const HAS_TRAILING_BLANKS: bool = true;
    /// Fewer than for marbles, since most of them hold 50 cases.
    const CORE_RUNS: usize = 60;
    const TABLE: FeatureTable = table::TABLE;

    fn features(self, cases: &Cases, depth: Depth) -> Features {
        features::of(&cases.0, depth)
    }

    fn ruled_out(self, _: &Judge) -> Vec<Feature> {
        vec![table::Happening::Solid.into()]
    }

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
        let profile = if profile == PROBING { "maze" } else { profile };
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

    fn resized(self, cases: &Cases, size: usize) -> Cases {
        Cases(cases.0.iter().map(|board| neighbours::corner(board, size)).collect())
    }

    fn long_shapes(self, size: usize, dice: &mut Dice) -> Vec<Cases> {
        ["zigzag", "snake", "corner", "dense"]
            .map(|profile| Cases(vec![board(profile, size, dice)]))
            .into()
    }

    fn workloads(self, size: Option<usize>, count: usize, dice: &mut Dice) -> [Timed<Cases>; 2] {
        let side = size.unwrap_or(LARGEST);
        let mut timed = |labels: [&str; 2], words, profile| Timed {
            label: match size {
                None => format!("{count} {}, N={side}", labels[0]),
                Some(_) => format!("T={count}, N={side}, {}", labels[1]),
            },
            description: message!("bench-pinball", count, size = side.to_string(), boards = words),
            file: Cases((0..count).map(|_| board(profile, side, dice)).collect()),
        };
        [
            timed(["boards with 30% blocks", "30% blocks"], message!("bench-dense"), "dense"),
            timed(["snakes"; 2], message!("bench-snakes"), "snake"),
        ]
    }

    fn bundle(self, parts: Vec<Cases>) -> Cases {
        Cases(parts.into_iter().flat_map(|cases| cases.0).collect())
    }

    fn cases(self, cases: &Cases) -> Vec<Cases> {
        cases.0.iter().map(|board| Cases(vec![board.clone()])).collect()
    }

    fn describe(self, cases: &Cases) -> Message {
        let things =
            cases.0.iter().flat_map(|board| board.cells()).filter(|&&cell| cell != 0).count();
        message!("game-pinball", count = cases.0.len(), size = self.size(cases), things)
    }

    fn misreading(self, cases: &Cases) -> Option<Misreading> {
        let input = Cases(cases.0[..1].to_vec()).to_string().split_once('\n')?.1.to_owned();
        Some(Misreading {
            input,
            is_same_game: false,
            explanation: message!("habit-other-pinball"),
        })
    }
}
