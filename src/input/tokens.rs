//! The tolerant path: a line as tokens, however it is spaced.

use std::ops::Range;

/// The spans of the tokens of `line`, from byte `at` on.
pub fn tokens(line: &[u8], mut at: usize) -> impl Iterator<Item = Range<usize>> + '_ {
    std::iter::from_fn(move || {
        while let Some((true, width)) = classify(&line[at..]) {
            at += width;
        }
        let start = at;
        while let Some((false, width)) = classify(&line[at..]) {
            at += width;
        }
        (at > start).then_some(start..at)
    })
}

/// The tokens of `line` themselves.
pub fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    tokens(line, 0).map(|span| &line[span])
}

/// Whether `text` starts with a separator, and the width of that first character.
#[inline]
fn classify(text: &[u8]) -> Option<(bool, usize)> {
    const CTRL_Z: u8 = 0x1a;
    Some(match *text.first()? {
        b' ' | b'\t'..=b'\r' | b',' | b';' | CTRL_Z => (true, 1),
        0..=0x7f => (false, 1),
        _ => classify_wide(text),
    })
}

fn classify_wide(text: &[u8]) -> (bool, usize) {
    let first = text[..text.len().min(4)]
        .utf8_chunks()
        .next()
        .and_then(|chunk| chunk.valid().chars().next());
    match (first, text) {
        (Some(character), _) => {
            let zero_width = matches!(character, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}');
            (character.is_whitespace() || zero_width, character.len_utf8())
        }
        // The ideographic space of CP949, and the no-break space of Latin-1.
        (None, [0xa1, 0xa1, ..]) => (true, 2),
        (None, _) => (text[0] == 0xa0, 1),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(i64),
    Huge,
    Word,
}

pub fn interpret(token: &[u8]) -> Token {
    let (sign, digits) = match token {
        // The second is U+2212, the minus sign of typeset pages.
        [b'-', digits @ ..] | [0xe2, 0x88, 0x92, digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Token::Word;
    }
    let value = digits
        .iter()
        .try_fold(0_i64, |value, digit| value.checked_mul(10)?.checked_add((digit - b'0').into()));
    value.map_or(Token::Huge, |value| Token::Number(sign * value))
}
