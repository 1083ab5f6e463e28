//! A table, for people.

use super::ratio::three_digits;
use super::rows::{base, comparisons, is_within_noise, Comparison, Failure, Kind, Timing};
use super::Table;
use crate::messages::{message, Message};
use crate::print::{self, padded, seconds};
use crate::stress::Verdict;
use std::time::Duration;

/// The user's programs come first. `usual_limit` is the time limit for a compiled language.
pub fn table(table: &Table, usual_limit: Duration) -> String {
    let width = table.rows.iter().map(|row| print::width(&row.name)).max().unwrap_or(0);
    let base = base(&table.rows);
    let against =
        base.map_or(message!("bench-speed"), |it| message!("bench-speed-against", base = &it.name));
    let title = message!("bench-title", name = table.name, description = table.description.clone());
    let head =
        [message!("bench-start-up"), message!("bench-work"), against, message!("bench-share")];
    let head = columns(head.map(String::from));
    let mut text = format!("{}\n  {:width$}{head}\n", print::styled(print::PLAIN, title), "");
    let (programs, ours): (Vec<&Timing>, Vec<&Timing>) =
        table.rows.iter().partition(|row| row.is_program());
    for row in programs.into_iter().chain(ours) {
        let limit = if let Kind::Program { limit } = row.kind { limit } else { usual_limit };
        let cells = match &row.failure {
            Some(failure) => format!("  {}", reason(failure, limit)),
            None => times(row, base, limit),
        };
        text += &format!("  {}{cells}\n", padded(&row.name, width));
    }
    let mut pairs = comparisons(&table.rows);
    pairs.sort_by_key(|pair| !(pair.faster.is_program() && pair.slower.is_program()));
    let unclear = table.rows.iter().filter(|row| row.failure.is_none() && row.work().is_none());
    let unclear = unclear.map(|row| message!("bench-lost", name = &row.name));
    text.extend(pairs.iter().map(sentence).chain(unclear).map(|line| format!("  {line}\n")));
    text + "\n"
}

fn columns(cells: [String; 4]) -> String {
    let right = |(cell, width)| format!(" {}", print::to_the_right(cell, width));
    cells.iter().zip([9, 10, 24, 13]).map(right).collect()
}

fn times(row: &Timing, base: Option<&Timing>, limit: Duration) -> String {
    let shown = |time: f64| seconds(Duration::from_secs_f64(time)).to_string();
    let start_up = row.estimate(|sample| sample.start_up).filter(|time| time.middle > 0.0);
    let mark = if row.is_scaled { "~" } else { "" };
    let speed = base.filter(|base| !std::ptr::eq(*base, row)).and_then(|base| row.speed(base));
    let share = row.estimate(|sample| 100.0 * sample.whole / limit.as_secs_f64());
    let cells = [
        start_up.map(|time| shown(time.middle)),
        row.work().map(|work| format!("{mark}{}", shown(work.middle))),
        speed.map(|speed| format!("{speed}{}", if is_within_noise(speed) { " ?" } else { "" })),
        share.map(|share| format!("{}%", three_digits(share.middle))),
    ];
    columns(cells.map(|cell| cell.unwrap_or("-".to_owned())))
}

fn reason(failure: &Failure, limit: Duration) -> Message {
    match failure {
        Failure::Skipped => message!("bench-skipped"),
        Failure::Disagreement(_) => message!("bench-disagrees"),
        Failure::Stopped(time) if *time < limit => message!("bench-stopped", time = *time),
        Failure::Stopped(time) => message!("bench-over", limit = *time),
        Failure::Verdict(Verdict::TimeLimit) => message!("bench-too-slow", limit),
        Failure::Verdict(verdict) => message!("bench-wrong", code = verdict.code()),
    }
}

fn sentence(&Comparison { faster, slower, speed }: &Comparison<'_>) -> Message {
    let (faster, slower, is_alike) = (&faster.name, &slower.name, is_within_noise(speed));
    match speed.to_string() {
        speed if is_alike => message!("bench-alike", faster, slower, speed),
        speed => message!("bench-faster", faster, slower, speed),
    }
}

/// What the columns and marks of `tables` mean.
pub fn legend(tables: &[Table]) -> Vec<Message> {
    let any = |is: fn(&Timing) -> bool| tables.iter().flat_map(|table| &table.rows).any(is);
    let is_stopped =
        |row: &Timing| row.is_program() && matches!(row.failure, Some(Failure::Stopped(_)));
    let lines = [
        Some(message!("bench-legend-work")),
        any(Timing::is_program).then(|| message!("bench-legend-start-up")),
        Some(message!("bench-legend-range")),
        any(|row| row.is_scaled).then(|| message!("bench-legend-scaled")),
        any(is_stopped).then(|| message!("bench-legend-worst")),
    ];
    lines.into_iter().flatten().collect()
}
