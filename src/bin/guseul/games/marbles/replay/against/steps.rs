//! Every board that a game reaches.

use super::super::{trimmed, Excerpt, Numbering, Stage, StepKind};
use std::collections::HashMap;
use std::rc::Rc;

/// For each line, the indices of the steps that have it, in order.
type Index = HashMap<Rc<[u8]>, Vec<usize>>;

pub struct Steps {
    pub numbering: Numbering,
    pub stages: Vec<Stage>,
    /// Trimmed.
    pub lines: Vec<Rc<[u8]>>,
    index: Index,
}

impl Steps {
    pub fn of(whole: Excerpt) -> Steps {
        let (mut stages, mut lines, mut index) = (Vec::new(), Vec::new(), Index::new());
        whole.watch(|moment| {
            let line: Rc<[u8]> = trimmed(moment.line).into();
            index.entry(line.clone()).or_default().push(lines.len());
            stages.push(moment.stage);
            lines.push(line);
        });
        Steps { numbering: whole.numbering, stages, lines, index }
    }

    /// How many marbles fit the board.
    pub fn room(&self) -> usize {
        self.numbering.numbers.len() - 1
    }

    pub fn last(&self) -> usize {
        self.lines.len() - 1
    }

    pub fn reaches(&self, line: &[u8]) -> bool {
        self.find(line, 0).is_some()
    }

    /// The first step from `start` on that has `line`, which may be printed before it is cut to size.
    pub fn find(&self, line: &[u8], start: usize) -> Option<usize> {
        let steps = self.index.get(trimmed(&line[..line.len().min(self.room())]))?;
        steps.get(steps.partition_point(|&step| step < start)).copied()
    }

    /// As [`Steps::find`], once the gaps of `line` are closed.
    pub fn find_rolled(&self, line: &[u8], start: usize) -> Option<usize> {
        self.find(&line.iter().copied().filter(|&cell| cell != 0).collect::<Vec<_>>(), start)
    }

    /// The lines that a program is likely to print first.
    pub fn early(&self) -> impl Iterator<Item = &[u8]> {
        self.lines.iter().take(64).chain(self.lines.last()).map(|line| &**line)
    }

    /// The first split from `start` on, or else the last step.
    pub fn next_split(&self, start: usize) -> usize {
        let last = self.last();
        (start..last).find(|&step| self.stages[step].kind == StepKind::Split).unwrap_or(last)
    }
}

/// The indices at which two lines differ.
pub fn differences<'a>(one: &'a [u8], other: &'a [u8]) -> impl Iterator<Item = usize> + 'a {
    (0..one.len().max(other.len()))
        .filter(|&at| one.get(at).unwrap_or(&0) != other.get(at).unwrap_or(&0))
}

/// How unlike two lines are. One marble too many shifts all that follow, and still counts as one.
/// So does a tail that was left behind or lost, if enough of the line stands before it.
pub fn distance(one: &[u8], other: &[u8]) -> usize {
    let is_equal = |(one, other): &(&u8, &u8)| one == other;
    let start = one.iter().zip(other).take_while(is_equal).count();
    if start == one.len().min(other.len()) && start >= 6 {
        return usize::from(one.len() != other.len());
    }
    let end =
        one[start..].iter().rev().zip(other[start..].iter().rev()).take_while(is_equal).count();
    let in_place = one.iter().zip(other).filter(is_equal).count();
    one.len().max(other.len()) - in_place.max(start + end)
}
