//! The first board in a trace that the game does not reach.

mod boards;
mod picture;
mod rows;
mod steps;
#[cfg(test)]
mod tests;

use super::{cells_in_all, Excerpt, Kind, Numbering, Stage};
use crate::print::counted;
use crate::replay::{Comparison, View, WrongStep};
use boards::Printed;
use guseul::marbles::Game;
use steps::{differences, distance, Steps};

/// Every step is kept in memory.
const MOST_CELLS: u64 = 50_000_000;

pub enum Finding {
    NoBoard,
    AllRight { boards: usize, last: Stage, ends_the_game: bool },
    Wrong(Wrong),
}

pub struct Wrong {
    numbering: Numbering,
    line_number: usize,
    pub printed: Vec<u8>,
    /// The step that it should have been, and that step's line.
    pub stage: Stage,
    right: Vec<u8>,
    /// The last right board: where it is in the trace, and in the game.
    previous: Option<(usize, Stage)>,
}

pub fn compare(game: &Game, trace: &str) -> Result<Finding, String> {
    let cells = cells_in_all(game);
    if cells > MOST_CELLS {
        return Err(format!(
            "a trace is compared with up to {} over all steps, and this game has {}",
            counted(MOST_CELLS, "cell"),
            indicatif::HumanCount(cells)
        ));
    }
    let steps = Steps::of(Excerpt::of(game, &View::default())?);
    let mut boards = boards::boards(&rows::rows(trace, game.size()), &steps);
    if boards.is_empty() {
        return Ok(Finding::NoBoard);
    }
    let matched = follow(&boards, &steps);
    let last = matched.last().copied().unwrap_or(0);
    if matched.len() == boards.len() {
        let ends_the_game = steps.lines[last..].iter().all(|line| *line == steps.lines[last]);
        return Ok(Finding::AllRight {
            boards: boards.len(),
            last: steps.stages[last],
            ends_the_game,
        });
    }
    let step = intended_step(&boards, &matched, &steps);
    let previous =
        matched.len().checked_sub(1).map(|at| (boards[at].line_number, steps.stages[last]));
    let Printed { line_number, line: printed } = boards.swap_remove(matched.len());
    let (stage, right) = (steps.stages[step], steps.lines[step].to_vec());
    Ok(Finding::Wrong(Wrong {
        numbering: steps.numbering,
        line_number,
        printed,
        stage,
        right,
        previous,
    }))
}

/// The step of each board, up to the first wrong one. A program may skip steps, or print one twice.
///
/// It may also roll late, or cut its line to size late. Such an untidy board counts as right only
/// if a board of the game follows it.
fn follow(boards: &[Printed], steps: &Steps) -> Vec<usize> {
    let (mut matched, mut certain) = (Vec::new(), 0);
    for Printed { line, .. } in boards {
        let start = matched.last().copied().unwrap_or(0);
        if let Some(step) = steps.find(line, start) {
            matched.push(step);
            certain = matched.len();
        } else if steps.find_tidied(line, start).is_some() {
            matched.push(start);
        } else {
            break;
        }
    }
    matched.truncate(certain);
    matched
}

/// The step that the first wrong board was meant to be: the one that the program's habit suggests,
/// unless another is far more alike.
fn intended_step(boards: &[Printed], matched: &[usize], steps: &Steps) -> usize {
    let (line, last) = (&boards[matched.len()].line, steps.lines.len() - 1);
    let start = last.min(matched.last().unwrap_or(&0) + 1);
    let unlikeness = |&step: &usize| {
        (distance(line, &steps.lines[step]), differences(line, &steps.lines[step]).count())
    };
    let nearest = |end: usize| (start..=end).min_by_key(unlikeness).unwrap_or(last);

    let after_start = matched.iter().filter(|&&step| step > 0);
    let prints_each_move = match after_start.clone().count() {
        0 => boards.len() - matched.len() == steps.stages[last].move_number,
        _ => after_start
            .clone()
            .all(|&step| steps.lines[step] == steps.lines[steps.next_split(step)]),
    };
    let habitual = match after_start.clone().next_back() {
        Some(&step) if prints_each_move => steps.next_split(steps.next_split(step) + 1),
        None if prints_each_move => steps.next_split(start),
        _ => nearest(steps.next_split(start)),
    };
    // Few programs get the first board wrong, so it must be the one most alike.
    if matched.is_empty()
        && unlikeness(&0) < unlikeness(&nearest(last))
        && unlikeness(&0).0 <= 1 + line.len() / 8
    {
        return 0;
    }
    let other = nearest(last);
    // On a board with few marbles, a later step is easily alike by chance.
    let slack =
        if steps.stages[other].move_number > steps.stages[habitual].move_number { 4 } else { 1 };
    if 2 * unlikeness(&other).0 + slack < unlikeness(&habitual).0 {
        other
    } else {
        habitual
    }
}

/// A cell as the user printed it, if that was one digit.
pub fn digit(cell: u8) -> char {
    char::from_digit(cell.into(), 10).unwrap_or('?')
}

impl Finding {
    pub fn wrong(&self) -> Option<&Wrong> {
        match self {
            Finding::Wrong(wrong) => Some(wrong),
            _ => None,
        }
    }

    pub fn summary(&self) -> Option<String> {
        match self {
            Finding::NoBoard => None,
            Finding::AllRight { boards, last, ends_the_game } => {
                let all = match boards {
                    1 => "The one printed board is right".to_owned(),
                    _ => format!("All {boards} printed boards are right"),
                };
                Some(match ends_the_game {
                    true => format!("{all}, to the end of the game. If the answer is wrong, check how the score is added up."),
                    false => format!("{all}, up to {last}. No later step was printed."),
                })
            }
            Finding::Wrong(wrong) => {
                let count = differences(&wrong.printed, &wrong.right).count();
                let cells = if count == 1 { "1 cell".to_owned() } else { format!("{count} cells") };
                let step = match wrong.stage.kind {
                    Kind::Start => "the first board".to_owned(),
                    _ => wrong.stage.to_string(),
                };
                Some(format!(
                    "The first wrong board is on line {} of the output: it differs from {step} in {cells}.",
                    wrong.line_number
                ))
            }
        }
    }

    pub fn comparison(&self) -> Comparison {
        match (self.summary().map(crate::messages::Message::verbatim), self.wrong()) {
            (None, _) => Comparison::NothingFound,
            (Some(summary), None) => Comparison::AllRight(summary),
            (Some(summary), Some(wrong)) => {
                Comparison::Wrong(WrongStep { summary, picture: picture::side_by_side(wrong) })
            }
        }
    }
}
