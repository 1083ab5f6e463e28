//! What a search found, in the user's language.

use crate::messages::{message, Message};
use guseul::internal::fits_a_screen;
use guseul::testing::{Counterexample, Coverage, Disagreement, Symptom};
use std::fmt::Display;

/// The largest sizes and counts that the inputs reached.
pub fn largest(coverage: &Coverage) -> Message {
    let measures = ["N", "M", "T", "waves", "score"].into_iter().filter_map(|measure| {
        let value = coverage.largest(measure)?;
        Some(message!("fuzz-measure", measure, value).to_string())
    });
    message!("fuzz-largest", measures = Vec::from_iter(measures).join("; "))
}

/// `engine` stands for the name in the disagreement, if it is given. An input that `is_saved` is left
/// out if it does not fit a screen.
pub fn failure<Input: Display>(
    found: &Counterexample<Input>,
    engine: Option<&str>,
    is_saved: bool,
) -> String {
    let text = |input: &Input| match input.to_string() {
        text if is_saved && !fits_a_screen(&text) => {
            format!("{}\n", message!("fuzz-input-too-long", count = text.lines().count()))
        }
        text => text,
    };
    let why = &found.disagreement;
    let mut report = format!("{}\n", sentence(why, engine.unwrap_or(why.engine())));
    if let Some(earlier) = &found.earlier {
        report += &format!("{}\n{}", message!("fuzz-earlier-input"), text(&earlier.input));
    }
    if !found.is_repeatable {
        report += &format!("{}\n", message!("fuzz-not-repeatable"));
    }
    let heading = if found.is_minimal {
        message!("fuzz-input-shrunk", game = found.name())
    } else if found.is_repeatable && *why.symptom() != Symptom::Hangs {
        message!("fuzz-input-partly-shrunk", game = found.name())
    } else {
        message!("fuzz-input-not-shrunk", game = found.name())
    };
    format!("{report}{heading}\n{}", text(&found.case.input))
}

fn sentence(why: &Disagreement, engine: &str) -> Message {
    let coordinate = |&(name, number): &(&str, usize)| {
        message!("fuzz-coordinate", name, number = number.to_string()).to_string()
    };
    let mut what = message!("fuzz-what", what = why.what().replace(' ', "-"));
    if !why.place().is_empty() {
        let place = Vec::from_iter(why.place().iter().map(coordinate)).join(", ");
        what = message!("fuzz-what-at", what, place);
    }
    match why.symptom() {
        Symptom::Differs { found, expected } => {
            message!("fuzz-differs", what, engine, found, expected)
        }
        Symptom::Panics(panic) => {
            message!("fuzz-panics", what, engine, panic)
        }
        Symptom::Hangs => message!("fuzz-hangs"),
        _ => Message::verbatim(why.to_string()),
    }
}
