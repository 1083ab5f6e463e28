//! A game with its first board as a line, which is how generators and shrinkers think of it.

use crate::marbles::fast::{engine::Engine, Kernel};
use crate::marbles::{reference::spiral, Direction, Game, Move, Rules};

#[derive(Clone, Debug)]
pub struct Unrolled {
    pub rules: Rules,
    pub size: usize,
    /// From the centre outward. Cells past its end are empty, and what does not fit is dropped.
    pub line: Vec<u8>,
    pub moves: Vec<Move>,
}

impl Unrolled {
    /// The line ends on the outermost marble.
    pub fn of(game: &Game) -> Unrolled {
        let size = game.size();
        let mut line: Vec<u8> =
            spiral(size).iter().map(|(row, column)| game.cells()[row * size + column]).collect();
        line.truncate(line.iter().rposition(|&cell| cell != 0).map_or(0, |last| last + 1));
        Unrolled { rules: game.rules(), size, line, moves: game.moves().to_vec() }
    }

    pub fn has_gap(&self) -> bool {
        self.line.contains(&0)
    }

    pub fn has_long_run(&self) -> bool {
        self.line.windows(4).any(|four| four[0] != 0 && four == [four[0]; 4])
    }

    /// The board, row by row.
    pub fn cells(&self) -> Vec<u8> {
        let mut cells = vec![0; self.size * self.size];
        for ((row, column), &marble) in spiral(self.size).into_iter().zip(&self.line) {
            cells[row * self.size + column] = marble;
        }
        cells
    }

    /// Reaches that are too long for the board are cut to fit.
    pub fn into_game(mut self) -> Game {
        for next in &mut self.moves {
            next.reach = next.reach.min(self.size as u16 / 2);
        }
        Game::new(self.rules, self.size, self.cells(), self.moves)
            .expect("the size and the colours are valid")
    }
}

/// The fast engine once it has played the first `count` moves of `game`, and what they scored.
pub fn engine_after(game: &Game, count: usize) -> (Engine, u64) {
    let mut engine = Engine::new(Kernel::best());
    engine.start(game);
    let score = game.moves()[..count].iter().map(|&next| engine.play(next)).sum();
    (engine, score)
}

/// The cells of the line that a strike hits, innermost first. Generators and shrinkers must work while
/// the fast engine is broken, so they do not ask it.
pub fn targets(Move { direction, reach }: Move) -> impl Iterator<Item = usize> {
    let sides_before = match direction {
        Direction::Left => 0,
        Direction::Down => 1,
        Direction::Right => 2,
        Direction::Up => 3,
    };
    let inner_cells = |ring: usize| (2 * ring - 1).pow(2) - 1;
    (1..=usize::from(reach)).map(move |ring| inner_cells(ring) + 2 * ring * sides_before + ring - 1)
}
