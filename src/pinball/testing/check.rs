//! The check: the reference and some engines play every shot of each board.
//!
//! Comparing only the best score would miss every wrong shot that is not the best. So each shot is
//! compared. An engine may take a quicker way when it is asked for the best alone, so that score is
//! compared too, and the reference replays the shot that is said to make it.
//!
//! The reference needs O(N⁴) steps for all shots of a snake. Given a budget, it plays a sample of
//! them, and the best score must then be the highest that the engine itself gives to any shot.

use crate::pinball::reference::{self, Grid};
use crate::pinball::{Board, Shot};
use crate::testing::puzzle::{Checked, Extent};
use crate::testing::{Comparison, Disagreement};

/// An engine that can be compared on every shot.
///
/// One value serves many boards, so [`Engine::start`] must clear what the last board left.
pub trait Engine {
    /// Sets up `board`.
    fn start(&mut self, board: &Board);

    /// The score of `shot`, which starts on an empty cell of that board.
    fn shoot(&mut self, shot: Shot) -> u64;

    /// The best score on `board` and a shot that makes it, or `(0, None)` if no cell is empty.
    /// Replace this if the engine has a quicker way than trying every shot.
    fn best(&mut self, board: &Board) -> (u64, Option<Shot>) {
        self.start(board);
        let grid = Grid::new(board);
        let scored = grid.shots().map(|shot| (self.shoot(shot), Some(shot)));
        scored.max_by_key(|&(score, _)| score).unwrap_or((0, None))
    }

    /// What a [`Disagreement`] calls it.
    fn name(&self) -> String {
        "the engine".to_owned()
    }
}

/// Compares each of `engines` with the reference on every shot of each board, in order, and returns
/// the best scores. The engines share one run of the reference, which takes most of the time.
///
/// # Errors
///
/// At the first score that differs, or if an engine panics.
pub fn check(boards: &[Board], engines: &mut [impl Engine]) -> Result<Vec<u64>, Disagreement> {
    Ok(check_within(boards, engines, |_| u64::MAX)?.answers)
}

/// Compares what `engine` returns for each board with the reference's best score, and returns those.
///
/// # Errors
///
/// At the first that differs, or if `engine` panics.
pub fn check_score(
    boards: &[Board],
    mut engine: impl FnMut(&Board) -> u64,
) -> Result<Vec<u64>, Disagreement> {
    let check = |(case, board): (usize, &Board)| {
        let expected = reference::best(board).score;
        Comparison::of("best score").at(&[("case", case)]).same(|| engine(board), expected)?;
        Ok(expected)
    };
    (1..).zip(boards).map(check).collect()
}

/// `budget` gives the steps that the reference may take on a board.
pub(super) fn check_within(
    boards: &[Board],
    engines: &mut [impl Engine],
    budget: impl Fn(&Board) -> u64,
) -> Result<Checked, Disagreement> {
    let (mut answers, mut played, mut in_all) = (Vec::new(), 0, 0);
    for (case, board) in (1..).zip(boards) {
        let grid = Grid::new(board);
        let shots = sample(&grid, budget(board));
        let mut best = highest(&shots);
        for engine in engines.iter_mut() {
            best = compare(case, (board, &grid), &shots, engine)?;
        }
        answers.push(best);
        played += shots.iter().filter(|(_, score)| score.is_some()).count();
        in_all += shots.len();
    }
    let mut checked = passed(boards, answers);
    if played < in_all {
        checked.extent = Extent::Shots { played, in_all };
    }
    Ok(checked)
}

/// Every shot in reading order, with the reference's score of those that fit `budget`.
fn sample(grid: &Grid, budget: u64) -> Vec<(Shot, Option<u64>)> {
    /// A prime above any number of shots, so stepping by it visits each once, all over the board.
    const STRIDE: u64 = 2_654_435_761;
    let mut shots: Vec<_> = grid.shots().map(|shot| (shot, None)).collect();
    let (count, mut steps) = (shots.len() as u64, 0);
    for turn in 0..count {
        let (shot, score) = &mut shots[(turn * STRIDE % count) as usize];
        *score = grid.shoot(*shot, |_| steps += 1);
        if steps >= budget {
            break;
        }
    }
    shots
}

fn highest(shots: &[(Shot, Option<u64>)]) -> u64 {
    shots.iter().filter_map(|&(_, score)| score).max().unwrap_or(0)
}

/// Returns the best score.
fn compare(
    case: usize,
    (board, grid): (&Board, &Grid),
    shots: &[(Shot, Option<u64>)],
    engine: &mut impl Engine,
) -> Result<u64, Disagreement> {
    let (name, place) = (&engine.name(), [("case", case)]);
    let of = |what| Comparison::of(what).at(&place).by(name);
    of("board").run(|| engine.start(board))?;

    let mut top: Option<(u64, Shot)> = None;
    for &(shot, expected) in shots {
        let place = place_of(case, shot);
        let comparison = of(SHOTS[shot.direction as usize]).at(&place);
        let score = comparison.run(|| engine.shoot(shot))?;
        comparison.same(|| score, expected.unwrap_or(score))?;
        top = top.filter(|&(highest, _)| highest >= score).or(Some((score, shot)));
    }
    // Even if the sample left that shot out, the best score then comes from the reference.
    let expected = top.and_then(|(_, shot)| grid.shoot(shot, |_| {})).unwrap_or(0);
    if let Some((score, shot)) = top {
        of(SHOTS[shot.direction as usize]).at(&place_of(case, shot)).same(|| score, expected)?;
    }

    let (best, shot) = of("best score").run(|| engine.best(board))?;
    of("best score").same(|| best, expected)?;
    if let Some(shot) = shot {
        let (what, replayed) = (BEST_SHOTS[shot.direction as usize], grid.shoot(shot, |_| {}));
        of(what).at(&place_of(case, shot)).same(|| Some(best), replayed)?;
    } else {
        of("number of shots").same(|| 0, shots.len())?;
    }
    Ok(best)
}

// What a comparison is of, by direction.
const SHOTS: [&str; 4] = ["shot up", "shot right", "shot down", "shot left"];
const BEST_SHOTS: [&str; 4] =
    ["best shot up", "best shot right", "best shot down", "best shot left"];

/// An engine may name any row and column for its best shot.
fn place_of(case: usize, Shot { row, column, .. }: Shot) -> [(&'static str, usize); 3] {
    [("case", case), ("row", row.saturating_add(1)), ("column", column.saturating_add(1))]
}

pub(super) fn passed(boards: &[Board], answers: Vec<u64>) -> Checked {
    let size = boards.iter().map(Board::size).max().unwrap_or(0) as u64;
    let score = answers.iter().copied().max().unwrap_or(0);
    let measures = vec![("N", size), ("T", boards.len() as u64), ("score", score)];
    Checked { answers, extent: Extent::Whole, measures }
}
