//! A shot of pinball, step by step.

mod against;
mod page;
mod terminal;

use crate::messages::{message, Message};
use crate::replay::{picked, way, Print, Replay, View};
use crate::runner::Language;
use guseul::internal::pinball::Cases;
use guseul::pinball::fast::{Engine, Scores};
use guseul::pinball::{reference::Grid, Board, Direction, Shot};
use itertools::Itertools;

pub const REPLAY: Replay<Cases> = Replay {
    draw,
    scene: include_str!("scene.js"),
    page_data: page::data,
    first_wrong_step: against::first_wrong_step,
    print_hint,
};

fn draw(cases: &Cases, view: &View, print: Print<'_>) -> Result<(), String> {
    for (number, board) in chosen(cases, view)? {
        terminal::draw(&Showing::of(number, board, view)?, view, print);
    }
    Ok(())
}

fn print_hint(language: Language) -> Message {
    let statement = match language {
        Language::Python | Language::Unknown => {
            r#"import sys; print("shot", r + 1, c + 1, "UDLR"[d], score, file=sys.stderr)"#
        }
        Language::C | Language::Cpp => {
            r#"fprintf(stderr, "shot %d %d %c %d\n", r + 1, c + 1, "UDLR"[d], score);"#
        }
        Language::Java => {
            r#"System.err.printf("shot %d %d %c %d%n", r + 1, c + 1, "UDLR".charAt(d), score);"#
        }
        Language::JavaScript => r#"console.error("shot", r + 1, c + 1, "UDLR"[d], score);"#,
        Language::Kotlin => r#"System.err.println("shot ${r + 1} ${c + 1} ${"UDLR"[d]} $score")"#,
        Language::Go => r#"fmt.Fprintln(os.Stderr, "shot", r+1, c+1, "UDLR"[d:d+1], score)"#,
        Language::Rust => r#"eprintln!("shot {} {} {} {score}", r + 1, c + 1, &"UDLR"[d..=d]);"#,
    };
    message!("hint-shots", statement)
}

/// The boards to show, with their numbers.
fn chosen<'a>(cases: &'a Cases, view: &View) -> Result<Vec<(usize, &'a Board)>, String> {
    if view.move_number.is_some() || view.line {
        return Err(message!("show-marbles-options").into());
    }
    // A shot belongs to one board.
    let case = view.case.or(view.shot.as_ref().map(|_| 1));
    Ok(picked("--case", case, cases.0.len())?.map(|index| (index + 1, &cases.0[index])).collect())
}

/// One case, and the shot to follow on it.
struct Showing<'a> {
    number: usize,
    board: &'a Board,
    grid: Grid,
    scores: Scores,
    best: u64,
    /// The one that was asked for, or else the first best one.
    shot: Option<Shot>,
    is_best: bool,
}

impl Showing<'_> {
    fn of<'a>(number: usize, board: &'a Board, view: &View) -> Result<Showing<'a>, String> {
        // Picking the shot would take the reference O(N⁴). It follows the one that is picked.
        let (scores, grid) = (Engine::new().every_shot(board), Grid::new(board));
        let best = grid.shots().filter_map(|shot| scores.get(shot)).max().unwrap_or(0);
        let asked_for = view.shot.as_deref().map(shot).transpose()?;
        let shot = asked_for.or_else(|| grid.shots().find(|&shot| scores.get(shot) == Some(best)));
        if let Some(Shot { row, column, .. }) = shot.filter(|&shot| scores.get(shot).is_none()) {
            let (place, size) = (place(row + 1, column + 1), board.size());
            return Err(match row.max(column) >= size {
                true => message!("show-off-board", place, case = number, size).into(),
                false => message!("show-not-empty", place, case = number).into(),
            });
        }
        let is_best = shot.and_then(|shot| scores.get(shot)) == Some(best);
        Ok(Showing { number, board, grid, scores, best, shot, is_best })
    }

    /// Each empty cell in reading order, with the scores of its shots in the order of [`Direction::ALL`].
    fn starts(&self) -> impl Iterator<Item = ((usize, usize), [u64; 4])> + '_ {
        let firsts = self.grid.shots().filter(|shot| shot.direction == Direction::Up);
        firsts.map(|shot| {
            let score = |direction| self.scores.get(Shot { direction, ..shot }).unwrap_or(0);
            ((shot.row, shot.column), Direction::ALL.map(score))
        })
    }

    fn introduction(&self) -> Message {
        let Some(shot) = self.shot else { return message!("shot-none") };
        let (place, way) = (place(shot.row + 1, shot.column + 1), way(shot.direction));
        match self.is_best {
            true => message!("shot-best", place, way, best = self.best.to_string()),
            false => message!("shot-other", place, way, best = self.best.to_string()),
        }
    }
}

/// Both count from 1.
fn place(row: impl ToString, column: impl ToString) -> Message {
    let (row, column) = (row.to_string(), column.to_string());
    message!("shot-place", row, column)
}

/// For what programs read.
fn name(direction: Direction) -> &'static str {
    ["up", "right", "down", "left"][direction as usize]
}

/// As `--shot` takes it.
fn spelled(shot: Shot) -> String {
    format!("{},{},{}", shot.row + 1, shot.column + 1, name(shot.direction))
}

fn direction(word: &str) -> Option<Direction> {
    match word.to_lowercase().as_str() {
        "up" | "u" | "상" | "위" | "위쪽" => Some(Direction::Up),
        "down" | "d" | "하" | "아래" | "아래쪽" => Some(Direction::Down),
        "left" | "l" | "좌" | "왼쪽" => Some(Direction::Left),
        "right" | "r" | "우" | "오른쪽" => Some(Direction::Right),
        _ => None,
    }
}

fn shot(text: &str) -> Result<Shot, String> {
    let parse = || {
        let (row, column, way) = text.split(',').map(str::trim).collect_tuple()?;
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        Some(Shot { row: index(row)?, column: index(column)?, direction: direction(way)? })
    };
    parse().ok_or_else(|| message!("show-bad-shot").into())
}
