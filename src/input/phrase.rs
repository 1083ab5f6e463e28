//! Why an input was refused: in English, and as a value that the command can put into another language.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// Empty for text that is the same in every language.
    pub id: String,
    pub english: String,
    pub arguments: Vec<(&'static str, Phrase)>,
}

/// `phrase!("record-row", "row {row} of {size}", row, size)`. A test checks each use against the Korean.
macro_rules! phrase {
    ($id:literal, $english:literal $(, $name:ident)*) => {
        $crate::input::Phrase {
            id: $id.to_owned(),
            english: format!($english),
            arguments: vec![$((stringify!($name), $name.clone().into())),*],
        }
    };
}
pub(crate) use phrase;

impl Phrase {
    /// For one of a game's `Invalid`.
    pub fn of_rule(game: &str, invalid: impl fmt::Debug + fmt::Display) -> Phrase {
        Phrase { id: format!("rule-{game}-{invalid:?}"), ..invalid.to_string().into() }
    }
}

impl From<String> for Phrase {
    fn from(english: String) -> Phrase {
        Phrase { id: String::new(), english, arguments: Vec::new() }
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Phrase {
        number.to_string().into()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}
