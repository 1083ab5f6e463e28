//! A report, for people.

use super::report::{Counterexample, Report};
use crate::cases::{clipped, shown};
use crate::games::Search;
use crate::print::{counted, seconds, styled, BAD, DOUBTFUL, GOOD, PLAIN};
use crate::stress::{Failure, Origin, Sanitized, Verdict};
use guseul::internal::input::printable;

/// An input is shown if it has at most this many lines.
const SMALL: usize = 32;
const OUTPUT_LINES: usize = 10;
const LINE_WIDTH: usize = 160;

pub fn render<P: Search>(report: &Report<P>) -> String {
    let mut lines = match &report.counterexample {
        Some(found) => failed(report, found),
        None => passed(report),
    };
    if let Some(Sanitized::Found { message, line, .. }) = &report.sanitized {
        let place = line.as_ref().map_or(String::new(), |(number, _)| format!(" on line {number}"));
        lines.push(format!(
            "{}: a sanitizer found a fault{place}: {}",
            styled(DOUBTFUL, "warning"),
            printable(message.as_bytes())
        ));
        lines.extend(line.iter().map(|(_, text)| indented(text)));
        lines.extend(report.sanitizer_file.iter().map(|file| {
            format!("  The input is {}. The judge may behave differently on it.", shown(file))
        }));
    }
    lines.extend(report.notes().iter().map(|note| format!("{}: {note}", styled(PLAIN, "note"))));
    if let Some([again, show]) =
        report.counterexample.as_ref().and_then(|found| found.replay.as_ref())
    {
        lines.extend([format!("replay it:  {again}"), format!("watch it:   {show}")]);
    }
    lines.join("\n") + "\n"
}

fn passed<P: Search>(report: &Report<P>) -> Vec<String> {
    let (tally, [reached, not_reached, ruled_out]) = (report.tally, report.situations());
    let cases = if P::MOST_CASES > 1 {
        format!(" ({})", counted(tally.cases, "case"))
    } else {
        String::new()
    };
    let mut lines = vec![
        format!(
            "{}: no mistake found in {}{cases} and {}, with seed {}",
            styled(GOOD, "AC"),
            counted(tally.runs, "run"),
            seconds(tally.elapsed),
            report.sequence.seed
        ),
        format!("Reached {} of {} situations.", reached.len(), reached.len() + not_reached.len()),
    ];
    for (heading, names) in [
        ("Not reached (a longer --time may):", not_reached),
        ("Ruled out by the judge (--wild tries them):", ruled_out),
    ] {
        lines.extend((!names.is_empty()).then(|| heading.to_owned()));
        lines.extend(names.into_iter().map(indented));
    }
    if let Some(Sanitized::Clean { runs }) = report.sanitized {
        lines.push(format!("The sanitizers found nothing in {}.", counted(runs, "run")));
    }
    lines
}

fn failed<P: Search>(report: &Report<P>, found: &Counterexample<P>) -> Vec<String> {
    let Failure { trial, attempt } = &found.failure;
    let what = match attempt.verdict {
        Verdict::RuntimeError(status) => format!("the program failed with {status}"),
        Verdict::TimeLimit if attempt.elapsed < report.limit => {
            format!("the program hangs: no answer after {} on light work", seconds(attempt.elapsed))
        }
        Verdict::TimeLimit => format!("no answer within the limit of {}", seconds(report.limit)),
        _ => "wrong answer".to_owned(),
    };
    let origin = match &trial.origin {
        Origin::Sample => "a sample".to_owned(),
        Origin::Saved(path) => format!("the saved case {}", shown(path)),
        Origin::Known => "a known hard case".to_owned(),
        Origin::Generated => {
            format!("a generated input, after {}", counted(report.tally.runs, "run"))
        }
    };
    let mut lines =
        vec![format!("{}: {what} (first on {origin})", styled(BAD, attempt.verdict.code()))];
    let text = trial.text();
    let file = found.file.as_deref().map_or("not saved".to_owned(), shown);
    if text.lines().count() <= SMALL || found.file.is_none() {
        lines.push(format!("input ({file}):"));
        lines.extend(text.lines().map(|line| format!("  {line}")));
    } else {
        lines.push(format!("input: {file} ({})", counted(text.lines().count(), "line")));
    }
    let expected = report.sequence.puzzle.output(&attempt.expected);
    // In a long output, start where it goes wrong.
    let first_wrong =
        crate::cases::first_difference(&expected, &attempt.output).map_or(0, |(line, ..)| line - 1);
    let skipped = if first_wrong >= OUTPUT_LINES { first_wrong } else { 0 };
    lines.extend(block("expected", &expected, skipped));
    lines.extend(block("actual", &attempt.output, skipped));
    if let (Verdict::RuntimeError(_), false) = (attempt.verdict, attempt.errors.trim().is_empty()) {
        let errors = attempt.errors.trim_end();
        let skipped = errors.lines().count().saturating_sub(OUTPUT_LINES);
        // Java names the exception above a trace that may be a thousand lines long.
        let exception = errors
            .lines()
            .take(skipped)
            .filter(|line| line.starts_with("Exception in thread"))
            .last();
        let mut ending = block("end of standard error", errors, skipped);
        ending.splice(1..1, exception.map(indented));
        lines.extend(ending);
    }
    if let Some(diagnosis) = found.diagnosis {
        lines.push(format!("{}: {}", styled(PLAIN, "likely cause"), diagnosis.explanation));
        lines.push(format!(
            "  The program answers as the known fault `{}` does on all {} tried.",
            diagnosis.fault,
            counted(diagnosis.inputs, "input")
        ));
    }
    lines
}

fn block(heading: &str, text: &str, skipped: usize) -> Vec<String> {
    let mut lines = vec![format!("{heading}:{}", if text.is_empty() { " nothing" } else { "" })];
    lines.extend((skipped > 0).then(|| indented("...")));
    lines.extend(text.lines().skip(skipped).take(OUTPUT_LINES).map(indented));
    lines.extend(text.lines().nth(skipped + OUTPUT_LINES).map(|_| indented("...")));
    lines
}

fn indented(line: &str) -> String {
    format!("  {}", clipped(line, LINE_WIDTH))
}
