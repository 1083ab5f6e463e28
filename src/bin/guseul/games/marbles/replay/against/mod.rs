//! The first board in a trace that the game does not reach.

mod boards;
#[cfg(test)]
mod faulty;
mod order;
mod picture;
mod rows;
mod steps;
#[cfg(test)]
mod tests;

use super::{cells_in_all, Excerpt, Numbering, Stage, StepKind};
use crate::messages::{message, Message};
use crate::replay::{TraceCheck, View, WrongStep};
use boards::Printed;
use guseul::marbles::Game;
use order::{Progress, Suspect};
use steps::{differences, distance, Steps};

/// Every step is kept in memory.
const MOST_CELLS: u64 = 50_000_000;
/// More steps than this are given as a range.
const MOST_NAMED: usize = 4;

pub enum BoardCheck {
    NoBoard,
    AllRight { boards: usize, last: Stage, ends_the_game: bool },
    Wrong(Wrong),
}

pub struct Wrong {
    numbering: Numbering,
    line_number: usize,
    pub printed: Vec<u8>,
    /// The step that it is shown beside, and that step's line.
    pub stage: Stage,
    right: Vec<u8>,
    /// The names of the steps in which the mistake may be.
    suspects: Vec<Message>,
    /// Whether the board is a split of runs that should have exploded first.
    lacks_wave: bool,
    /// The last right board: where it is in the trace, and in the game.
    previous: Option<(usize, Stage)>,
}

pub fn compare(game: &Game, trace: &str) -> Result<BoardCheck, String> {
    let cells = cells_in_all(game);
    if cells > MOST_CELLS {
        return Err(message!("against-too-large", most = MOST_CELLS, cells).into());
    }
    let steps = Steps::of(Excerpt::of(game, &View::default())?);
    let mut progress = follow(trace, &steps);
    let last = progress.step();
    Ok(match progress.doubtful.take() {
        Some(board) => BoardCheck::Wrong(Wrong::of(board, &progress, steps)),
        None if progress.printed == 0 => BoardCheck::NoBoard,
        None => BoardCheck::AllRight {
            boards: progress.printed,
            last: steps.stages[last],
            ends_the_game: steps.lines[last..].iter().all(|line| *line == steps.lines[last]),
        },
    })
}

fn follow(trace: &str, steps: &Steps) -> Progress {
    let mut progress = Progress::default();
    for batch in rows::batches(trace, steps.numbering.size) {
        for board in boards::boards(&batch, steps) {
            progress.follow(board, steps);
        }
        if progress.is_wrong {
            break;
        }
    }
    progress
}

impl Wrong {
    fn of(Printed { line_number, line }: Printed, progress: &Progress, steps: Steps) -> Wrong {
        let change = progress.next_change(&steps);
        let lacks_wave = progress.last.is_some()
            && steps.stages[change].kind == StepKind::Wave
            && order::is_split_of(&steps.lines[progress.step()], &line, steps.room());
        let suspects = match lacks_wave {
            true => vec![Suspect::Step(change)],
            false => progress.suspects(&line, &steps),
        };

        // Likeness picks only the picture, and only among the boards that this one may stand for.
        let board_of = |suspect: &Suspect| match *suspect {
            Suspect::Step(step) => step,
            Suspect::NoWave(split) => split - 1,
        };
        let latest = if lacks_wave { change } else { progress.latest(&line, &steps) };
        let is_once_a_move = progress.printed <= steps.stages[steps.last()].move_number + 1;
        let is_printed = |&step: &usize| step == 0 || !is_once_a_move;
        let shown = suspects.iter().map(board_of).filter(is_printed).chain([latest]);
        let shown = shown.rev().min_by_key(|&step| {
            (distance(&line, &steps.lines[step]), differences(&line, &steps.lines[step]).count())
        });
        let shown = shown.unwrap_or(latest);

        let name = |suspect: &Suspect| match *suspect {
            Suspect::Step(step) => steps.stages[step].name(),
            Suspect::NoWave(split) => {
                message!("step-no-wave", number = steps.stages[split].move_number)
            }
        };
        Wrong {
            line_number,
            stage: steps.stages[shown],
            right: steps.lines[shown].to_vec(),
            suspects: suspects.iter().map(name).collect(),
            lacks_wave,
            previous: progress.last.map(|(number, step)| (number, steps.stages[step])),
            printed: line,
            numbering: steps.numbering,
        }
    }

    fn summary(&self) -> Message {
        let line = self.line_number.to_string();
        let (first, last) =
            (self.suspects[0].clone(), self.suspects[self.suspects.len() - 1].clone());
        match self.suspects.len() {
            1 if self.lacks_wave => message!("against-no-wave", line, step = first),
            1 => message!("against-one-step", line, step = first),
            2..=MOST_NAMED => {
                let join =
                    |steps, next: &Message| message!("against-or", steps, next = next.clone());
                message!(
                    "against-some-steps",
                    line,
                    steps = self.suspects[1..].iter().fold(first, join)
                )
            }
            _ => message!("against-many-steps", line, first, last),
        }
    }
}

/// A cell as the user printed it, if that was one digit.
pub fn digit(cell: u8) -> char {
    char::from_digit(cell.into(), 10).unwrap_or('?')
}

impl BoardCheck {
    pub fn wrong(&self) -> Option<&Wrong> {
        match self {
            BoardCheck::Wrong(wrong) => Some(wrong),
            _ => None,
        }
    }

    pub fn summary(&self) -> Option<Message> {
        Some(match *self {
            BoardCheck::NoBoard => return None,
            BoardCheck::AllRight { boards, ends_the_game: true, .. } => {
                message!("against-right-to-end", boards)
            }
            BoardCheck::AllRight { boards, last, .. } => {
                message!("against-right-so-far", boards, step = last.name())
            }
            BoardCheck::Wrong(ref wrong) => wrong.summary(),
        })
    }

    pub fn comparison(&self) -> TraceCheck {
        match (self.summary(), self.wrong()) {
            (None, _) => TraceCheck::NothingFound,
            (Some(summary), None) => TraceCheck::AllRight(summary),
            (Some(summary), Some(wrong)) => {
                TraceCheck::Wrong(WrongStep { summary, picture: picture::side_by_side(wrong) })
            }
        }
    }
}
