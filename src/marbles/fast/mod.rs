//! The fast engine: one line of bytes that is never rolled, and a vectorised split.
//!
//! The slow way makes several passes over the grid for each move, and two more for each wave.
//! Three facts remove all but one of them.
//!
//! 1. **The board is a line.** A table unrolls the spiral once, and a formula gives the cells that a
//!    strike hits.
//! 2. **Explosions start only at gaps.** Neighbouring runs differ in colour, so a split never writes
//!    a run longer than three. A run of four can form only where marbles have just left, and a wave
//!    costs a look at each such gap rather than a pass.
//! 3. **Rolling matters only to the run that spans a gap.** So only that run moves: its outer part,
//!    at most three marbles, hops inward. The gaps stay in the line as zeros, and the split skips
//!    them.
//!
//! ```text
//! line     3 1 1 2 2 3 2 2 1 3
//! strike   3 1 1 2 2 . 2 2 1 3
//! hop      3 1 1 2 2 2 2 . 1 3     four 2s: they explode
//! wave     3 1 1 . . . . . 1 3
//! hop      3 1 1 1 . . . . . 3     three 1s: the cascade ends
//! split    1 3 3 1 1 3
//! ```
//!
//! What is left is the split, a run-length encoding, which a [`Kernel`] does up to 64 cells at a
//! time. Only the first move, whose board may have gaps and long runs anywhere, pays for a full scan.

mod cascade;
mod line;
mod spiral;
mod split;

use super::game::{Game, Move, Rules};
use cascade::Cascade;
use line::Line;
#[doc(hidden)]
pub use spiral::ray;
use spiral::Spiral;
pub use split::Kernel;

/// The total score of `game`, on the best kernel that this CPU has.
pub fn score(game: &Game) -> u64 {
    score_with(game, Kernel::best())
}

/// The total score of `game`, on the given kernel.
pub fn score_with(game: &Game, kernel: Kernel) -> u64 {
    let mut engine = Engine::new(kernel);
    engine.start(game);
    game.moves().iter().map(|&next| engine.play(next)).sum()
}

/// A game in progress, whose buffers serve the next game too.
#[doc(hidden)]
#[derive(Debug)]
pub struct Engine {
    kernel: Kernel,
    rules: Rules,
    spiral: Spiral,
    line: Line,
    spare: Line,
    cascade: Cascade,
    /// Whether a split wrote the line, so that it has no gap and no run of four.
    tidy: bool,
}

impl Engine {
    pub fn new(kernel: Kernel) -> Engine {
        Engine {
            kernel,
            rules: Rules::Marbles,
            spiral: Spiral::default(),
            line: Line::default(),
            spare: Line::default(),
            cascade: Cascade::default(),
            tidy: false,
        }
    }

    /// Sets up the first board of `game`.
    pub fn start(&mut self, game: &Game) {
        self.rules = game.rules();
        self.spiral.resize(game.size());
        self.line.reset(self.spiral.capacity());
        self.spare.reset(self.spiral.capacity());
        self.line.fill(self.spiral.unroll(game.cells()));
        self.cascade.waves = 0;
        self.tidy = false;
    }

    /// Plays one move, and returns what it scored.
    #[inline]
    pub fn play(&mut self, next: Move) -> u64 {
        let targets = ray(next);
        let struck = if self.tidy {
            self.cascade.strike_tidy(&mut self.line, targets)
        } else {
            self.cascade.strike_any(&mut self.line, targets)
        };
        let exploded = self.cascade.explode(&mut self.line);
        self.line.split_into(&mut self.spare, self.kernel);
        std::mem::swap(&mut self.line, &mut self.spare);
        self.tidy = true;
        match self.rules {
            Rules::Marbles => exploded,
            Rules::Tower => exploded + struck,
        }
    }

    /// The marbles after a move, from the centre outward.
    pub fn marbles(&self) -> &[u8] {
        self.line.marbles()
    }

    /// The board between two moves, row by row.
    pub fn board(&self) -> Vec<u8> {
        self.spiral.roll_up(self.marbles())
    }

    /// How many waves the game has had so far.
    pub fn waves(&self) -> u64 {
        self.cascade.waves
    }
}
