//! A table, for programs. docs/commands.md lists the fields.

use super::ratio::Estimate;
use super::rows::{base, comparisons, is_within_noise, Comparison, Failure, Kind, Timing};
use super::Table;
use serde_json::{json, Value};

pub fn table(table: &Table) -> Value {
    let base = base(&table.rows);
    let comparison = |Comparison { faster, slower, speed }| json!({ "faster": faster.name, "slower": slower.name, "speed": ratio(speed), "whole_speed": ratio(faster.whole_speed(slower)) });
    json!({
        "name": table.name,
        "description": table.description.english(),
        "base": base.map(|row| &row.name),
        "contestants": table.rows.iter().map(|row| contestant(row, base)).collect::<Value>(),
        "comparisons": comparisons(&table.rows).into_iter().map(comparison).collect::<Value>(),
    })
}

fn contestant(row: &Timing, base: Option<&Timing>) -> Value {
    let middle = |estimate: Option<Estimate>| estimate.map(|estimate| estimate.middle);
    let (kind, limit) = match row.kind {
        Kind::Reference => ("reference", None),
        Kind::Engine => ("engine", None),
        Kind::Program { limit } => ("program", Some(limit.as_secs_f64())),
    };
    let verdict = match &row.failure {
        None => "AC",
        Some(Failure::Skipped) => "skipped",
        Some(Failure::Stopped(_)) => "stopped",
        Some(Failure::Disagreement(_)) => "WA",
        Some(Failure::Verdict(verdict)) => verdict.code(),
    };
    json!({
        "name": row.name,
        "kind": kind,
        "verdict": verdict,
        "limit": limit,
        "rounds": row.samples.len(),
        "scaled": row.is_scaled,
        "seconds": middle(row.estimate(|sample| sample.whole)),
        "start_up_seconds": middle(row.estimate(|sample| sample.start_up)),
        "work_seconds": middle(row.work()),
        "speed": base.and_then(|base| row.speed(base)).map(ratio),
    })
}

fn ratio(ratio: Estimate) -> Value {
    json!({
        "ratio": ratio.middle,
        "low": ratio.low,
        "high": ratio.high,
        "within_noise": is_within_noise(ratio),
    })
}
