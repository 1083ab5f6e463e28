//! The three shapes in which a trace may have a board. All other lines are passed over.
//!
//! ```text
//! 0 0 0    [[0, 0, 0], [1, 0, 1], [1, 2, 1]]    [1, 1, 2, 1, 1]
//! 1 0 1                                          line: 1 1 2 1 1
//! 1 2 1
//! ```

use super::super::{trimmed, Numbering};
use crate::replay::numbered_lines;

/// A cell that holds a number past 9.
pub const OTHER: u8 = 10;

pub struct Printed {
    /// Where it starts in the trace.
    pub line_number: usize,
    /// In spiral order, and trimmed.
    pub line: Vec<u8>,
}

/// Gives each board of `trace` to `found`, in order.
pub fn read(trace: &str, numbering: &Numbering, mut found: impl FnMut(Printed)) {
    let (size, area) = (numbering.size, numbering.size.pow(2));
    let mut found =
        |line_number, line: &[u8]| found(Printed { line_number, line: trimmed(line).to_vec() });
    // The last lines of N numbers, which may yet be a board's rows: where each is, its cells, and whether it is a list.
    let mut rows: Vec<(usize, Vec<u8>, bool)> = Vec::new();
    for (number, text) in numbered_lines(trace).chain([(0, "".into())]) {
        let (text, cells) = (text.trim(), cells(&text));
        let is_list =
            text.starts_with('[') && text.ends_with(']') && text.matches(['[', ']']).count() == 2;
        if let Some(row) = cells.clone().filter(|cells| cells.len() == size) {
            rows.push((number, row, is_list));
            if rows.len() < size {
                continue;
            }
            let board: Vec<u8> = rows.iter().flat_map(|(_, row, _)| row.clone()).collect();
            let (first, line, is_list) = rows.remove(0);
            if !is_marble(board[board.len() / 2]) {
                found(first, &numbering.unroll(&board));
                rows.clear();
            } else if is_list {
                found(first, &line);
            }
            continue;
        }
        rows.drain(..).filter(|row| row.2).for_each(|(number, line, _)| found(number, &line));
        let nested = text.find("[[").and_then(|start| self::cells(&text[start..]));
        let line = text.strip_prefix("line:").and_then(self::cells).or(cells.filter(|_| is_list));
        match (nested, line) {
            (Some(board), _) if board.len() == area => found(number, &numbering.unroll(&board)),
            // The centre may come first.
            (None, Some(line)) if line.len() == area && !is_marble(line[0]) => {
                found(number, &line[1..])
            }
            (None, Some(line)) => found(number, &line),
            _ => {}
        }
    }
}

fn is_marble(cell: u8) -> bool {
    (1..=3).contains(&cell)
}

/// `None` unless `text` has only whole numbers, brackets and commas. A negative number is an empty cell.
fn cells(text: &str) -> Option<Vec<u8>> {
    let words = text.split([' ', '\t', ',', '[', ']']).filter(|word| !word.is_empty());
    words.map(|word| Some(word.parse::<i64>().ok()?.clamp(0, OTHER.into()) as u8)).collect()
}
