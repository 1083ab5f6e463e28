//! Finding the plainest shapes that read some inputs to their ends.
//!
//! Each part has a cost: little if a count announces it in the usual way, and much if its size is a guess. Shapes
//! grow by one part at a time, and the cheapest is always taken next.

use super::{Frame, Part, Reading, Shape, Size, Text, Width};
use itertools::{iproduct, Itertools};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_PARTS: usize = 9;
/// So many shapes are looked at, and fewer if that would take more than so many looks at a line.
const MOST_SHAPES: usize = 3_000;
const MOST_LOOKS: usize = 10_000_000;
/// What each doubling costs of the lines that are there for no reason that the input gives.
const UNANNOUNCED: usize = 70;
/// A shape that costs this much more than the best is not worth a thought.
const MARGIN: usize = 130;

/// The cheapest first.
pub fn shapes(texts: &[Text]) -> Vec<Shape> {
    let lines = texts.iter().map(Text::len).sum::<usize>();
    let bare = |(cost, frame)| Reverse((cost, Shape { frame, parts: Vec::new() }));
    let mut waiting: BinaryHeap<_> = frames(texts).map(bare).collect();
    let (mut found, mut dearest) = (Vec::new(), usize::MAX);
    for _ in 0..(MOST_LOOKS / lines.max(1)).clamp(40, MOST_SHAPES) {
        let Some(Reverse((cost, shape))) = waiting.pop().filter(|it| it.0 .0 <= dearest) else {
            break;
        };
        if texts.iter().all(|text| shape.cases(text).is_some()) {
            let cost = cost + UNANNOUNCED * (1 + unannounced(&shape, texts)).ilog2() as usize;
            dearest = dearest.min(cost + MARGIN);
            found.push((cost, shape.clone()));
        }
        if shape.parts.len() < MOST_PARTS {
            let first = |text| shape.case_at(shape.first_line(), text);
            let firsts = texts.iter().filter_map(first).collect_vec();
            for (extra, part) in next_parts(&shape, &firsts, texts) {
                let lines = firsts.iter().zip(texts).map(|(case, text)| case.next(part, text));
                if lines.map(|it| Some(it?.len())).sum::<Option<usize>>() > Some(0) {
                    let parts = [&shape.parts[..], &[part]].concat();
                    waiting.push(Reverse((cost + extra, Shape { parts, ..shape })));
                }
            }
        }
    }
    found.sort();
    found.into_iter().filter(|it| it.0 <= dearest).map(|it| it.1).collect()
}

/// How many lines or cases are there without a count that says so.
fn unannounced(shape: &Shape, texts: &[Text]) -> usize {
    let of_text = |text| {
        let cases = shape.cases(text)?.len() - 2;
        let parts = shape.parts.iter().zip(shape.case_at(shape.first_line(), text)?.parts);
        let parts = parts.filter(|(part, _)| part.rows.variable().is_none());
        let lines: usize = parts.map(|(_, lines)| lines.len().saturating_sub(1)).sum();
        Some(lines + if shape.frame == Frame::Counted { 0 } else { cases })
    };
    texts.iter().filter_map(of_text).sum()
}

fn frames(texts: &[Text]) -> impl Iterator<Item = (usize, Frame)> {
    let has_count =
        |it: &Text| (1..it.len()).contains(&it.count_on(0).unwrap_or(0)) && it.widths[0] == 1;
    let is_mark = |token: &str| ["0", "-1", "#", "*", ".", "END", "end"].contains(&token);
    let has_end = |text: &Text| {
        text.len() > 1
            && text.tokens(text.len() - 1).all(is_mark)
            && text.line(text.len() - 1) == texts[0].line(texts[0].len() - 1)
    };
    let any = texts.iter().all(|text| text.len() > 0);
    let frames = [
        (any, 0, Frame::OneCase),
        (any && texts.iter().all(has_count), 120, Frame::Counted),
        (any && texts.iter().all(has_end), 30, Frame::Ended),
        (any, 240, Frame::ToTheEnd),
    ];
    frames.into_iter().filter(|frame| frame.0).map(|(_, cost, frame)| (cost, frame))
}

/// What could come after the `firsts`, which are the first case of each text as far as `shape` goes.
fn next_parts(shape: &Shape, firsts: &[Reading], texts: &[Text]) -> Vec<(usize, Part)> {
    let mut told = Vec::new();
    for variable in 0..firsts[0].variables.len() {
        let cost = variable + if shape.is_size(variable) { 10 } else { 0 };
        for (extra, times, plus) in [(0, 1, 0), (30, 1, -1), (90, 2, 0), (140, 1, 1)] {
            told.push((cost + extra, Size::Told { variable, times, plus }));
        }
    }
    let mut next_lines = texts.iter().zip(firsts).map(|(text, case)| (text, case.end));
    let Some((text, line)) = next_lines.find(|it| it.1 < it.0.len()) else { return Vec::new() };
    let (tokens, letters) = (text.widths[line] as usize, text.line(line).trim().chars().count());
    // A word that is as long as a count may well be so by chance, if it is a short number.
    let is_number = text.count_on(line).is_some() && !text.line(line).contains('0');
    let chance = if letters < 3 || is_number { 25 } else { 0 };
    let fixed = if tokens <= 3 { 5 * tokens + 10 } else { 25 * tokens.min(12) - 50 };
    let mut widths = vec![(fixed, Width::Tokens(Size::Fixed(tokens)))];
    widths.extend([(90, Width::Counted), (350, Width::Tokens(Size::Any))]);
    widths.extend(told.iter().map(|&(cost, size)| (cost + 25, Width::Tokens(size))));
    widths.extend(told.iter().map(|&(cost, size)| (cost + 5 + chance, Width::Letters(size))));

    let same_width = text.widths[line..].iter().take_while(|&&it| it as usize == tokens).count();
    let mut heights = vec![(10, Size::Fixed(1)), (230, Size::Any)];
    heights.extend((same_width > 3).then_some((250, Size::Fixed(same_width))));
    heights.extend(told);
    let mut parts = Vec::new();
    for ((height_cost, rows), (width_cost, width)) in iproduct!(heights, widths) {
        let part = Part { rows, width };
        let is_grid = rows.variable().is_some_and(|it| part.columns().variable() == Some(it + 1));
        if rows != Size::Any || width != Width::Tokens(Size::Any) {
            parts.push((90 + height_cost + width_cost - if is_grid { 25 } else { 0 }, part));
        }
    }
    parts
}
