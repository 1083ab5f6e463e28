//! A shot as text.

use super::{name, place, spelled, way, Showing};
use crate::messages::message;
use crate::print::to_the_right;
use crate::replay::{Print, View};
use anstyle::{AnsiColor, Style};
use guseul::pinball::reference::{Cell, Place, Step};
use guseul::pinball::Direction;
use itertools::Itertools;

const PATH: Style = AnsiColor::Cyan.on_default();
const START: Style = AnsiColor::Green.on_default().bold();
const HOLE: Style = AnsiColor::Magenta.on_default().bold();
const FAINT: Style = Style::new().dimmed();
const HEADING: Style = Style::new().bold();
const SHAPES: [&str; 5] = ["◣", "◤", "◥", "◢", "■"];

pub fn draw(showing: &Showing<'_>, view: &View, print: Print<'_>) {
    if view.labels {
        let what = match showing.shot {
            None => "no empty cell".to_owned(),
            Some(_) if view.every_shot => "every shot: row column direction score".to_owned(),
            Some(shot) => format!("shot {}: row column score", spelled(shot)),
        };
        print(&format!("# case {}, {what}\n", showing.number));
    }
    match (view.every_shot, view.plain) {
        (true, true) => plain_scores(showing, print),
        (true, false) => table_of_scores(showing, print),
        (false, true) => plain_hits(showing, print),
        (false, false) => {
            heading(showing, print);
            picture(showing, print);
            let total = message!("show-total", score = events(showing, print));
            print(&format!("{HEADING}{total}{HEADING:#}\n\n"));
        }
    }
}

fn heading(showing: &Showing<'_>, print: Print<'_>) {
    let chapter = message!("chapter-case", number = showing.number.to_string());
    print(&format!("{HEADING}{chapter}.{HEADING:#} {}\n", showing.introduction()));
}

fn follow(showing: &Showing<'_>, observer: impl FnMut(Step)) -> u64 {
    showing.shot.and_then(|shot| showing.grid.shoot(shot, observer)).unwrap_or(0)
}

fn plain_hits(showing: &Showing<'_>, print: Print<'_>) {
    let score = follow(showing, |Step { place, cell, score, .. }| {
        if matches!(cell, Cell::Block(_) | Cell::Wall) {
            print(&format!("{} {} {score}\n", place.0 + 1, place.1 + 1));
        }
    });
    print(&format!("#{} {score}\n", showing.number));
}

fn plain_scores(showing: &Showing<'_>, print: Print<'_>) {
    for ((row, column), scores) in showing.starts() {
        for (direction, score) in Direction::ALL.into_iter().zip(scores) {
            print(&format!("{} {} {} {score}\n", row + 1, column + 1, name(direction)));
        }
    }
    print(&format!("#{} {}\n", showing.number, showing.best));
}

fn table_of_scores(showing: &Showing<'_>, print: Print<'_>) {
    heading(showing, print);
    if showing.shot.is_some() {
        let place =
            to_the_right(message!("shot-row"), 6) + &to_the_right(message!("shot-column"), 8);
        let ways = Direction::ALL.map(|direction| to_the_right(way(direction), 8) + " ").concat();
        print(&format!("{FAINT}{place}{ways}  {}{FAINT:#}\n", message!("shot-star")));
    }
    for ((row, column), scores) in showing.starts() {
        let scores = scores.map(|score| match score == showing.best {
            true => format!("{START}{score:>8}*{START:#}"),
            false => format!("{score:>8} "),
        });
        print(&format!("{:>6}{:>8}{}\n", row + 1, column + 1, scores.concat().trim_end()));
    }
    print("\n");
}

/// A line for each thing that the ball meets. Returns the score.
pub fn events(showing: &Showing<'_>, print: Print<'_>) -> u64 {
    let (mut arriving, mut ended_in_hole) = (Direction::Up, false);
    let score = follow(showing, |step| {
        (arriving, ended_in_hole) = (step.arriving, step.cell == Cell::BlackHole);
        event(step).iter().for_each(|line| print(line));
    });
    if let Some(shot) = showing.shot.filter(|_| !ended_in_hole) {
        let place = place(shot.row + 1, shot.column + 1);
        let ending = message!("shot-back", place, way = way(arriving));
        print(&format!("{:>7}  {ending}\n", ""));
    }
    score
}

fn event(step: Step) -> Option<String> {
    let [place, exit] = [step.place, step.exit].map(|(row, column)| place(row + 1, column + 1));
    let (from, to) = (way(step.arriving), way(step.leaving));
    let what = match step.cell {
        Cell::Empty => return None,
        Cell::Wall => message!("shot-wall", wall = format!("{:?}", step.arriving), from, to),
        Cell::Block(number) => {
            let (block, shape) = (number as usize, SHAPES[number as usize - 1]);
            message!("shot-block", block, shape, place, from, to)
        }
        Cell::Wormhole(it) => message!("shot-wormhole", number = it as usize, place, exit),
        Cell::BlackHole => message!("shot-black-hole", place),
    };
    let scores = matches!(step.cell, Cell::Wall | Cell::Block(_));
    let score = if scores { step.score.to_string() } else { String::new() };
    Some(format!("{score:>7}  {what}\n"))
}

/// The board, with the ball's path on it.
pub fn picture(showing: &Showing<'_>, print: Print<'_>) {
    // For each cell, a bit for each side that the ball crosses.
    let size = showing.board.size();
    let mut sides = vec![0_u8; size * size];
    let mut cross = |(row, column): Place, side: Direction| {
        if (0..size as i32).contains(&row) && (0..size as i32).contains(&column) {
            sides[row as usize * size + column as usize] |= 1 << side as u8;
        }
    };
    let mut from = showing.shot.map_or((0, 0), |shot| (shot.row as i32, shot.column as i32));
    follow(showing, |step| {
        cross(from, step.arriving);
        cross(step.place, step.arriving.reversed());
        from = step.exit;
    });

    // A cell is three characters wide, so past 99 only the last two digits fit.
    let ruler: String = (1..=size).map(|column| format!("{:>2} ", column % 100)).collect();
    let edge = "───".repeat(size);
    print(&format!("      {FAINT}{}{FAINT:#}\n     ┌{edge}┐\n", ruler.trim_end()));
    for row in 0..size {
        let cells = (0..size).map(|it| cell(showing, (row, it), sides[row * size + it])).join("");
        print(&format!("{FAINT}{:>4}{FAINT:#} │{cells}│\n", row + 1));
    }
    print(&format!("     └{edge}┘\n"));
}

fn cell(showing: &Showing<'_>, (row, column): (usize, usize), sides: u8) -> String {
    let [up, right, down, left] = Direction::ALL.map(|side| sides >> side as u8 & 1 == 1);
    let start = showing.shot.filter(|shot| (shot.row, shot.column) == (row, column));
    let (style, symbol) = match (showing.grid.cell((row as i32, column as i32)), start) {
        (_, Some(shot)) => (START, ["↑", "→", "↓", "←"][shot.direction as usize]),
        (Cell::Block(shape), _) => (Style::new(), SHAPES[shape as usize - 1]),
        (Cell::Wormhole(number), _) => (HOLE, ["6", "7", "8", "9", "10"][number as usize - 6]),
        (Cell::BlackHole, _) => (HOLE, "●"),
        _ if sides == 0 => (FAINT, "·"),
        _ if !(up || down) => (PATH, "─"),
        _ => (PATH, if left || right { "┼" } else { "│" }),
    };
    let arm = |is_crossed| if is_crossed { format!("{PATH}─{PATH:#}") } else { " ".to_owned() };
    let before = if symbol == "10" { String::new() } else { arm(left) };
    format!("{before}{style}{symbol}{style:#}{}", arm(right))
}
