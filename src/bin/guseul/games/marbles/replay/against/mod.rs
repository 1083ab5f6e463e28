//! The first board in a trace that the game does not reach. A program may leave steps out, or print one twice.

mod picture;
mod shapes;
#[cfg(test)]
mod tests;

use super::{cells_in_all, trimmed, Excerpt, Numbering, Stage, StepKind};
use crate::messages::{message, Message};
use crate::replay::{TraceCheck, View, WrongStep};
use guseul::marbles::Game;
use shapes::Printed;

/// Every step is kept in memory.
const MOST_CELLS: u64 = 50_000_000;

pub struct BoardCheck {
    pub summary: Message,
    pub wrong: Option<Wrong>,
}

pub struct Wrong {
    numbering: Numbering,
    pub printed: Vec<u8>,
    /// The step that it is shown beside, and that step's line.
    pub(super) stage: Stage,
    right: Vec<u8>,
    /// The last right board: where it is in the trace, and in the game.
    previous: Option<(usize, Stage)>,
}

/// What the boards so far have shown.
#[derive(Default)]
struct Follower {
    stages: Vec<Stage>,
    lines: Vec<Vec<u8>>,
    room: usize,
    boards: usize,
    /// The last right one, and the first step that has it.
    last: Option<Printed>,
    step: usize,
    /// Whether a board was printed between a strike and its split, and whether one was before its roll.
    prints_steps: bool,
    prints_gaps: bool,
    /// The first step that changed the marbles, and was left out.
    left_out: Option<usize>,
    /// The first board since the last right one. A program may roll late, so it is not wrong yet if it
    /// and those after it only lack a roll.
    doubtful: Option<Printed>,
    is_wrong: bool,
}

pub fn first_wrong_step(game: &Game, trace: &str) -> Result<TraceCheck, String> {
    Ok(match compare(game, trace)? {
        None => TraceCheck::NothingFound,
        Some(BoardCheck { summary, wrong: None }) => TraceCheck::AllRight(summary),
        Some(BoardCheck { summary, wrong: Some(wrong) }) => {
            TraceCheck::Wrong(WrongStep { summary, picture: picture::side_by_side(&wrong) })
        }
    })
}

/// `None` if the trace has no board.
pub fn compare(game: &Game, trace: &str) -> Result<Option<BoardCheck>, String> {
    let cells = cells_in_all(game);
    if cells > MOST_CELLS {
        return Err(message!("against-too-large", most = MOST_CELLS, cells).into());
    }
    let whole = Excerpt::of(game, &View::default())?;
    let mut follower = Follower { room: game.cells().len() - 1, ..Follower::default() };
    whole.watch(|moment| {
        follower.stages.push(moment.stage);
        follower.lines.push(trimmed(moment.line).to_vec());
    });
    shapes::read(trace, &whole.numbering, |board| follower.follow(board));
    let wrong = follower.doubtful.take().map(|board| follower.blame(board, whole.numbering));
    let right = || BoardCheck { summary: follower.all_right(), wrong: None };
    Ok(wrong.or_else(|| (follower.boards > 0).then(right)))
}

fn marbles(line: &[u8]) -> Vec<u8> {
    line.iter().copied().filter(|&cell| cell != 0).collect()
}

impl Follower {
    /// The first step from `start` on that `is_wanted`, or else the last.
    fn next(&self, start: usize, is_wanted: impl Fn(usize) -> bool) -> usize {
        (start..self.lines.len()).find(|&step| is_wanted(step)).unwrap_or(self.lines.len() - 1)
    }

    fn next_change(&self) -> usize {
        self.next(self.step, |step| self.lines[step] != self.lines[self.step])
    }

    fn next_split(&self, start: usize) -> usize {
        self.next(start, |step| self.stages[step].kind == StepKind::Split)
    }

    /// The last step that the next board can be of, if the program prints its steps. It may print only when
    /// all waves are over, or only after a roll.
    fn end_of_next_stage(&self) -> usize {
        let change = self.next_change();
        match self.stages[change].kind {
            StepKind::Strike => change + 1,
            StepKind::Wave => self.next_split(change) - 1,
            _ => change,
        }
    }

    /// A line may be printed before it is cut to size. Many games end empty, so that proves nothing.
    fn find(&self, line: &[u8]) -> Option<usize> {
        let is_next_or_wrong = line.is_empty() && self.prints_steps;
        let last = if is_next_or_wrong { self.end_of_next_stage() } else { self.lines.len() - 1 };
        let line = trimmed(&line[..line.len().min(self.room)]);
        (self.step..=last).find(|&step| self.lines[step] == line)
    }

    fn follow(&mut self, board: Printed) {
        if self.is_wrong {
            return;
        }
        self.boards += 1;
        let Some(step) = self.find(&board.line) else {
            self.is_wrong = self.find(&marbles(&board.line)).is_none();
            self.doubtful.get_or_insert(board);
            return;
        };
        let ends = [self.step, step].map(|end| marbles(&self.lines[end]));
        let is_other = |&between: &usize| !ends.contains(&marbles(&self.lines[between]));
        self.left_out = self.left_out.or((self.step..step).find(is_other));
        let Stage { kind, waves, .. } = self.stages[step];
        self.prints_steps |= matches!(kind, StepKind::Strike | StepKind::Roll)
            && waves == 0
            && self.lines[step] != self.lines[self.next_split(step)];
        self.prints_gaps |= step > 0 && board.line.contains(&0);
        (self.step, self.last, self.doubtful) = (step, Some(board), None);
    }

    fn all_right(&self) -> Message {
        let boards = self.boards;
        match self.left_out {
            _ if self.lines[self.next_change()] != self.lines[self.step] => {
                message!("against-right-so-far", boards, step = self.stages[self.step].name())
            }
            Some(step) => message!("against-left-out", step = self.stages[step].name()),
            None => message!("against-right-to-end", boards),
        }
    }

    fn blame(&self, board: Printed, numbering: Numbering) -> BoardCheck {
        let (Printed { line_number: line, line: printed }, change) = (board, self.next_change());
        let is_exact = self.prints_gaps || printed.contains(&0);
        let last = match self.prints_steps {
            true if is_exact => change,
            true => self.end_of_next_stage(),
            false => self.next_split(change),
        };
        let (first, latest) = (self.first_suspect(&printed), self.stages[last].name());
        let summary = match self.prints_steps {
            false => message!("against-open", line, first),
            true if first == latest => message!("against-one-step", line, step = first),
            true => message!("against-some-steps", line, first, last = latest),
        };
        let earliest = if self.last.is_some() { change } else { 0 };
        let shown =
            (earliest..=last).min_by_key(|&step| differences(&printed, &self.lines[step]).count());
        let (stage, right) =
            shown.map(|it| (self.stages[it], self.lines[it].clone())).expect("there is a step");
        let previous = self.last.as_ref().map(|board| (board.line_number, self.stages[self.step]));
        BoardCheck { summary, wrong: Some(Wrong { numbering, printed, stage, right, previous }) }
    }

    /// A step that should change nothing can go wrong too, by taking marbles away.
    fn first_suspect(&self, printed: &[u8]) -> Message {
        let change = self.next_change();
        let may_have_lost =
            !self.prints_steps || marbles(printed).len() < marbles(&self.lines[self.step]).len();
        let strike = self.next(self.step + 1, |step| self.stages[step].kind == StepKind::Strike);
        match &self.last {
            None => self.stages[0].name(),
            Some(uncut) if uncut.line.len() > self.room => self.stages[self.step].name(),
            _ if may_have_lost && strike < change => self.stages[strike].name(),
            _ if may_have_lost && self.stages[change].kind == StepKind::Split => {
                message!("step-no-wave", number = self.stages[change].move_number)
            }
            _ => self.stages[change].name(),
        }
    }
}

/// The indices at which two lines differ.
fn differences<'a>(one: &'a [u8], other: &'a [u8]) -> impl Iterator<Item = usize> + 'a {
    (0..one.len().max(other.len()))
        .filter(|&at| one.get(at).unwrap_or(&0) != other.get(at).unwrap_or(&0))
}

/// A cell as the user printed it, if that was one digit.
pub fn digit(cell: u8) -> char {
    char::from_digit(cell.into(), 10).unwrap_or('?')
}
