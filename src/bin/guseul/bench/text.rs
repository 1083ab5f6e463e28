//! A table, for people.

use super::ratio::three_digits;
use super::rows::{base, comparisons, is_within_noise, Comparison, Failure, Kind, Row};
use super::Table;
use crate::print::{self, seconds};
use crate::stress::Verdict;
use std::time::Duration;

/// `engines_limit` is the judge's time limit for a compiled language.
pub fn table(table: &Table, engines_limit: Duration) -> String {
    let width = table.rows.iter().map(|row| row.name.chars().count()).max().unwrap_or(0);
    let base = base(&table.rows);
    let against = format!("speed vs {}", base.map_or("", |row| &row.name));
    let title = print::styled(print::PLAIN, format!("{}: {}", table.name, table.description));
    let head = columns(["start-up", "work", &against, "of the limit"]);
    let mut text = format!("{title}\n  {:width$}{head}\n", "");
    for row in &table.rows {
        let limit = if let Kind::Program { limit } = row.kind { limit } else { engines_limit };
        let cells = match &row.failure {
            Some(failure) => format!("  {}", reason(failure, limit)),
            None => times(row, base, limit),
        };
        text += &format!("  {:width$}{cells}\n", row.name);
    }
    for comparison in comparisons(&table.rows) {
        text += &format!("  {}\n", sentence(&comparison));
    }
    for row in table.rows.iter().filter(|row| row.failure.is_none() && row.work().is_none()) {
        text += &format!("  The work of {} is lost in the noise of its start-up.\n", row.name);
    }
    text + "\n"
}

fn columns([start_up, work, speed, share]: [&str; 4]) -> String {
    format!("{start_up:>10}{work:>11}{speed:>25}{share:>14}")
}

fn times(row: &Row, base: Option<&Row>, limit: Duration) -> String {
    let shown = |time: f64| seconds(Duration::from_secs_f64(time));
    let start_up = row.estimate(|sample| sample.start_up).filter(|_| row.is_program());
    let mark = if row.is_scaled { "~" } else { "" };
    let speed = base.filter(|base| !std::ptr::eq(*base, row)).and_then(|base| row.speed(base));
    let share = row.estimate(|sample| 100.0 * sample.whole / limit.as_secs_f64());
    let cells = [
        start_up.map(|time| shown(time.middle)),
        row.work().map(|work| format!("{mark}{}", shown(work.middle))),
        speed.map(|speed| format!("{speed}{}", if is_within_noise(speed) { " ?" } else { "" })),
        share.map(|share| format!("{}%", three_digits(share.middle))),
    ];
    columns(cells.each_ref().map(|cell| cell.as_deref().unwrap_or("-")))
}

fn reason(failure: &Failure, limit: Duration) -> String {
    match failure {
        Failure::Skipped => "skipped: it would take too long at this size".to_owned(),
        Failure::Disagreement(_) => "WA: it disagrees with the fast engine".to_owned(),
        Failure::Stopped(time) if *time < limit => format!("stopped after {}", seconds(*time)),
        Failure::Stopped(_) => format!("over the limit of {}", seconds(limit)),
        Failure::Hang => format!("TLE: over the limit of {}, even on a tiny input", seconds(limit)),
        Failure::Verdict(Verdict::TimeLimit) => {
            format!("TLE: over the limit of {}", seconds(limit))
        }
        Failure::Verdict(verdict) => format!("{}: `guseul stress` finds out why", verdict.code()),
    }
}

fn sentence(&Comparison { faster, slower, speed }: &Comparison<'_>) -> String {
    let (faster, slower) = (&faster.name, &slower.name);
    match is_within_noise(speed) {
        true => format!("{faster} and {slower} are within the noise of each other: {speed}."),
        false => format!("{faster} is {speed} as fast as {slower}."),
    }
}

/// What the columns and marks of `tables` mean.
pub fn legend(tables: &[Table]) -> String {
    let any = |is: fn(&Row) -> bool| tables.iter().flat_map(|table| &table.rows).any(is);
    let lines = [
        (true, "Work is reading and solving one file. Speeds compare work alone.\n"),
        (any(Row::is_program), "Start-up is a program's time on a tiny input. The share of the limit includes it.\n"),
        (true, "In brackets is the range that a ratio is likely to lie in; ? marks one that is within the noise of 1.\n"),
        (any(|row| row.is_scaled), "Times marked ~ are scaled up from single cases.\n"),
    ];
    lines.into_iter().filter(|(is_needed, _)| *is_needed).map(|(_, line)| line).collect()
}
