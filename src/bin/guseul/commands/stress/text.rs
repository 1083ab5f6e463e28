//! A run, for people: the counterexample, each explanation, and the ending.

use super::Ended;
use crate::cases::{clipped, first_difference, normalise};
use crate::messages::{message, Message};
use crate::print::{self, shown, styled, BAD, DOUBTFUL, GOOD, PLAIN};
use crate::runner::{is_interrupted, Crash, Spelled};
use crate::stress::{Diagnosis, Explanation, FailingCase, Origin, Problem, Tally, Verdict};
use guseul::internal::input::printable;
use itertools::Itertools;
use std::fmt::Display;
use std::time::Duration;

const COLUMNS: usize = 115;
/// A longer input is described instead.
const INPUT_LINES: usize = 16;
const OUTPUT_LINES: usize = 3;
const ERROR_LINES: usize = 4;

pub fn failure(problem: &dyn Problem, limit: Duration, found: &FailingCase, runs: u64) -> String {
    let attempt = &found.attempt;
    let what = match (&found.crash, attempt.verdict) {
        (Some(crash), _) => message!("stress-crashed", exit = crash.exit.clone()),
        (_, Verdict::TimeLimit) => message!("stress-timed-out", limit),
        _ => message!("stress-wrong"),
    };
    let origin = match &attempt.case.origin {
        Origin::Sample => message!("stress-origin-sample"),
        Origin::Fixed(file) => Message::verbatim(shown(file)),
        Origin::Saved(file) => message!("stress-origin-saved", file),
        Origin::Known => message!("stress-origin-known"),
        Origin::Generated => message!("stress-origin-generated", runs),
        &Origin::Generator { ref file, seed } => message!("stress-origin-generator", file, seed),
    };
    let headline = message!("stress-headline", what, origin);
    let mut text = String::from_iter(problem.caveat(true).iter().map(warning));
    text += &format!("{}: {headline}\n", styled(BAD, attempt.verdict.code()));
    text += &input(problem, found);
    text += &outputs(found, problem.reference().is_some());
    if let Some(crash) = &found.crash {
        text += &crash_report(crash, &normalise(&attempt.finished.errors));
    }
    text + &found.remark.clone().map(note).unwrap_or_default()
}

fn input(problem: &dyn Problem, found: &FailingCase) -> String {
    let (input, label) = (&found.attempt.case.input, message!("stress-label-input"));
    let lines = || input.lines().map(|line| printable(line.as_bytes()));
    let whole = |heading: &dyn Display| listed(format!("{label} ({heading})"), lines());
    match found.file.as_deref().map(shown) {
        // What could not be saved would be lost otherwise.
        None => whole(&message!("stress-not-saved")),
        Some(file) if fits(input) => whole(&file),
        Some(file) => format!("{label}: {file} ({})\n", problem.describe(input)),
    }
}

pub fn fits(input: &str) -> bool {
    input.lines().count() <= INPUT_LINES && input.lines().all(|line| line.len() <= COLUMNS)
}

/// Long outputs start at the first line that differs, and long lines near the first character that does.
fn outputs(found: &FailingCase, has_reference: bool) -> String {
    let (attempt, expected) = (&found.attempt, normalise(found.attempt.case.expected.as_bytes()));
    let actual = &attempt.shown();
    if expected.is_empty() && !has_reference {
        return block(message!("stress-label-actual"), actual, 0, 0);
    }
    let (line, right, own) = first_difference(&expected, actual).unwrap_or((1, None, None));
    let mut pairs = right.unwrap_or("").chars().zip(own.unwrap_or("").chars());
    let common = pairs.clone().take_while(|(one, other)| one == other).count();
    let column = if common > COLUMNS / 2 { common - 20 } else { 0 };
    // An output that ends too soon shows its last line.
    let first = if own.is_none() { line.saturating_sub(2) } else { line - 1 };
    let skipped = if line > OUTPUT_LINES || column > 0 { first } else { 0 };

    let mut text = block(message!("stress-label-expected"), &expected, skipped, column);
    text += &block(message!("stress-label-actual"), actual, skipped, column);
    let is_long = expected.lines().count().max(actual.lines().count()) > 1;
    if is_long && matches!(attempt.verdict, Verdict::WrongAnswer(_)) {
        text += &format!("{}\n", message!("stress-first-difference", line));
    }
    // Two such characters may look the same.
    let is_odd =
        |&(right, own): &(char, char)| !right.is_ascii_graphic() || !own.is_ascii_graphic();
    if let Some((right, own)) = pairs.nth(common).filter(is_odd) {
        let [right, own] = [right, own].map(|it| format!("U+{:04X}", u32::from(it)));
        text += &format!("{}\n", message!("stress-first-character", right, own));
    }
    text
}

fn block(heading: Message, text: &str, skipped: usize, column: usize) -> String {
    let cut = |line: &str| match column {
        0 => clipped(line, COLUMNS),
        _ => clipped(&format!("...{}", line.chars().skip(column).collect::<String>()), COLUMNS),
    };
    if text.lines().count() <= 1 {
        let line = text.lines().next().map_or_else(|| message!("stress-nothing").into(), cut);
        return format!("{} {line}\n", print::padded(&format!("{heading}:"), 9));
    }
    let lines = text.lines().skip(skipped).take(OUTPUT_LINES).map(cut);
    let gap = |is_there: bool| is_there.then(|| "...".to_owned());
    let is_cut = text.lines().count() > skipped + OUTPUT_LINES;
    listed(heading, itertools::chain!(gap(skipped > 0), lines, gap(is_cut)))
}

/// The end of standard error stands in for a message that the runner could not make out.
fn crash_report(crash: &Crash, errors: &str) -> String {
    let mut text = match &crash.message {
        Some(said) => labelled(message!("stress-label-crash"), located(crash, said)),
        None if errors.is_empty() => String::new(),
        None => {
            let last = errors.lines().tail(ERROR_LINES).map(|line| clipped(line, COLUMNS));
            listed(message!("stress-label-errors"), last)
        }
    };
    text.extend(crash.line.iter().map(|line| indented(line.text.trim())));
    text + &crash.hint.clone().map(note).unwrap_or_default()
}

fn located(crash: &Crash, said: &str) -> Message {
    let said = clipped(said, 2 * COLUMNS);
    match &crash.line {
        Some(Spelled { file, line, .. }) => message!("stress-at-line", said, file, line = *line),
        None => Message::verbatim(said),
    }
}

pub fn explanation(explanation: &Explanation) -> String {
    match explanation {
        Explanation::Diagnosis(Diagnosis { fault, words, agreed, answered }) => {
            let (fault, agreed, answered) = (*fault, *agreed, *answered);
            let agreement = match agreed == answered {
                true => message!("cause-on-all", fault, answered),
                false => message!("cause-on-some", fault, agreed, answered),
            };
            labelled(message!("stress-label-cause"), format!("{words}\n  {agreement}"))
        }
        Explanation::Condition(it) => labelled(message!("stress-label-condition"), it.sentence()),
        Explanation::WrongStep(step) => {
            let picture: String = step.picture.lines().map(|line| format!("  {line}\n")).collect();
            labelled(message!("stress-label-step"), &step.summary) + &picture
        }
        Explanation::Sanitizer { crash, file } => {
            let fault = located(crash, crash.message.as_deref().unwrap_or_default());
            let mut text = warning(&message!("sanitizer-found", fault));
            text.extend(crash.line.iter().map(|line| indented(line.text.trim())));
            let input = file.as_ref().map(|file| message!("sanitizer-input", file));
            text + &input.map(|input| format!("  {input}\n")).unwrap_or_default()
        }
        Explanation::Finding(finding) => labelled(message!("stress-label-finding"), finding),
        Explanation::Warning(words) => warning(words),
        Explanation::Note(words) => note(words.clone()),
    }
}

pub fn ending(ended: &Ended<'_>) -> String {
    let mut text = match ended.report.counterexample {
        Some(_) => String::new(),
        None => passed(ended),
    };
    let labels = [message!("stress-label-replay"), message!("stress-label-watch")];
    for (label, command) in labels.iter().zip([&ended.replay, &ended.show]) {
        let label = print::padded(&format!("{label}:"), 11);
        text.extend(command.iter().map(|command| format!("{label} {command}\n")));
    }
    text
}

fn passed(Ended { session, report, .. }: &Ended<'_>) -> String {
    let Tally { runs: new, cases, core_runs: done, core_size: size, skipped, .. } = report.tally;
    let (time, seed) = (report.tally.elapsed, session.settings.seed);
    let (problem, is_endless) = (session.problem, session.problem.input_count().is_none());
    let runs = match cases > new {
        true => message!("stress-runs-and-cases", runs = new, cases),
        false => message!("stress-runs", runs = new),
    };
    let has_fault =
        report.explanations.iter().any(|it| matches!(it, Explanation::Sanitizer { .. }));
    let mut lines = Vec::from_iter(has_fault.then(|| message!("stress-but-sanitizer")));
    lines.extend(problem.caveat(false));
    let style = if lines.is_empty() && report.is_complete() { GOOD } else { DOUBTFUL };
    if report.is_complete() {
        lines.push(message!("stress-passed", runs, time, seed));
        lines.extend(is_endless.then(|| message!("stress-longer")));
    } else if problem.input_count().is_none_or(|count| done < count) {
        let cause = match session.settings.time {
            _ if is_interrupted() => "interrupted",
            Some(most) if time >= most => "time",
            _ => "repeats",
        };
        lines.push(message!("stress-incomplete", cause, done, size));
        lines.push(message!("stress-incomplete-advice", cause, runs, time, seed));
    }
    let repeats = message!("stress-repeats", new, tries = new + skipped);
    lines.extend((skipped > new && is_endless).then_some(repeats));
    let [reached, missed, ruled_out] = problem.situations(done);
    let (count, all) = (reached.len(), reached.len() + missed.len());
    lines.extend((all > 0).then(|| message!("stress-reached", count, all)));
    let mut text = format!("{}: {}\n", styled(style, "AC"), lines.iter().join("\n"));
    if !ruled_out.is_empty() {
        text += &listed(message!("stress-ruled-out"), ruled_out);
    }
    text + &report.explanations.iter().map(explanation).join("")
}

fn listed(heading: impl Display, lines: impl IntoIterator<Item = impl Display>) -> String {
    format!("{heading}:\n{}", lines.into_iter().map(|line| format!("  {line}\n")).join(""))
}

fn labelled(label: Message, words: impl Display) -> String {
    format!("{}: {words}\n", styled(PLAIN, label))
}

fn note(words: Message) -> String {
    labelled(message!("label-note"), words)
}

/// A warning may quote a compiler, and so the user's source.
pub fn warning(words: &Message) -> String {
    let words = words.to_string().lines().map(|line| printable(line.as_bytes())).join("\n");
    format!("{}: {words}\n", styled(DOUBTFUL, message!("label-warning")))
}

fn indented(line: &str) -> String {
    format!("  {}\n", clipped(line, COLUMNS))
}
