//! Every input of the smallest sizes, and every kernel at every length.

use guseul::internal::marbles::{resume, Engine, Unrolled};
use guseul::internal::Dice;
use guseul::marbles::{self, fast::Kernel, reference::Grid, Direction, Game, Move, Rules};
use guseul::pinball::{self, testing::Cases, Board};
use std::sync::atomic::{AtomicU64, Ordering};

/// Shares `0..count` among the cores, and returns the sum of what `check` returns.
fn on_all_cores<State>(
    count: u64,
    new_state: fn() -> State,
    check: impl Fn(u64, &mut State) -> u64 + Sync,
) -> u64 {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let (total, check) = (&AtomicU64::new(0), &check);
    std::thread::scope(|scope| {
        for thread in 0..threads as u64 {
            scope.spawn(move || {
                let mut state = new_state();
                total.fetch_add(
                    (thread..count).step_by(threads).map(|index| check(index, &mut state)).sum(),
                    Ordering::Relaxed,
                );
            });
        }
    });
    total.load(Ordering::Relaxed)
}

fn digits(number: u64, base: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(number), move |rest| Some(rest / base)).map(move |rest| rest % base)
}

#[test]
#[ignore = "takes a minute in release mode"]
fn slow_every_marble_game_of_size_three_with_up_to_three_moves() {
    let list = |length: u32, code| {
        digits(code, 4)
            .take(length as usize)
            .map(|digit| Move { direction: Direction::ALL[digit as usize], reach: 1 })
            .collect()
    };
    let lists: Vec<Vec<Move>> = (0..=3)
        .flat_map(|length| (0..4_u64.pow(length)).map(move |code| list(length, code)))
        .collect();
    let checked = on_all_cores(4_u64.pow(8), marbles::testing::fast_engines, |code, engines| {
        let mut cells: Vec<u8> = digits(code, 4).take(8).map(|digit| digit as u8).collect();
        cells.insert(4, 0);
        let games = [Rules::Marbles, Rules::Tower]
            .into_iter()
            .flat_map(|rules| lists.iter().map(move |moves| (rules, moves)));
        let check = |(rules, moves): (Rules, &Vec<Move>)| {
            let game = Game::new(rules, 3, cells.clone(), moves.clone()).unwrap();
            marbles::testing::check(&game, engines).unwrap_or_else(|why| panic!("{why}\n{game}"));
            1
        };
        games.map(check).sum()
    });
    assert_eq!(checked, 65_536 * 85 * 2);
}

/// Every line of up to `longest` marbles with no run of four, under every strike of a 5×5 board, on
/// the path that moves after the first take. Returns how many lines there are.
fn every_later_move(longest: u32) -> u64 {
    let engines = || Kernel::available().map(Engine::new).collect::<Vec<_>>();
    let lines_of = |length: u32| {
        on_all_cores(3_u64.pow(length), engines, |code, engines| {
            let line = digits(code, 3).take(length as usize).map(|digit| digit as u8 + 1).collect();
            let first = Unrolled { rules: Rules::Tower, size: 5, line, moves: Vec::new() };
            if first.has_long_run() {
                return 0;
            }
            let game = first.into_game();
            for (direction, reach) in
                Direction::ALL.into_iter().flat_map(|way| [(way, 1), (way, 2)])
            {
                later_move_is_right(&game, length as usize, Move { direction, reach }, engines);
            }
            1
        })
    };
    (0..=longest).map(lines_of).sum()
}

fn later_move_is_right(game: &Game, length: usize, next: Move, engines: &mut [Engine]) {
    let mut grid = Grid::new(game);
    let points = grid.play(next).unwrap();
    let expected: Vec<u8> = grid.line().take_while(|&cell| cell != 0).collect();
    for engine in engines.iter_mut() {
        resume(engine, game, length, false);
        assert_eq!(
            (engine.play(next), engine.marbles()),
            (points, &expected[..]),
            "{next:?} on {game}"
        );
    }
    // The split before may have stopped anywhere. Whatever the engine then vouches for must be right.
    let engine = &mut engines[0];
    for kept in 1..=length {
        resume(engine, game, kept, true);
        let played = engine.play_within(next, u32::MAX);
        let is_right = |scored| scored == points && expected.starts_with(engine.marbles());
        assert!(played.is_none_or(is_right), "{next:?} on {kept} marbles of {game}");
    }
}

#[test]
fn every_later_move_on_up_to_nine_marbles() {
    assert_eq!(every_later_move(9), 25_204);
}

#[test]
#[ignore = "takes a minute in release mode"]
fn slow_every_later_move_on_up_to_thirteen_marbles() {
    assert_eq!(every_later_move(13), 1_831_468);
}

/// A kernel stops only at the end of a block, so a horizon shows only on a longer line. This puts every
/// `width` marbles with no run of four across the end of the first block. Returns how many lines those are.
fn every_horizon(width: u32) -> u64 {
    const SIZE: usize = 11;
    let engines = || Kernel::available().map(Engine::new).collect::<Vec<_>>();
    on_all_cores(3_u64.pow(width), engines, |code, engines| {
        let mut line: Vec<u8> = (0..100).map(|at| 1 + at / 2 % 3).collect();
        let window = line[64 - width as usize / 2..].iter_mut().take(width as usize);
        window.zip(digits(code, 3)).for_each(|(cell, digit)| *cell = digit as u8 + 1);
        let first = Unrolled { rules: Rules::Tower, size: SIZE, line, moves: Vec::new() };
        if first.has_long_run() {
            return 0;
        }
        let game = first.into_game();
        // These strike cells 59 and 67, counted from 0.
        for direction in [Direction::Down, Direction::Right] {
            horizons_are_right(&game, 100, Move { direction, reach: 4 }, engines);
        }
        1
    })
}

/// Plays `next` to each horizon, and then a move that is in reach of the whole line only.
fn horizons_are_right(game: &Game, length: usize, next: Move, engines: &mut [Engine]) {
    let far = Move { direction: Direction::Left, reach: 5 };
    let mut grid = Grid::new(game);
    let [(points, expected), (far_points, far_expected)] = [next, far].map(|next| {
        (grid.play(next).unwrap(), Vec::from_iter(grid.line().take_while(|&cell| cell != 0)))
    });
    for engine in engines {
        let mut lengths = std::collections::BTreeSet::new();
        for horizon in 0..game.cells().len() {
            let context = || format!("{next:?} to a horizon of {horizon} on {game}");
            resume(engine, game, length, false);
            assert_eq!(engine.play_within(next, horizon as u32), Some(points), "{}", context());
            let written = engine.marbles().len();
            let is_far_enough = written >= expected.len().min(horizon);
            assert!(is_far_enough && expected.starts_with(engine.marbles()), "{}", context());
            lengths.insert(written);
            if let Some(scored) = engine.play_within(far, u32::MAX) {
                let is_right = scored == far_points && far_expected.starts_with(engine.marbles());
                assert!(is_right, "the move after {}", context());
            }
        }
        assert!(lengths.len() > 1, "no horizon cuts the split after {next:?} on {game}");
    }
}

#[test]
fn every_horizon_on_five_marbles_across_two_blocks() {
    assert_eq!(every_horizon(5), 198);
}

#[test]
#[ignore = "takes a minute in release mode"]
fn slow_every_horizon_on_ten_marbles_across_two_blocks() {
    assert_eq!(every_horizon(10), 45_827);
}

/// Checks every board that has these wormholes, and anything else on the other cells.
fn every_board_around(wormholes: &[(usize, i8)]) -> u64 {
    on_all_cores(
        7_u64.pow(9 - wormholes.len() as u32),
        pinball::testing::fast_engines,
        |code, engines| {
            let mut others = digits(code, 7).map(|digit| digit as i8 - 1);
            let cell = |at| {
                wormholes
                    .iter()
                    .find(|&&(place, _)| place == at)
                    .map(|&(_, number)| number)
                    .or_else(|| others.next())
            };
            let cases = Cases(vec![Board::new(3, (0..9).filter_map(cell).collect()).unwrap()]);
            pinball::testing::check(&cases.0, engines)
                .unwrap_or_else(|why| panic!("{why}\n{cases}"));
            1
        },
    )
}

#[test]
#[ignore = "takes several minutes in release mode"]
fn slow_every_pinball_board_of_size_three_with_up_to_two_wormholes() {
    let pairs = || (0..9).flat_map(|first| (first + 1..9).map(move |second| [first, second]));
    assert_eq!(every_board_around(&[]), 40_353_607);
    assert_eq!(
        pairs().map(|sixes| every_board_around(&sixes.map(|at| (at, 6)))).sum::<u64>(),
        29_647_548
    );
    let both = pairs().flat_map(|sixes| pairs().map(move |sevens| (sixes, sevens)));
    let apart = both.filter(|(sixes, sevens)| !sixes.iter().any(|at| sevens.contains(at)));
    let check = |([a, b], [c, d]): ([usize; 2], [usize; 2])| {
        every_board_around(&[(a, 6), (b, 6), (c, 7), (d, 7)])
    };
    assert_eq!(apart.map(check).sum::<u64>(), 12_706_092);
}

/// The check also peels boards of few slopes, so this small part of the above tests that too.
#[test]
fn every_pinball_board_of_size_three_with_slopes_around_an_empty_row() {
    let checked = on_all_cores(5_u64.pow(6), pinball::testing::fast_engines, |code, engines| {
        let mut cells: Vec<i8> = digits(code, 5).take(6).map(|digit| digit as i8).collect();
        cells.splice(3..3, [0; 3]);
        let cases = Cases(vec![Board::new(3, cells).unwrap()]);
        pinball::testing::check(&cases.0, engines).unwrap_or_else(|why| panic!("{why}\n{cases}"));
        1
    });
    assert_eq!(checked, 15_625);
}

/// Each kernel must match the portable one, and that one a plain run-length encoding.
fn kernels_agree(line: &[u8], offset: usize, room: usize) {
    let padded =
        [&vec![0; offset + 1], line, &vec![0; line.len().next_multiple_of(64) - line.len() + 2]]
            .concat();
    let split = |kernel: Kernel| {
        let mut pairs = vec![0xff; offset + room + 128];
        let written = kernel.split(&padded[offset..], &mut pairs[offset..]);
        pairs[offset..][..written].to_vec()
    };
    let portable = split(Kernel::named("portable").unwrap());
    let runs = line.chunk_by(u8::eq).filter(|run| run[0] != 0);
    let expected: Vec<u8> = runs.flat_map(|run| [run.len() as u8, run[0]]).collect();
    assert!(
        expected.starts_with(&portable) && portable.len() >= expected.len().min(room + 1),
        "{line:?}"
    );
    for kernel in Kernel::available() {
        assert_eq!(split(kernel), portable, "{kernel:?} at offset {offset} on {line:?}");
    }
}

#[test]
fn every_kernel_at_every_length_and_offset() {
    let mut dice = Dice::new(3, 0);
    for (length, offset) in
        (0..=200).flat_map(|length| (0..=64).map(move |offset| (length, offset)))
    {
        // Single marbles only, triples only, or anything with gaps.
        let (colours, runs): (&[u8], _) =
            [(&[1, 2, 3][..], 1..=1), (&[1, 2, 3], 3..=3), (&[0, 1, 2, 3], 1..=3)][dice.below(3)]
                .clone();
        let mut line = Vec::new();
        while line.len() < length {
            let colour = dice.pick(colours);
            if line.last() != Some(&colour) {
                line.resize(length.min(line.len() + dice.within(runs.clone())), colour);
            }
        }
        kernels_agree(&line, offset, 2 * length);
        kernels_agree(&line, offset, dice.below(2 * length + 1));
    }
}

/// A cell's pair depends on four cells, so this is every pair at each of 140 lanes. How the pairs are
/// packed depends on more cells, and is the next test's matter.
#[test]
fn every_kernel_on_every_four_cells_at_every_lane() {
    for (code, lane) in (0..256).flat_map(|code| (0..140).map(move |lane| (code, lane))) {
        let four: Vec<u8> = digits(code, 4).take(4).map(|digit| digit as u8).collect();
        if four != [four[0]; 4] {
            kernels_agree(&[vec![0; lane], four].concat(), 0, 8);
        }
    }
}

/// This reaches each of the 256 entries of `PACK`, from each eight lanes of two blocks.
#[test]
fn every_kernel_on_every_choice_of_starts_in_eight_lanes() {
    for (starts, group) in (0..256).flat_map(|starts| (0..16).map(move |group| (starts, group))) {
        // Neighbours differ in colour, so each marble starts a run.
        let eight = (0..8).map(|lane| if starts >> lane & 1 == 1 { 1 + lane % 3 } else { 0 });
        kernels_agree(&[vec![0; 8 * group], eight.collect()].concat(), 0, 16);
    }
}
