//! The check: the reference and some engines play one game in lockstep.
//!
//! Comparing only the final score would miss a wrong board that happens not to matter, and would not
//! say which move went wrong. So after every move, each engine must have the reference's board, cell
//! for cell, and its score. An engine may take a quicker way when it is asked for the total alone,
//! so that is compared too.

use crate::marbles::reference::{self, Grid, Step};
use crate::marbles::{Game, Move};
use crate::testing::puzzle::{Checked, Extent};
use crate::testing::{Comparison, Disagreement};

/// An engine that can be compared after every move.
///
/// One value serves many games, so [`Engine::start`] must clear what the last game left.
pub trait Engine {
    /// Sets up the first board of `game`, under its rules.
    fn start(&mut self, game: &Game);

    /// Plays the game's next move, and returns what that move scored.
    fn play(&mut self, next: Move) -> u64;

    /// The N×N board after the last move, row by row, with 0 for an empty cell and for the centre.
    fn board(&self) -> Vec<u8>;

    /// The total score of `game`. Replace this if the engine has a quicker way to a whole game.
    fn score(&mut self, game: &Game) -> u64 {
        self.start(game);
        game.moves().iter().map(|&next| self.play(next)).sum()
    }

    /// What a [`Disagreement`] calls it.
    fn name(&self) -> String {
        "the engine".to_owned()
    }
}

/// Compares each of `engines` with the reference after every move of `game`, and returns its score.
/// The engines share one run of the reference, which takes most of the time.
///
/// # Errors
///
/// At the first cell or score that differs, or if an engine panics.
pub fn check(game: &Game, engines: &mut [impl Engine]) -> Result<u64, Disagreement> {
    Ok(lockstep(game, engines)?.answers[0])
}

/// Compares what `engine` returns for `game` with the reference's score, and returns that.
///
/// # Errors
///
/// If they differ, or if `engine` panics.
pub fn check_score(game: &Game, engine: impl FnOnce(&Game) -> u64) -> Result<u64, Disagreement> {
    let expected = reference::score(game);
    Comparison::of("total score").same(|| engine(game), expected)?;
    Ok(expected)
}

pub(super) fn lockstep(game: &Game, engines: &mut [impl Engine]) -> Result<Checked, Disagreement> {
    let names: Vec<String> = engines.iter().map(Engine::name).collect();
    for (engine, name) in engines.iter_mut().zip(&names) {
        Comparison::of("first board").by(name).run(|| engine.start(game))?;
    }
    let (mut grid, size, mut most_waves) = (Grid::new(game), game.size(), 0);
    for (number, &next) in (1..).zip(game.moves()) {
        let (before, mut waves) = (grid.score(), 0);
        grid.advance(next, &mut |step, _| waves += u64::from(matches!(step, Step::Wave(_))));
        most_waves = waves.max(most_waves);
        let expected = grid.board();
        for (engine, name) in engines.iter_mut().zip(&names) {
            let place = [("move", number)];
            let of = |what| Comparison::of(what).at(&place).by(name);
            let points = of("points").run(|| engine.play(next))?;
            let board = of("board").run(|| engine.board())?;
            of("number of cells").same(|| board.len(), expected.len())?;
            if board != expected {
                let at =
                    board.iter().zip(&expected).take_while(|(own, right)| own == right).count();
                let place = [place[0], ("row", at / size + 1), ("column", at % size + 1)];
                of("cell").at(&place).same(|| board[at], expected[at])?;
            }
            of("points").same(|| points, grid.score() - before)?;
        }
    }
    for (engine, name) in engines.iter_mut().zip(&names) {
        Comparison::of("total score").by(name).same(|| engine.score(game), grid.score())?;
    }
    let mut checked = passed(game, grid.score());
    checked.measures.push(("waves", most_waves));
    Ok(checked)
}

pub(super) fn passed(game: &Game, score: u64) -> Checked {
    let (size, moves) = (game.size() as u64, game.moves().len() as u64);
    let measures = vec![("N", size), ("M", moves), ("score", score)];
    Checked { answers: vec![score], extent: Extent::Whole, measures }
}
