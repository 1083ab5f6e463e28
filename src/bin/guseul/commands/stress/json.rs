//! A run, for scripts, always in English. docs/commands.md lists the fields, which are part of the stable
//! interface.

use super::Ended;
use crate::messages::Message;
use crate::runner::FileUse;
use crate::stress::{Explanation, FailingCase, Origin, Verdict};
use serde_json::{json, Value};
use std::path::PathBuf;

/// How many characters are kept of the start of the output, and of the end of standard error.
const KEPT: usize = 10_000;

pub fn render(ended: &Ended<'_>) -> String {
    let Ended { session, report, .. } = ended;
    let (tally, found) = (&report.tally, report.counterexample.as_ref());
    let english = |list: Vec<Message>| list.iter().map(Message::english).collect::<Value>();
    let [reached, not_reached, ruled_out] =
        session.problem.situations(tally.core_runs).map(english);
    let file = |it: &FileUse| json!({ "line": it.line, "name": it.name, "writes": it.writes });
    let mut object = json!({
        "game": session.problem.name(),
        "judge": session.problem.limits(session.program.language).judge.map(|judge| judge.name),
        "wild": ended.wild,
        "seed": session.settings.seed,
        "limit": session.settings.limit.as_secs_f64(),
        "verdict": found.map_or(Verdict::Accepted, |found| found.attempt.verdict).code(),
        "complete": report.is_complete(),
        "core": { "runs": tally.core_runs, "size": tally.core_size },
        "runs": tally.runs,
        "cases": tally.cases,
        "skipped": tally.skipped,
        "seconds": tally.elapsed.as_secs_f64(),
        "situations": { "reached": reached, "not_reached": not_reached, "ruled_out": ruled_out },
        "files": session.program.files.iter().map(file).collect::<Value>(),
        "counterexample": found.map(|found| counterexample(ended, found)),
        "diagnosis": null,
        "conditions": [],
        "sanitizer": null,
    });
    let mut notes = Vec::from_iter(session.problem.caveat(found.is_some()));
    notes.extend(session.program.warnings.clone());
    notes.extend(found.and_then(|found| found.crash.as_ref()?.hint.clone()));
    notes.extend(found.and_then(|found| found.remark.clone()));
    for explanation in &report.explanations {
        add(explanation, &mut object, &mut notes);
    }
    object["notes"] = english(notes);
    format!("{object:#}\n")
}

fn counterexample(ended: &Ended<'_>, found: &FailingCase) -> Value {
    let (attempt, errors) = (&found.attempt, crate::text::decoded(&found.attempt.finished.errors));
    json!({
        "origin": match attempt.case.origin {
            Origin::Sample => "sample",
            Origin::Saved(_) => "saved",
            Origin::Known | Origin::Fixed(_) => "known",
            Origin::Generated | Origin::Generator { .. } => "generated",
        },
        "file": path(&found.file),
        "first_file": path(&found.first_file),
        "input": attempt.case.input,
        "expected": attempt.case.expected.trim_end(),
        "actual": attempt.output.chars().take(KEPT).collect::<String>(),
        "stderr": errors.chars().skip(errors.chars().count().saturating_sub(KEPT)).collect::<String>(),
        "exit": found.crash.as_ref().map(|crash| crash.exit.english()),
        "line": found.crash.as_ref().and_then(|crash| crash.line.as_ref()).map(|line| line.line),
        "first_wrong_step": null,
        "replay": ended.replay,
        "show": ended.show,
    })
}

fn add(explanation: &Explanation, object: &mut Value, notes: &mut Vec<Message>) {
    match explanation {
        Explanation::Diagnosis(it) => {
            let (fault, words) = (it.fault, it.words.english());
            object["diagnosis"] = json!({ "fault": fault, "explanation": words, "agreed": it.agreed, "answered": it.answered });
        }
        Explanation::Condition(condition) => {
            object["conditions"].as_array_mut().expect("it is a list").push(json!({
                "where": condition.words.as_ref().map(Message::english),
                "failed": condition.failed,
                "runs": condition.runs,
                "other_runs": condition.others,
                "sentence": condition.sentence().english(),
            }));
        }
        Explanation::WrongStep(step) => {
            object["counterexample"]["first_wrong_step"] = step.summary.english().into()
        }
        Explanation::Sanitizer { crash, file } => {
            let line = crash.line.as_ref().map(|line| line.line);
            object["sanitizer"] =
                json!({ "message": crash.message, "line": line, "file": path(file) });
        }
        Explanation::Finding(words) | Explanation::Warning(words) | Explanation::Note(words) => {
            notes.push(words.clone())
        }
    }
}

fn path(path: &Option<PathBuf>) -> Value {
    json!(path.as_ref().map(|path| path.to_string_lossy()))
}
