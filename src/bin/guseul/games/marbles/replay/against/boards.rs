//! From rows of cells to boards. Moves, counts and scores look much like short lines of marbles, so
//! the game's own steps help to tell them apart.

use super::super::trimmed;
use super::rows::{Form, Row};
use super::steps::{distance, Steps};
use std::collections::HashMap;

pub struct Printed {
    /// Where it starts in the trace.
    pub line_number: usize,
    /// In spiral order, and trimmed.
    pub line: Vec<u8>,
}

/// In the order of the trace.
pub fn boards(rows: &[Row], steps: &Steps) -> Vec<Printed> {
    let (mut boards, mut loose) = (Vec::new(), Vec::new());
    for block in rows.chunk_by(Row::is_followed_by) {
        match grids(block, steps) {
            Some(grids) => boards.extend(grids),
            None => loose.extend(block.iter().filter(|row| may_be_line(row, rows))),
        }
    }

    let mut statements: HashMap<(&str, Form), Vec<&Row>> = HashMap::new();
    loose
        .into_iter()
        .for_each(|row| statements.entry((&row.label, row.form)).or_default().push(row));
    let mut guesses = Vec::new();
    for rows in statements.into_values() {
        let lines = read_as_lines(&rows, steps);
        if prints_the_line(rows[0], &lines, steps) {
            boards.extend(lines);
        } else if rows[0].form == Form::List && lines.iter().all(|printed| is_tidy(&printed.line)) {
            guesses.extend(lines.iter().any(|printed| !printed.line.is_empty()).then_some(lines));
        }
    }
    // A short line that is wrong from the first print on resembles nothing.
    if boards.is_empty() && guesses.len() == 1 {
        boards = guesses.remove(0);
    }
    boards.sort_by_key(|printed| printed.line_number);
    boards
}

/// The boards in a block of equally long rows, if it is made of boards. They may have a border.
fn grids(block: &[Row], steps: &Steps) -> Option<Vec<Printed>> {
    let (size, width) = (steps.numbering.size, block[0].cells.len());
    let holds_a_board = (size * size - 1..=size * size).contains(&width);
    if width < size || block.len() < size || holds_a_board {
        return None;
    }
    // An array may be larger than the board, and a program may count its rows from 1.
    let height = if block.len() >= width { width } else { size };
    let read = |(skipped, top, left): (usize, usize, usize)| -> Vec<Printed> {
        let board = |rows: &[Row]| {
            let inside = rows[top..top + size].iter().flat_map(|row| &row.cells[left..left + size]);
            let line = steps.numbering.unroll(&inside.copied().collect::<Vec<_>>());
            Printed { line_number: rows[0].line_number, line: trimmed(&line).to_vec() }
        };
        block[skipped..].chunks_exact(height).map(board).collect()
    };
    let has_border = |&(skipped, top, left): &(usize, usize, usize)| {
        let rows = &block[skipped..skipped + height];
        let is_outside = |row, column| {
            !(top..top + size).contains(&row) || !(left..left + size).contains(&column)
        };
        let cells = rows.iter().enumerate().flat_map(|(at, row)| {
            row.cells.iter().enumerate().filter(move |&(column, _)| is_outside(at, column))
        });
        let mut border = cells.map(|(_, cell)| cell);
        border.next().is_none_or(|first| border.all(|cell| cell == first))
    };
    let corners = [(usize::from(height > size), usize::from(width > size)), (0, 0)];
    // Stray rows may stand before the first board.
    let layouts = (0..=block.len() % height)
        .flat_map(|skipped| corners.map(|(top, left)| (skipped, top, left)));
    let reached =
        |boards: &Vec<Printed>| boards.iter().filter(|board| steps.reaches(&board.line)).count();
    let mut boards = layouts.filter(has_border).rev().map(read).max_by_key(reached)?;

    let is_line =
        |row: &Row| [0, 1].iter().any(|&skipped| steps.reaches(trimmed(&row.cells[skipped..])));
    let starts_as_lines = block[0].form != Form::Nested
        && !trimmed(&block[0].cells).is_empty()
        && block[..2].iter().all(is_line);
    if starts_as_lines
        && (width > size || reached(&boards) == 0 && block[size / 2].cells[size / 2] != 0)
    {
        return None;
    }
    // Such as a table of the spiral's numbers.
    boards.retain(|board| 3 * strange_cells(&board.line) <= size * size);
    Some(boards)
}

fn strange_cells(line: &[u8]) -> usize {
    line.iter().filter(|&&cell| cell > 3).count()
}

fn is_tidy(line: &[u8]) -> bool {
    line.iter().all(|cell| (1..=3).contains(cell))
}

fn may_be_line(row: &Row, all: &[Row]) -> bool {
    let is_outermost = || [&all[0], &all[all.len() - 1]].iter().any(|end| std::ptr::eq(*end, row));
    let is_something_else = match row.form {
        Form::Nested => true,
        // A move, or the answer.
        Form::Bare => row.label.is_empty() && row.cells.len() < 3,
        Form::Packed => row.label.is_empty() && is_outermost(),
        Form::List => false,
    };
    !is_something_else && 2 * strange_cells(&row.cells) <= row.cells.len() + 1
}

/// What one print statement wrote: the line as it is, the centre and then the line, or all rows in one.
fn read_as_lines(rows: &[&Row], steps: &Steps) -> Vec<Printed> {
    let area = steps.numbering.numbers.len();
    let read = |reading: &dyn Fn(&[u8]) -> Vec<u8>| -> Vec<Printed> {
        let printed = |row: &&Row| Printed {
            line_number: row.line_number,
            line: trimmed(&reading(&row.cells)).to_vec(),
        };
        rows.iter().map(printed).collect()
    };
    let mut readings = vec![read(&<[u8]>::to_vec)];
    let firsts = || rows.iter().map(|row| row.cells.first());
    let has_centre = firsts().all(|first| {
        first.is_some_and(|&cell| !is_tidy(&[cell])) && first == rows[0].cells.first()
    });
    // As in `print("move", k, *line)`.
    let may_have_count = rows[0].form == Form::Bare
        && rows.len() > 1
        && firsts().is_sorted()
        && firsts().next() != firsts().next_back();
    if has_centre || may_have_count {
        readings.insert(
            usize::from(!has_centre),
            read(&|cells| cells.get(1..).unwrap_or_default().to_vec()),
        );
    }
    if rows.iter().all(|row| row.cells.len() == area) {
        readings.push(read(&|cells| steps.numbering.unroll(cells)));
    }
    let merit = |lines: &Vec<Printed>| {
        let reached = lines.iter().filter(|printed| steps.reaches(&printed.line)).count();
        let nearest = steps.early().map(|step| distance(&lines[0].line, step)).min();
        (reached, std::cmp::Reverse(nearest))
    };
    readings.into_iter().rev().max_by_key(merit).unwrap_or_default()
}

fn prints_the_line(first: &Row, lines: &[Printed], steps: &Steps) -> bool {
    let is_named = ["line", "spiral", "나선"].iter().any(|name| first.label.ends_with(name));
    let is_tally = ["count", "cnt", "score", "ans", "result", "total", "점수", "개수"]
        .iter()
        .any(|name| first.label.contains(name));
    let shortest = if first.form == Form::List { 1 } else { 3 };
    let is_reached =
        |printed: &Printed| printed.line.len() >= shortest && steps.reaches(&printed.line);
    let line = &lines[0].line;
    let resembles = |step: &[u8]| {
        line.len().min(step.len()) >= 4 && 2 * distance(line, step) <= line.len().max(step.len())
    };
    let is_whole = first.form != Form::Packed
        && (0..=1).contains(&steps.numbering.numbers.len().wrapping_sub(first.cells.len()));
    let is_short_tally = is_tally && lines.iter().all(|printed| printed.line.len() <= 4);
    is_named
        || is_whole
        || !is_short_tally && (lines.iter().any(is_reached) || steps.early().any(resembles))
}
