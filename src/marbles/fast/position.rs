//! The fast engine, one move at a time.

use super::super::game::{check_reach, Game, Invalid, Move};
use super::engine::Engine;
use super::Kernel;

/// A game in progress on the fast engine, with the same methods as the reference's
/// [`Grid`](crate::marbles::reference::Grid).
///
/// It cannot know the moves to come, so it keeps the whole line. [`score`](super::score) is quicker.
///
/// ```
/// use guseul::marbles::{fast, parse, reference, Rules};
///
/// let game = parse("3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n", Rules::Marbles).unwrap();
/// let (mut position, mut grid) = (fast::Position::new(&game), reference::Grid::new(&game));
/// for &next in game.moves() {
///     assert_eq!(position.play(next), grid.play(next));
///     assert_eq!(position.board(), grid.board());
/// }
/// assert_eq!(position.score(), 4);
/// ```
#[derive(Debug)]
pub struct Position {
    engine: Engine,
    score: u64,
}

impl Position {
    /// The first board of `game`, under its rules. None of its moves has been played.
    pub fn new(game: &Game) -> Position {
        Position::with_kernel(game, Kernel::best())
    }

    /// The same, on the given kernel.
    pub fn with_kernel(game: &Game, kernel: Kernel) -> Position {
        let mut engine = Engine::new(kernel);
        engine.start(game);
        Position { engine, score: 0 }
    }

    /// Plays one move, and returns what it scored.
    ///
    /// # Errors
    ///
    /// If its reach does not fit the board, which then stays as it was.
    pub fn play(&mut self, next: Move) -> Result<u64, Invalid> {
        check_reach(self.engine.size, next.reach.into())?;
        let points = self.engine.play(next);
        self.score += points;
        Ok(points)
    }

    /// The board, row by row.
    pub fn board(&self) -> Vec<u8> {
        self.engine.board()
    }

    /// The score so far.
    pub fn score(&self) -> u64 {
        self.score
    }
}
