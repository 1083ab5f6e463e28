//! What is wrong with the form of an output, as far as the two texts show it.

use super::super::verdict::numbers;
use super::super::{Attempt, Flaw, Verdict};
use crate::messages::{message, Message};

pub fn of(attempt: &Attempt) -> Option<Message> {
    let Verdict::WrongAnswer(flaw) = attempt.verdict else { return None };
    let (output, expected) = (&attempt.output, &attempt.case.expected);
    let are_right = numbers(output) == numbers(expected);
    Some(match flaw {
        _ if output.is_empty() && flaw != Flaw::Flood => message!("form-nothing"),
        Flaw::Values => return None,
        Flaw::Spacing => spacing(output, expected),
        Flaw::Flood => message!("form-flood"),
        Flaw::Missing => message!("form-missing"),
        Flaw::Labels if are_right => message!("form-only-labels"),
        Flaw::Labels => message!("form-labels"),
        // A 0 turns up in any output by chance.
        Flaw::Extra if attempt.has_right_answers() && numbers(expected) != [0] => {
            message!("form-prints")
        }
        Flaw::Extra => message!("form-extra"),
    })
}

fn spacing(output: &str, expected: &str) -> Message {
    let Some((line, actual, right)) = crate::cases::first_difference(output, expected.trim_end())
    else {
        return message!("form-spacing");
    };
    match (actual, right) {
        (Some(""), _) if line == 1 => message!("form-first-line-empty"),
        (Some(""), _) => message!("form-line-empty", line = line.to_string()),
        (Some(actual), Some(right)) if actual.trim_start() == right => {
            message!("form-leading-blank", line = line.to_string())
        }
        _ => message!("form-spacing"),
    }
}
