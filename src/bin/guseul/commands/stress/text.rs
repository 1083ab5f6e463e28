//! A report, for people: one screen, with the most useful line first.

use super::notes;
use super::report::{Counterexample, Report};
use crate::cases::clipped;
use crate::games::Search;
use crate::print::shown;
use crate::print::{counted, seconds, styled, BAD, DOUBTFUL, GOOD, PLAIN};
use crate::replay::Comparison;
use crate::stress::{Attempt, Origin, Sanitized, Verdict};
use guseul::internal::input::printable;

/// The input and the picture of a wrong step are shown as far as the report then fits this screen.
const SCREEN_ROWS: usize = 36;
const SCREEN_COLUMNS: usize = 120;
const OUTPUT_LINES: usize = 3;
const ERROR_LINES: usize = 6;
const MOST_WARNINGS: usize = 4;
const MOST_SITUATIONS: usize = 6;

pub fn render<P: Search>(report: &Report<P>) -> String {
    let lines = match &report.counterexample {
        Some(found) => failed(report, found),
        None => passed(report),
    };
    lines.join("\n") + "\n"
}

fn passed<P: Search>(report: &Report<P>) -> Vec<String> {
    let (tally, [reached, not_reached, ruled_out]) = (report.tally, report.situations());
    let cases = if P::MOST_CASES > 1 {
        format!(" ({})", counted(tally.cases, "case"))
    } else {
        String::new()
    };
    let (runs, time, seed) =
        (counted(tally.runs, "run"), seconds(tally.elapsed), report.sequence.seed);
    let mut lines = if report.is_complete() {
        vec![format!(
            "{}: no mistake found in {runs}{cases} and {time}, with seed {seed}",
            styled(GOOD, "AC")
        )]
    } else {
        let (cause, advice) = if report.is_interrupted {
            ("it was interrupted", "Let it finish")
        } else {
            ("--time ran out", "Leave out --time")
        };
        vec![
            format!("{}: no mistake found so far, but the search is incomplete: {cause} after {} of its {} core runs", styled(DOUBTFUL, "AC"), tally.core_runs, tally.core_size),
            format!("It made {runs}{cases} in {time}, with seed {seed}. {advice} before you trust this."),
        ]
    };
    lines.extend(warnings(report));
    lines.push(format!(
        "Reached {} of {} situations.",
        reached.len(),
        reached.len() + not_reached.len()
    ));
    for (heading, names) in
        [("Not reached:", not_reached), ("Ruled out by the judge (--wild tries them):", ruled_out)]
    {
        lines.extend((!names.is_empty()).then(|| heading.to_owned()));
        lines.extend(names.iter().copied().take(MOST_SITUATIONS).map(indented));
        lines.extend(more(names.len(), MOST_SITUATIONS));
    }
    if let Some(Sanitized::Clean { runs, timed_out: 0 }) = report.sanitized {
        lines.push(format!("The sanitizers found nothing in {}.", counted(runs, "run")));
    }
    lines.extend(labelled("note", report.notes()));
    lines
}

fn failed<P: Search>(report: &Report<P>, found: &Counterexample<P>) -> Vec<String> {
    let mut top = vec![headline(report, found)];
    top.extend(explanations(report, found));
    let mut bottom = outputs(report, &found.failure.attempt);
    bottom.extend(labelled("note", report.notes()));
    if let Some([again, show]) = &found.replay {
        bottom.extend([format!("replay it:  {again}"), format!("watch it:   {show}")]);
    }

    let mut room = SCREEN_ROWS.saturating_sub(rows(&top) + rows(&bottom) + 1);
    if let Some(Comparison::Wrong(step)) = &found.steps {
        let picture: Vec<String> = step.picture.lines().map(|line| format!("  {line}")).collect();
        room = room.saturating_sub(2);
        top.push(format!("{}: {}", styled(PLAIN, "first wrong step"), step.summary));
        if let Some(left) = room.checked_sub(rows(&picture)) {
            top.extend(picture);
            room = left;
        }
    }
    let text = found.failure.trial.text();
    let input: Vec<String> = text.lines().map(|line| format!("  {line}")).collect();
    match found.file.as_deref().map(shown) {
        Some(file) if rows(&input) > room => {
            top.push(format!("input: {file} ({})", counted(input.len(), "line")))
        }
        // What could not be saved would be lost otherwise.
        file => top.extend(
            [format!("input ({}):", file.as_deref().unwrap_or("not saved"))]
                .into_iter()
                .chain(input),
        ),
    }
    [top, bottom].concat()
}

fn headline<P: Search>(report: &Report<P>, found: &Counterexample<P>) -> String {
    let attempt = &found.failure.attempt;
    let what = match (attempt.verdict, attempt.exit()) {
        (_, Some(exit)) => format!("the program failed with {exit}"),
        (Verdict::TimeLimit, _) if attempt.elapsed < report.limit => {
            format!("the program hangs: no answer after {} on light work", seconds(attempt.elapsed))
        }
        (Verdict::TimeLimit, _) => {
            format!("no answer within the limit of {}", seconds(report.limit))
        }
        _ => "wrong answer".to_owned(),
    };
    let origin = match &found.failure.trial.origin {
        Origin::Sample => "a sample".to_owned(),
        Origin::Saved(path) => format!("the saved case {}", shown(path)),
        Origin::Known => "a known hard case".to_owned(),
        Origin::Generated => {
            format!("a generated input, after {}", counted(report.tally.runs, "run"))
        }
    };
    format!("{}: {what} (first on {origin})", styled(BAD, attempt.verdict.code()))
}

/// A cause, then a line of the source, then a condition.
fn explanations<P: Search>(report: &Report<P>, found: &Counterexample<P>) -> Vec<String> {
    let diagnosis = |label| {
        found.diagnosis.iter().flat_map(move |diagnosis| {
            let inputs = counted(diagnosis.inputs, "input");
            [
                format!("{}: {}", styled(PLAIN, label), diagnosis.explanation),
                format!("  The program answers as the known fault `{}` does on all {inputs} that it answered.", diagnosis.fault),
            ]
        })
    };
    let conditions =
        found.study.conditions.iter().map(|condition| notes::condition(condition, &found.study));
    (diagnosis("likely cause").filter(|_| found.has_its_cause()))
        .chain(labelled("finding", report.findings()))
        .chain(warnings(report))
        .chain(labelled("condition", conditions.collect()))
        .chain(diagnosis("it also gives wrong answers").filter(|_| !found.has_its_cause()))
        .collect()
}

fn warnings<P: Search>(report: &Report<P>) -> Vec<String> {
    let (label, mut lines) = (styled(DOUBTFUL, "warning"), Vec::new());
    if let Some(Sanitized::Found { message, line, .. }) = &report.sanitized {
        let place = line.as_ref().map_or(String::new(), |(number, _)| format!(" on line {number}"));
        lines.push(format!(
            "{label}: a sanitizer found a fault{place}: {}",
            printable(message.as_bytes())
        ));
        lines.extend(line.iter().map(|(_, text)| indented(text)));
        lines.extend(report.sanitizer_file.iter().map(|file| {
            format!("  The input is {}. The judge may behave differently on it.", shown(file))
        }));
    }
    let warnings = report.warnings();
    // With nothing else to show, there is room for them all.
    let most = if report.counterexample.is_some() { MOST_WARNINGS } else { usize::MAX };
    lines.extend(
        warnings
            .iter()
            .take(most)
            .map(|warning| format!("{label}: {}", printable(warning.as_bytes()))),
    );
    lines.extend(more(warnings.len(), most));
    lines
}

fn outputs<P: Search>(report: &Report<P>, attempt: &Attempt) -> Vec<String> {
    let puzzle = report.sequence.puzzle;
    let expected = puzzle.output(&attempt.expected);
    let answers = attempt.answers.as_ref().filter(|_| report.has_debug_prints);
    let actual = answers.map_or(attempt.output.clone(), |answers| puzzle.output(answers));
    // In a long output, start where it goes wrong.
    let first_wrong =
        crate::cases::first_difference(&expected, &actual).map_or(0, |(line, ..)| line - 1);
    let skipped = if first_wrong >= OUTPUT_LINES { first_wrong } else { 0 };
    let mut lines = block("expected", &expected, skipped, OUTPUT_LINES);
    lines.extend(block("actual", &actual, skipped, OUTPUT_LINES));
    if let (Verdict::RuntimeError(_), false) = (attempt.verdict, attempt.errors.trim().is_empty()) {
        let errors = attempt.errors.trim_end();
        let skipped = errors.lines().count().saturating_sub(ERROR_LINES);
        // Java names the exception above a trace that may be a thousand lines long.
        let exception = errors
            .lines()
            .take(skipped)
            .filter(|line| line.starts_with("Exception in thread"))
            .last();
        let mut ending = block("end of standard error", errors, skipped, ERROR_LINES);
        ending.splice(1..1, exception.map(indented));
        lines.extend(ending);
    }
    lines
}

fn block(heading: &str, text: &str, skipped: usize, most: usize) -> Vec<String> {
    if text.lines().count() <= 1 {
        let line = clipped(text.lines().next().unwrap_or("nothing"), SCREEN_COLUMNS);
        return vec![format!("{:<9} {line}", format!("{heading}:"))];
    }
    let mut lines = vec![format!("{heading}:")];
    lines.extend((skipped > 0).then(|| indented("...")));
    lines.extend(text.lines().skip(skipped).take(most).map(indented));
    lines.extend(text.lines().nth(skipped + most).map(|_| indented("...")));
    lines
}

fn labelled(label: &'static str, sentences: Vec<String>) -> impl Iterator<Item = String> {
    sentences.into_iter().map(move |sentence| format!("{}: {sentence}", styled(PLAIN, label)))
}

fn more(count: usize, shown: usize) -> Option<String> {
    (count > shown).then(|| format!("  and {} more, which --json lists", count - shown))
}

/// How many rows of the screen `lines` take, once the long ones have wrapped.
fn rows(lines: &[String]) -> usize {
    let width = |line: &String| anstream::adapter::strip_str(line).to_string().chars().count();
    lines.iter().map(|line| width(line).div_ceil(SCREEN_COLUMNS).max(1)).sum()
}

fn indented(line: &str) -> String {
    format!("  {}", clipped(line, SCREEN_COLUMNS - 5))
}
