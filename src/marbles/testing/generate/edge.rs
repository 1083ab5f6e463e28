//! Games whose one long strike lands where a line that was cut at a horizon ends.
//!
//! An engine that splits only the start of the line bets that the splits to come will stretch it. In a
//! random game they do, so the end of what it kept stays far from every strike. Here they hardly do.

use super::super::unrolled::{targets, Unrolled};
use super::lines;
use crate::marbles::{Direction, Game, Move, Rules};
use crate::testing::dice::Dice;

/// The fast engine's bet, and the cells that it splits at a time. They stand here again since a generator
/// must work while that engine is broken. A test sees that the strikes still land on its edge.
const MARGIN: usize = 24;
const BLOCK: usize = 64;

/// Two or three short strikes, the long one, and then short ones.
pub fn at_the_edge(rules: Rules, size: usize, move_count: usize, dice: &mut Dice) -> Game {
    let (rings, capacity) = (size / 2, size * size - 1);
    let line = lines::barely_stretching(capacity, dice);
    let short = |_| Move { direction: dice.pick(&Direction::ALL), reach: dice.pick(&[1, 1, 2]) };
    let mut moves: Vec<Move> = (0..move_count).map(short).collect();
    let opening = dice.pick(&[2, 2, 2, 3]).min(move_count.saturating_sub(1));

    let (mut last_line, mut splits) = (line.clone(), Vec::new());
    for (index, &next) in moves[..opening].iter().enumerate() {
        let calm = settled(&last_line, next);
        // The first move rolls the line. Later ones leave their gaps in it.
        let gaps = if index == 0 { 0 } else { last_line.len() - calm.len() };
        splits.push(Split::of(&calm, gaps));
        let pairs = calm.chunk_by(u8::eq).flat_map(|run| [run.len() as u8, run[0]]);
        last_line = pairs.take(capacity).collect();
    }
    // Half aim just short of the edge. The others hit it, or pass it.
    let short_of_it = dice.pick(&[0, 1, 2, 2, 2, 3, 3, 4, 5, 8]);
    let miss = |&strike: &Move| {
        let target = targets(strike).last().unwrap_or(0);
        let joins =
            |at: usize| last_line.get(at + 1).is_some_and(|&next| next == last_line[at - 1]);
        // Where no marbles meet, the score would not show what lay there.
        2 * kept(&splits, target).abs_diff(target + short_of_it)
            + 3 * usize::from(!joins(target.max(1)))
    };
    let reaches = (1..=rings.min(LONGEST_REACH) as u16).rev();
    let strikes =
        reaches.flat_map(|reach| Direction::ALL.map(|direction| Move { direction, reach }));
    if let Some(long) = moves.get_mut(opening) {
        *long = strikes.min_by_key(miss).expect("a board has a ring");
    }
    Unrolled { rules, size, line, moves }.into_game()
}

/// Further out, the edge is no different.
const LONGEST_REACH: usize = 24;

/// The line when a move's explosions are over.
fn settled(line: &[u8], strike: Move) -> Vec<u8> {
    let mut line = line.to_vec();
    targets(strike).for_each(|target| line.get_mut(target).into_iter().for_each(|cell| *cell = 0));
    line.retain(|&cell| cell != 0);
    while line.chunk_by(u8::eq).any(|run| run.len() >= 4) {
        line = line.chunk_by(u8::eq).filter(|run| run.len() < 4).flatten().copied().collect();
    }
    line
}

/// Where each run of a line starts, its gaps counted.
struct Split(Vec<usize>);

impl Split {
    fn of(line: &[u8], gaps: usize) -> Split {
        let starts = (0..line.len()).filter(|&at| at == 0 || line[at] != line[at - 1]);
        Split(starts.map(|at| at + gaps).collect())
    }

    /// How many marbles it writes of a line that is cut after `length` cells, if it is.
    fn written(&self, length: Option<usize>, horizon: usize) -> usize {
        let last_block =
            self.0.get(horizon / 2).map_or(usize::MAX, |start| (start / BLOCK + 1) * BLOCK);
        let runs =
            self.0.partition_point(|&start| start < last_block.min(length.unwrap_or(usize::MAX)));
        2 * runs.saturating_sub(length.is_some().into())
    }
}

/// How many marbles are kept after `splits`, for a strike at `target`.
fn kept(splits: &[Split], target: usize) -> usize {
    let horizon =
        |later_splits| (0..later_splits).fold(target + MARGIN, |needed, _| needed * 4 / 5 + MARGIN);
    let horizons = (0..splits.len()).rev().map(horizon);
    let after = |length, (split, horizon): (&Split, usize)| Some(split.written(length, horizon));
    splits.iter().zip(horizons).fold(None, after).unwrap_or(0)
}
