//! What is wrong with an input, and where.

use super::printable;
use std::fmt;
use std::ops::Range;

/// Why an input could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    message: String,
    place: Option<Box<Place>>,
}

impl ParseError {
    pub(super) fn new(message: impl Into<String>, place: Option<Place>) -> ParseError {
        ParseError { message: message.into(), place: place.map(Box::new) }
    }

    /// What was expected and what was found, without the position.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line and column, both counted from 1; `None` if the fault lies with the file as a whole.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.place().map(|place| (place.line, place.column))
    }

    #[doc(hidden)]
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.position() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ParseError {}

/// A spot in the input, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    /// In characters.
    pub column: usize,
    /// The line, cut if long and made printable.
    pub excerpt: String,
    /// The bytes of `excerpt` to point at.
    pub span: Range<usize>,
}

impl Place {
    pub(super) fn new(number: usize, line: &[u8], span: Range<usize>) -> Place {
        let before = &line[..span.start];
        let characters =
            before.utf8_chunks().map(|chunk| chunk.valid().chars().count() + chunk.invalid().len());
        let shown_from = boundary(before, before.len().saturating_sub(CONTEXT));
        let mut excerpt = if shown_from > 0 { "...".to_owned() } else { String::new() };
        excerpt += &printable(&before[shown_from..]);
        let start = excerpt.len();
        excerpt += &shortened(&line[span.clone()]);
        let end = excerpt.len();
        excerpt += &shortened(&line[span.end..]);
        Place { line: number, column: characters.sum::<usize>() + 1, excerpt, span: start..end }
    }

    pub(super) fn token(&self) -> &str {
        &self.excerpt[self.span.clone()]
    }
}

/// How many bytes of a line are shown on each side of a token, and of the token itself.
const CONTEXT: usize = 40;

fn shortened(text: &[u8]) -> String {
    if text.len() <= CONTEXT {
        return printable(text);
    }
    printable(&text[..boundary(text, CONTEXT)]) + "..."
}

/// `at`, or the start of the UTF-8 character that it falls in.
fn boundary(text: &[u8], at: usize) -> usize {
    let starts_character = |&at: &usize| text.get(at).is_none_or(|byte| byte & 0xc0 != 0x80);
    (at.saturating_sub(3)..=at).rev().find(starts_character).unwrap_or(at)
}

/// Something that was passed over, or assumed, in an input that could be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Lines of words stood above the header, which is on this line.
    Title { header_line: usize },
    /// Every line was commented out.
    Commented { header_line: usize },
    /// One pinball case came without the number of cases.
    NoCount,
    /// One marble game came under a count of 1.
    CountOfOne,
    /// The input was complete before this line.
    LeftOver { line: usize },
    /// The same, and what was left holds a game.
    SecondGame { line: usize, game_line: usize },
}

impl Remark {
    /// Whether something that the writer may have meant was lost.
    pub fn is_warning(self) -> bool {
        matches!(self, Remark::LeftOver { .. } | Remark::SecondGame { .. })
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Remark::Title { header_line } => {
                write!(f, "skipped the words above line {header_line}, where the numbers start")
            }
            Remark::Commented { header_line } => {
                write!(f, "the input is commented out, so it was read from the comments, starting on line {header_line}")
            }
            Remark::NoCount => {
                f.write_str("the number of cases `T` is missing, so it is taken to be 1")
            }
            Remark::CountOfOne => {
                f.write_str("skipped the first `1`: this game's input has no count of games")
            }
            Remark::SecondGame { line, game_line } => {
                write!(f, "ignored line {line} and what follows: the input is complete before it, and a second game starts on line {game_line}")
            }
            Remark::LeftOver { line } => {
                write!(f, "ignored line {line} and what follows: the input is complete before it")
            }
        }
    }
}
