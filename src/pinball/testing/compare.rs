//! The reference and the fast engine, shot by shot.

use crate::pinball::reference::{self, Grid};
use crate::pinball::{fast::Engine, Board, Shot};

/// Compares every shot's score and the best, replays the returned shot, and returns the best score.
pub fn compare(board: &Board, engine: &mut Engine) -> Result<u64, String> {
    let grid = Grid::new(board);
    let (best, scores) = (engine.best(board), engine.every_shot(board));
    let mut highest = None;
    for shot in grid.shots() {
        let expected = grid.shoot(shot, |_| {});
        same(|| name(shot), scores.get(shot), expected)?;
        highest = highest.max(expected);
    }
    same(|| "the best score".to_owned(), Some(best.score), highest.or(Some(0)))?;
    let replayed = best.shot.and_then(|shot| reference::score(board, shot));
    same(
        || format!("the returned shot, {}", best.shot.map_or("none".to_owned(), name)),
        best.shot.map(|_| best.score),
        replayed,
    )?;
    same(|| "whether there is a shot".to_owned(), replayed, highest)?;
    Ok(best.score)
}

fn same(
    subject: impl Fn() -> String,
    fast: Option<u64>,
    reference: Option<u64>,
) -> Result<(), String> {
    let show = |score: Option<u64>| score.map_or("nothing".to_owned(), |score| score.to_string());
    if fast == reference {
        return Ok(());
    }
    Err(format!(
        "for {}, the fast engine has {} and the reference {}",
        subject(),
        show(fast),
        show(reference)
    ))
}

fn name(shot: Shot) -> String {
    format!(
        "the shot from row {}, column {}, going {:?}",
        shot.row + 1,
        shot.column + 1,
        shot.direction
    )
    .to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pinball::Direction;

    #[test]
    fn a_difference_names_the_shot() {
        let shot = || name(Shot { row: 0, column: 2, direction: Direction::Left });
        assert_eq!(same(shot, Some(3), Some(3)), Ok(()));
        let expected = "for the shot from row 1, column 3, going left, the fast engine has nothing and the reference 3";
        assert_eq!(same(shot, None, Some(3)).unwrap_err(), expected);
    }
}
