//! The first shot in a trace whose score is wrong.
//!
//! Programs number rows, columns and directions as they like. Every usual way is tried, and the one
//! under which most scores are right is taken.

mod records;

use super::{name, spelled, terminal, Showing};
use crate::replay::{Comparison, View, WrongStep};
use guseul::internal::pinball::Cases;
use guseul::pinball::fast::{best, Engine, Scores};
use guseul::pinball::Direction::{self, Down, Left, Right, Up};
use guseul::pinball::Shot;
use records::{Record, Way};

/// A larger board does not fit the picture.
const LARGEST_DRAWN: usize = 7;
const PICTURE_LINES: usize = 18;

pub struct Finding {
    reading: Reading,
    shots: usize,
    /// In the order of the trace.
    pub wrong: Vec<WrongShot>,
    /// A case whose best shots were all left out, and one of them.
    missed: Option<(usize, Shot)>,
}

pub struct WrongShot {
    line_number: usize,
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
    fn all(records: &[(usize, Vec<Record>)]) -> Vec<Reading> {
        let has = |code| {
            records
                .iter()
                .flat_map(|(_, case)| case)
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
    fn shot(&self, record: &Record, scores: &Scores) -> Option<(Shot, u64)> {
        let [mut row, mut column] = record.place.map(|number| number.wrapping_sub(self.first_row));
        if self.is_column_first {
            (row, column) = (column, row);
        }
        let direction = match record.way {
            Way::Named(direction) => direction,
            Way::Numbered(code) => *self.directions.get(code.checked_sub(self.first_code?)?)?,
        };
        let shot = Shot { row, column, direction };
        Some((shot, scores.get(shot)?))
    }
}

impl std::fmt::Display for Reading {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let place = if self.is_column_first { "column and row" } else { "row and column" };
        write!(f, "Your numbers were read as {place} from {}", self.first_row)?;
        if let Some(first) = self.first_code {
            for (code, direction) in (first..).zip(self.directions) {
                write!(f, "{} {code} {}", if code == first { ";" } else { "," }, name(direction))?;
            }
        }
        write!(f, ".")
    }
}

/// `None` if the trace has no shots of these cases.
pub fn compare(cases: &Cases, trace: &str) -> Option<Finding> {
    let playable: Vec<usize> =
        (0..cases.0.len()).filter(|&index| cases.0[index].cells().contains(&0)).collect();
    let records = records::by_case(trace, &playable);
    let mut engine = Engine::new();

    // For each reading, how many records start on an empty cell, and how many have the right score.
    let readings = Reading::all(&records);
    let mut tallies = vec![(0, 0); readings.len()];
    for (index, case) in &records {
        let scores = engine.every_shot(&cases.0[*index]);
        for (reading, (shots, right)) in readings.iter().zip(&mut tallies) {
            for record in case {
                let Some((_, score)) = reading.shot(record, &scores) else { continue };
                *shots += 1;
                *right += usize::from(score as i64 == record.score);
            }
        }
    }
    let (reading, (shots, right)) =
        readings.into_iter().zip(tallies).rev().max_by_key(|&(_, tally)| tally)?;
    // A ball's every step, printed with the score so far, has the same four numbers.
    let all = || records.iter().flat_map(|(_, case)| case);
    let is_labelled = all().all(|record| record.is_labelled) && 2 * shots > all().count();
    if !is_labelled && (2 * right <= shots || 10 * shots < 9 * all().count()) {
        return None;
    }

    let mut finding = Finding { reading, shots, wrong: Vec::new(), missed: None };
    for (index, case) in &records {
        let (scores, mut highest) = (engine.every_shot(&cases.0[*index]), 0);
        for record in case {
            let Some((shot, right)) = reading.shot(record, &scores) else { continue };
            highest = highest.max(right);
            let Record { line_number, score: printed, .. } = *record;
            if printed != right as i64 {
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
        let missed = best.shot.filter(|_| best.score > highest).map(|shot| (index + 1, shot));
        finding.missed = finding.missed.or(missed);
    }
    Some(finding)
}

impl Finding {
    pub fn summary(&self) -> String {
        if let Some(WrongShot { line_number, case, shot, printed, right }) = self.wrong.first() {
            return format!(
                "The first wrong shot is on line {line_number} of the output: shot {} of case {case} scores {right}, not {printed}.",
                spelled(*shot)
            );
        }
        let all = match self.shots {
            1 => "The one printed shot is right".to_owned(),
            shots => format!("All {shots} printed shots are right"),
        };
        match self.missed {
            Some((case, shot)) => {
                format!("{all}, but none is a best shot of case {case}, such as {}.", spelled(shot))
            }
            None => format!(
                "{all}. If an answer is wrong, check how the best score is kept and printed."
            ),
        }
    }

    pub fn comparison(&self, cases: &Cases) -> Comparison {
        let Some(first) = self.wrong.first() else {
            return Comparison::AllRight(crate::messages::Message::verbatim(self.summary()));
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
            let rest = count - room + 1;
            events[room - 1] =
                format!("{:>7}  and {rest} more: see --case {} --shot {shot}\n", "", first.case);
        }
        picture += &events.concat();
        picture += &format!(
            "Wrong scores: {} of {} printed shots. Rows and columns above count from 1.\n{}\n",
            self.wrong.len(),
            self.shots,
            self.reading
        );
        Comparison::Wrong(WrongStep {
            summary: crate::messages::Message::verbatim(self.summary()),
            picture,
        })
    }
}
