//! A run, for people: the counterexample, each explanation, and the ending.

use super::{sentences, Ended};
use crate::cases::{clipped, first_difference, normalise};
use crate::messages::{message, Message};
use crate::print::{self, seconds, shown, styled, BAD, DOUBTFUL, GOOD, PLAIN};
use crate::runner::{is_interrupted, Crash};
use crate::stress::{Explanation, FailingCase, Origin, Problem, Settings, Tally, Verdict};
use guseul::internal::input::printable;
use std::fmt::Display;

const COLUMNS: usize = 115;
/// A longer input is described instead.
const INPUT_LINES: usize = 16;
const OUTPUT_LINES: usize = 3;
const ERROR_LINES: usize = 4;
const MOST_SITUATIONS: usize = 6;

pub fn warnings(warnings: &[Message]) -> String {
    warnings.iter().map(warning).collect()
}

pub fn counterexample(
    problem: &dyn Problem,
    settings: &Settings<'_>,
    found: &FailingCase,
    tally: &Tally,
) -> String {
    let attempt = &found.attempt;
    let what = match (&found.crash, attempt.verdict) {
        (Some(crash), _) => message!("stress-crashed", exit = crash.exit.clone()),
        (_, Verdict::TimeLimit) => message!("stress-timed-out", limit = seconds(settings.limit)),
        _ => message!("stress-wrong"),
    };
    let origin = match &attempt.case.origin {
        Origin::Sample => message!("stress-origin-sample"),
        Origin::Fixed(path) => Message::verbatim(shown(path)),
        Origin::Saved(path) => message!("stress-origin-saved", file = shown(path)),
        Origin::Known => message!("stress-origin-known"),
        Origin::Generated => message!("stress-origin-generated", runs = tally.runs),
        Origin::Generator { program, seed } => {
            message!("stress-origin-generator", file = shown(program), seed = seed.to_string())
        }
    };
    let headline = message!("stress-headline", what, origin);
    let mut text = String::from_iter(problem.caveat(true).iter().map(warning));
    text += &format!("{}: {headline}\n", styled(BAD, attempt.verdict.code()));
    text += &input(problem, found);
    text += &outputs(found, problem.reference().is_some());
    if let Some(crash) = &found.crash {
        text += &crash_report(crash, &normalise(&attempt.finished.errors));
    }
    text + &sentences::on_shrinking(found).map(note).unwrap_or_default()
}

fn input(problem: &dyn Problem, found: &FailingCase) -> String {
    let (input, label) = (&found.attempt.case.input, message!("stress-label-input"));
    let whole = |heading: &dyn Display| {
        let lines = input.lines().map(|line| format!("  {}\n", printable(line.as_bytes())));
        format!("{label} ({heading}):\n{}", lines.collect::<String>())
    };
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
        text += &format!("{}\n", message!("stress-first-difference", line = line.to_string()));
    }
    // Two such characters may look the same.
    if let Some((right, own)) = pairs
        .nth(common)
        .filter(|(right, own)| !right.is_ascii_graphic() || !own.is_ascii_graphic())
    {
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
    let lines = gap(skipped > 0)
        .into_iter()
        .chain(lines)
        .chain(gap(text.lines().count() > skipped + OUTPUT_LINES));
    format!("{heading}:\n{}", lines.map(|line| format!("  {line}\n")).collect::<String>())
}

/// The end of standard error stands in for a message that the runner could not make out.
fn crash_report(crash: &Crash, errors: &str) -> String {
    let mut text = match &crash.message {
        Some(said) => labelled(message!("stress-label-crash"), located(crash, said)),
        None if errors.is_empty() => String::new(),
        None => {
            let last = errors.lines().skip(errors.lines().count().saturating_sub(ERROR_LINES));
            format!(
                "{}:\n{}",
                message!("stress-label-errors"),
                last.map(indented).collect::<String>()
            )
        }
    };
    text.extend(crash.line.iter().map(|line| indented(line.text.trim())));
    text + &crash.hint.clone().map(note).unwrap_or_default()
}

fn located(crash: &Crash, said: &str) -> Message {
    let said = clipped(said, 2 * COLUMNS);
    match &crash.line {
        Some(line) => {
            let file = printable(line.file.as_bytes());
            message!("stress-at-line", said, file, line = line.number.to_string())
        }
        None => Message::verbatim(said),
    }
}

pub fn explanation(explanation: &Explanation) -> String {
    match explanation {
        Explanation::Diagnosis(it) => labelled(
            message!("stress-label-cause"),
            format!("{}\n  {}", it.words, sentences::agreement(it)),
        ),
        Explanation::Condition(it) => {
            labelled(message!("stress-label-condition"), sentences::condition(it))
        }
        Explanation::WrongStep(step) => {
            let picture: String = step.picture.lines().map(|line| format!("  {line}\n")).collect();
            labelled(message!("stress-label-step"), &step.summary) + &picture
        }
        Explanation::Sanitizer { crash, file } => {
            let fault = located(crash, crash.message.as_deref().unwrap_or_default());
            let mut text = warning(&message!("sanitizer-found", fault));
            text.extend(crash.line.iter().map(|line| indented(line.text.trim())));
            text.extend(
                file.iter()
                    .map(|it| format!("  {}\n", message!("sanitizer-input", file = shown(it)))),
            );
            text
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
    text.extend(sentences::on_extra_time(ended).iter().map(warning));
    let commands = [
        (message!("stress-label-replay"), &ended.replay),
        (message!("stress-label-watch"), &ended.show),
    ];
    for (label, command) in commands {
        text.extend(
            command.iter().map(|it| format!("{} {it}\n", print::padded(&format!("{label}:"), 11))),
        );
    }
    text
}

fn passed(ended: &Ended<'_>) -> String {
    let (Tally { runs, cases, core_runs, core_size, elapsed, skipped, .. }, problem) =
        (&ended.report.tally, ended.session.problem);
    let runs = match cases > runs {
        true => message!("stress-runs-and-cases", runs = *runs, cases = *cases),
        false => message!("stress-runs", runs = *runs),
    };
    let (time, seed) = (seconds(*elapsed), ended.session.settings.seed.to_string());
    let is_sanitizer = |it: &Explanation| matches!(it, Explanation::Sanitizer { .. });
    let sanitizer = ended
        .report
        .explanations
        .iter()
        .any(is_sanitizer)
        .then(|| message!("stress-but-sanitizer"));
    let mut lines: Vec<Message> = sanitizer.into_iter().chain(problem.caveat(false)).collect();
    let style = if lines.is_empty() && ended.report.is_complete() { GOOD } else { DOUBTFUL };
    if ended.report.is_complete() {
        lines.push(message!("stress-passed", runs, time, seed));
        lines.extend(problem.input_count().is_none().then(|| message!("stress-longer")));
    } else if problem.input_count().is_none_or(|count| *core_runs < count) {
        let is_timed = ended.session.settings.time.is_some_and(|time| *elapsed >= time);
        let cause = if is_interrupted() {
            "interrupted"
        } else if is_timed {
            "time"
        } else {
            "repeats"
        };
        lines.push(message!("stress-incomplete", cause, done = *core_runs, size = *core_size));
        lines.push(message!("stress-incomplete-advice", cause, runs, time, seed));
    }
    lines.extend((*skipped > ended.report.tally.runs && problem.input_count().is_none()).then(
        || {
            message!(
                "stress-repeats",
                new = ended.report.tally.runs,
                tries = ended.report.tally.runs + skipped
            )
        },
    ));
    let mut text = format!("{}: ", styled(style, "AC"));
    text.extend(lines.iter().map(|line| format!("{line}\n")));
    let [reached, missed, ruled_out] = ended.session.problem.situations(*core_runs);
    if let all @ 1.. = reached.len() + missed.len() {
        text += &format!("{}\n", message!("stress-reached", count = reached.len(), all));
    }
    for (heading, names) in
        [(message!("stress-not-reached"), missed), (message!("stress-ruled-out"), ruled_out)]
    {
        text.extend((!names.is_empty()).then(|| format!("{heading}\n")));
        text.extend(names.iter().take(MOST_SITUATIONS).map(|name| format!("  {name}\n")));
        if let more @ 1.. = names.len().saturating_sub(MOST_SITUATIONS) {
            text += &format!("  {}\n", message!("stress-more", count = more));
        }
    }
    text + &ended.report.explanations.iter().map(explanation).collect::<String>()
}

fn labelled(label: Message, words: impl Display) -> String {
    format!("{}: {words}\n", styled(PLAIN, label))
}

fn note(words: Message) -> String {
    labelled(message!("label-note"), words)
}

/// A warning may quote a compiler, and so the user's source.
fn warning(words: &Message) -> String {
    let lines: Vec<String> =
        words.to_string().lines().map(|line| printable(line.as_bytes())).collect();
    format!("{}: {}\n", styled(DOUBTFUL, message!("label-warning")), lines.join("\n"))
}

fn indented(line: &str) -> String {
    format!("  {}\n", clipped(line, COLUMNS))
}
