//! Simpler forms of an input whose format is not known. Each is a guess, and the validator decides.
//!
//! Most formats are counts, and the lists that these announce. So a cut takes a stretch out of such
//! `lists` and lowers their count. What no count announces is cut as it stands, and then the values are
//! lowered.

mod lists;
#[cfg(test)]
mod tests;

use crate::stress::Inputs;
use std::ops::Range;
use std::rc::Rc;

/// A list is cut into at most this many stretches. Once the input is small, those are single items.
const MOST_STRETCHES: usize = 64;

/// Lines of tokens.
type Sheet = Vec<Vec<String>>;

pub fn of(input: &str) -> Inputs<'static> {
    let tokens = |line: &str| line.split_whitespace().map(str::to_owned).collect();
    let table: Rc<Sheet> = Rc::new(input.lines().map(tokens).collect());
    let tables = announced(table.clone()).chain(unannounced(table.clone())).chain(lowered(table));
    Box::new(tables.map(|table| table.iter().map(|line| line.join(" ") + "\n").collect()))
}

/// Into how many stretches to cut, the fewest first.
fn finenesses() -> impl Iterator<Item = usize> {
    (0..=MOST_STRETCHES.ilog2()).map(|power| 1 << power)
}

/// `0..length` in that many stretches, the last first. None if fewer stretches were single items already.
fn stretches(length: usize, count: usize) -> impl Iterator<Item = Range<usize>> {
    let count = if count / 2 >= length { 0 } else { count.min(length) };
    // Any number of an input may be taken for a length.
    let start = move |index: usize| (index as u128 * length as u128 / count as u128) as usize;
    (0..count).rev().map(move |index| start(index)..start(index + 1))
}

fn announced(table: Rc<Sheet>) -> impl Iterator<Item = Sheet> {
    let lists = lists::find(&table);
    let mut cuts = Vec::new();
    for fineness in finenesses() {
        for (index, list) in lists.iter().enumerate() {
            cuts.extend(stretches(list.length, fineness).map(|stretch| (index, stretch)));
        }
    }
    cuts.into_iter().flat_map(move |(index, stretch)| lists[index].without(&table, stretch))
}

/// Lines, and then the tokens of a line or the letters of a word.
fn unannounced(table: Rc<Sheet>) -> impl Iterator<Item = Sheet> {
    // With more lines than this, those of one line would be too many to try.
    let short = if table.len() <= MOST_STRETCHES / 8 { table.len() } else { 0 };
    let mut cuts = Vec::new();
    for fineness in finenesses().skip(1) {
        cuts.extend(stretches(table.len(), fineness).map(|stretch| (None, stretch)));
        for (line, tokens) in table.iter().enumerate().take(short) {
            cuts.extend(stretches(lists::width(tokens), fineness).map(|it| (Some(line), it)));
        }
    }
    cuts.into_iter().map(move |(line, stretch)| {
        let mut table = (*table).clone();
        match line {
            Some(line) => lists::cut_across(&mut table[line], stretch),
            None => drop(table.drain(stretch)),
        }
        table
    })
}

/// Stretches of numbers become 0 or 1, and letters the commonest. Then each number falls.
fn lowered(table: Rc<Sheet>) -> impl Iterator<Item = Sheet> {
    let places: Vec<(usize, usize)> = (table.iter().enumerate())
        .flat_map(|(line, tokens)| (0..tokens.len()).map(move |token| (line, token)))
        .collect();
    let mut changes: Vec<(Range<usize>, Lowering)> = Vec::new();
    for stretch in finenesses().flat_map(|fineness| stretches(places.len(), fineness)) {
        changes.extend([0, 1].map(|value| (stretch.clone(), Lowering::To(value))));
    }
    let mut letters: Vec<char> = table
        .iter()
        .flatten()
        .filter(|it| number(it).is_none())
        .flat_map(|it| it.chars())
        .collect();
    letters.sort_unstable();
    let commonest = letters.chunk_by(char::eq).max_by_key(|run| run.len()).map(|run| run[0]);
    for (index, &(line, token)) in places.iter().enumerate().take(MOST_STRETCHES) {
        let token = &table[line][token];
        let lowerings: Vec<Lowering> = match (number(token), commonest) {
            // Ever smaller steps towards 0, so that a bound is found by halving.
            (Some(value), _) => (1..64)
                .map(|shift| value / (1 << (shift - 1)) / 2)
                .take_while(|&step| step != 0)
                .map(|step| Lowering::To(value - step))
                .collect(),
            (None, Some(commonest)) => (0..token.len().min(MOST_STRETCHES))
                .map(|at| Lowering::Letter(at, commonest))
                .collect(),
            (None, None) => Vec::new(),
        };
        changes.extend(lowerings.into_iter().map(|lowering| (index..index + 1, lowering)));
    }
    changes.into_iter().filter_map(move |(stretch, lowering)| {
        let mut lowered = (*table).clone();
        places[stretch].iter().for_each(|&(line, token)| lowering.apply(&mut lowered[line][token]));
        (lowered != *table).then_some(lowered)
    })
}

#[derive(Clone, Copy)]
enum Lowering {
    /// Of a number that is further from 0.
    To(i64),
    Letter(usize, char),
}

impl Lowering {
    fn apply(self, token: &mut String) {
        match (self, number(token)) {
            (Lowering::To(low), Some(value)) if low.unsigned_abs() < value.unsigned_abs() => {
                *token = low.to_string();
            }
            (Lowering::Letter(at, commonest), _) => {
                let letters = token.chars().enumerate();
                *token =
                    letters.map(|(index, it)| if index == at { commonest } else { it }).collect();
            }
            _ => {}
        }
    }
}

/// A row of digits such as `0110` is no number.
fn number(token: &str) -> Option<i64> {
    token.parse().ok().filter(|value: &i64| value.to_string() == token)
}
