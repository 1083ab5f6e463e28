//! Simpler forms of an input. Each is a guess, and the validator decides.
//!
//! Cases go first, and then stretches of what a count announces: halves, then quarters, and so on. What no count
//! announces is cut as it stands. The values are lowered last. Each cut is one pass over the text.

use super::{number, shapes, Frame, Reading, Shape, Size, Text, Width};
use crate::cases::first_difference;
use std::ops::Range;
use std::rc::Rc;

/// A list is cut into at most this many stretches. Once the input is small, those are single items.
const MOST_STRETCHES: usize = 64;
/// So many of the likeliest shapes are tried, and within so many of the first cases.
const SHAPES: usize = 3;
const CASES: usize = 3;

type Cut = Box<dyn Fn(&Text) -> String>;
/// A token's new text, if it changes.
type Lowering = Box<dyn Fn(&str) -> Option<String>>;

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
    let likeliest = shapes(std::slice::from_ref(&text)).into_iter().take(SHAPES);
    let likeliest: Vec<(Rc<Shape>, Vec<usize>)> = likeliest
        .filter_map(|it| Some((it.cases(&text)?, it)))
        .map(|(starts, it)| (it.into(), starts))
        .collect();
    let mut cuts: Vec<Cut> = Vec::new();
    for count in (0..=MOST_STRETCHES.ilog2()).map(|power| 1 << power) {
        likeliest
            .iter()
            .for_each(|(shape, starts)| cuts.extend(announced(&text, shape, starts, count)));
    }
    cuts.extend(unannounced(&text));
    cuts.extend(lowered(&text, likeliest.first()));
    Cuts(text, cuts.into_iter())
}

/// If each case has one line of output, the case that has the first wrong one, alone.
pub fn first_wrong_case(input: &str, expected: &str, output: &str) -> Option<String> {
    let (text, (wrong, ..)) = (Text::new(input), first_difference(expected, output)?);
    let shape = shapes(std::slice::from_ref(&text)).into_iter().next()?;
    let starts =
        shape.cases(&text).filter(|starts| starts.len() == expected.lines().count() + 1)?;
    let (all, kept) =
        (starts[0]..starts[starts.len() - 1], *starts.get(wrong - 1)?..*starts.get(wrong)?);
    Some(edited(&text, |line| match all.contains(&line) {
        true => kept.contains(&line).then(|| text.line(line).to_owned()),
        false => Some(if shape.frame == Frame::Counted { "1" } else { text.line(line) }.to_owned()),
    }))
}

/// `edit` gives each line's new text, or `None` to drop it.
fn edited(text: &Text, edit: impl FnMut(usize) -> Option<String>) -> String {
    (0..text.len()).filter_map(edit).fold(String::new(), |all, line| all + &line + "\n")
}

/// `line` with each token replaced or dropped, given its index.
fn with_tokens(line: &str, mut edit: impl FnMut(usize, &str) -> Option<String>) -> String {
    let tokens =
        line.split_whitespace().enumerate().filter_map(|(index, token)| edit(index, token));
    tokens.reduce(|all, token| all + " " + &token).unwrap_or_default()
}

/// `0..length` in that many stretches, the last first. None if fewer stretches were single items already.
fn stretches(length: usize, count: usize) -> impl Iterator<Item = Range<usize>> {
    let count = if count / 2 >= length { 0 } else { count.min(length) };
    (0..count).rev().map(move |index| index * length / count..(index + 1) * length / count)
}

/// Cuts of one of so many stretches: of the cases, or of what one variable counts.
fn announced(text: &Text, shape: &Rc<Shape>, starts: &[usize], count: usize) -> Vec<Cut> {
    let (mut cuts, cases) = (Vec::<Cut>::new(), starts.len() - 1);
    for stretch in stretches(cases, count).filter(|it| it.len() < cases) {
        let (lines, left) = (starts[stretch.start]..starts[stretch.end], cases - stretch.len());
        let is_counted = shape.frame == Frame::Counted;
        cuts.push(Box::new(move |text| {
            let kept = |line| {
                if line == 0 && is_counted {
                    left.to_string()
                } else {
                    text.line(line).to_owned()
                }
            };
            edited(text, |line| (!lines.contains(&line)).then(|| kept(line)))
        }));
    }
    for case in starts[..cases].iter().take(CASES).filter_map(|&start| shape.case_at(start, text)) {
        for (variable, value) in case.variables.iter().enumerate() {
            // One that announces nothing may count things that others refer to, as the vertices of a graph.
            let (is_size, has_rows) =
                (shape.is_size(variable), case.parts.iter().any(|lines| lines.len() > 1));
            let length = value
                .and_then(|it| u32::try_from(it).ok())
                .filter(|_| is_size || has_rows && count <= 16);
            let is_square = shape
                .parts
                .iter()
                .any(|it| it.rows == it.columns() && it.rows.variable() == Some(variable));
            let styles =
                [(is_size, Style::Plain), (is_square, Style::Mirrored), (true, Style::Renumbered)];
            for (stretch, (_, style)) in
                stretches(length.unwrap_or(0) as usize, count).flat_map(|it| {
                    styles.into_iter().filter(|it| it.0).map(move |style| (it.clone(), style))
                })
            {
                let items =
                    Items { shape: shape.clone(), case: case.clone(), variable, stretch, style };
                cuts.push(Box::new(move |text| {
                    edited(text, |line| items.line_without(text, line))
                }));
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
    shape: Rc<Shape>,
    case: Reading,
    variable: usize,
    stretch: Range<usize>,
    style: Style,
}

impl Items {
    /// Which of `length` rows or columns go. A tree has a line fewer than its count, so the stretch may move up.
    fn among(&self, size: Size, length: usize, is_mirrored: bool) -> Range<usize> {
        let Size::Told { times, .. } = size else { return 0..0 };
        let count = if size.variable() == Some(self.variable) {
            length.min(times * self.stretch.len())
        } else {
            0
        };
        let start = (times * self.stretch.start).min(length - count);
        if is_mirrored {
            length - start - count..length - start
        } else {
            start..start + count
        }
    }

    fn line_without(&self, text: &Text, line: usize) -> Option<String> {
        let Some(index) = self.case.parts.iter().position(|lines| lines.contains(&line)) else {
            return Some(text.line(line).to_owned());
        };
        let (part, lines) = (self.shape.parts[index], &self.case.parts[index]);
        if self.among(part.rows, lines.len(), false).contains(&(line - lines.start)) {
            return None;
        }
        let width = part.columns().value(&self.case.variables).unwrap_or(0);
        let gone = self.among(part.columns(), width, self.style == Style::Mirrored);
        if let Width::Letters(_) = part.width {
            return Some(without_letters(text.line(line).trim(), gone));
        }
        let first_variable: usize = self.shape.parts[..index].iter().map(|it| it.header()).sum();
        let (old, cut) = (self.case.variables[self.variable]?, self.stretch.len() as i64);
        let taken = text
            .tokens(line)
            .take(gone.end)
            .skip(gone.start)
            .filter(|_| self.style == Style::Renumbered);
        let mut taken: Vec<i64> =
            taken.filter_map(number).filter(|it| (1..=old).contains(it)).collect();
        taken.sort_unstable();
        Some(with_tokens(text.line(line), |at, token| {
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
                    None if value > self.stretch.start as i64 => {
                        (value - cut).max(self.stretch.start.max(1) as i64)
                    }
                    None => value,
                },
                _ => return Some(token.to_owned()),
            };
            Some(value.to_string())
        }))
    }
}

fn without_letters(word: &str, gone: Range<usize>) -> String {
    word.chars()
        .enumerate()
        .filter(|(at, _)| !gone.contains(at))
        .map(|(_, letter)| letter)
        .collect()
}

/// Lines; and then, if there are few, the tokens of a line or the letters of a word.
fn unannounced(text: &Text) -> Vec<Cut> {
    let mut cuts: Vec<Cut> = Vec::new();
    for count in [2, 4, 8, 16] {
        for gone in stretches(text.len(), count) {
            cuts.push(Box::new(move |text| {
                edited(text, |it| (!gone.contains(&it)).then(|| text.line(it).to_owned()))
            }));
        }
        for line in (0..text.len()).filter(|_| text.len() <= 8) {
            let width = text.widths[line] as usize;
            let (is_word, counted) =
                (width == 1, usize::from(width > 1 && text.count_on(line) == Some(width - 1)));
            let letters =
                if text.count_on(line).is_some() { 0 } else { text.line(line).chars().count() };
            for gone in stretches(if is_word { letters } else { width - counted }, count) {
                let cut = move |old: &str| match is_word {
                    true => without_letters(old, gone.clone()),
                    false => with_tokens(old, |at, token| match at.checked_sub(counted) {
                        Some(at) => (!gone.contains(&at)).then(|| token.to_owned()),
                        None => Some((width - 1 - gone.len()).to_string()),
                    }),
                };
                cuts.push(Box::new(move |text| {
                    edited(text, |it| {
                        Some(if it == line { cut(text.line(it)) } else { text.line(it).to_owned() })
                    })
                }));
            }
        }
    }
    cuts
}

/// Stretches of numbers become 0 or 1. Then each of the first numbers falls, and each letter becomes the commonest.
fn lowered(text: &Text, likeliest: Option<&(Rc<Shape>, Vec<usize>)>) -> Vec<Cut> {
    // A count cannot fall without what it announces.
    let counts: Rc<Vec<usize>> = Rc::new(
        likeliest.map_or(Vec::new(), |(shape, starts)| places_of_counts(text, shape, starts)),
    );
    let change = |places: Range<usize>, lower: Lowering| -> Cut {
        let counts = counts.clone();
        Box::new(move |text| {
            let mut all = 0..;
            let mut token = |_, token: &str| {
                let is_meant =
                    all.next().is_some_and(|it| places.contains(&it) && !counts.contains(&it));
                is_meant.then(|| lower(token)).flatten().or(Some(token.to_owned()))
            };
            edited(text, |line| Some(with_tokens(text.line(line), &mut token)))
        })
    };
    let to = |low: i64| {
        Box::new(move |token: &str| {
            number(token)
                .filter(|it| it.unsigned_abs() > low.unsigned_abs())
                .map(|_| low.to_string())
        })
    };
    let tokens = || text.text.split_whitespace();
    let (mut cuts, length) = (Vec::new(), tokens().count());
    for places in (0..=MOST_STRETCHES.ilog2()).flat_map(|power| stretches(length, 1 << power)) {
        cuts.extend([0, 1].map(|low| change(places.clone(), to(low))));
    }
    let mut letters: Vec<char> =
        tokens().filter(|it| number(it).is_none()).flat_map(str::chars).take(1 << 12).collect();
    letters.sort_unstable();
    let commonest =
        letters.chunk_by(char::eq).max_by_key(|run| run.len()).map_or('0', |run| run[0]);
    for (place, token) in tokens().enumerate().take(MOST_STRETCHES) {
        // Ever smaller steps towards 0, so that a bound is found by halving.
        let steps = std::iter::successors(number(token), |step| Some(step / 2))
            .skip(1)
            .take_while(|&step| step != 0);
        cuts.extend(
            steps.filter_map(|step| Some(change(place..place + 1, to(number(token)? - step)))),
        );
        for at in (0..token.chars().count().min(MOST_STRETCHES)).filter(|_| number(token).is_none())
        {
            let plain = move |word: &str| {
                Some(
                    word.chars()
                        .enumerate()
                        .map(|(index, it)| if index == at { commonest } else { it })
                        .collect(),
                )
            };
            cuts.push(change(place..place + 1, Box::new(plain)));
        }
    }
    cuts
}

/// Their indices among all tokens, in the first cases.
fn places_of_counts(text: &Text, shape: &Shape, starts: &[usize]) -> Vec<usize> {
    let mut places = Vec::from_iter(0..shape.first_line());
    for case in starts.iter().take(CASES).filter_map(|&start| shape.case_at(start, text)) {
        let headers = shape.parts.iter().zip(case.parts).flat_map(|(part, lines)| {
            let before: usize = text.widths[..lines.start].iter().map(|&it| it as usize).sum();
            before..before + part.header()
        });
        places.extend(
            headers
                .enumerate()
                .filter(|&(variable, _)| shape.is_size(variable))
                .map(|(_, place)| place),
        );
    }
    places
}
