//! The reference, a baseline with the 2h+1 shortcut and each kernel, side by side.

#[path = "baseline/pinball.rs"]
mod baseline;
mod common;

use common::Workload;
use criterion::Criterion;
use guseul::internal::pinball::{board, Kernel};
use guseul::internal::Dice;
use guseul::pinball::{fast, parse, reference, Board};

const PROFILES: [(&str, &str); 4] =
    [("2%", "sparse"), ("10%", "scattered"), ("30%", "dense"), ("snake", "snake")];

fn solving(criterion: &mut Criterion) {
    for (name, profile) in PROFILES {
        for (size, count) in [(100, 200), (316, 20), (1000, 4)] {
            let make = |seed| {
                let board = board(profile, size, &mut Dice::new(seed, 0));
                // From its start, the ball meets 2N−1 slopes, the wall, and the slopes again.
                let answer =
                    if profile == "snake" { 4 * size as u64 - 1 } else { baseline::best(&board) };
                (board, answer)
            };
            let name = format!("pinball/N={size} {name}");
            let mut boards = Workload::new(criterion, &name, size * size, count, make);
            if size == 100 {
                boards.time("reference", |board| reference::best(board).score);
                boards.time("baseline", baseline::best);
            }
            for kernel in Kernel::available() {
                let mut engine = fast::Engine::with_kernel(kernel);
                boards.time(&format!("fast {}", kernel.name), |board| engine.best(board).score);
            }
        }
    }
}

fn parsing(criterion: &mut Criterion) {
    let checksum = |board: &Board| board.cells()[9999].unsigned_abs().into();
    let make = |seed| {
        let board = board("dense", 100, &mut Dice::new(seed, 0));
        (format!("1\n{board}"), checksum(&board))
    };
    let mut texts = Workload::new(criterion, "pinball/parse N=100", 100 * 100, 200, make);
    texts.time("clean", |text| checksum(&parse(text).unwrap()[0]));
}

fn main() {
    common::run(&[solving, parsing]);
}
