//! The tolerant path: a line as tokens, however it is spaced, quoted or bracketed.

use std::ops::Range;

/// The spans of the tokens of `line`, from byte `at` up to any comment.
pub fn tokens(line: &[u8], mut at: usize) -> impl Iterator<Item = Range<usize>> + '_ {
    std::iter::from_fn(move || {
        at = skip(line, at, |class| matches!(class, Class::Blank | Class::Wrapper));
        let start = at;
        at = skip(line, at, |class| class == Class::Token);
        (at > start).then_some(start..at)
    })
}

/// The tokens of `line` themselves.
pub fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    tokens(line, 0).map(|span| &line[span])
}

/// Where the text of a comment starts, if `line` is one from its start.
pub fn comment_start(line: &[u8]) -> Option<usize> {
    let at = skip(line, 0, |class| matches!(class, Class::Blank | Class::Wrapper));
    let marks = line[at..].iter().take_while(|&&byte| byte == line[at]).count();
    matches!(classify(&line[at..]), Some((Class::Comment, _))).then_some(at + marks)
}

/// What a line above the numbers, or the first of them, is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Numbers,
    /// It may start with a number too, as `[5650] 핀볼 게임` does.
    Title,
    /// One number as in `[2]`, `2)` or `2.`. It is a title if the next line has no such marks.
    Label,
}

impl Opening {
    pub fn of(line: &[u8]) -> Opening {
        let outline = Outline::of(line, 0);
        let is_label = outline.is_row_of(1) && outline.first != Some(0) && has_wrapper(line);
        match starts_bare(line) {
            _ if outline.numbers == 0 => Opening::Title,
            false if outline.has_word => Opening::Title,
            false if is_label => Opening::Label,
            _ => Opening::Numbers,
        }
    }
}

/// Whether a bracket closes between two tokens of `text`. One around each token makes no list.
pub fn spans_lists(text: &[u8]) -> bool {
    let closes = |byte: &u8| b"])}".contains(byte);
    if !text.iter().any(closes) {
        return false;
    }
    let (mut spans, mut is_each_wrapped, mut end) = (false, true, 0);
    for span in tokens(text, 0) {
        let gap = &text[end..span.start];
        spans |= end > 0 && gap.iter().any(closes);
        is_each_wrapped &= gap.iter().any(|byte| b"[({".contains(byte));
        end = span.end;
    }
    spans && !is_each_wrapped
}

/// Whether the first token is plain ASCII and has only blanks around it, as a program would print it.
fn starts_bare(line: &[u8]) -> bool {
    let start = skip(line, 0, |class| class == Class::Blank);
    let end = skip(line, start, |class| class == Class::Token);
    let is_followed_by_blank = matches!(classify(&line[end..]), None | Some((Class::Blank, _)));
    let token = &line[start..end];
    end > start && token.is_ascii() && !token.contains(&b'.') && is_followed_by_blank
}

/// Whether `line` holds a quote, a bracket or a point.
pub fn has_wrapper(line: &[u8]) -> bool {
    let at = skip(line, 0, |class| matches!(class, Class::Blank | Class::Token));
    line[..at].contains(&b'.') || matches!(classify(&line[at..]), Some((Class::Wrapper, _)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Blank,
    /// A quote or a bracket, which parts tokens as a blank does.
    Wrapper,
    Comment,
    Token,
}

#[inline]
fn skip(line: &[u8], mut at: usize, is_skipped: impl Fn(Class) -> bool) -> usize {
    while let Some((_, width)) = classify(&line[at..]).filter(|&(class, _)| is_skipped(class)) {
        at += width;
    }
    at
}

/// What `text` starts with, and how many bytes that takes.
#[inline]
fn classify(text: &[u8]) -> Option<(Class, usize)> {
    const CTRL_Z: u8 = 0x1a;
    Some(match text {
        [] => return None,
        [b'0'..=b'9', ..] => (Class::Token, 1),
        [b' ' | b'\t'..=b'\r' | b',' | b';' | CTRL_Z, ..] => (Class::Blank, 1),
        // Some spreadsheets write -1 so. It stays a word, since to read it as 1 would be wrong.
        [b'(', b'1', b')', ..] => (Class::Token, 3),
        [b'"' | b'\'' | b'[' | b']' | b'(' | b')' | b'{' | b'}', ..] => (Class::Wrapper, 1),
        [b'#', ..] | [b'/', b'/', ..] => (Class::Comment, 1),
        [0..=0x7f, ..] => (Class::Token, 1),
        _ => classify_wide(text),
    })
}

fn classify_wide(text: &[u8]) -> (Class, usize) {
    let first = text[..text.len().min(4)].utf8_chunks().next();
    let Some(character) = first.and_then(|chunk| chunk.valid().chars().next()) else {
        return match text {
            // The ideographic space of CP949, and the no-break space of Latin-1.
            [0xa1, 0xa1, ..] => (Class::Blank, 2),
            [0xa0, ..] => (Class::Blank, 1),
            _ => (Class::Token, 1),
        };
    };
    let class = match character {
        '‘' | '’' | '“' | '”' => Class::Wrapper,
        '，' | '；' => Class::Blank,
        _ if character.is_whitespace() || super::printable::is_invisible(character) => Class::Blank,
        _ => Class::Token,
    };
    (class, character.len_utf8())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(i64),
    Huge,
    Word,
}

pub fn interpret(token: &[u8]) -> Token {
    let (sign, mut digits) = match token {
        // After the hyphen: U+2212 of typeset pages, and the full-width one in UTF-8 and CP949.
        [b'-', digits @ ..]
        | [0xe2, 0x88, 0x92, digits @ ..]
        | [0xef, 0xbc, 0x8d, digits @ ..]
        | [0xa3, 0xad, digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    let (unsigned, mut value) = (digits, Some(0_i64));
    loop {
        // Full-width digits too, in UTF-8 and CP949. The low four bits of each are its value.
        let ([last @ b'0'..=b'9', rest @ ..]
        | [0xef, 0xbc, last @ 0x90..=0x99, rest @ ..]
        | [0xa3, last @ 0xb0..=0xb9, rest @ ..]) = digits
        else {
            return whole_decimal(unsigned)
                .map_or(Token::Word, |value| Token::Number(sign * value));
        };
        value = value.and_then(|value| value.checked_mul(10)?.checked_add((last & 0xf).into()));
        if rest.is_empty() {
            return value.map_or(Token::Huge, |value| Token::Number(sign * value));
        }
        digits = rest;
    }
}

/// `1.`, `1.0` and `1.000e+01`, as numpy and pandas write whole numbers.
#[cold]
fn whole_decimal(token: &[u8]) -> Option<i64> {
    let text = std::str::from_utf8(token).ok()?;
    let (mantissa, exponent) = text.split_once("e+").unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.')?;
    let (shifted, rest) = fraction.split_at_checked(exponent.parse().ok()?)?;
    let is_whole =
        whole.starts_with(|it: char| it.is_ascii_digit()) && rest.bytes().all(|it| it == b'0');
    [whole, shifted].concat().parse().ok().filter(|_| is_whole)
}

/// What some tokens amount to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outline {
    /// How many numbers come before any word.
    pub numbers: usize,
    pub first: Option<i64>,
    pub has_word: bool,
}

impl Outline {
    /// Of `line`, from byte `at` on.
    pub fn of(line: &[u8], at: usize) -> Outline {
        let mut outline = Outline::default();
        for span in tokens(line, at) {
            match interpret(&line[span]) {
                Token::Word => return Outline { has_word: true, ..outline },
                Token::Number(value) if outline.numbers == 0 => outline.first = Some(value),
                _ => {}
            }
            outline.numbers += 1;
        }
        outline
    }

    /// Whether there are as many numbers as the header and a 3×3 board of marbles have.
    pub fn may_be_a_game(self) -> bool {
        self.numbers >= 11
    }

    /// Whether these are `count` numbers and nothing else.
    pub fn is_row_of(self, count: i64) -> bool {
        !self.has_word && self.numbers as i64 == count
    }
}
