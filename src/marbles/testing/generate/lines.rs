//! First boards, as lines.

use super::super::unrolled::targets;
use crate::marbles::Move;
use crate::testing::dice::Dice;

/// A colour that differs from both.
fn colour_unlike(one: u8, other: u8, dice: &mut Dice) -> u8 {
    let mut colours = std::iter::repeat_with(|| dice.pick(&[1, 2, 3]));
    colours.find(|&colour| colour != one && colour != other).expect("they never end")
}

fn last(line: &[u8]) -> u8 {
    line.last().copied().unwrap_or(0)
}

/// Runs whose lengths are drawn from `lengths`. None has the colour `unused`.
pub fn runs(length: usize, lengths: &[usize], unused: u8, dice: &mut Dice) -> Vec<u8> {
    let mut line = Vec::new();
    while line.len() < length {
        let colour = colour_unlike(last(&line), unused, dice);
        line.resize(length.min(line.len() + dice.pick(lengths)), colour);
    }
    line
}

/// A full line that its second split hardly stretches, or even shortens. The first split writes each run's
/// length between two colours, and here most lengths equal one of those, which makes few and long runs.
pub fn barely_stretching(length: usize, dice: &mut Dice) -> Vec<u8> {
    let (alike, like_the_one_before) = (dice.within(70..=100), dice.pick(&[50, 80, 100]));
    let mut line = Vec::new();
    while line.len() < length {
        let (before, colour) = (last(&line).max(1), colour_unlike(last(&line), 0, dice));
        let count = match dice.chance(alike) {
            true if dice.chance(like_the_one_before) => before,
            true => colour,
            false => dice.pick(&[1, 2, 3]),
        };
        line.resize(length.min(line.len() + usize::from(count)), colour);
    }
    line
}

pub fn with_gaps(length: usize, dice: &mut Dice) -> Vec<u8> {
    let percent = dice.pick(&[3, 15, 40, 90]);
    let mut line = runs(length, &[1, 2, 3, 4, 6], 0, dice);
    line.iter_mut().filter(|_| dice.chance(percent)).for_each(|cell| *cell = 0);
    line
}

/// After each cell that `first` strikes, the runs before it come again in reverse, for a while. Each
/// such seam starts a cascade, and neighbouring cascades run into each other.
pub fn chain(length: usize, first: Move, dice: &mut Dice) -> Vec<u8> {
    let (unused, persistence) = (dice.pick(&[0, 1, 2, 3]), dice.pick(&[40, 70, 90, 99]));
    let mut targets = targets(first).peekable();
    let (mut line, mut unmatched) = (Vec::new(), Vec::new());
    let mut mirroring = false;
    while line.len() < length {
        if targets.next_if_eq(&line.len()).is_some() {
            let coming = unmatched.last().map_or(0, |&(colour, _)| colour);
            line.push(colour_unlike(last(&line), coming, dice));
            mirroring = dice.chance(85);
            continue;
        }
        let (colour, count) = match unmatched.last() {
            Some(&(colour, count)) if mirroring && colour != last(&line) => {
                unmatched.pop();
                mirroring = dice.chance(persistence);
                (colour, dice.within(4 - count..=3))
            }
            _ => {
                let run = (colour_unlike(last(&line), unused, dice), dice.within(1..=3));
                unmatched.push(run);
                mirroring = false;
                run
            }
        };
        let room = targets.peek().map_or(length, |&target| target.min(length));
        line.resize(room.min(line.len() + count), colour);
    }
    line
}

/// Once the cells that `first` strikes are gone, the line is mirrored around the outermost of them,
/// four marbles to a wave.
pub fn cascade(length: usize, first: Move, dice: &mut Dice) -> Vec<u8> {
    mirrored(length, first, &[1, 2, 2, 3], dice)
}

/// A line that loses its first marble to a strike, and then splits into a [`cascade`] for `second`,
/// whose reach must be even.
///
/// A split writes only lines in which every other cell differs from the one two before it. A line
/// of runs of two is one, also with that strike's targets between the runs.
pub fn late_cascade(length: usize, second: Move, dice: &mut Dice) -> Vec<u8> {
    let split = mirrored(length, second, &[2], dice);
    let runs = split.chunks_exact(2).flat_map(|pair| std::iter::repeat_n(pair[1], pair[0].into()));
    let struck = colour_unlike(split.get(1).copied().unwrap_or(0), 0, dice);
    std::iter::once(struck).chain(runs).collect()
}

/// The runs inside the mirror have lengths from `counts`.
fn mirrored(length: usize, first: Move, counts: &[usize], dice: &mut Dice) -> Vec<u8> {
    let targets: Vec<usize> = targets(first).filter(|&target| target < length).collect();
    let inner_length = targets.last().map_or(0, |last| last + 1 - targets.len());
    let outer_length = length - targets.len() - inner_length;
    let (mut inner, mut outer) = (Vec::new(), Vec::new());
    while inner.len() < inner_length || outer.len() < outer_length {
        let (colour, count) = (colour_unlike(last(&inner), 0, dice), dice.pick(counts));
        inner.resize(inner.len() + count, colour);
        outer.resize(outer.len() + 4 - count, colour);
    }
    let mut survivors =
        inner[..inner_length].iter().rev().chain(&outer[..outer_length]).copied().peekable();
    let mut line = Vec::new();
    for target in targets {
        line.extend(survivors.by_ref().take(target - line.len()));
        line.push(colour_unlike(last(&line), survivors.peek().copied().unwrap_or(0), dice));
    }
    line.extend(survivors);
    line
}
