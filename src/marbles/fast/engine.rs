//! One move: strike, explode, split.

use super::super::game::{Game, Move, Rules};
use super::cascade::Cascade;
use super::cascade::Work;
use super::line::Line;
use super::spiral::{self, outermost_target, ray};
use super::split::Kernel;

/// A game in progress, whose buffers serve the next game too.
#[derive(Clone, Debug)]
pub struct Engine {
    kernel: Kernel,
    rules: Rules,
    pub(crate) size: usize,
    pub(crate) line: Line,
    pub(super) cascade: Cascade,
    /// Whether a split wrote the line, so that it has no gap and no run of four.
    pub(crate) tidy: bool,
}

impl Engine {
    /// An engine that has allocated nothing yet.
    pub fn new(kernel: Kernel) -> Engine {
        Engine {
            kernel,
            rules: Rules::Marbles,
            size: 0,
            line: Line::default(),
            cascade: Cascade::default(),
            tidy: false,
        }
    }

    /// Sets up the first board of `game`.
    pub fn start(&mut self, game: &Game) {
        self.rules = game.rules();
        self.size = game.size();
        self.line.reset(self.size * self.size - 1);
        self.line.fill(|line| spiral::unroll(game.size(), game.cells(), line));
        self.cascade.work = Work::default();
        self.tidy = false;
    }

    /// Plays all of `game`: first with a horizon for each move and then, if one was too near, without.
    ///
    /// # Panics
    ///
    /// If a move has no horizon.
    pub fn play_game(&mut self, game: &Game, horizons: &[u32]) -> u64 {
        assert!(horizons.len() >= game.moves().len(), "each move needs a horizon");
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
        let struck = self.strike(next);
        let exploded = self.cascade.explode(&mut self.line);
        if !self.line.sufficed_for(outermost_target(next)) {
            return None;
        }
        self.line.split(self.kernel, horizon as usize);
        self.tidy = true;
        Some(if self.rules == Rules::Tower { exploded + struck } else { exploded })
    }

    /// Strikes, and queues the first wave. Returns the sum of the struck colours.
    #[inline(always)]
    pub(super) fn strike(&mut self, next: Move) -> u64 {
        if self.tidy {
            self.cascade.strike_tidy(&mut self.line, ray(next))
        } else {
            self.cascade.strike_any(&mut self.line, ray(next))
        }
    }

    /// The marbles after a move, from the centre outward.
    pub fn marbles(&self) -> &[u8] {
        self.line.marbles()
    }

    /// The board between two moves, row by row.
    pub fn board(&self) -> Vec<u8> {
        spiral::roll_up(self.size, self.marbles())
    }

    /// What the game's explosions have taken so far.
    pub fn work(&self) -> Work {
        self.cascade.work
    }
}
