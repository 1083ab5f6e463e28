//! Looks for slow inputs. The fuzzer is rewarded for each new amount of work for a cell, so it climbs
//! towards the most, and the work must stay within what the algorithms promise.
#![no_main]

use guseul::internal::marbles::{Engine, Unrolled};
use guseul::marbles::fast::Kernel;
use guseul::marbles::{Direction, Move, Rules};
use guseul::pinball::{self, Board};
use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering};

/// A cell starts at most one gap that is crossed, and a marble hops at most three times before it explodes.
const MARBLES_BOUND: f64 = 4.0;
/// Each of 13 depths of peeling walks each of a cell's four states at most twice.
const PINBALL_BOUND: f64 = 104.0;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    marbles(bytes);
    pinball(bytes);
});

/// The first byte is the move. Each other is a run, or a cascade of pairs that mirror each other.
fn marbles(bytes: &[u8]) {
    let Some((&strike, parts)) = bytes.split_first() else { return };
    let mut line: Vec<u8> = Vec::new();
    for &part in parts {
        let (colour, count) = (part % 3 + 1, usize::from(part % 128 / 3) + 1);
        if part < 128 {
            line.extend(vec![colour; if count < 10 { count } else { count * count }]);
        } else {
            let pairs = [colour, colour, colour % 3 + 1, colour % 3 + 1].into_iter().cycle();
            let half: Vec<u8> = pairs.take(2 * count).collect();
            line.extend(half.iter().chain(half.iter().rev()));
        }
    }
    let size = (line.len().isqrt() + 2) | 1;
    let direction = Direction::ALL[usize::from(strike % 4)];
    let moves = vec![Move { direction, reach: u16::from(strike / 4) + 1 }; 2];
    let game = Unrolled { rules: Rules::Marbles, size: size.max(3), line, moves }.into_game();
    let mut engine = Engine::new(Kernel::best());
    engine.start(&game);
    for &next in game.moves() {
        let before = engine.work().steps;
        engine.play(next);
        let work = (engine.work().steps - before) as f64 / game.cells().len() as f64;
        judge::<0>("marbles", work, MARBLES_BOUND, &game);
    }
}

/// Each byte is a cell. A wormhole without a twin is left out.
fn pinball(bytes: &[u8]) {
    let size = bytes.len().isqrt();
    let kinds = [0, 0, 0, 1, 2, 3, 4, 1, 2, 3, 4, 5, -1];
    let mut cells: Vec<i8> =
        bytes[..size * size].iter().map(|&byte| kinds[usize::from(byte) % 13]).collect();
    let holes: Vec<usize> = (0..cells.len()).filter(|&at| bytes[at] >= 250).collect();
    for (pair, number) in holes.chunks_exact(2).zip(6..=10) {
        (cells[pair[0]], cells[pair[1]]) = (number, number);
    }
    let Ok(board) = Board::new(size, cells) else { return };
    let mut engine = pinball::fast::Engine::new();
    engine.best(&board);
    // The wall has states too.
    let work = engine.work() as f64 / ((size + 2) * (size + 2)) as f64;
    judge::<1>("pinball", work, PINBALL_BOUND, &format_args!("1\n{board}"));
}

fn judge<const GAME: usize>(name: &str, work: f64, bound: f64, input: &dyn std::fmt::Display) {
    static RECORDS: [AtomicU64; 2] = [const { AtomicU64::new(0) }; 2];
    assert!(work <= bound, "FAIL: {name} takes {work:.2} steps for a cell of\n{input}");
    let level = (work / bound * 256.0) as u8;
    reward::<GAME>(level);
    if RECORDS[GAME].fetch_max(level.into(), Ordering::Relaxed) < level.into() {
        eprintln!("{name}: {work:.2} steps for a cell, of {bound} allowed");
    }
}

/// Each level runs a function of its own, which the fuzzer takes for new coverage.
fn reward<const GAME: usize>(level: u8) {
    #[inline(never)]
    fn reached<const GAME: usize, const HIGH: u8, const LOW: u8>() {
        black_box((GAME, HIGH, LOW));
    }
    macro_rules! table {
        ($($digit:literal)*) => { table!([$($digit)*] [$($digit)*]) };
        ([$($high:literal)*] $lows:tt) => { [$(table!($high in $lows)),*] };
        ($high:literal in [$($low:literal)*]) => { [$(reached::<GAME, $high, $low> as fn()),*] };
    }
    let levels = table!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    levels[usize::from(level / 16)][usize::from(level % 16)]();
}
