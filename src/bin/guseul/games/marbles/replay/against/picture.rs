//! A wrong board beside the right one.

use super::{differences, digit, Wrong};
use crate::messages::message;
use crate::print::{padded, styled, width, BAD, GOOD};
use anstyle::Style;
use itertools::Itertools;
use std::ops::Range;

/// Two boards of this size fit 80 columns. Larger ones are cut around their innermost wrong cell.
const MOST_ROWS: usize = 11;
const MOST_OF_LINE: usize = 20;

pub fn side_by_side(wrong: &Wrong) -> String {
    let Wrong { numbering, printed, right, stage, .. } = wrong;
    let names = [message!("against-yours"), message!("against-right")].map(String::from);
    let sides = [(printed, BAD), (right, GOOD)];
    let at = |line: &[u8], index: usize| line.get(index).copied().unwrap_or(0);
    let cell = |(line, style): (&Vec<u8>, Style), index: Option<usize>| {
        let Some(index) = index else { return " @ ".to_owned() };
        let symbol = if at(line, index) == 0 { '.' } else { digit(at(line, index)) };
        match at(printed, index) == at(right, index) {
            true => format!(" {symbol} "),
            false => styled(style, format!("[{symbol}]")),
        }
    };

    let size = numbering.size;
    let first = differences(printed, right).next().unwrap_or(0);
    // What does not fit the board would come after the top left corner.
    let place =
        numbering.numbers.iter().position(|&number| number as usize == first + 1).unwrap_or(0);
    let [rows, columns] =
        [place / size, place % size].map(|middle| window(middle, MOST_ROWS, size));
    let half = 3 * columns.len();
    // Past 99 only the last two digits fit.
    let ruler: String =
        columns.clone().map(|column| format!("{:>2} ", (column + 1) % 100)).collect();
    let (dim, heading) = (Style::new().dimmed(), message!("against-right-at", step = stage.name()));
    let mut lines = vec![format!("      {}   {heading}", padded(&names[0], half))];
    lines.push(styled(dim, format!("     {ruler}   {}", ruler.trim_end())));
    for row in rows {
        let cells = |side| columns.clone().map(|it| cell(side, numbering.index(row, it))).join("");
        let [yours, rightly] = sides.map(cells);
        lines.push(format!("{} {yours}   {rightly}", styled(dim, format!("{:>4}", row + 1))));
    }

    let length = printed.len().max(right.len());
    let part = window(first, MOST_OF_LINE, length);
    lines.push(message!("against-spiral", first = part.start + 1, last = part.end).into());
    let widest = width(&names[0]).max(width(&names[1]));
    for (name, side) in names.iter().zip(sides) {
        let cells: String = part.clone().map(|index| cell(side, Some(index))).collect();
        lines.push(format!("  {} {cells}", padded(name, widest)));
    }
    let room = size * size - 1;
    if printed.len() > room {
        lines.push(message!("against-long-line", cells = printed.len(), room).into());
    }
    let previous = match wrong.previous {
        Some((line, stage)) => message!("against-before", line, step = stage.name()),
        None => message!("against-none-before"),
    };
    lines.push(previous.into());
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// Up to `most` of `length` indices, around `middle`.
fn window(middle: usize, most: usize, length: usize) -> Range<usize> {
    let start = middle.saturating_sub(most / 2).min(length.saturating_sub(most));
    start..length.min(start + most)
}
