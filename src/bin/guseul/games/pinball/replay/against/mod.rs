//! The first shot in a trace whose score is wrong.
//!
//! Programs number rows, columns and directions as they like. Every usual way is tried, and the one
//! under which most scores are right is taken.

mod records;

use super::{spelled, terminal, way, Showing};
use crate::messages::{message, Message};
use crate::replay::{TraceCheck, View, WrongStep};
use guseul::internal::pinball::Cases;
use guseul::pinball::fast::{best, Engine, Scores};
use guseul::pinball::Direction::{self, Down, Left, Right, Up};
use guseul::pinball::Shot;
use records::{PrintedShot, Way};
use std::collections::HashSet;

/// A larger board does not fit the picture.
const LARGEST_DRAWN: usize = 7;
const PICTURE_LINES: usize = 18;

pub struct ShotCheck {
    reading: Reading,
    shots: usize,
    /// In the order of the trace, and each once.
    pub wrong: Vec<WrongShot>,
    /// Of the first case whose best shots were all left out.
    missed: Option<MissedShot>,
}

#[derive(Clone, Copy)]
struct MissedShot {
    case: usize,
    best: Shot,
    /// A program that hung or crashed got no further.
    last_printed: Option<Shot>,
}

pub struct WrongShot {
    line_number: u32,
    /// Counted from 1.
    pub case: usize,
    pub shot: Shot,
    pub printed: i64,
    right: u64,
}

/// What a program's numbers mean.
#[derive(Clone, Copy)]
struct Reading {
    first_row: usize,
    is_column_first: bool,
    /// `None` if the directions have names.
    first_code: Option<usize>,
    directions: [Direction; 4],
}

impl Reading {
    /// The likelier ones first.
    fn all(records: &[(usize, &[PrintedShot])]) -> Vec<Reading> {
        let has = |code| {
            records
                .iter()
                .flat_map(|&(_, case)| case)
                .any(|record| record.way == Way::Numbered(code))
        };
        let first_code = (0..=4).any(has).then(|| usize::from(has(4) && !has(0)));
        let mut orders = vec![[Up, Down, Left, Right], Direction::ALL, [Right, Down, Left, Up]];
        let any_four =
            (0..256).map(|bits| [0, 2, 4, 6].map(|shift| Direction::ALL[bits >> shift & 3]));
        orders
            .extend(any_four.filter(|order| Direction::ALL.iter().all(|way| order.contains(way))));
        orders.truncate(if first_code.is_some() { orders.len() } else { 1 });
        let places = [(0, false), (1, false), (0, true), (1, true)];
        let readings = |(first_row, is_column_first)| {
            orders.iter().map(move |&directions| Reading {
                first_row,
                is_column_first,
                first_code,
                directions,
            })
        };
        places.into_iter().flat_map(readings).collect()
    }

    /// The shot that `record` stands for, and its right score.
    fn shot(&self, record: &PrintedShot, scores: &Scores) -> Option<(Shot, u64)> {
        let [mut row, mut column] =
            record.place.map(|number| usize::from(number).wrapping_sub(self.first_row));
        if self.is_column_first {
            (row, column) = (column, row);
        }
        let direction = match record.way {
            Way::Named(direction) => direction,
            Way::Numbered(code) => {
                *self.directions.get(usize::from(code).checked_sub(self.first_code?)?)?
            }
        };
        let shot = Shot { row, column, direction };
        Some((shot, scores.get(shot)?))
    }

    fn described(&self) -> Message {
        let places = match self.is_column_first {
            true => message!("against-column-first", first = self.first_row),
            false => message!("against-row-first", first = self.first_row),
        };
        let Some(first) = self.first_code else {
            return message!("against-reading", places);
        };
        let codes = (first..).zip(self.directions).map(|(code, it)| format!("{code} {}", way(it)));
        message!("against-reading-codes", places, codes = codes.collect::<Vec<_>>().join(", "))
    }
}

/// `None` if the trace has no shots of these cases.
pub fn compare(cases: &Cases, trace: &str) -> Option<ShotCheck> {
    let playable: Vec<usize> =
        (0..cases.0.len()).filter(|&index| cases.0[index].cells().contains(&0)).collect();
    let records = records::read(trace);
    let records = records::by_case(&records, &playable);
    let mut engine = Engine::new();

    // For each reading, how many records start on an empty cell, and how many have the right score.
    let readings = Reading::all(&records);
    let mut tallies = vec![(0, 0); readings.len()];
    for (index, case) in &records {
        let scores = engine.every_shot(&cases.0[*index]);
        for (reading, (shots, right)) in readings.iter().zip(&mut tallies) {
            for record in *case {
                let Some((_, score)) = reading.shot(record, &scores) else { continue };
                *shots += 1;
                *right += usize::from(score as i64 == record.score);
            }
        }
    }
    let (reading, (shots, right)) =
        readings.into_iter().zip(tallies).rev().max_by_key(|&(_, tally)| tally)?;
    // A ball's every step, printed with the score so far, has the same four numbers.
    let all = || records.iter().flat_map(|&(_, case)| case);
    let is_labelled = all().all(|record| record.is_labelled) && 2 * shots > all().count();
    if !is_labelled && (2 * right <= shots || 10 * shots < 9 * all().count()) {
        return None;
    }

    let mut finding = ShotCheck { reading, shots, wrong: Vec::new(), missed: None };
    let mut listed = HashSet::new();
    for (index, case) in &records {
        let (scores, mut highest, mut last) = (engine.every_shot(&cases.0[*index]), 0, None);
        for record in *case {
            let Some((shot, right)) = reading.shot(record, &scores) else { continue };
            (highest, last) = (highest.max(right), Some(shot));
            let PrintedShot { line_number, score: printed, .. } = *record;
            if printed != right as i64 && listed.insert((*index, record.place, record.way)) {
                finding.wrong.push(WrongShot {
                    line_number,
                    case: index + 1,
                    shot,
                    printed,
                    right,
                });
            }
        }
        let best = best(&cases.0[*index]);
        let missed = best.shot.filter(|_| best.score > highest);
        let missed = missed.map(|best| MissedShot { case: index + 1, best, last_printed: last });
        finding.missed = finding.missed.or(missed);
    }
    Some(finding)
}

fn named(Shot { row, column, direction }: Shot) -> Message {
    let [row, column] = [row, column].map(|index| (index + 1).to_string());
    message!("against-shot", row, column, way = way(direction))
}

impl ShotCheck {
    pub fn summary(&self) -> Message {
        match (self.wrong.first(), self.missed) {
            (Some(&WrongShot { line_number, case, shot, printed, right }), _) => message!(
                "against-wrong-shot",
                line = line_number.to_string(),
                shot = named(shot),
                case,
                right = right.to_string(),
                printed = printed.to_string()
            ),
            (None, Some(MissedShot { case, best, last_printed: None })) => {
                message!("against-missed-case", case, best = named(best))
            }
            (None, Some(MissedShot { case, best, last_printed: Some(last_printed) })) => message!(
                "against-missed-shot",
                shots = self.shots,
                case,
                best = named(best),
                last = named(last_printed)
            ),
            (None, None) => message!("against-right-shots", shots = self.shots),
        }
    }

    pub fn comparison(&self, cases: &Cases) -> TraceCheck {
        let Some(first) = self.wrong.first() else {
            return TraceCheck::AllRight(self.summary());
        };
        let (board, shot) = (&cases.0[first.case - 1], spelled(first.shot));
        let view = View { shot: Some(shot.clone()), ..View::default() };
        let showing = Showing::of(first.case, board, &view).expect("the shot has a score");
        let mut picture = String::new();
        if board.size() <= LARGEST_DRAWN {
            terminal::picture(&showing, &mut |text| picture += text);
        }
        let room = PICTURE_LINES - 2 - picture.lines().count();
        let (mut events, mut count) = (Vec::new(), 0);
        terminal::events(&showing, &mut |line| {
            count += 1;
            events.extend((count <= room).then(|| line.to_owned()));
        });
        if count > room {
            let options = format!("--case {} --shot {shot}", first.case);
            let more = message!("against-more-hits", count = count - room + 1, options);
            events[room - 1] = format!("{:>7}  {more}\n", "");
        }
        picture += &events.concat();
        let tally = message!("against-tally", wrong = self.wrong.len(), shots = self.shots);
        picture += &format!("{tally}\n{}\n", self.reading.described());
        TraceCheck::Wrong(WrongStep { summary: self.summary(), picture })
    }
}

#[test]
fn a_case_with_no_shot_that_can_be_read_is_not_called_right() {
    let empty = guseul::pinball::Board::new(1, vec![0]).unwrap();
    let trace = "shot 0 0 up 1\nshot 0 0 down 1\n#1 1\nshot 9 9 up 1\n#2 0\n";
    let summary = compare(&Cases(vec![empty; 2]), trace).unwrap().summary().english();
    assert!(summary.contains("No shot of case 2"), "{summary}");
}
