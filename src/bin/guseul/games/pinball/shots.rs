//! What happens to a ball, read off the reference's steps.

use crate::games::features::{of, ways_with, Features, Purpose, Scope};
use guseul::internal::pinball::LARGEST;
use guseul::pinball::reference::{Cell, Grid, Place, Step};
use guseul::pinball::{fast::Scores, Board, Shot};

/// With more best shots than this, they hardly have anything rare in common.
const MOST_BEST_SHOTS: usize = 12;
/// These three are in the order of `Direction::ALL`.
const WAYS: [&str; 4] = ["up", "right", "down", "left"];
const WALLS: [&str; 4] = ["wall-top", "wall-right", "wall-bottom", "wall-left"];
const FROM: [&str; 4] = ["from-below", "from-left", "from-above", "from-right"];
const THINGS: [&str; 4] = ["wall", "block", "wormhole", "black-hole"];
const AFTER_WORMHOLE: [&str; 4] =
    ["WormholeIntoWall", "WormholeIntoBlock", "WormholeIntoWormhole", "WormholeIntoBlackHole"];
pub const SIDES: [&str; 7] =
    ["first-row", "last-column", "last-row", "first-column", "near-edges", "far-edges", "edges"];

pub fn note(all: &mut Features, board: &Board, best: u64, scores: &Scores, purpose: Purpose) {
    let (grid, size) = (Grid::new(board), board.size());
    let is_best = |shot: &Shot| scores.get(*shot) == Some(best);
    let best_shots = grid.shots().filter(is_best).count();
    all.note("OneBestShot", best_shots == 1);
    if purpose == Purpose::Situations && best_shots > MOST_BEST_SHOTS {
        return;
    }
    // For each cell and the wall around them, a bit for each way in which an earlier shot has left it.
    let mut left = vec![0_u8; (size + 2).pow(2)];
    let index = |(row, column): Place| (row + 1) as usize * (size + 2) + (column + 1) as usize;
    let (mut common, mut steps) = (None::<Features>, Vec::new());
    for shot in grid.shots().filter(|shot| purpose != Purpose::Situations || is_best(shot)) {
        steps.clear();
        grid.shoot(shot, |step| steps.push(step));
        let mut own = Features::default();
        on_shot(&mut own, size, shot, &steps);
        on_path(&mut own, shot, &steps);
        for (at, step) in steps.iter().enumerate().filter(|(_, step)| step.cell != Cell::Empty) {
            on_step(&mut own, size, step, at.checked_sub(1).map(|before| steps[before].cell));
        }
        let start = left[index((shot.row as i32, shot.column as i32))];
        own.note("StartsOnOldPath", start >> shot.direction as u8 & 1 == 1);
        own.note("StartsOnOldCell", start != 0);
        let is_old = |step: &Step| left[index(step.place)] >> step.leaving as u8 & 1 == 1;
        own.note("JoinsOldPath", steps.iter().any(is_old));
        steps.iter().for_each(|step| left[index(step.place)] |= 1 << step.leaving as u8);

        all.note_all(Scope::AnyShot, &own);
        if is_best(&shot) {
            all.note_all(Scope::OneBestShot, &own);
            common.get_or_insert_with(|| own.clone()).keep_common(&own);
        }
    }
    all.note_all(Scope::Usual, &common.unwrap_or_default());
}

/// The [`SIDES`] that `place` is on.
pub fn sides((row, column): Place, size: usize) -> impl Iterator<Item = &'static str> {
    let edge = size as i32 - 1;
    let (near, far) = (row.min(column) == 0, row.max(column) == edge);
    let is_on = [row == 0, column == edge, row == edge, column == 0, near, far, near || far];
    SIDES.into_iter().zip(is_on).filter_map(|(side, is_on)| is_on.then_some(side))
}

/// Its index among the [`THINGS`].
fn thing(cell: Cell) -> Option<usize> {
    match cell {
        Cell::Empty => None,
        Cell::Wall => Some(0),
        Cell::Block(_) => Some(1),
        Cell::Wormhole(_) => Some(2),
        Cell::BlackHole => Some(3),
    }
}

fn is_wormhole(step: &Step) -> bool {
    matches!(step.cell, Cell::Wormhole(_))
}

/// How it starts and ends.
fn on_shot(own: &mut Features, size: usize, shot: Shot, steps: &[Step]) {
    let (first, last, start) =
        (steps[0], steps[steps.len() - 1], (shot.row as i32, shot.column as i32));
    let way = WAYS[shot.direction as usize];
    own.note(of("Starts").word(way), true);
    ways_with(way).skip(1).for_each(|ways| own.note(of("StartsEither").word(ways), true));
    sides(start, size).for_each(|side| own.note(of("StartsIn").word(side), true));
    let places = steps.iter().filter(|step| step.cell != Cell::Wall).map(|step| step.place);
    for side in places.chain([start]).flat_map(|place| sides(place, size)) {
        own.note(of("Visits").word(side), true);
    }
    own.note("FirstCell", start == (0, 0));
    own.note("LastCell", shot.row.min(shot.column) == size - 1);
    own.note("LargestLastRow", shot.row == LARGEST - 1);
    own.note("LargestLastColumn", shot.column == LARGEST - 1);
    if let Some(thing) = thing(first.cell) {
        own.note("FacesAnything", true);
        own.note(["FacesWall", "FacesBlock", "FacesWormhole", "FacesBlackHole"][thing], true);
    }
    own.count("Steps", steps.len());
    own.note("LongerThanBoard", steps.len() > size * size);
    own.note("LongerThanTwoBoards", steps.len() > 2 * size * size);
    own.note("ThousandSteps", steps.len() > 1_000);
    own.note("LongestShot", steps.len() > 15_000);
    if last.cell != Cell::Empty {
        return;
    }
    let (looped, head_on) =
        (last.arriving == shot.direction, last.arriving == shot.direction.reversed());
    own.note("ComesHome", true);
    own.note(if head_on { "EndsHeadOn" } else { "EndsOtherWay" }, true);
    own.note(if looped { "EndsRoundLoop" } else { "EndsTurned" }, true);
    own.note("EndsSideways", !looped && !head_on);
    own.note("LoopsThroughWormhole", looped && steps.iter().any(is_wormhole));
    own.note("HomeAtOnce", steps.len() == 2);
    if let Some(thing) = thing(steps[steps.len() - 2].cell) {
        own.note(of("HomeFrom").word(THINGS[thing]), true);
    }
}

/// What it meets after what, and where it comes twice.
fn on_path(own: &mut Features, shot: Shot, steps: &[Step]) {
    let on_the_way = &steps[..steps.len() - 1];
    own.note("PassesStartRow", on_the_way.iter().any(|step| step.place.0 == shot.row as i32));
    own.note("PassesStartColumn", on_the_way.iter().any(|step| step.place.1 == shot.column as i32));
    let (mut counts, mut score, mut wormhole) = ([0; 4], 0, None);
    for step in steps {
        let Some(thing) = thing(step.cell) else { continue };
        counts[thing] += 1;
        own.note(of("MeetsTwice").word(THINGS[thing]), counts[thing] > 1);
        own.note(of("ScoresThenMeets").word(THINGS[thing]), score > 0);
        own.note("WormholeThenScores", step.score > score && wormhole.is_some());
        if is_wormhole(step) {
            own.note("TwoWormholes", wormhole.is_some_and(|last| last != step.cell));
            own.count("WormholesTaken", counts[thing]);
            wormhole = Some(step.cell);
        }
        score = step.score;
    }
    let mut by_place: Vec<&Step> = on_the_way.iter().collect();
    by_place.sort_unstable_by_key(|step| (step.place, step.arriving as u8 % 2));
    for pair in by_place.windows(2).filter(|pair| pair[0].place == pair[1].place) {
        let is_across = pair[0].arriving as u8 % 2 != pair[1].arriving as u8 % 2;
        own.note("WormholeTwice", is_across && is_wormhole(pair[0]));
        match thing(pair[0].cell) {
            Some(thing) => own.note(of("ComesAgainTo").word(THINGS[thing]), true),
            None => own.note("CrossesItself", is_across),
        }
    }
}

/// Of a step onto something.
fn on_step(own: &mut Features, size: usize, step: &Step, before: Option<Cell>) {
    let (way, is_flat) = (step.arriving as usize, step.leaving == step.arriving.reversed());
    own.note("Bounces", is_flat);
    let events = match step.cell {
        Cell::Block(shape) => {
            let shape = shape as usize;
            own.note(of("HitsBlock").number(shape), true);
            own.note(of("HitsBlockFrom").number(shape).word(FROM[way]), true);
            own.note("BouncesOffBlock", is_flat);
            if shape < 5 {
                own.note("HitsTriangle", true);
                own.note(if is_flat { "HitsAnyFlat" } else { "HitsAnySlope" }, true);
                own.note(of(if is_flat { "HitsFlat" } else { "HitsSlope" }).number(shape), true);
            }
            Some(("HitsAnyBlock", "BlockMoving", "BlockIn"))
        }
        Cell::Wormhole(number) => {
            own.note(of("TakesWormhole").number(number as usize), true);
            on_wormhole(own, size, step);
            Some(("TakesAnyWormhole", "WormholeMoving", "WormholeIn"))
        }
        Cell::BlackHole => Some(("EndsInBlackHole", "BlackHoleMoving", "BlackHoleIn")),
        Cell::Wall | Cell::Empty => {
            own.note("HitsWall", true);
            own.note(of("HitsWallAt").word(WALLS[way]), true);
            None
        }
    };
    if let Some((meets, moving, lying)) = events {
        own.note(meets, true);
        own.note(of(moving).word(WAYS[way]), true);
        sides(step.place, size).for_each(|side| own.note(of(lying).word(side), true));
    }
    let (Some(earlier), Some(met)) = (before.and_then(thing), thing(step.cell)) else { return };
    own.note(of("MeetsAfter").word(THINGS[earlier]), true);
    match (before, step.cell) {
        (Some(Cell::Wall), Cell::Block(_)) => own.note("BlockAtWall", true),
        (Some(Cell::Wall), _) => own.note("WormholeAtWall", is_wormhole(step)),
        (Some(Cell::Block(_)), _) => own.note(of("BlockInto").word(THINGS[met]), true),
        _ => own.note(AFTER_WORMHOLE[met], true),
    }
}

fn on_wormhole(own: &mut Features, size: usize, &Step { place, exit, .. }: &Step) {
    let (rows, columns) = (place.0.abs_diff(exit.0), place.1.abs_diff(exit.1));
    own.note("TwinsInLine", rows == 0 || columns == 0);
    own.note("TwinsInRow", rows == 0);
    own.note("TwinsInColumn", columns == 0);
    own.note("TwinsTouch", rows + columns == 1);
    own.note(if place < exit { "FromFirstTwin" } else { "FromSecondTwin" }, true);
    own.note("WormholeInCorner", place == (0, 0));
    own.note("TwinInCorner", place.min(exit) == (0, 0));
    own.note("LargestFarWormhole", place.0.max(place.1) == LARGEST as i32 - 1);
    sides(exit, size).for_each(|side| own.note(of("ComesOutIn").word(side), true));
    for side in sides(place, size).chain(sides(exit, size)) {
        own.note(of("TwinIn").word(side), true);
    }
}
