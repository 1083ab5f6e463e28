//! Our own fast engine, as the check sees it.

use super::Engine;
use crate::pinball::fast::{self, Scores};
use crate::pinball::{parse, Board, Shot};

/// guseul's fast engine. Pinball has just one.
pub fn fast_engines() -> Vec<FastEngine> {
    vec![FastEngine { engine: fast::Engine::new(), scores: None }]
}

/// One of the [`fast_engines`].
#[derive(Debug)]
pub struct FastEngine {
    engine: fast::Engine,
    scores: Option<Scores>,
}

impl Engine for FastEngine {
    fn start(&mut self, board: &Board) {
        self.scores = Some(self.engine.every_shot(board));
    }

    fn shoot(&mut self, shot: Shot) -> u64 {
        self.scores.as_ref().and_then(|scores| scores.get(shot)).expect("the shot has a score")
    }

    /// It takes the way of `guseul solve`, from the printed board.
    fn best(&mut self, board: &Board) -> (u64, Option<Shot>) {
        let read = parse(format!("1\n{board}")).expect("a board reads back");
        let best = self.engine.best(&read[0]);
        (best.score, best.shot)
    }

    fn name(&self) -> String {
        "fast".to_owned()
    }
}
