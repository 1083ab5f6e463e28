//! A game in progress that, unlike the engines, can be changed in the middle of a move.

use guseul::internal::marbles::{targets, Unrolled};
use guseul::marbles::{Move, Rules};

#[derive(Clone)]
pub struct PlainGame {
    rules: Rules,
    pub capacity: usize,
    pub marbles: Vec<u8>,
    pub score: u64,
}

impl PlainGame {
    pub fn start(game: &Unrolled) -> PlainGame {
        let capacity = game.size * game.size - 1;
        PlainGame { rules: game.rules, capacity, marbles: game.line.clone(), score: 0 }
    }

    pub fn after(&self, next: Move) -> PlainGame {
        let mut game = self.clone();
        game.strike(next);
        game.settled()
    }

    pub fn without_last_marble(&self) -> Option<PlainGame> {
        let mut shorter = self.clone();
        shorter.marbles.pop().map(|_| shorter)
    }

    pub fn last_marble_scores(&self, next: Move) -> bool {
        self.without_last_marble()
            .is_some_and(|shorter| shorter.after(next).score != self.after(next).score)
    }

    pub fn strike(&mut self, next: Move) {
        for target in targets(next) {
            let struck = self.marbles.get_mut(target).map_or(0, std::mem::take);
            self.score += if self.rules == Rules::Tower { struck.into() } else { 0 };
        }
        self.marbles.retain(|&marble| marble != 0);
    }

    /// One wave. Returns where the gaps were.
    pub fn explode(&mut self) -> Vec<usize> {
        let (mut kept, mut gaps) = (0, Vec::new());
        for run in self.marbles.chunk_by_mut(u8::eq) {
            if run.len() < 4 {
                kept += run.len();
            } else {
                self.score += run.len() as u64 * u64::from(run[0]);
                run.fill(0);
                gaps.push(kept);
            }
        }
        self.marbles.retain(|&marble| marble != 0);
        gaps
    }

    /// The rest of a move, from after its strike.
    pub fn settled(mut self) -> PlainGame {
        loop {
            match self.explode()[..] {
                [] => break,
                [gap] => self.widen(gap),
                _ => {}
            }
        }
        let mut pairs = Vec::with_capacity(self.capacity);
        for run in self.marbles.chunk_by(u8::eq).take(self.capacity / 2) {
            pairs.extend([run.len() as u8, run[0]]);
        }
        PlainGame { marbles: pairs, ..self }
    }

    /// After a wave of one run, the next can only be where that was. So a deep cascade needs no passes.
    fn widen(&mut self, gap: usize) {
        let (mut inner, mut outer) = (gap, gap);
        while let Some(&colour) = self.marbles.get(outer) {
            let inward = self.marbles[..inner].iter().rev().take_while(|&&it| it == colour).count();
            let outward = self.marbles[outer..].iter().take_while(|&&it| it == colour).count();
            if inward + outward < 4 {
                break;
            }
            self.score += (inward + outward) as u64 * u64::from(colour);
            (inner, outer) = (inner - inward, outer + outward);
        }
        self.marbles.drain(inner..outer);
    }
}

/// The game before each of its moves, and after the last.
pub struct Timeline<'a> {
    pub moves: &'a [Move],
    pub states: Vec<PlainGame>,
}

impl Timeline<'_> {
    pub fn of(game: &Unrolled) -> Timeline<'_> {
        let mut states = vec![PlainGame::start(game)];
        for &next in &game.moves {
            states.push(states[states.len() - 1].after(next));
        }
        Timeline { moves: &game.moves, states }
    }

    /// Whether the game would end with another score if it stood so after that many moves.
    pub fn would_differ(&self, mut game: PlainGame, mut played: usize) -> bool {
        // Two games whose lines have become equal score alike from then on.
        while game.marbles != self.states[played].marbles && played < self.moves.len() {
            (game, played) = (game.after(self.moves[played]), played + 1);
        }
        game.score != self.states[played].score
    }

    pub fn last_marble_counts(&self, played: usize) -> bool {
        self.states[played].without_last_marble().is_some_and(|it| self.would_differ(it, played))
    }
}

#[test]
fn it_plays_as_the_reference_does() {
    let source = &mut quickcheck::Gen::from_size_and_seed(15, 2026);
    for _ in 0..500 {
        let game: guseul::marbles::Game = quickcheck::Arbitrary::arbitrary(source);
        let last = Timeline::of(&Unrolled::of(&game)).states.pop().unwrap();
        assert_eq!(last.score, guseul::marbles::reference::score(&game), "{game}");
    }
}
