//! A shot of pinball, step by step.

mod page;
mod terminal;

use crate::replay::{picked, Replay, View};
use guseul::internal::pinball::{Cases, Pinball};
use guseul::pinball::{fast::Engine, reference::Grid, Board, Direction, Shot};

impl Replay for Pinball {
    const SCENE: &'static str = include_str!("scene.js");

    fn draw(self, cases: &Cases, view: &View, print: &mut dyn FnMut(&str)) -> Result<(), String> {
        for (number, board) in chosen(cases, view)? {
            terminal::draw(&Showing::of(number, board, view)?, view.plain, print);
        }
        Ok(())
    }

    fn page_data(self, cases: &Cases, view: &View) -> Result<serde_json::Value, String> {
        page::data(&chosen(cases, view)?, view)
    }
}

/// The boards to show, with their numbers.
fn chosen<'a>(cases: &'a Cases, view: &View) -> Result<Vec<(usize, &'a Board)>, String> {
    if view.move_number.is_some() {
        return Err("--move is for marbles and tower; pinball has --case and --shot".to_owned());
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
    /// The best score from each cell, row by row; `None` where no shot starts.
    heat: Vec<Option<u64>>,
    best: u64,
    /// The one that was asked for, or else the first best one.
    shot: Option<Shot>,
    is_best: bool,
}

impl Showing<'_> {
    fn of<'a>(number: usize, board: &'a Board, view: &View) -> Result<Showing<'a>, String> {
        // Picking the shot would take the reference O(N⁴). It follows the one that is picked.
        let (scores, grid, size) =
            (Engine::new().every_shot(board), Grid::new(board), board.size());
        let best_from = |at: usize| {
            Direction::ALL
                .map(|direction| scores.get(Shot { row: at / size, column: at % size, direction }))
                .into_iter()
                .max()
                .flatten()
        };
        let heat: Vec<Option<u64>> = (0..size * size).map(best_from).collect();
        let best = heat.iter().flatten().copied().max().unwrap_or(0);
        let asked_for = view.shot.as_deref().map(shot).transpose()?;
        let shot = asked_for.or_else(|| grid.shots().find(|&shot| scores.get(shot) == Some(best)));
        if let Some(Shot { row, column, .. }) = shot.filter(|&shot| scores.get(shot).is_none()) {
            let problem = if row.max(column) >= size {
                format!("off the board, which has N={size}")
            } else {
                "not empty".to_owned()
            };
            return Err(format!(
                "no shot starts at row {}, column {} of case {number}: it is {problem}",
                row + 1,
                column + 1
            ));
        }
        let is_best = shot.and_then(|shot| scores.get(shot)) == Some(best);
        Ok(Showing { number, board, grid, heat, best, shot, is_best })
    }

    fn introduction(&self) -> String {
        let Some(shot) = self.shot else {
            return "The board has no empty cell, so its answer is 0.".to_owned();
        };
        let start = format!(
            "starts at row {}, column {}, going {}",
            shot.row + 1,
            shot.column + 1,
            name(shot.direction)
        );
        match self.is_best {
            true => format!("A best shot {start}, and scores {}.", self.best),
            false => format!("This shot {start}. The best on this board scores {}.", self.best),
        }
    }
}

fn name(direction: Direction) -> &'static str {
    ["up", "right", "down", "left"][direction as usize]
}

fn shot(text: &str) -> Result<Shot, String> {
    let parse = || {
        let [row, column, direction] = text.split(',').map(str::trim).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let direction = match direction.to_lowercase().as_str() {
            "up" | "u" => Direction::Up,
            "down" | "d" => Direction::Down,
            "left" | "l" => Direction::Left,
            "right" | "r" => Direction::Right,
            _ => return None,
        };
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        Some(Shot { row: index(row)?, column: index(column)?, direction })
    };
    parse().ok_or_else(|| "--shot takes a row and a column, counted from 1, and up, down, left or right: for example 2,5,left".to_owned())
}
