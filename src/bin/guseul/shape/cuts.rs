//! Simpler forms of an input. Each is a guess, and the validator decides.
//!
//! Cases go first, and then stretches of what a count announces: halves, then quarters, and so on. What no count
//! announces is cut as it stands. The values are lowered last. Each cut is one pass over the text.

use super::{number, shapes, Frame, Part, Reading, Shape, Size, Text, Width};
use crate::cases::first_difference;
use itertools::{chain, iproduct, Itertools};
use std::ops::Range;
use std::rc::Rc;

/// A list is cut into so many stretches. Once the input is small, those are single items.
const STRETCHES: [usize; 7] = [1, 2, 4, 8, 16, 32, 64];
/// So many of the first tokens are lowered one by one, and so many letters of each.
const LOWERED: usize = 64;
/// So many of the likeliest shapes are tried, and within so many of the first cases.
const SHAPES: usize = 3;
const CASES: usize = 3;

type Cut = Box<dyn Fn(&Text) -> String>;

/// A cut is made only when it is asked for, so skipping some costs nothing. One may change nothing.
#[derive(Default)]
pub struct Cuts(Text, std::vec::IntoIter<Cut>);

impl Iterator for Cuts {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<String> {
        self.1.nth(skipped).map(|cut| cut(&self.0))
    }
}

pub fn of(input: &str) -> Cuts {
    let text = Text::new(input);
    let likeliest = shapes(std::slice::from_ref(&text)).into_iter().take(SHAPES).collect_vec();
    let likeliest = likeliest.iter().filter_map(|it| Some((it, it.cases(&text)?))).collect_vec();
    let mut cuts = Vec::new();
    for (count, (shape, starts)) in iproduct!(STRETCHES, &likeliest) {
        cuts.extend(chain(of_cases(shape, starts, count), of_items(&text, shape, starts, count)));
    }
    let counts = likeliest.first().map(|(shape, starts)| places_of_counts(&text, shape, starts));
    cuts.extend(chain(unannounced(&text), lowered(&text, counts.unwrap_or_default().into())));
    Cuts(text, cuts.into_iter())
}

/// If each case has one line of output, the case that has the first wrong one, alone.
pub fn first_wrong_case(input: &str, expected: &str, output: &str) -> Option<String> {
    let (text, (wrong, ..)) = (Text::new(input), first_difference(expected, output)?);
    let shape = shapes(std::slice::from_ref(&text)).into_iter().next()?;
    let starts = shape.cases(&text).filter(|it| it.len() == expected.lines().count() + 1)?;
    let gone = [starts[0]..*starts.get(wrong - 1)?, *starts.get(wrong)?..*starts.last()?];
    Some(without_cases(&shape, gone, 1)(&text))
}

/// `edit` gives the new text of each line, from its index and its old one, or `None` to drop it.
fn edited(text: &Text, mut edit: impl FnMut(usize, &str) -> Option<String>) -> String {
    let lines = (0..text.len()).filter_map(|line| edit(line, text.line(line)));
    lines.fold(String::new(), |all, line| all + &line + "\n")
}

fn cut(edit: impl Fn(usize, &str) -> Option<String> + 'static) -> Cut {
    Box::new(move |text| edited(text, &edit))
}

/// `line` with each token replaced or dropped, given its index.
fn with_tokens(line: &str, mut edit: impl FnMut(usize, &str) -> Option<String>) -> String {
    (0..).zip(line.split_whitespace()).filter_map(|(index, token)| edit(index, token)).join(" ")
}

/// `0..length` in that many stretches, the last first. None if fewer stretches were single items already.
fn stretches(length: usize, count: usize) -> impl Iterator<Item = Range<usize>> {
    let count = if count / 2 >= length { 0 } else { count.min(length) };
    (0..count).rev().map(move |index| index * length / count..(index + 1) * length / count)
}

/// Drops the lines that are `gone`, after which so many cases are `left`.
fn without_cases(shape: &Shape, gone: [Range<usize>; 2], left: usize) -> Cut {
    let is_counted = shape.frame == Frame::Counted;
    cut(move |line, old| match line {
        0 if is_counted => Some(left.to_string()),
        _ => (!gone.iter().any(|lines| lines.contains(&line))).then(|| old.to_owned()),
    })
}

/// Cuts of one of so many stretches of the cases.
fn of_cases(shape: &Shape, starts: &[usize], count: usize) -> Vec<Cut> {
    let cases = starts.len() - 1;
    let without = |it: Range<usize>| {
        without_cases(shape, [starts[it.start]..starts[it.end], 0..0], cases - it.len())
    };
    stretches(cases, count).filter(|it| it.len() < cases).map(without).collect()
}

fn first_cases(text: &Text, shape: &Shape, starts: &[usize]) -> Vec<Reading> {
    starts.iter().take(CASES).filter_map(|&start| shape.case_at(start, text)).collect()
}

/// The same, of what one variable counts.
fn of_items(text: &Text, shape: &Shape, starts: &[usize], count: usize) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for case in first_cases(text, shape, &starts[..starts.len() - 1]) {
        let has_rows = case.parts.iter().any(|lines| lines.len() > 1);
        for (variable, value) in case.variables.iter().enumerate() {
            let is_size = shape.is_size(variable);
            let is_square =
                |it: &Part| it.rows == it.columns() && it.rows.variable() == Some(variable);
            let styles = [
                is_size.then_some(Style::Plain),
                shape.parts.iter().any(is_square).then_some(Style::Mirrored),
                // One that announces nothing may count things that others refer to, as the vertices of a graph.
                (is_size || has_rows && count <= 16).then_some(Style::Renumbered),
            ];
            let length = value.and_then(|it| u32::try_from(it).ok()).unwrap_or(0) as usize;
            for (stretch, &style) in iproduct!(stretches(length, count), styles.iter().flatten()) {
                let (shape, case) = (shape.clone(), case.clone());
                let items = Items { shape, case, variable, stretch, style };
                cuts.push(cut(move |line, old| items.line_without(line, old)));
            }
        }
    }
    cuts
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Plain,
    /// Columns are counted from the right, so that a square can lose any corner.
    Mirrored,
    /// Numbers that may name the items follow them.
    Renumbered,
}

/// A stretch of what one variable of one case counts.
struct Items {
    shape: Shape,
    case: Reading,
    variable: usize,
    stretch: Range<usize>,
    style: Style,
}

impl Items {
    /// Which of `length` rows or columns go. A tree has a line fewer than its count, so the stretch may move up.
    fn among(&self, size: Size, length: usize, is_mirrored: bool) -> Range<usize> {
        let times = match size {
            Size::Told { times, variable, .. } if variable == self.variable => times,
            _ => 0,
        };
        let count = length.min(times * self.stretch.len());
        let start = (times * self.stretch.start).min(length - count);
        let start = if is_mirrored { length - start - count } else { start };
        start..start + count
    }

    fn line_without(&self, line: usize, text: &str) -> Option<String> {
        let Some(index) = self.case.parts.iter().position(|lines| lines.contains(&line)) else {
            return Some(text.to_owned());
        };
        let (part, lines) = (self.shape.parts[index], &self.case.parts[index]);
        let width = part.columns().value(&self.case.variables).unwrap_or(0);
        let gone = self.among(part.columns(), width, self.style == Style::Mirrored);
        if self.among(part.rows, lines.len(), false).contains(&(line - lines.start)) {
            return None;
        } else if let Width::Letters(_) = part.width {
            return Some(without_letters(text.trim(), gone));
        }
        let first_variable: usize = self.shape.parts[..index].iter().map(|it| it.header()).sum();
        let (old, cut) = (self.case.variables[self.variable]?, self.stretch.len() as i64);
        let end = if self.style == Style::Renumbered { gone.end } else { 0 };
        let taken = text.split_whitespace().take(end).skip(gone.start).filter_map(number);
        let taken = taken.filter(|it| (1..=old).contains(it)).sorted_unstable().collect_vec();
        let start = self.stretch.start as i64;
        Some(with_tokens(text, |at, token| {
            let variable = (at < part.header()).then_some(first_variable + at);
            let value = match number(token) {
                _ if gone.contains(&at) => return None,
                _ if variable == Some(self.variable) => old - cut,
                Some(value) if self.style == Style::Renumbered && value <= old => match variable {
                    Some(other) if self.shape.is_size(other) => value,
                    Some(_) => value.min(old - cut),
                    // What is left of a permutation is one again.
                    None if !gone.is_empty() => {
                        value - taken.partition_point(|&it| it < value) as i64
                    }
                    None if value > start => (value - cut).max(start.max(1)),
                    None => value,
                },
                _ => return Some(token.to_owned()),
            };
            Some(value.to_string())
        }))
    }
}

fn without_letters(word: &str, gone: Range<usize>) -> String {
    (0..).zip(word.chars()).filter(|(at, _)| !gone.contains(at)).map(|(_, letter)| letter).collect()
}

/// Lines; and then, if there are few, the tokens of a line or the letters of a word.
fn unannounced(text: &Text) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for count in [2, 4, 8, 16] {
        for gone in stretches(text.len(), count) {
            cuts.push(cut(move |line, old| (!gone.contains(&line)).then(|| old.to_owned())));
        }
        for line in (0..text.len()).filter(|_| text.len() <= 8) {
            let (width, own_count) = (text.widths[line] as usize, text.count_on(line));
            let counted = usize::from(width > 1 && own_count == Some(width - 1));
            let letters = if own_count.is_some() { 0 } else { text.line(line).chars().count() };
            for gone in stretches(if width == 1 { letters } else { width - counted }, count) {
                cuts.push(cut(move |index, old| match width {
                    _ if index != line => Some(old.to_owned()),
                    1 => Some(without_letters(old, gone.clone())),
                    _ => Some(with_tokens(old, |at, token| match at.checked_sub(counted) {
                        Some(at) => (!gone.contains(&at)).then(|| token.to_owned()),
                        None => Some((width - 1 - gone.len()).to_string()),
                    })),
                }));
            }
        }
    }
    cuts
}

#[derive(Clone, Copy)]
enum Lowering {
    /// A number that is further from 0 becomes this one.
    Number(i64),
    /// The letter at that index of a word becomes this one.
    Letter(usize, char),
}

impl Lowering {
    fn of(self, token: &str) -> String {
        match (self, number(token).map(i64::unsigned_abs)) {
            (Lowering::Number(low), Some(old)) if old > low.unsigned_abs() => low.to_string(),
            (Lowering::Letter(at, new), _) => {
                (0..).zip(token.chars()).map(|it| if it.0 == at { new } else { it.1 }).collect()
            }
            _ => token.to_owned(),
        }
    }
}

/// Stretches of numbers become 0 or 1. Then each of the first numbers falls, and each letter becomes the commonest.
/// The `counts` stay, since they cannot fall without what they announce.
fn lowered(text: &Text, counts: Rc<[usize]>) -> Vec<Cut> {
    let change = |(places, lowering): (Range<usize>, Lowering)| -> Cut {
        let counts = counts.clone();
        Box::new(move |text| {
            let mut all = (0..).map(|it| places.contains(&it) && !counts.contains(&it));
            let mut token =
                |_, old: &str| Some(if all.next()? { lowering.of(old) } else { old.to_owned() });
            edited(text, |_, old| Some(with_tokens(old, &mut token)))
        })
    };
    let tokens = || text.text.split_whitespace();
    let length = tokens().count();
    let spans = STRETCHES.into_iter().flat_map(|count| stretches(length, count));
    let mut changes = iproduct!(spans, [0, 1].map(Lowering::Number)).collect_vec();
    let letters = tokens().filter(|it| number(it).is_none()).flat_map(str::chars).take(1 << 12);
    let commonest = letters.sorted().dedup_with_count().max().map_or('0', |(_, letter)| letter);
    for (place, token) in tokens().enumerate().take(LOWERED) {
        // Ever smaller steps towards 0, so that a bound is found by halving.
        let steps = std::iter::successors(number(token), |step| Some(step / 2)).skip(1);
        let lower = steps.take_while(|&step| step != 0).flat_map(|it| Some(number(token)? - it));
        let letters = (0..token.chars().count().min(LOWERED)).filter(|_| number(token).is_none());
        let plainer = letters.map(|at| Lowering::Letter(at, commonest));
        changes.extend(lower.map(Lowering::Number).chain(plainer).map(|it| (place..place + 1, it)));
    }
    changes.into_iter().map(change).collect()
}

/// Their indices among all tokens, in the first cases.
fn places_of_counts(text: &Text, shape: &Shape, starts: &[usize]) -> Vec<usize> {
    let mut places = Vec::from_iter(0..shape.first_line());
    for case in first_cases(text, shape, starts) {
        let headers = shape.parts.iter().zip(case.parts).flat_map(|(part, lines)| {
            let before: usize = text.widths[..lines.start].iter().map(|&it| it as usize).sum();
            before..before + part.header()
        });
        places.extend((0..).zip(headers).filter(|it| shape.is_size(it.0)).map(|(_, place)| place));
    }
    places
}
