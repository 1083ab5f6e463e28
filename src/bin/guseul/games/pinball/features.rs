//! What a pinball file has, apart from what happens to each ball.

use super::judges::black_holes;
use super::shots;
use crate::games::features::{of, Feature, Features, Purpose, Scope};
use guseul::internal::pinball::{Canvas, LARGEST, MOST_BLACK_HOLES, MOST_CASES};
use guseul::pinball::{fast::Engine, Board};

const SITUATIONS: &str =
    "OneCase MostCases SizeGrows SizeShrinks AnswerFalls WormholeMoves WormholesGo Bare Solid \
    OneEmptyCell AllShotsZero AnswerOne OneBestShot MostOfEverything ScoreOverByte LargestBoard \
    EndsInBlackHole HitsWallAt HitsBlock HitsBlockFrom TakesWormhole BlockAtWall WormholeAtWall \
    WormholeIntoWormhole WormholeIntoBlock WormholeIntoBlackHole TwinsInRow TwinsInColumn \
    TwinsTouch WormholeInCorner Starts StartsIn FirstCell LastCell FacesWall FacesWormhole \
    EndsHeadOn EndsSideways EndsRoundLoop LoopsThroughWormhole CrossesItself WormholeTwice \
    LongerThanBoard LongerThanTwoBoards ThousandSteps LongestShot LargestLastColumn \
    LargestLastRow LargestFarWormhole";

pub fn is_situation(feature: Feature) -> bool {
    feature.scope == Scope::Usual && feature.is_among(SITUATIONS)
}

/// A search counts what any case has. A condition is about the last, which is the one that went wrong.
pub fn read(boards: &[Board], purpose: Purpose) -> Features {
    let (mut all, mut engine) = (Features::default(), Engine::new());
    all.count("CaseCount", boards.len());
    all.note("OneCase", boards.len() == 1);
    all.note("MostCases", boards.len() == MOST_CASES);
    let bests: Vec<u64> = boards.iter().map(|board| engine.best(board).score).collect();
    let first = if purpose != Purpose::Situations { boards.len().saturating_sub(1) } else { 0 };
    for (index, (board, &best)) in boards.iter().zip(&bests).enumerate().skip(first) {
        if let Some(before) = index.checked_sub(1) {
            all.note("AnswerFalls", best < bests[before]);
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
    all.note("SizeGrows", board.size() > before.size());
    all.note("SizeShrinks", board.size() < before.size());
    all.note("SizeStays", board.size() == before.size());
    all.note("WormholeBefore", has(before, |&cell| cell > 5));
    all.note("BlackHoleBefore", has(before, |&cell| cell == -1));
    all.note("BlockBefore", has(before, |cell| (1..=5).contains(cell)));
    all.note("WormholesGo", has(before, |&cell| cell > 5) && !has(board, |&cell| cell > 5));
    for number in 6..=10 {
        let [old, new] = [before, board].map(|board| {
            let found = board.cells().iter().enumerate().filter(|&(_, &cell)| cell == number as i8);
            found.map(|(at, _)| (at / board.size(), at % board.size())).collect::<Vec<_>>()
        });
        all.note(of("WormholeAgain").number(number), !old.is_empty() && !new.is_empty());
        all.note("WormholeMoves", !old.is_empty() && !new.is_empty() && old != new);
    }
}

fn on_board(all: &mut Features, board: &Board, best: u64) {
    let cells = board.cells();
    let count = |is_it: fn(&&i8) -> bool| cells.iter().filter(is_it).count();
    let (empty, pairs, holes) =
        (count(|&&it| it == 0), count(|&&it| it > 5) / 2, black_holes(board));
    all.count("Size", board.size());
    all.count("Answer", best as usize);
    all.count("BlackHoles", holes);
    all.count("WormholePairs", pairs);
    all.count("EmptyCells", empty);
    all.note("HasBlackHole", holes > 0);
    all.note("HasWormhole", pairs > 0);
    all.note("HasWormholes", pairs > 1);
    all.note("HasNoBlock", empty + 2 * pairs + holes == cells.len());
    for number in (6..=10).filter(|number| pairs > 0 && cells.contains(number)) {
        all.note(of("HasNumber").number(number as usize), true);
        all.note("NumbersSkip", number > 6 && !cells.contains(&(number - 1)));
    }
    all.note("Bare", empty == cells.len());
    all.note("Solid", empty == 0);
    all.note("OneEmptyCell", empty == 1);
    all.note("AllShotsZero", best == 0 && empty > 0);
    all.note("AnswerOne", best == 1);
    all.note("MostOfEverything", pairs == 5 && holes == MOST_BLACK_HOLES);
    all.note("ScoreOverByte", best > 255);
    all.note("LargestBoard", board.size() == LARGEST && 2 * empty > cells.len());
}

/// These hold whether the answer is too high or too low, and whichever shot goes wrong.
fn on_what_matters(all: &mut Features, board: &Board, best: u64, engine: &mut Engine) {
    let size = board.size();
    let mut matters = |filling, is_replaced: &dyn Fn(usize, i8) -> bool| {
        let new = |(at, &old)| if is_replaced(at, old) { filling } else { old };
        let cells: Vec<i8> = board.cells().iter().enumerate().map(new).collect();
        cells != board.cells() && engine.best(&Canvas { size, cells }.into_board()).score != best
    };
    for number in 1..=10 {
        let event = if number <= 5 { "BlockMatters" } else { "WormholeMatters" };
        all.note(of(event).number(number), matters(0, &|_, cell| cell == number as i8));
    }
    all.note("AnyWormholeMatters", matters(0, &|_, cell| cell > 5));
    all.note("BlackHoleMatters", matters(0, &|_, cell| cell == -1));
    for side in shots::SIDES {
        let place = |at: usize| ((at / size) as i32, (at % size) as i32);
        let is_there = |at, _| shots::sides(place(at), size).any(|it| it == side);
        all.note(of("SideMatters").word(side), matters(5, &is_there));
    }
}

#[test]
fn drawn_boards_have_the_awkward_features() {
    let source = &mut quickcheck::Gen::from_size_and_seed(30, 2026);
    let draw = |_| <guseul::internal::pinball::Cases as quickcheck::Arbitrary>::arbitrary(source).0;
    let inputs: Vec<Vec<Board>> = (0..1_000).map(draw).collect();
    let seen: Vec<Features> =
        inputs.iter().map(|boards| read(boards, Purpose::Situations)).collect();
    let awkward = "EndsRoundLoop CrossesItself TwinsTouch WormholeAtWall WormholeIntoBlock Solid \
        SizeGrows LongerThanBoard";
    for wanted in awkward.split(' ') {
        let mut claims = seen.iter().flat_map(Features::claims);
        assert!(claims.any(|claim| claim.feature == of(wanted)), "{wanted}");
    }
    assert!(inputs.iter().flatten().any(|board| board.size() == 1));
}
