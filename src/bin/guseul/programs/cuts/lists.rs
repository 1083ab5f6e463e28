//! What a number in an input may announce: so many rows, so many columns, or both.

use super::{number, Sheet};
use std::ops::Range;

/// A line with more tokens than this is no header.
const LONGEST_HEADER: usize = 6;
const MOST_COUNTS: usize = 24;

#[derive(Clone, PartialEq)]
pub struct List {
    /// The line and the token of each count that announces it.
    counts: Vec<(usize, usize)>,
    pub length: usize,
    /// The line on which each item starts, and that after the last.
    rows: Vec<usize>,
    /// The lines whose tokens or letters are its items.
    columns: Vec<usize>,
    /// Whether its items are the rest of the count's own line.
    is_inline: bool,
    /// Whether its columns are counted from the right, so that a square can lose any corner.
    is_mirrored: bool,
}

pub fn find(table: &Sheet) -> Vec<List> {
    let mut lists: Vec<List> = Vec::new();
    for (line, token, length) in counts(table).take(MOST_COUNTS) {
        let plain = List {
            counts: vec![(line, token)],
            length,
            rows: vec![],
            columns: vec![],
            is_inline: false,
            is_mirrored: false,
        };
        let is_as_wide = |&other: &usize| width(&table[other]) == length;
        let below = line + 1..table.len();
        // All that are as wide; or the first stretch of them, since other cases may follow; or the first.
        let all: Vec<usize> = below.clone().filter(is_as_wide).collect();
        let first: Vec<usize> =
            below.skip_while(|it| !is_as_wide(it)).take_while(is_as_wide).collect();
        let mut found = Vec::new();
        for rows in rows(table, line, length) {
            let square: Vec<usize> = (rows[0]..rows[rows.len() - 1]).filter(is_as_wide).collect();
            if square.len() == length {
                // One count serves for both ways, or two that are equal do.
                let twins =
                    (0..table[line].len()).filter(|&it| table[line][it] == table[line][token]);
                let both = List { rows: rows.clone(), columns: square, ..plain.clone() };
                found.push(List {
                    counts: twins.map(|twin| (line, twin)).collect(),
                    ..both.clone()
                });
                found.extend([both.clone(), List { is_mirrored: true, ..both }]);
            }
            found.push(List { rows, ..plain.clone() });
        }
        for columns in [first.clone(), all, first.into_iter().take(1).collect()] {
            found.extend((!columns.is_empty()).then(|| List { columns, ..plain.clone() }));
        }
        if table[line].len() == token + 1 + length {
            found.push(List { is_inline: true, ..plain.clone() });
        }
        // It may count things that others only refer to, as the vertices of a graph.
        found.push(plain);
        for list in found {
            if !lists.contains(&list) {
                lists.push(list);
            }
        }
    }
    lists
}

/// The line, the token and the value of each number that may be a count.
fn counts(table: &Sheet) -> impl Iterator<Item = (usize, usize, usize)> + '_ {
    let stands_out = move |line: usize| {
        let is_alike =
            |other: Option<&Vec<String>>| other.is_some_and(|it| width(it) == width(&table[line]));
        line < 3 || !is_alike(table.get(line - 1)) || !is_alike(table.get(line + 1))
    };
    let places = table.iter().enumerate().flat_map(move |(line, tokens)| {
        let is_header = tokens.len() <= LONGEST_HEADER && stands_out(line);
        let counts_the_rest =
            tokens.first().and_then(|it| number(it)) == Some(tokens.len() as i64 - 1);
        (0..if is_header { tokens.len() } else { usize::from(counts_the_rest) })
            .map(move |it| (line, it))
    });
    places.filter_map(|(line, token)| {
        let length = usize::try_from(number(&table[line][token])?).ok()?;
        (length > 0).then_some((line, token, length))
    })
}

/// Each way in which `length` items of whole lines may follow the header on `line`.
fn rows(table: &Sheet, line: usize, length: usize) -> Vec<Vec<usize>> {
    if length > table.len() {
        return Vec::new();
    }
    let value =
        |line: usize, token: usize| usize::try_from(number(table.get(line)?.get(token)?)?).ok();
    let mut ways = Vec::new();

    // A line for each item, or for each but one, as in a tree. Other lists of the header may come first.
    let others = (0..table[line].len()).filter_map(|token| value(line, token));
    let skipped =
        [0, 1, 2].into_iter().chain(others.flat_map(|other| [other, other - other.min(1)]));
    for start in
        skipped.map(|skipped| skipped.saturating_add(line + 1)).filter(|&it| it < table.len())
    {
        for end in [start + length, start + length - 1].into_iter().filter(|&it| it > start) {
            let is_whole =
                end == table.len() || end < table.len() && table[end].len() != table[end - 1].len();
            let is_next = start == line + 1 && end == start + length && end <= table.len();
            if is_whole || is_next {
                ways.push((start..=end).collect());
            }
        }
    }
    // Cases, which fill the rest of the input. Each has a header, as many lines as that says, and a few more.
    for (token, more) in
        [None, Some(0), Some(1)].into_iter().flat_map(|it| (0..4).map(move |more| (it, more)))
    {
        let next = |&start: &usize| {
            let said = token.map_or(Some(0), |token| value(start, token))?;
            (start < table.len()).then_some(start.saturating_add(said).saturating_add(more))
        };
        let starts: Vec<usize> =
            std::iter::successors(Some(line + 1), next).take(length + 1).collect();
        if starts.len() == length + 1 && starts[length] == table.len() {
            ways.push(starts);
        }
    }
    ways
}

impl List {
    /// `table` without those items. Then the same again, if other numbers could be naming the items.
    pub fn without(&self, table: &Sheet, stretch: Range<usize>) -> Vec<Sheet> {
        let (mut cut, left) = (table.clone(), self.length - stretch.len());
        for &(line, token) in &self.counts {
            cut[line][token] = left.to_string();
        }
        let (line, token) = self.counts[0];
        if self.is_inline {
            cut[line].drain(token + 1 + stretch.start..token + 1 + stretch.end);
        }
        let mirrored = self.length - stretch.end..self.length - stretch.start;
        for &line in &self.columns {
            cut_across(&mut cut[line], if self.is_mirrored { &mirrored } else { &stretch }.clone());
            rank_if_permutation(&table[line], &mut cut[line]);
        }
        if !self.rows.is_empty() {
            // A tree has a line fewer than its count, so the stretch moves up.
            let excess = stretch.end.saturating_sub(self.rows.len() - 1);
            let Some(start) = stretch.start.checked_sub(excess) else { return Vec::new() };
            cut.drain(self.rows[start]..self.rows[stretch.end - excess]);
        }
        let renumbered = self.renumbered(cut.clone(), stretch);
        if renumbered == cut {
            vec![cut]
        } else {
            vec![cut, renumbered]
        }
    }

    /// Numbers that name later items move down, and those that name a cut item name its neighbour.
    fn renumbered(&self, mut table: Sheet, stretch: Range<usize>) -> Sheet {
        let (header, end) = (self.counts[0].0, self.length as i64);
        let (start, width) = (stretch.start as i64, stretch.len() as i64);
        let is_listed = |line: usize| self.rows.is_empty() && self.columns.contains(&line);
        for (line, tokens) in table.iter_mut().enumerate().skip(header) {
            let is_count = line > header && tokens.len() == 1 && line < header + 3;
            for (index, token) in tokens.iter_mut().enumerate() {
                let is_fixed = is_count || is_listed(line) || self.counts.contains(&(line, index));
                match number(token) {
                    Some(value) if is_fixed || value <= start || value > end => {}
                    // A header may have a bound that must stay within the count, or another count.
                    Some(value) if line == header && value <= end - width => {}
                    Some(value) => *token = (value - width).max(start.max(1)).to_string(),
                    None => {}
                }
            }
        }
        table
    }
}

/// How many tokens a line has or, if it is one word, how many letters.
pub fn width(tokens: &[String]) -> usize {
    match tokens {
        [word] => word.chars().count(),
        _ => tokens.len(),
    }
}

pub fn cut_across(tokens: &mut Vec<String>, stretch: Range<usize>) {
    match &mut tokens[..] {
        [word] => {
            let letters = word.chars().enumerate().filter(|(at, _)| !stretch.contains(at));
            *word = letters.map(|(_, letter)| letter).collect();
        }
        _ => drop(tokens.drain(stretch)),
    }
}

/// What is left of 1 to N in some order becomes 1 to its own length, in the same order.
fn rank_if_permutation(before: &[String], after: &mut [String]) {
    let sorted = |tokens: &[String]| {
        let mut values: Vec<Option<i64>> = tokens.iter().map(|token| number(token)).collect();
        values.sort_unstable();
        values
    };
    if sorted(before).into_iter().eq((1..=before.len() as i64).map(Some)) {
        let values = sorted(after);
        for token in after {
            *token = (values.partition_point(|&value| value < number(token)) + 1).to_string();
        }
    }
}
