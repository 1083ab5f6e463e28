//! The reference, a baseline with the 2h+1 shortcut and the fast engine, side by side.

#[path = "baseline/pinball.rs"]
mod baseline;
mod common;

use common::Comparison;
use criterion::Criterion;
use guseul::internal::Dice;
use guseul::pinball::{fast, parse, reference, Board};

const PROFILES: [(&str, &str); 4] =
    [("2%", "sparse"), ("10%", "scattered"), ("30%", "dense"), ("snake", "snake")];

fn boards(profile: &str, size: usize, count: u64) -> impl Iterator<Item = Board> + '_ {
    (0..count)
        .map(move |seed| guseul::internal::pinball::board(profile, size, &mut Dice::new(seed, 0)))
}

fn solving(criterion: &mut Criterion) {
    for (name, profile) in PROFILES {
        for (size, count) in [(100, 200), (316, 20), (1000, 4)] {
            let with_answer = |board: Board| {
                // From its start, the ball meets 2N−1 slopes, the wall, and the slopes again.
                let answer =
                    if profile == "snake" { 4 * size as u64 - 1 } else { baseline::best(&board) };
                (board, answer)
            };
            let pool = boards(profile, size, count).map(with_answer);
            let mut comparison =
                Comparison::new(criterion, &format!("pinball/N={size} {name}"), size * size, pool);
            if size == 100 {
                comparison.time("reference", |board| reference::best(board).score);
                comparison.time("baseline", baseline::best);
            }
            let mut engine = fast::Engine::new();
            comparison.time("fast", |board| engine.best(board).score);
        }
    }
}

fn parsing(criterion: &mut Criterion) {
    let checksum = |board: &Board| board.cells()[9999].unsigned_abs().into();
    let pool = boards("dense", 100, 200).map(|board| (format!("1\n{board}"), checksum(&board)));
    let mut comparison = Comparison::new(criterion, "pinball/parse N=100", 100 * 100, pool);
    comparison.time("clean", |text| checksum(&parse(text).unwrap()[0]));
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    solving(&mut criterion);
    parsing(&mut criterion);
    criterion.final_summary();
}
