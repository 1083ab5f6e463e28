//! The steps as text.

use super::{Excerpt, Moment};
use anstyle::{AnsiColor, Style};
use guseul::marbles::reference::Step;

const COLOURS: [Style; 4] = [
    Style::new().dimmed(),
    AnsiColor::Yellow.on_default(),
    AnsiColor::Cyan.on_default(),
    AnsiColor::Magenta.on_default(),
];
const EMPTIED: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();

pub fn draw(excerpt: &Excerpt, plain: bool, print: &mut dyn FnMut(&str)) {
    if plain {
        let score = excerpt.watch(|moment| print(&numbers(&moment)));
        return print(&format!("{score}\n"));
    }
    print("@ centre   . empty   [x] struck   [*] exploded   [2] changed\n\n");
    let score = excerpt.watch(|moment| print(&picture(&moment)));
    print(&format!("{HEADING}Score: {score}{HEADING:#}\n"));
}

fn numbers(moment: &Moment<'_>) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n";
    let board = moment.grid.board();
    board.chunks(board.len().isqrt()).map(row).collect::<String>() + "\n"
}

fn picture(moment: &Moment<'_>) -> String {
    // Each cell of the line as a symbol, its style, and whether the step touched it.
    let look = |(cell, &before): (u8, &u8)| {
        (['.', '1', '2', '3'][usize::from(cell)], COLOURS[usize::from(cell)], cell != before)
    };
    let mut line: Vec<(char, Style, bool)> =
        moment.grid.line().zip(moment.before).map(look).collect();
    let symbol = if matches!(moment.step, Some(Step::Wave(_))) { '*' } else { 'x' };
    moment.emptied().into_iter().for_each(|index| line[index] = (symbol, EMPTIED, true));

    let size = (moment.spiral.len() + 1).isqrt();
    let mut board = vec![('@', HEADING, false); size * size];
    moment
        .spiral
        .iter()
        .zip(&line)
        .for_each(|((row, column), &cell)| board[row * size + column] = cell);
    let draw = |cells: &[(char, Style, bool)], padding: &str| {
        let cell = |&(symbol, style, touched): &(char, Style, bool)| match touched {
            true => format!("[{style}{symbol}{style:#}]"),
            false => format!("{padding}{style}{symbol}{style:#}{padding}"),
        };
        cells
            .iter()
            .map(cell)
            .collect::<Vec<_>>()
            .join(if padding.is_empty() { " " } else { "" })
            .trim_end()
            .to_owned()
    };
    let rows: String = board.chunks(size).map(|row| format!("  {}\n", draw(row, " "))).collect();
    // A roll or a split changes most of the line, where brackets would only be noise.
    line.iter_mut().for_each(|(symbol, _, touched)| *touched = matches!(symbol, 'x' | '*'));
    let length = line.iter().rposition(|&(symbol, ..)| symbol != '.').map_or(0, |last| last + 1);
    let Moment { chapter, caption, score, .. } = moment;
    let line = if length == 0 { "(empty)".to_owned() } else { draw(&line[..length], "") };
    format!("{HEADING}{chapter}.{HEADING:#} {caption}\n{rows}  line:  {line}\n  score: {score}\n\n")
}
