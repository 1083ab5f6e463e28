//! The lines of a trace that may give a shot and its score, sorted into cases.

use super::super::direction;
use crate::replay::numbered_lines;
use guseul::pinball::Direction;
use std::collections::HashSet;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Way {
    Named(Direction),
    /// 0 to 4, in the program's own order.
    Numbered(u8),
}

/// Its fields are small, since a trace may have millions.
#[derive(Clone, Copy)]
pub struct PrintedShot {
    pub line_number: u32,
    /// A row and a column, in the program's own order and from its own first number.
    pub place: [u16; 2],
    pub way: Way,
    pub score: i64,
    /// Whether the line calls itself a shot.
    pub is_labelled: bool,
    /// The k of the last `#k answer` line above it, or 0.
    answered: u32,
}

pub fn read(trace: &str) -> Vec<PrintedShot> {
    let (mut records, mut answered) = (Vec::new(), 0);
    for (line_number, text) in numbered_lines(trace) {
        match answer_label(&text) {
            Some(case) => answered = case,
            None => records.extend(record(&text, line_number as u32, answered)),
        }
    }
    if records.iter().any(|record| record.is_labelled) {
        records.retain(|record| record.is_labelled);
    }
    records
}

/// The records of each case, by its index. `playable` has the indices of the cases with an empty cell.
pub fn by_case<'a>(
    records: &'a [PrintedShot],
    playable: &[usize],
) -> Vec<(usize, &'a [PrintedShot])> {
    let answers_part_them = records.iter().any(|record| record.answered != records[0].answered);
    if answers_part_them && playable.len() > 1 {
        let cases = records.chunk_by(|one, next| one.answered == next.answered);
        let cases = cases.map(|case| (case[0].answered as usize, case));
        return cases.filter(|(index, _)| playable.binary_search(index).is_ok()).collect();
    }

    // Standard error has no answers in it. A new case starts where the cells start over.
    let rising = records.chunk_by(|one, next| one.place <= next.place);
    let mut cases: Vec<&[PrintedShot]> = rising.take(playable.len() + 1).collect();
    if cases.len() > playable.len() {
        cases = vec![records];
    }
    let mut parted = Vec::new();
    for mut rest in cases {
        while !rest.is_empty() && parted.len() < playable.len() {
            let mut seen = HashSet::new();
            let is_new = |record: &&PrintedShot| {
                playable.len() == 1 || seen.insert((record.place, record.way))
            };
            let (case, later) = rest.split_at(rest.iter().take_while(is_new).count());
            parted.push(case);
            rest = later;
        }
    }
    playable.iter().copied().zip(parted).collect()
}

fn answer_label(text: &str) -> Option<u32> {
    let (case, answer) = text.trim().strip_prefix('#')?.split_once(' ')?;
    answer.trim().parse::<i64>().ok().and(case.parse().ok())
}

/// A line with two numbers, a direction and a number, whatever words stand between them.
fn record(text: &str, line_number: u32, answered: u32) -> Option<PrintedShot> {
    let (mut numbers, mut named, mut is_labelled) = (Vec::new(), None, false);
    let text = text.replace("->", " ");
    for word in text.split(|letter: char| !letter.is_alphanumeric() && letter != '-') {
        match word.parse::<i64>() {
            Ok(number) => numbers.push(number),
            Err(_) if numbers.len() == 2 => named = direction(word).or(named),
            Err(_) => is_labelled |= word.eq_ignore_ascii_case("shot"),
        }
    }
    let index = |number: i64| u16::try_from(number).ok();
    let (place, way, score) = match numbers[..] {
        [row, column, code @ 0..=4, score] => ([row, column], Way::Numbered(code as u8), score),
        [row, column, score] => ([row, column], Way::Named(named?), score),
        _ => return None,
    };
    let place = [index(place[0])?, index(place[1])?];
    Some(PrintedShot { line_number, place, way, score, is_labelled, answered })
}
