//! What is wrong with an input, and where.

use super::{phrase, printable, Phrase};
use std::fmt;
use std::ops::Range;

pub type Parsed<T> = Result<T, ParseError>;

/// Why an input could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    pub cause: Phrase,
    pub spot: Option<Spot>,
}

impl ParseError {
    pub(super) fn new(cause: Phrase, spot: Option<Spot>) -> ParseError {
        ParseError(Box::new(Details { cause, spot }))
    }

    /// An error that quotes the token at `spot`.
    pub(super) fn quoting(problem: Phrase, spot: Spot) -> ParseError {
        let token = spot.excerpt[spot.span.clone()].to_owned();
        let cause = phrase!("input-found", "{problem}; found `{token}`", problem, token);
        ParseError::new(cause, Some(spot))
    }

    /// What was expected and what was found, without the position.
    pub fn message(&self) -> &str {
        &self.0.cause.english
    }

    /// The line and column, both counted from 1; `None` if the fault lies with the file as a whole.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.0.spot.as_ref().map(|spot| (spot.line, spot.column))
    }

    #[doc(hidden)]
    pub fn details(&self) -> &Details {
        &self.0
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.position() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for ParseError {}

/// A spot in the input, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub line: usize,
    /// In characters.
    pub column: usize,
    /// The line, cut if long and made printable.
    pub excerpt: String,
    /// The bytes of `excerpt` to point at.
    pub span: Range<usize>,
}

impl Spot {
    pub(super) fn new(number: usize, line: &[u8], span: Range<usize>) -> Spot {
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
        Spot { line: number, column: characters.sum::<usize>() + 1, excerpt, span: start..end }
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
