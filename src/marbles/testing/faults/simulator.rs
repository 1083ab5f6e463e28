//! A contestant's simulation on a line, with one mistake switched on.
//!
//! It cannot hang: waves are bounded by the number of marbles, and the line by [`LONGEST`] boards.

use super::super::unrolled::{targets, Unrolled};
use super::super::Engine;
use super::Mistake::{self, *};
use crate::marbles::{Direction, Game, Move, Rules};
use std::ops::Range;

const LONGEST: usize = 4;

pub struct Faulty {
    mistake: Mistake,
    rules: Rules,
    size: usize,
    capacity: usize,
    /// Wider than a byte, since a run that failed to explode leaves its length as a colour.
    line: Vec<usize>,
    /// What has been scored since the last move.
    score: usize,
}

impl Engine for Faulty {
    fn start(&mut self, game: &Game) {
        let (size, board) = (game.size(), game.cells().len() - 1);
        let capacity = match self.mistake {
            OneCellTooMany => board + 1,
            OnePairTooMany => board + 2,
            OnePairShort => board - 2,
            NothingDropped => board * LONGEST,
            ShortSpiral => board - (size - 1),
            _ => board,
        };
        let line = Unrolled::of(game).line.into_iter().map(usize::from).collect();
        *self = Faulty { rules: game.rules(), size, capacity, line, ..Faulty::new(self.mistake) };
        match self.mistake {
            ShortSpiral => self.line.truncate(capacity),
            RollBeforeStrike => self.roll(),
            StopAtGap => {
                self.line.truncate(self.line.iter().take_while(|&&cell| cell != 0).count())
            }
            ExplodeBeforeStrike if !self.line.contains(&0) => self.explode(),
            _ => {}
        }
    }

    fn play(&mut self, next: Move) -> u64 {
        self.strike(next);
        self.explode();
        self.split();
        std::mem::take(&mut self.score) as u64
    }

    fn board(&self) -> Vec<u8> {
        let line = self.line.iter().map(|&cell| cell.min(255) as u8).collect();
        Unrolled { rules: self.rules, size: self.size, line, moves: Vec::new() }.cells()
    }

    fn score(&mut self, game: &Game) -> u64 {
        self.start(game);
        game.moves().iter().map(|&next| self.play(next)).sum::<u64>() + self.score as u64
    }
}

impl Faulty {
    pub(super) fn new(mistake: Mistake) -> Faulty {
        Faulty { mistake, rules: Rules::Marbles, size: 3, capacity: 0, line: Vec::new(), score: 0 }
    }

    pub(super) fn trace(mut self, game: &Game) -> String {
        self.start(game);
        let line_after = |&next: &Move| {
            self.play(next);
            format!("line: {:?}\n", self.line)
        };
        game.moves().iter().map(line_after).collect()
    }

    fn strike(&mut self, Move { direction, reach }: Move) {
        let direction = match direction {
            Direction::Up if self.mistake == UpAndDownSwapped => Direction::Down,
            Direction::Down if self.mistake == UpAndDownSwapped => Direction::Up,
            Direction::Left if self.mistake == LeftAndRightSwapped => Direction::Right,
            Direction::Right if self.mistake == LeftAndRightSwapped => Direction::Left,
            _ => direction,
        };
        let reach = reach - u16::from(self.mistake == ReachOneShort);
        let scores = (self.rules == Rules::Tower) != (self.mistake == OtherGamesScoring);
        let mut missed = 0;
        for (removed, target) in targets(Move { direction, reach }).enumerate() {
            let shift = if self.mistake == ShiftingStrike { removed } else { 0 };
            let struck = self.line.get_mut(target + shift).map_or(0, std::mem::take);
            missed += usize::from(struck == 0);
            self.score += if scores { struck } else { 0 };
        }
        if self.mistake == LastCellNeverRolls {
            self.line.truncate(self.capacity - 1);
        }
        self.roll();
        if self.mistake == StrikePastTheEnd {
            self.line.truncate(self.line.len().saturating_sub(missed));
        }
    }

    fn roll(&mut self) {
        self.line.retain(|&cell| cell != 0);
    }

    fn explode(&mut self) {
        let most_waves = match self.mistake {
            OneWave => 1,
            TwoWaves => 2,
            _ => self.line.len(),
        };
        let enough = 4 + usize::from(self.mistake == FiveExplode)
            - usize::from(self.mistake == ThreeExplode);
        for _ in 0..most_waves {
            let end = self.line.len();
            let mut long: Vec<Range<usize>> =
                self.runs().filter(|run| run.len() >= enough).collect();
            match self.mistake {
                OneRunAtATime => long.truncate(1),
                OutermostRunFirst => long = long.pop().into_iter().collect(),
                LastRunNeverExplodes => long.retain(|run| run.end < end),
                RunAtTheTail => long.iter_mut().for_each(|run| run.end = run.end.min(end - 1)),
                OnlyFourExplode => long.iter_mut().for_each(|run| run.end = run.start + 4),
                _ => {}
            }
            if long.is_empty() {
                return;
            }
            for at in long.into_iter().flatten() {
                let colour = std::mem::take(&mut self.line[at]);
                self.score += if self.mistake == ScoreByCount { 1 } else { colour };
            }
            self.roll();
        }
    }

    fn split(&mut self) {
        let mut pairs = Vec::new();
        for run in self.runs() {
            let (length, colour) = (run.len(), self.line[run.start]);
            match (self.mistake, run.end == self.line.len(), length) {
                (LastRunNotSplit, true, _) | (LoneMarbleNotSplit, true, 1) => {}
                (ColourBeforeLength, ..) => pairs.extend([colour, length]),
                _ => pairs.extend([length, colour]),
            }
        }
        pairs.truncate(self.capacity);
        if self.mistake == StaleTail {
            pairs.extend(self.line.iter().skip(pairs.len()));
        }
        self.line = pairs;
    }

    fn runs(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        self.line.chunk_by(|one, other| one == other).scan(0, |start, run| {
            *start += run.len();
            Some(*start - run.len()..*start)
        })
    }
}
