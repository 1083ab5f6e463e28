//! A game's output is one number on each line, perhaps after a label. Debug prints may stand around them.

use crate::cases::normalise;
use crate::messages::message;
use crate::stress::{Attempt, Objection};

/// What stands before the number that ends `line`, and that number.
fn label_and_number(line: &str) -> Option<(&str, i64)> {
    let label = line.trim_end_matches(|last: char| last.is_ascii_digit() || last == '-');
    Some((label, line[label.len()..].parse().ok()?))
}

/// The number that ends each line.
pub fn numbers(output: &str) -> Vec<i64> {
    output.lines().filter_map(|line| Some(label_and_number(line)?.1)).collect()
}

/// The lines that have the labels of the `expected` ones or, without labels, the last line.
fn without_prints(output: &str, expected: &str) -> Option<String> {
    let mut lines = output.lines().map(str::trim_start);
    let answer = |right| {
        let label = label_and_number(right)?.0;
        let is_answer = |line: &&str| label_and_number(line).is_some_and(|it| it.0 == label);
        match label {
            "" => lines.next_back().filter(is_answer),
            _ => lines.find(is_answer),
        }
    };
    Some(expected.lines().map(answer).collect::<Option<Vec<&str>>>()?.join("\n"))
}

/// `None` unless the run ended well, and its answers can be made out.
pub fn of(attempt: &Attempt) -> Option<Vec<i64>> {
    let lines = without_prints(&attempt.output, &attempt.case.expected)?;
    attempt.finished.succeeded().then(|| numbers(&lines))
}

/// The first case whose answer is wrong, counted from 0.
pub fn first_wrong(attempt: &Attempt) -> Option<usize> {
    of(attempt)?.iter().zip(numbers(&attempt.case.expected)).position(|(own, right)| *own != right)
}

pub fn objection(output: &[u8], expected: &str) -> Option<Objection> {
    let plain = Objection::to(output, expected)?;
    let (output, expected) = (normalise(output), expected.trim_end());
    let (lines, right_lines) = (output.lines().count(), expected.lines().count());
    let are_right = |text: &str| numbers(text) == numbers(expected);
    Some(Objection::of_form(match without_prints(&output, expected) {
        _ if plain.words.is_some() => return Some(plain),
        Some(_) if lines == right_lines => return Some(plain),
        Some(answers) => {
            let objection = match are_right(&answers) {
                // A 0 turns up in any output by chance.
                true if expected == "0" => Objection::of_form(message!("form-extra")),
                true => Objection::of_form(message!("form-prints")),
                false => Objection { words: Some(message!("form-prints-too")), ..plain },
            };
            return Some(Objection { answers: Some(answers), ..objection });
        }
        _ if lines < right_lines => message!("form-missing"),
        _ if lines > right_lines || !expected.starts_with('#') => message!("form-extra"),
        _ if are_right(&output) => message!("form-only-labels"),
        _ => message!("form-labels"),
    }))
}

#[test]
fn a_flaw_is_named_only_as_far_as_the_texts_show_it() {
    let table = [
        ("28\n", "29", None),
        ("28\n", "\n28", Some(message!("form-first-line-empty"))),
        ("28\n", " 28", Some(message!("form-leading-blank", line = "1"))),
        ("28\n", "1 2 3\n28", Some(message!("form-prints"))),
        ("28\n", "1 2 3\n29", Some(message!("form-prints-too"))),
        ("#1 4\n#2 5\n", "#1 4\n#2 6", None),
        ("#1 4\n#2 5\n", "#1 4 #2 5", Some(message!("form-spacing"))),
        ("#1 4\n#2 5\n", "#0 4\n#1 5", Some(message!("form-only-labels"))),
        ("#1 4\n#2 5\n", "#1 4", Some(message!("form-missing"))),
    ];
    for (expected, output, words) in table {
        assert_eq!(objection(output.as_bytes(), expected).unwrap().words, words, "{output:?}");
    }
}
