//! The first shot in a trace whose score is wrong.
//!
//! A shot is a line `shot ROW COLUMN DIRECTION SCORE`. In a file of several cases, a line `case K` stands before
//! the shots of each.

use super::{spelled, terminal, way, Showing};
use crate::messages::{message, Message};
use crate::replay::{numbered_lines, TraceCheck, View, WrongStep};
use guseul::internal::pinball::Cases;
use guseul::pinball::fast::{best, Engine};
use guseul::pinball::{Board, Shot};
use std::collections::{BTreeMap, HashSet};

/// A larger board does not fit the picture.
const LARGEST_DRAWN: usize = 7;
const PICTURE_LINES: usize = 18;

#[derive(Default)]
pub struct ShotCheck {
    shots: usize,
    /// In the order of the trace, and each once.
    pub wrong: Vec<WrongShot>,
    /// The first case whose best shots were all left out: its number, a best shot, and the last that was printed.
    missed: Option<(usize, Shot, Shot)>,
    /// The last shot and its case, if the input has more to play.
    stopped: Option<(usize, Shot)>,
}

pub struct WrongShot {
    line_number: usize,
    /// Counted from 1.
    pub case: usize,
    pub shot: Shot,
    pub printed: i64,
    right: u64,
}

/// `None` if the trace has no shot.
pub fn compare(Cases(boards): &Cases, trace: &str) -> Result<Option<ShotCheck>, String> {
    let scores_of = |case: usize| boards.get(case - 1).map(|board| Engine::new().every_shot(board));
    let (mut case, mut scores) = if boards.len() == 1 { (1, scores_of(1)) } else { (0, None) };
    let (mut check, mut listed) = (ShotCheck::default(), HashSet::new());
    // For each case, the highest right score of its printed shots, their count, and the last of them.
    let mut reached = BTreeMap::new();
    for (line_number, text) in numbered_lines(trace) {
        match text.split_whitespace().take(6).collect::<Vec<_>>()[..] {
            ["case", number] => {
                if let Some(next) = number.parse().ok().filter(|&next| next > case) {
                    (case, scores) = (next, scores_of(next));
                }
            }
            ["shot", ref words @ ..] => {
                let read = || {
                    let [row, column, way, printed] = *words else { return None };
                    let shot = super::shot(&format!("{row},{column},{way}")).ok()?;
                    Some((shot, printed.parse::<i64>().ok()?, scores.as_ref()?.get(shot)?))
                };
                let (shot, printed, right) =
                    read().ok_or(message!("against-bad-shot", line = line_number))?;
                let (highest, count, last) = reached.entry(case).or_insert((right, 0, shot));
                (*highest, *count, *last) = (right.max(*highest), *count + 1, shot);
                check.shots += 1;
                if printed != right as i64 && listed.insert((case, shot)) {
                    check.wrong.push(WrongShot { line_number, case, shot, printed, right });
                }
            }
            _ => {}
        }
    }
    check.stopped = reached.last_key_value().and_then(|(&case, &(_, count, last))| {
        let empty = boards[case - 1..].iter().flat_map(Board::cells).filter(|&&cell| cell == 0);
        (count < 4 * empty.count()).then_some((case, last))
    });
    check.missed = reached.into_iter().find_map(|(case, (highest, _, last))| {
        let best = best(&boards[case - 1]);
        Some((case, best.shot.filter(|_| best.score > highest)?, last))
    });
    Ok(Some(check).filter(|check| check.shots > 0))
}

pub fn first_wrong_step(cases: &Cases, trace: &str) -> Result<TraceCheck, String> {
    Ok(compare(cases, trace)?.map_or(TraceCheck::NothingFound, |check| check.comparison(cases)))
}

fn named(Shot { row, column, direction }: Shot) -> Message {
    message!("against-shot", row = row + 1, column = column + 1, way = way(direction))
}

impl ShotCheck {
    /// The case that the summary speaks of.
    pub fn case(&self) -> Option<usize> {
        let unfinished = self.missed.map(|it| it.0).or(self.stopped.map(|it| it.0));
        self.wrong.first().map(|first| first.case).or(unfinished)
    }

    pub fn summary(&self) -> Message {
        let shots = self.shots;
        if let Some(&WrongShot { line_number, case, shot, printed, right }) = self.wrong.first() {
            let (line, right, printed) = (line_number, right.to_string(), printed.to_string());
            message!("against-wrong-shot", line, shot = named(shot), case, right, printed)
        } else if let Some((case, best, last)) = self.missed {
            message!("against-missed-shot", shots, case, best = named(best), last = named(last))
        } else if let Some((case, last)) = self.stopped {
            message!("against-stopped", shots, case, last = named(last))
        } else {
            message!("against-right-shots", shots)
        }
    }

    fn comparison(&self, cases: &Cases) -> TraceCheck {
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
        picture += &format!("{tally}\n");
        TraceCheck::Wrong(WrongStep { summary: self.summary(), picture })
    }
}

#[test]
fn each_known_fault_that_changes_a_shot_is_found() {
    use guseul::internal::{pinball::Pinball, Puzzle};
    let finds =
        |trace: String, cases: &Cases| compare(cases, &trace).unwrap().unwrap_or_default().wrong;
    let mut missed = Pinball.faults();
    missed.retain(|it| it.witnesses.iter().all(|cases| finds((it.trace)(cases), cases).is_empty()));
    let expected = ["last-row-skipped", "starts-on-anything", "best-left-over", "no-empty-cell"];
    assert_eq!(Vec::from_iter(missed.iter().map(|fault| fault.name)), expected);
}
