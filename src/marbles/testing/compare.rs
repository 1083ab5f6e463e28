//! The reference and every kernel, in lockstep.

use crate::marbles::fast::{engine::Engine, horizon::horizons, Kernel};
use crate::marbles::{reference::Grid, Game};
use crate::testing::puzzle::Disagreement;

/// An engine for each kernel that this CPU has.
#[derive(Debug)]
pub struct Engines(Vec<(Kernel, Engine)>);

impl Default for Engines {
    fn default() -> Engines {
        Engines(Kernel::available().map(|kernel| (kernel, Engine::new(kernel))).collect())
    }
}

/// Compares the score and the whole board after every move, and returns the total.
pub fn compare(game: &Game, Engines(engines): &mut Engines) -> Result<u64, Disagreement> {
    let (mut grid, mut history) = (Grid::new(game), Vec::new());
    engines.iter_mut().for_each(|(_, engine)| engine.start(game));
    for (index, &next) in game.moves().iter().enumerate() {
        let before = grid.score();
        grid.play(next).expect("a game's moves are valid");
        let expected = grid.board();
        if index < SNAPSHOT_MOVES {
            history.push((grid.score() - before, grid.line().take(SNAPSHOT_CELLS).collect()));
        }
        for (kernel, engine) in engines.iter_mut() {
            let score = before + engine.play(next);
            if let Some(difference) =
                difference(game.size(), (score, &engine.board()), (grid.score(), &expected))
            {
                return Err(Disagreement(format!(
                    "after move {}, {} has {difference}",
                    index + 1,
                    kernel.name()
                )));
            }
        }
    }
    engines.iter_mut().try_for_each(|(kernel, engine)| {
        compare_within_horizons(game, engine, &history)
            .map_err(|why| Disagreement(format!("{} {why}", kernel.name())))
    })?;
    Ok(grid.score())
}

/// What the reference scored in one move, and the start of the line that it left.
type Snapshot = (u64, Vec<u8>);

/// How much of each line is kept for [`compare_within_horizons`], and of how many moves.
const SNAPSHOT_CELLS: usize = 2400;
const SNAPSHOT_MOVES: usize = 1000;

/// Real horizons are almost never too near, so this also tries reckless ones. Under any horizons,
/// whatever the engine vouches for must be right.
fn compare_within_horizons(
    game: &Game,
    engine: &mut Engine,
    history: &[Snapshot],
) -> Result<(), String> {
    for divisor in [1, 2, 16] {
        let horizons: Vec<u32> =
            horizons(game.moves()).iter().take(history.len()).map(|far| far / divisor).collect();
        engine.start(game);
        for (index, ((&next, &horizon), (points, line))) in
            game.moves().iter().zip(&horizons).zip(history).enumerate()
        {
            let Some(scored) = engine.play_within(next, horizon) else { break };
            if scored != *points
                || engine.marbles().iter().zip(line).any(|(one, other)| one != other)
            {
                return Err(format!(
                    "parts from the reference in move {}, with a horizon of {horizon}",
                    index + 1
                ));
            }
        }
        if history.len() == game.moves().len()
            && engine.play_game(game, &horizons)
                != history.iter().map(|(points, _)| points).sum::<u64>()
        {
            return Err(format!("gets another total with the horizons {horizons:?}"));
        }
    }
    Ok(())
}

fn difference(size: usize, fast: (u64, &[u8]), reference: (u64, &[u8])) -> Option<String> {
    if fast == reference {
        return None;
    }
    Some(match fast.1.iter().zip(reference.1).position(|(one, other)| one != other) {
        Some(at) => {
            let (row, column) = (at / size + 1, at % size + 1);
            format!(
                "{} at row {row}, column {column}, where the reference has {}",
                fast.1[at], reference.1[at]
            )
        }
        None => format!("a score of {}, where the reference has {}", fast.0, reference.0),
    })
}

#[cfg(test)]
mod tests {
    use super::difference;

    #[test]
    fn a_difference_names_the_cell_or_the_score() {
        let board = [0, 0, 0, 1, 0, 2, 1, 2, 1];
        let other = [0, 0, 0, 1, 0, 3, 1, 2, 1];
        assert_eq!(difference(3, (4, &board), (4, &board)), None);
        let cell = "3 at row 2, column 3, where the reference has 2";
        assert_eq!(difference(3, (4, &other), (4, &board)).unwrap(), cell);
        let score = "a score of 5, where the reference has 4";
        assert_eq!(difference(3, (5, &board), (4, &board)).unwrap(), score);
    }
}
