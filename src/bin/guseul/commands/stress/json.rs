//! A report, for scripts. docs/stress.md lists the fields, and they are part of the stable interface.

use super::report::{Counterexample, Report};
use crate::games::Search;
use crate::replay::Comparison;
use crate::stress::{Failure, Origin, Sanitized};
use serde_json::{json, Value};
use std::path::PathBuf;

/// How many characters are kept of the start of the output, and of the end of standard error.
const KEPT: usize = 10_000;

pub fn render<P: Search>(report: &Report<P>) -> String {
    let [reached, not_reached, ruled_out] = report.situations();
    let files = report
        .files
        .iter()
        .map(|file| json!({ "line": file.line, "name": file.name, "writes": file.writes }));
    let object = json!({
        "game": report.sequence.puzzle.name(),
        "judge": report.sequence.judge.name,
        "wild": report.sequence.wild,
        "seed": report.sequence.seed,
        "limit": report.limit.as_secs_f64(),
        "verdict": report.verdict().code(),
        "complete": report.is_complete(),
        "core": { "runs": report.tally.core_runs, "size": report.tally.core_size },
        "runs": report.tally.runs,
        "cases": report.tally.cases,
        "skipped": report.tally.skipped,
        "seconds": report.tally.elapsed.as_secs_f64(),
        "situations": { "reached": reached, "not_reached": not_reached, "ruled_out": ruled_out },
        "files": files.collect::<Value>(),
        "counterexample": report.counterexample.as_ref().map(|found| counterexample(report, found)),
        "diagnosis": report.counterexample.as_ref().and_then(|found| found.diagnosis.as_ref()).map(|diagnosis| {
            json!({ "fault": diagnosis.fault, "explanation": diagnosis.explanation })
        }),
        "conditions": report.counterexample.iter().flat_map(conditions).collect::<Value>(),
        "sanitizer": match &report.sanitized {
            Some(Sanitized::Found { message, line, .. }) => {
                json!({ "message": message, "line": line.as_ref().map(|(number, _)| number), "file": path(&report.sanitizer_file) })
            }
            _ => Value::Null,
        },
        "notes": ([report.findings(), report.warnings(), report.notes()].concat()),
    });
    format!("{object:#}\n")
}

fn counterexample<P: Search>(report: &Report<P>, found: &Counterexample<P>) -> Value {
    let Failure { trial, attempt } = &found.failure;
    json!({
        "origin": match trial.origin {
            Origin::Sample => "sample",
            Origin::Saved(_) => "saved",
            Origin::Known => "known",
            Origin::Generated => "generated",
        },
        "file": path(&found.file),
        "first_file": path(&found.first_file),
        "input": trial.text(),
        "expected": report.sequence.puzzle.output(&attempt.expected).trim_end(),
        "actual": attempt.output.chars().take(KEPT).collect::<String>(),
        "stderr": attempt.errors.chars().skip(attempt.errors.chars().count().saturating_sub(KEPT)).collect::<String>(),
        "exit": attempt.exit(),
        "first_wrong_step": match &found.steps {
            Some(Comparison::Wrong(step)) => Some(step.summary.english()),
            _ => None,
        },
        "replay": found.replay.as_ref().map(|[again, _]| again),
        "show": found.replay.as_ref().map(|[_, show]| show),
    })
}

fn conditions<P: Search>(found: &Counterexample<P>) -> impl Iterator<Item = Value> + '_ {
    found.study.conditions.iter().map(|condition| {
        json!({
            "where": condition.clause,
            "failed": condition.inside.failed,
            "runs": condition.inside.runs,
            "others_failed": condition.outside.failed,
            "other_runs": condition.outside.runs,
            "sentence": super::notes::condition(condition, &found.study),
        })
    })
}

fn path(path: &Option<PathBuf>) -> Value {
    json!(path.as_ref().map(|path| path.to_string_lossy()))
}
