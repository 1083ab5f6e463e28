//! What the command knows of pinball beyond the library.

mod export;
mod features;
mod judges;
mod problem;
mod replay;
mod shots;

use super::features::{Feature, Features, Purpose};
use super::game::{Breach, Pair};
use crate::export::{Port, RustSources};
use crate::judge::Judge;
use crate::messages::{message, Message};
use guseul::internal::pinball::{board, Cases, Pinball, LARGEST, MOST_CASES};
use guseul::internal::Dice;

impl super::Game for Pinball {
    const MOST_CASES: usize = MOST_CASES;
    /// Enough for a few random boards of the largest size.
    const ORDINARY_WORK: u64 = 2_000_000;
    const HAS_TRAILING_BLANKS: bool = true;
    const IS_SITUATION: fn(Feature) -> bool = features::is_situation;
    const REPLAY: crate::replay::Replay<Cases> = replay::REPLAY;

    fn judges(self) -> &'static [Judge] {
        &[crate::judge::SWEA]
    }

    fn breaches(self, cases: &Cases, _: &Judge) -> Vec<Breach> {
        judges::breaches(&cases.0)
    }

    fn core_set(self) -> &'static str {
        include_str!("../core/pinball.txt")
    }

    fn features(self, cases: &Cases, purpose: Purpose) -> Features {
        features::read(&cases.0, purpose)
    }

    fn size(self, cases: &Cases) -> usize {
        cases.0.iter().map(|board| board.size()).max().unwrap_or(0)
    }

    fn long_shapes(self, size: usize, dice: &mut Dice) -> Vec<Cases> {
        let file = |profile| Cases(vec![board(profile, size, dice)]);
        ["zigzag", "snake", "corner", "dense"].map(file).into()
    }

    fn workloads(self, size: Option<usize>, count: usize, dice: &mut Dice) -> Pair<Cases> {
        let side = size.unwrap_or(LARGEST);
        let mut file = |profile, boards: Message| {
            let file = Cases((0..count).map(|_| board(profile, side, dice)).collect());
            (message!("bench-pinball", count, size = side.to_string(), boards), file)
        };
        [file("dense", message!("bench-dense")), file("snake", message!("bench-snakes"))]
    }

    fn cases(self, cases: &Cases) -> Vec<Cases> {
        cases.0.iter().map(|board| Cases(vec![board.clone()])).collect()
    }

    fn joined(self, cases: &[Cases]) -> Cases {
        Cases(cases.iter().flat_map(|case| case.0.clone()).collect())
    }

    fn describe(self, cases: &Cases) -> Message {
        let things = cases.0.iter().flat_map(|it| it.cells()).filter(|&&it| it != 0).count();
        message!("game-pinball", count = cases.0.len(), size = self.size(cases), things)
    }

    fn in_other_format(self, cases: &Cases) -> (String, Message) {
        (cases.0[0].to_string(), message!("habit-other-pinball"))
    }

    fn port(self) -> Port {
        problem::port()
    }

    fn rust_sources(self) -> RustSources {
        export::rust_sources()
    }
}
