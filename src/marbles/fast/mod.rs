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
//! time, and only as far out as the moves to come can reach. Only the first move, whose board may have
//! gaps and long runs anywhere, pays for a full scan.

mod cascade;
mod horizon;
mod line;
mod spiral;
mod split;

use super::game::{Game, Move, Rules};
use cascade::Cascade;
#[doc(hidden)]
pub use horizon::horizons;
use line::Line;
#[doc(hidden)]
pub use spiral::ray;
use spiral::{outermost_target, Spiral};
pub use split::Kernel;

/// The total score of `game`, on the best kernel that this CPU has.
pub fn score(game: &Game) -> u64 {
    score_with(game, Kernel::best())
}

/// The total score of `game`, on the given kernel.
pub fn score_with(game: &Game, kernel: Kernel) -> u64 {
    Engine::new(kernel).play_game(game, &horizons(game.moves()))
}

/// A game in progress, whose buffers serve the next game too.
#[doc(hidden)]
#[derive(Debug)]
pub struct Engine {
    kernel: Kernel,
    rules: Rules,
    spiral: Spiral,
    line: Line,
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
            cascade: Cascade::default(),
            tidy: false,
        }
    }

    /// Sets up the first board of `game`.
    pub fn start(&mut self, game: &Game) {
        self.rules = game.rules();
        self.spiral.resize(game.size());
        self.line.reset(self.spiral.capacity());
        self.line.fill(self.spiral.unroll(game.cells()));
        self.cascade.waves = 0;
        self.tidy = false;
    }

    /// Plays all of `game`: first with a horizon for each move and then, if one was too near, without.
    pub fn play_game(&mut self, game: &Game, horizons: &[u32]) -> u64 {
        self.start(game);
        let moves = game.moves().iter().zip(horizons);
        let score: Option<u64> =
            moves.map(|(&next, &horizon)| self.play_within(next, horizon)).sum();
        score.unwrap_or_else(|| {
            self.start(game);
            game.moves().iter().map(|&next| self.play(next)).sum()
        })
    }

    /// Plays one move of a game that has had no horizon, and returns what it scored.
    pub fn play(&mut self, next: Move) -> u64 {
        self.play_within(next, u32::MAX).expect("a whole line suffices for any move")
    }

    /// Plays one move, splitting only as far as `horizon`. Returns what it scored, or `None` if an
    /// earlier horizon was too near for it.
    #[inline]
    pub fn play_within(&mut self, next: Move, horizon: u32) -> Option<u64> {
        let targets = ray(next);
        let struck = if self.tidy {
            self.cascade.strike_tidy(&mut self.line, targets)
        } else {
            self.cascade.strike_any(&mut self.line, targets)
        };
        let exploded = self.cascade.explode(&mut self.line);
        if !self.line.sufficed_for(outermost_target(next)) {
            return None;
        }
        self.line.split(self.kernel, horizon as usize);
        self.tidy = true;
        Some(match self.rules {
            Rules::Marbles => exploded,
            Rules::Tower => exploded + struck,
        })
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
