//! What is wrong with an output, as far as it and the right one show it.

use crate::cases::{first_difference, normalise};
use crate::messages::{message, Message};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flaw {
    /// The answers themselves.
    #[default]
    Values,
    /// Only how they are written.
    Form,
    Flood,
}

#[derive(Clone, Debug, Default)]
pub struct Objection {
    pub flaw: Flaw,
    pub words: Option<Message>,
    /// The output without its debug prints, if it has any and the answers can be told from them.
    pub answers: Option<String>,
}

impl Objection {
    pub fn of_form(words: Message) -> Objection {
        Objection { flaw: Flaw::Form, words: Some(words), answers: None }
    }

    /// `None` if the two are equal.
    pub fn to(output: &[u8], expected: &str) -> Option<Objection> {
        // A judge compares bytes. On Windows it is the console that asks for another encoding.
        let is_recoded = !cfg!(windows) && std::str::from_utf8(output).is_err();
        let (output, expected) = (normalise(output), normalise(expected.as_bytes()));
        let Some((line, own, right)) = first_difference(&output, &expected) else {
            return is_recoded.then(|| Objection::of_form(message!("form-encoding")));
        };
        let has_its_words = output.split_whitespace().eq(expected.split_whitespace());
        Some(Objection::of_form(match (own, right) {
            _ if output.is_empty() => message!("form-nothing"),
            _ if !has_its_words => return Some(Objection::default()),
            (Some(""), _) if line == 1 => message!("form-first-line-empty"),
            (Some(""), _) => message!("form-line-empty", line),
            (Some(own), Some(right)) if own.trim_start() == right => {
                message!("form-leading-blank", line)
            }
            _ => message!("form-spacing"),
        }))
    }
}
