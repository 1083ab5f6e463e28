//! What a pinball file has, apart from what happens to each ball.

use super::judges::black_holes;
use super::shots;
use super::table::Happening::*;
use super::table::{SIDES, TABLE};
use crate::games::features::{Features, Purpose};
use guseul::internal::pinball::{Canvas, LARGEST, MOST_BLACK_HOLES, MOST_CASES};
use guseul::pinball::{fast::Engine, Board};

/// A search counts what any case has. A condition is about the last, which is the one that went wrong.
pub fn of(boards: &[Board], purpose: Purpose) -> Features {
    let (mut all, mut engine) = (TABLE.none(), Engine::new());
    all.note(CaseCount, boards.len());
    all.note(OneCase, boards.len() == 1);
    all.note(MostCases, boards.len() == MOST_CASES);
    let bests: Vec<u64> = boards.iter().map(|board| engine.best(board).score).collect();
    let first = if purpose != Purpose::Situations { boards.len().saturating_sub(1) } else { 0 };
    for (index, (board, &best)) in boards.iter().zip(&bests).enumerate().skip(first) {
        if let Some(before) = index.checked_sub(1) {
            all.note(AnswerFalls, best < bests[before]);
            after_another(&mut all, &boards[before], board);
        }
        on_board(&mut all, board, best);
        shots::note(&mut all, board, best, &engine.every_shot(board), purpose);
        if purpose != Purpose::Situations {
            on_what_matters(&mut all, board, best, &mut engine);
        }
    }
    all
}

fn after_another(all: &mut Features, before: &Board, board: &Board) {
    let has = |board: &Board, is_it: fn(&i8) -> bool| board.cells().iter().any(is_it);
    all.note(SizeGrows, board.size() > before.size());
    all.note(SizeShrinks, board.size() < before.size());
    all.note(SizeStays, board.size() == before.size());
    all.note(WormholeBefore, has(before, |&cell| cell > 5));
    all.note(BlackHoleBefore, has(before, |&cell| cell == -1));
    all.note(BlockBefore, has(before, |cell| (1..=5).contains(cell)));
    all.note(WormholesGo, has(before, |&cell| cell > 5) && !has(board, |&cell| cell > 5));
    for number in 6..=10 {
        let [old, new] = [before, board].map(|board| {
            let found = board.cells().iter().enumerate().filter(|&(_, &cell)| cell == number as i8);
            found.map(|(at, _)| (at / board.size(), at % board.size())).collect::<Vec<_>>()
        });
        all.note(WormholeAgain.of(number, 0), !old.is_empty() && !new.is_empty());
        all.note(WormholeMoves, !old.is_empty() && !new.is_empty() && old != new);
    }
}

fn on_board(all: &mut Features, board: &Board, best: u64) {
    let cells = board.cells();
    let count = |is_it: fn(&&i8) -> bool| cells.iter().filter(is_it).count();
    let (empty, pairs, holes) =
        (count(|&&it| it == 0), count(|&&it| it > 5) / 2, black_holes(board));
    all.note(Size, board.size());
    all.note(Answer, best);
    all.note(BlackHoles, holes);
    all.note(WormholePairs, pairs);
    all.note(EmptyCells, empty);
    all.note(HasBlackHole, holes > 0);
    all.note(HasWormhole, pairs > 0);
    all.note(HasWormholes, pairs > 1);
    all.note(HasNoBlock, empty + 2 * pairs + holes == cells.len());
    for number in (6..=10).filter(|number| pairs > 0 && cells.contains(number)) {
        all.note(HasNumber.of(number as usize, 0), true);
        all.note(NumbersSkip, number > 6 && !cells.contains(&(number - 1)));
    }
    all.note(Bare, empty == cells.len());
    all.note(Solid, empty == 0);
    all.note(OneEmptyCell, empty == 1);
    all.note(AnswerZero, best == 0 && empty > 0);
    all.note(AnswerOne, best == 1);
    all.note(MostOfEverything, pairs == 5 && holes == MOST_BLACK_HOLES);
    all.note(ScoreOverByte, best > 255);
    all.note(LargestBoard, board.size() == LARGEST && 2 * empty > cells.len());
}

/// These hold whether the answer is too high or too low, and whichever shot goes wrong.
fn on_what_matters(all: &mut Features, board: &Board, best: u64, engine: &mut Engine) {
    let size = board.size();
    let mut matters = |filling, is_replaced: &dyn Fn(usize, i8) -> bool| {
        let cells = board.cells().iter().enumerate();
        let cells: Vec<i8> =
            cells.map(|(at, &it)| if is_replaced(at, it) { filling } else { it }).collect();
        cells != board.cells() && engine.best(&Canvas { size, cells }.into_board()).score != best
    };
    for number in 1..=10 {
        let event = if number <= 5 { BlockMatters } else { WormholeMatters };
        all.note(event.of(number, 0), matters(0, &|_, cell| cell == number as i8));
    }
    all.note(AnyWormholeMatters, matters(0, &|_, cell| cell > 5));
    all.note(BlackHoleMatters, matters(0, &|_, cell| cell == -1));
    for side in 0..SIDES.len() {
        let is_there =
            |at: usize, _| shots::sides(((at / size) as i32, (at % size) as i32), size)[side];
        all.note(SideMatters.of(0, side), matters(5, &is_there));
    }
}

#[test]
fn drawn_boards_have_the_awkward_features() {
    let source = &mut quickcheck::Gen::from_size_and_seed(30, 2026);
    let draw = |_| <guseul::internal::pinball::Cases as quickcheck::Arbitrary>::arbitrary(source).0;
    let inputs: Vec<Vec<Board>> = (0..1_000).map(draw).collect();
    let seen: Vec<Features> = inputs.iter().map(|boards| of(boards, Purpose::Situations)).collect();
    let awkward = [
        EndsRoundLoop,
        CrossesItself,
        TwinsTouch,
        WormholeAtWall,
        WormholeIntoBlock,
        Solid,
        SizeGrows,
        LongerThanBoard,
    ];
    for wanted in awkward {
        assert!(seen.iter().any(|features| features.has(wanted.into())), "{}", wanted as usize);
    }
    assert!(inputs.iter().flatten().any(|board| board.size() == 1));
}
