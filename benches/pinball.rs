//! The reference, a baseline with the 2h+1 shortcut and the fast engine, side by side.

#[path = "baseline/pinball.rs"]
mod baseline;
mod common;

use common::{contestant, pool, race, row, table};
use guseul::internal::pinball::board;
use guseul::internal::Dice;
use guseul::pinball::{fast, parse, reference, Board};

const PROFILES: [(&str, &str); 4] = [
    ("2% blocks", "sparse"),
    ("10% blocks", "scattered"),
    ("30% blocks", "dense"),
    ("a snake", "snake"),
];

fn boards(profile: &str, size: usize, count: u64) -> Vec<(Board, u64)> {
    pool(count, |seed| {
        let board = board(profile, size, &mut Dice::new(seed, 0));
        // From its start, the ball meets 2N−1 slopes, the wall, and the slopes again.
        let answer = if profile == "snake" { 4 * size as u64 - 1 } else { baseline::best(&board) };
        (board, answer)
    })
}

fn solving() {
    let columns = [
        "reference",
        "baseline",
        "fast",
        "against the reference",
        "against the baseline",
        "time for a cell at N=316",
        "at N=1000",
    ];
    if !table("pinball, N=100", &columns) {
        return;
    }
    for (name, profile) in PROFILES {
        let pools =
            [(100, 200), (316, 20), (1000, 4)].map(|(size, count)| boards(profile, size, count));
        let mut contestants = vec![
            contestant("reference", &pools[0], |board| reference::best(board).score),
            contestant("baseline", &pools[0], baseline::best),
        ];
        for boards in &pools {
            let mut engine = fast::Engine::new();
            contestants.push(contestant("fast", boards, move |board| engine.best(board).score));
        }
        let [reference, baseline, fast, larger, largest] = &race(contestants)[..] else {
            unreachable!("five took part")
        };
        let cells = [
            reference.median(),
            baseline.median(),
            fast.median(),
            reference.over(fast, 1.0),
            baseline.over(fast, 1.0),
            larger.over(fast, 3.16 * 3.16),
            largest.over(fast, 10.0 * 10.0),
        ];
        row(name, &cells);
    }
}

fn parsing() {
    if !table("parsing pinball", &["time"]) {
        return;
    }
    let checksum = |board: &Board| board.cells()[9999].unsigned_abs().into();
    let texts = pool(200, |seed| {
        let board = board("dense", 100, &mut Dice::new(seed, 0));
        (format!("1\n{board}"), checksum(&board))
    });
    let read = |text: &String| checksum(&parse(text).unwrap()[0]);
    row("N=100, 30% blocks", &[race(vec![contestant("the reader", &texts, read)])[0].median()]);
}

fn main() {
    solving();
    parsing();
}
