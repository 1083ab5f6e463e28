//! The boundaries of the rules, read off the reference's steps.
//!
//! Only the best shots show in the answer, so what happens to a ball counts only if it happens to
//! every one of them.

use super::judges::black_holes;
use crate::games::{situations, Situations};
use guseul::internal::pinball::{LARGEST, MOST_BLACK_HOLES, MOST_CASES};
use guseul::pinball::reference::{Cell, Grid, Step};
use guseul::pinball::{fast::Engine, Board, Shot};

situations! {
    OneCase, Tiny, "mixed", "a file of one case";
    MostCases, Tiny, "mixed", "a file of the most cases";
    SizeGrows, Small, "mixed", "a larger board after a smaller";
    SizeShrinks, Small, "mixed", "a smaller board after a larger";
    AnswerFalls, Tiny, "mixed", "a lower answer after a higher";
    Bare, Tiny, "sparse", "a board with nothing on it";
    Solid, Tiny, "solid", "a board with no empty cell";
    OneEmptyCell, Tiny, "crowded", "a board with one empty cell";
    AnswerZero, Tiny, "trap", "a board whose shots all score 0";
    AnswerOne, Tiny, "mixed", "a board whose best shot scores 1";
    OneBestShot, Tiny, "mixed", "only one shot is best";
    MostOfEverything, Small, "dense", "five black holes and five wormholes";
    StartsUp, Tiny, "mixed", "the best shot goes up";
    StartsRight, Tiny, "mixed", "the best shot goes right";
    StartsDown, Tiny, "mixed", "the best shot goes down";
    StartsLeft, Tiny, "mixed", "the best shot goes left";
    FirstRow, Tiny, "mixed", "the best shot starts in the first row";
    LastRow, Tiny, "mixed", "the best shot starts in the last row";
    FirstColumn, Tiny, "mixed", "the best shot starts in the first column";
    LastColumn, Tiny, "mixed", "the best shot starts in the last column";
    FirstCell, Tiny, "mixed", "the best shot starts on the first cell";
    LastCell, Tiny, "mixed", "the best shot starts on the last cell";
    FacesWall, Tiny, "crowded", "the best shot starts by facing the wall";
    FacesWormhole, Tiny, "wormholes", "the best shot starts by entering a wormhole";
    EndsInBlackHole, Tiny, "maze", "the best shot ends in a black hole";
    EndsInBlackHoleAtOnce, Tiny, "mixed", "the best shot goes from a wormhole straight into a black hole";
    EndsHeadOn, Tiny, "mixed", "the best shot comes back the way it went";
    EndsSideways, Tiny, "maze", "the best shot ends by crossing its start";
    EndsRoundLoop, Tiny, "loops", "the best shot goes round a loop";
    LoopsThroughWormhole, Tiny, "wormholes", "the best shot goes round a loop through a wormhole";
    CrossesItself, Small, "maze", "the best shot crosses its own path";
    WallAbove, Tiny, "mixed", "the best shot hits the top wall";
    WallRight, Tiny, "mixed", "the best shot hits the right wall";
    WallBelow, Tiny, "mixed", "the best shot hits the bottom wall";
    WallLeft, Tiny, "mixed", "the best shot hits the left wall";
    BlockAtWall, Tiny, "mixed", "the best shot meets a block right after the wall";
    WormholeAtWall, Tiny, "wormholes", "the best shot meets a wormhole right after the wall";
    FlatOfOneUp, Tiny, "crowded", "the best shot hits block 1 from below";
    FlatOfOneRight, Tiny, "crowded", "the best shot hits block 1 from the left";
    FlatOfTwoRight, Tiny, "crowded", "the best shot hits block 2 from the left";
    FlatOfTwoDown, Tiny, "crowded", "the best shot hits block 2 from above";
    FlatOfThreeDown, Tiny, "crowded", "the best shot hits block 3 from above";
    FlatOfThreeLeft, Tiny, "crowded", "the best shot hits block 3 from the right";
    FlatOfFourLeft, Tiny, "crowded", "the best shot hits block 4 from the right";
    FlatOfFourUp, Tiny, "crowded", "the best shot hits block 4 from below";
    Square, Tiny, "mixed", "the best shot hits block 5";
    FirstWormhole, Tiny, "wormholes", "the best shot takes wormhole 6";
    LastWormhole, Tiny, "wormholes", "the best shot takes wormhole 10";
    TwinsInRow, Tiny, "wormholes", "the best shot takes twins in one row";
    TwinsInColumn, Tiny, "wormholes", "the best shot takes twins in one column";
    TwinsTouch, Tiny, "wormholes", "the best shot takes twins that touch";
    WormholeInCorner, Tiny, "wormholes", "the best shot takes a wormhole on the first cell";
    WormholeIntoWormhole, Tiny, "wormholes", "the best shot goes from one wormhole straight into another";
    WormholeIntoBlock, Tiny, "wormholes", "the best shot goes from a wormhole straight into a block";
    WormholeTwice, Small, "wormholes", "the best shot takes one wormhole both across and down";
    LongerThanBoard, Small, "maze", "the best shot takes more than N*N steps";
    LongerThanTwoBoards, Tiny, "maze", "the best shot takes more than 2*N*N steps";
    ScoreOverByte, Medium, "zigzag", "a best score over 255";
    ThousandSteps, Large, "zigzag", "the best shot takes over 1,000 steps";
    LargestLastColumn, Largest, "corner", "the best shot starts in the last column of the largest board";
    LongestShot, Largest, "zigzag", "the best shot takes over 15,000 steps";
    LargestLastRow, Largest, "corner", "the best shot starts in the last row of the largest board";
    LargestFarWormhole, Largest, "corner", "the best shot takes a wormhole on a far edge of the largest board";
    LargestBoard, Largest, "dense", "the largest board, mostly empty";
    WormholeMoves, Tiny, "wormholes", "a wormhole that the case before had in another place";
    WormholesGo, Tiny, "mixed", "a board without wormholes after one with them";
}

pub fn ruled_out() -> Situations {
    Seen::Solid.when(true)
}

/// With more best shots than this, they hardly have anything rare in common.
const MOST_BEST_SHOTS: usize = 12;

pub fn situations_in(boards: &[Board]) -> Situations {
    let mut engine = Engine::new();
    let mut seen =
        Seen::OneCase.when(boards.len() == 1) | Seen::MostCases.when(boards.len() == MOST_CASES);
    let mut previous = None;
    for board in boards {
        let best = engine.best(board).score;
        if let Some((size, score)) = previous.replace((board.size(), best)) {
            seen |= Seen::SizeGrows.when(board.size() > size)
                | Seen::SizeShrinks.when(board.size() < size)
                | Seen::AnswerFalls.when(best < score);
        }
        seen |= on_board(board, best, &mut engine);
    }
    for pair in boards.windows(2) {
        let has_wormholes = |board: &Board| board.cells().iter().any(|&cell| cell > 5);
        seen |= Seen::WormholeMoves.when(moves_a_wormhole(&pair[0], &pair[1]))
            | Seen::WormholesGo.when(has_wormholes(&pair[0]) && !has_wormholes(&pair[1]));
    }
    seen
}

/// Whether both boards have a wormhole of one number, but not in the same places.
pub fn moves_a_wormhole(before: &Board, after: &Board) -> bool {
    let places = |board: &Board, number| -> Vec<(usize, usize)> {
        let found = board.cells().iter().enumerate().filter(|&(_, &cell)| cell == number);
        found.map(|(at, _)| (at / board.size(), at % board.size())).collect()
    };
    (6..=10)
        .map(|number| (places(before, number), places(after, number)))
        .any(|(old, new)| !old.is_empty() && !new.is_empty() && old != new)
}

fn on_board(board: &Board, best: u64, engine: &mut Engine) -> Situations {
    let (grid, scores) = (Grid::new(board), engine.every_shot(board));
    let best_shots: Vec<Shot> = grid
        .shots()
        .filter(|&shot| scores.get(shot) == Some(best))
        .take(MOST_BEST_SHOTS + 1)
        .collect();
    let common = match best_shots.len() {
        1..=MOST_BEST_SHOTS => {
            best_shots.iter().fold(!0, |common, &shot| common & on_shot(&grid, board.size(), shot))
        }
        _ => 0,
    };
    let empty = board.cells().iter().filter(|&&cell| cell == 0).count();
    let wormholes = board.cells().iter().filter(|&&cell| cell > 5).count();
    common
        | Seen::Bare.when(empty == board.cells().len())
        | Seen::Solid.when(empty == 0)
        | Seen::OneEmptyCell.when(empty == 1)
        | Seen::AnswerZero.when(best == 0 && empty > 0)
        | Seen::AnswerOne.when(best == 1)
        | Seen::OneBestShot.when(best_shots.len() == 1)
        | Seen::MostOfEverything.when(wormholes == 10 && black_holes(board) == MOST_BLACK_HOLES)
        | Seen::ScoreOverByte.when(best > 255)
        | Seen::LargestBoard.when(board.size() == LARGEST && 2 * empty > board.cells().len())
}

fn on_shot(grid: &Grid, size: usize, shot: Shot) -> Situations {
    let mut steps = Vec::new();
    grid.shoot(shot, |step| steps.push(step));
    let (first, last) = (steps[0], steps[steps.len() - 1]);
    let is_home = last.cell == Cell::Empty;
    let looped = is_home && last.arriving == shot.direction;
    let head_on = is_home && last.arriving == shot.direction.reversed();
    let is_far_wormhole =
        |&step: &Step| is_wormhole(step) && step.place.0.max(step.place.1) == LARGEST as i32 - 1;
    let mut seen = [Seen::StartsUp, Seen::StartsRight, Seen::StartsDown, Seen::StartsLeft]
        [shot.direction as usize]
        .when(true)
        | Seen::FirstRow.when(shot.row == 0)
        | Seen::LastRow.when(shot.row == size - 1)
        | Seen::FirstColumn.when(shot.column == 0)
        | Seen::LastColumn.when(shot.column == size - 1)
        | Seen::FirstCell.when(shot.row.max(shot.column) == 0)
        | Seen::LastCell.when(shot.row.min(shot.column) == size - 1)
        | Seen::FacesWall.when(first.cell == Cell::Wall)
        | Seen::FacesWormhole.when(is_wormhole(first))
        | Seen::EndsInBlackHole.when(!is_home)
        | Seen::EndsHeadOn.when(head_on)
        | Seen::EndsSideways.when(is_home && !looped && !head_on)
        | Seen::EndsRoundLoop.when(looped)
        | Seen::LoopsThroughWormhole.when(looped && steps.iter().copied().any(is_wormhole))
        | Seen::LongerThanBoard.when(steps.len() > size * size)
        | Seen::LongerThanTwoBoards.when(steps.len() > 2 * size * size)
        | Seen::ThousandSteps.when(steps.len() > 1_000)
        | Seen::LongestShot.when(steps.len() > 15_000)
        | Seen::LargestLastRow.when(shot.row == LARGEST - 1)
        | Seen::LargestLastColumn.when(shot.column == LARGEST - 1)
        | Seen::LargestFarWormhole.when(steps.iter().any(is_far_wormhole));
    // For each cell, a bit for passing it across and a bit for passing it down.
    let mut axes = vec![0_u8; size * size];
    for (index, &step) in steps.iter().enumerate() {
        seen |= on_step(step, index.checked_sub(1).map(|before| steps[before]));
        if step.cell == Cell::Empty || is_wormhole(step) {
            let passed = &mut axes[step.place.0 as usize * size + step.place.1 as usize];
            *passed |= 1 << (step.arriving as u8 % 2);
            seen |= if is_wormhole(step) { Seen::WormholeTwice } else { Seen::CrossesItself }
                .when(*passed == 3);
        }
    }
    seen
}

fn is_wormhole(step: Step) -> bool {
    matches!(step.cell, Cell::Wormhole(_))
}

fn on_step(step: Step, before: Option<Step>) -> Situations {
    use guseul::pinball::Direction::{Down, Left, Right, Up};
    let (after_wall, after_wormhole) =
        (before.is_some_and(|step| step.cell == Cell::Wall), before.is_some_and(is_wormhole));
    match step.cell {
        Cell::Empty => 0,
        Cell::BlackHole => Seen::EndsInBlackHoleAtOnce.when(after_wormhole),
        Cell::Wall => [Seen::WallAbove, Seen::WallRight, Seen::WallBelow, Seen::WallLeft]
            [step.arriving as usize]
            .when(true),
        Cell::Block(shape) => {
            let side = match (shape, step.arriving) {
                (1, Up) => Seen::FlatOfOneUp,
                (1, Right) => Seen::FlatOfOneRight,
                (2, Right) => Seen::FlatOfTwoRight,
                (2, Down) => Seen::FlatOfTwoDown,
                (3, Down) => Seen::FlatOfThreeDown,
                (3, Left) => Seen::FlatOfThreeLeft,
                (4, Left) => Seen::FlatOfFourLeft,
                (4, Up) => Seen::FlatOfFourUp,
                _ => Seen::Square,
            };
            side.when(step.leaving == step.arriving.reversed())
                | Seen::BlockAtWall.when(after_wall)
                | Seen::WormholeIntoBlock.when(after_wormhole)
        }
        Cell::Wormhole(number) => {
            let (rows, columns) =
                (step.place.0.abs_diff(step.exit.0), step.place.1.abs_diff(step.exit.1));
            Seen::FirstWormhole.when(number == 6)
                | Seen::LastWormhole.when(number == 10)
                | Seen::TwinsInRow.when(rows == 0)
                | Seen::TwinsInColumn.when(columns == 0)
                | Seen::TwinsTouch.when(rows + columns == 1)
                | Seen::WormholeInCorner.when(step.place == (0, 0))
                | Seen::WormholeAtWall.when(after_wall)
                | Seen::WormholeIntoWormhole.when(after_wormhole)
        }
    }
}
