//! From lines of any text to rows of cells. Whether a row is part of a board is not known yet.

use crate::replay::numbered_lines;

/// A cell that holds a word, or a number past 9.
pub const OTHER: u8 = 10;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    /// `1 2 3`
    Bare,
    /// `123`
    Packed,
    /// `[1, 2, 3]`
    List,
    /// One of the lists in `[[1, 2], [3, 1]]`.
    Nested,
}

pub struct Row {
    pub line_number: usize,
    /// The words before the cells. With `form`, they tell one print statement from another.
    pub label: String,
    pub form: Form,
    pub cells: Vec<u8>,
}

impl Row {
    /// Whether the two could be rows of one board.
    pub fn is_followed_by(&self, next: &Row) -> bool {
        self.cells.len() == next.cells.len()
            && next.line_number <= self.line_number + 2
            && (next.label == self.label || next.label.is_empty())
    }
}

/// A row takes far more memory than its text, so a long trace is read about this many at a time.
const BATCH_ROWS: usize = 100_000;

/// `size` is N: the middle one of N cells may be any mark. No board is split between two batches.
pub fn batches(trace: &str, size: usize) -> impl Iterator<Item = Vec<Row>> + '_ {
    let mut rows =
        numbered_lines(trace).flat_map(move |(number, text)| rows(&text, number, size)).peekable();
    std::iter::from_fn(move || {
        let (mut batch, mut block) = (Vec::new(), 0);
        while let Some(row) = rows.next() {
            let goes_on = rows.peek().is_some_and(|next| row.is_followed_by(next));
            block = if goes_on { block + 1 } else { 0 };
            // A board has N rows or, with a border, as many as a row has cells.
            let is_between_boards = block % (size * row.cells.len().max(1)) == 0;
            batch.push(row);
            if batch.len() >= BATCH_ROWS && is_between_boards {
                break;
            }
        }
        (!batch.is_empty()).then_some(batch)
    })
}

fn rows(text: &str, line_number: usize, size: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut add = |head: &str, form, cells| {
        let label = head.chars().filter(|letter| letter.is_alphabetic()).collect::<String>();
        rows.push(Row { line_number, label: label.to_lowercase(), form, cells });
    };
    let cells = |text| words(text).map(|word| cell(word).unwrap_or(OTHER)).collect();
    match list(text) {
        Some((head, inside)) if inside.contains(['[', '{', '(']) && !inside.contains("np.") => {
            let lists = inside.split(['[', '{', '(']).skip(1);
            let lists = lists.filter_map(|rest| rest.split([']', '}', ')']).next());
            lists
                .map(cells)
                .filter(|cells| !Vec::is_empty(cells))
                .for_each(|cells| add(head, Form::Nested, cells));
        }
        Some((head, inside)) => add(head, Form::List, cells(inside)),
        None => {
            bare(text, size).into_iter().for_each(|(head, form, cells)| add(&head, form, cells))
        }
    }
    rows
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || ",;|│[](){}'\"".contains(letter))
        // NumPy writes `np.int64(3)`.
        .filter(|word| !word.is_empty() && !word.starts_with("np."))
}

/// Programs mark what has gone with −1 or a sign, and all that counts as empty.
fn cell(word: &str) -> Option<u8> {
    match word.trim_end_matches('.').parse::<i64>() {
        Ok(number) => Some(number.clamp(0, OTHER.into()) as u8),
        Err(_) => [".", "·", "_", "-", "x", "X", "*", "None", "null"].contains(&word).then_some(0),
    }
}

/// What stands before the longest list of a line, and what is in it. A list may end on a later line.
fn list(text: &str) -> Option<(&str, &str)> {
    let (mut depth, mut start, mut spans) = (0, 0, Vec::new());
    for (at, letter) in text.char_indices() {
        match (letter, depth) {
            ('[' | '{', 0) => (depth, start) = (1, at + 1),
            ('[' | '{', _) => depth += 1,
            (']' | '}', 1) => {
                depth = 0;
                spans.push(start..at);
            }
            (']' | '}', 2..) => depth -= 1,
            _ => {}
        }
    }
    spans.extend((depth > 0).then_some(start..text.len()));
    let count = |text| words(text).filter(|word| cell(word).is_some()).count();
    let span = spans.into_iter().rev().max_by_key(|span| count(&text[span.clone()]))?;
    let (head, inside) = (&text[..span.start - 1], &text[span.clone()]);
    // Otherwise the brackets are a tag, as in `[debug] 1 2 3`, or mark a cell, as in `1 [2] 3`.
    let follows_cells = || words(after_label(head)).next().and_then(cell).is_some();
    let stands_alone = || count(&text[span.end..]) == 0 && !follows_cells();
    (count(inside) > 1 || stands_alone()).then_some((head, inside))
}

fn after_label(text: &str) -> &str {
    text.rsplit([':', '=']).next().unwrap_or(text)
}

/// The cells that end a line, and the words before them.
fn bare(text: &str, size: usize) -> Option<(String, Form, Vec<u8>)> {
    let body = after_label(text);
    let words: Vec<&str> = words(body).collect();
    let head = |cells: usize| {
        text[..text.len() - body.len()].to_owned() + &words[..words.len() - cells].concat()
    };
    let read = |words: &[&str]| -> Vec<u8> {
        let centre = words.len().checked_sub(size / 2 + 1).filter(|_| words.len() >= size);
        let cell = |(at, word): (usize, &&str)| {
            cell(word).or((Some(at) == centre && cell(words[at - 1]).is_some()).then_some(OTHER))
        };
        let mut cells: Vec<u8> = words.iter().enumerate().rev().map_while(cell).collect();
        cells.reverse();
        cells
    };
    let (last, cells) = (*words.last()?, read(&words));
    let letters: Vec<&str> = last.split_inclusive(|_| true).collect();
    let is_rule = last.chars().all(|letter| "-_*".contains(letter));
    if cells.len() <= 1 && letters.len() >= 3 && !is_rule {
        let packed = read(&letters);
        if packed.len() == letters.len() {
            return Some((head(1), Form::Packed, packed));
        }
    }
    (!cells.is_empty()).then(|| (head(cells.len()), Form::Bare, cells))
}
