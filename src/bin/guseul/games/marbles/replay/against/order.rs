//! Follows printed boards through the game, and says which steps the first wrong one leaves open.
//!
//! The mistake comes after the last right board. How far after depends on how often the program prints.

use super::super::{trimmed, StepKind};
use super::boards::Printed;
use super::steps::Steps;

/// What the boards so far have shown. A program may skip steps, or print one twice.
#[derive(Default)]
pub struct Progress {
    /// How many were printed, and how many of them were right.
    pub printed: usize,
    pub right: usize,
    /// The last right one: its line in the trace, and the first step that has it.
    pub last: Option<(usize, usize)>,
    /// Whether that one was right only when cut to fit the board.
    pub is_uncut: bool,
    /// The most moves between two right boards.
    stride: usize,
    /// Whether the first board was printed, which belongs to no move.
    shows_start: bool,
    /// Whether a board was printed before its roll.
    shows_gaps: bool,
    /// The first board since the last right one. A program may roll late, so it is not wrong yet if it
    /// and those after it only lack a roll.
    pub doubtful: Option<Printed>,
    pub is_wrong: bool,
}

/// A step in which the mistake may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Suspect {
    Step(usize),
    /// The look for runs before this split, which should find none.
    NoWave(usize),
}

impl Progress {
    pub fn step(&self) -> usize {
        self.last.map_or(0, |(_, step)| step)
    }

    pub fn follow(&mut self, board: Printed, steps: &Steps) {
        self.printed += 1;
        if self.is_wrong {
            return;
        }
        let Some(step) = steps.find(&board.line, self.step()) else {
            self.is_wrong = steps.find_rolled(&board.line, self.step()).is_none();
            self.doubtful.get_or_insert(board);
            return;
        };
        let moves = steps.stages[step].move_number - steps.stages[self.step()].move_number;
        self.stride = self.stride.max(moves);
        self.shows_start |= step == 0;
        self.shows_gaps |= step > 0 && board.line.contains(&0);
        self.is_uncut = board.line.len() > steps.room();
        (self.right, self.last, self.doubtful) =
            (self.printed, Some((board.line_number, step)), None);
    }

    /// Whether the program prints at least `boards` for each move. Its trace may end early.
    fn prints_each_move(&self, boards: usize, steps: &Steps) -> bool {
        let needed = |step: usize| {
            boards * steps.stages[step].move_number.max(1) + usize::from(self.shows_start)
        };
        self.printed >= needed(steps.last()) || self.right >= needed(self.next_change(steps))
    }

    /// Whether it prints after the strike or its roll, after explosions, and after the split.
    fn prints_each_stage(&self, steps: &Steps) -> bool {
        self.prints_each_move(3, steps)
    }

    /// The first step after the last right board that should have changed something.
    pub fn next_change(&self, steps: &Steps) -> usize {
        let is_change = |step: &usize| steps.lines[*step] != steps.lines[self.step()];
        (self.step()..steps.last()).find(is_change).unwrap_or(steps.last())
    }

    /// The last step after which the `wrong` board may have been printed.
    pub fn latest(&self, wrong: &[u8], steps: &Steps) -> usize {
        let change = self.next_change(steps);
        let split = steps.next_split(change);
        if self.prints_each_stage(steps) {
            let is_stepwise = self.shows_gaps || wrong.contains(&0);
            return match steps.stages[change].kind {
                _ if is_stepwise => change,
                StepKind::Strike => change + 1,
                // It may print only when all waves are over.
                StepKind::Wave => split - 1,
                _ => change,
            };
        }
        if self.prints_each_move(2, steps) {
            return split;
        }
        let moves = steps.stages[steps.last()].move_number;
        let stride = if self.stride > 0 { self.stride } else { moves.div_ceil(self.printed) };
        let is_mid_move = self.step() > 0 && steps.next_split(self.step()) == split;
        (1..stride + usize::from(is_mid_move)).fold(split, |split, _| steps.next_split(split + 1))
    }

    /// In the order of the game, and never empty.
    pub fn suspects(&self, wrong: &[u8], steps: &Steps) -> Vec<Suspect> {
        let mut suspects = Vec::new();
        if self.last.is_none() {
            suspects.push(Suspect::Step(0));
        }
        if self.is_uncut {
            let splits =
                (0..=self.step()).rfind(|&step| steps.stages[step].kind == StepKind::Split);
            suspects.extend(splits.map(Suspect::Step));
        }
        // A step that should do nothing can go wrong too. All but the split can only take marbles away.
        let may_have_lost =
            !self.prints_each_stage(steps) || has_only_lost(&steps.lines[self.step()], wrong);
        let latest = self.latest(wrong, steps);
        for step in (self.step() + 1).min(latest)..=latest {
            let kind = steps.stages[step].kind;
            if kind == StepKind::Split && may_have_lost {
                suspects.push(Suspect::NoWave(step));
            }
            let changes = step > 0 && steps.lines[step] != steps.lines[step - 1];
            if changes || kind == StepKind::Split || kind == StepKind::Strike && may_have_lost {
                suspects.push(Suspect::Step(step));
            }
        }
        if suspects.is_empty() {
            suspects.push(Suspect::Step(latest));
        }
        suspects
    }
}

/// Whether `after` has the marbles of `before` in their order, but for some.
fn has_only_lost(before: &[u8], after: &[u8]) -> bool {
    let [before, after] = [before, after].map(|line| line.iter().filter(|&&cell| cell != 0));
    let mut rest = before.clone();
    after.clone().count() < before.count() && after.clone().all(|cell| rest.any(|had| had == cell))
}

/// Whether `after` is what a split makes of `before`, with its long runs still there.
pub fn is_split_of(before: &[u8], after: &[u8], room: usize) -> bool {
    let runs = before.chunk_by(|one, other| one == other);
    let pairs = runs.flat_map(|run| [run.len().min(super::rows::OTHER.into()) as u8, run[0]]);
    trimmed(&after[..after.len().min(room)]).iter().copied().eq(pairs.take(room))
}
