//! A source of bytes as numbered lines.
//!
//! A file passes through one small buffer, because faulting in fresh pages for all of it would cost
//! more than solving it. Offsets count from the start of the input, so they outlive a refill.

use super::clean::Lengths;
use super::tokens::{comment_start, tokens};
use super::{phrase, ParseError, Parsed};
use std::borrow::Cow;
use std::io::{ErrorKind, Read};

/// The most that one input may hold.
pub const MAX_BYTES: usize = 256 << 20;
const BUFFER_BYTES: usize = 64 << 10;
const MUCH_BYTES: usize = 4 << 20;
/// Past this, a source of unknown length is read to its end at once: if it is endless, it is refused
/// before any time goes into solving it.
const UNKNOWN_LENGTH_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, Default)]
pub struct LineSpan {
    pub number: usize,
    start: usize,
    end: usize,
}

pub struct Lines<'a> {
    /// `None` once it has ended.
    source: Option<Box<dyn Read + 'a>>,
    /// Known for a regular file, and not for a pipe.
    length: Option<usize>,
    /// Holds the input from offset `base` to offset `filled`.
    buffer: Cow<'a, [u8]>,
    base: usize,
    filled: usize,
    /// Where the next line starts, and how many lines lie before it.
    next: usize,
    passed: usize,
    /// The last line that held a token.
    pub current: LineSpan,
    held_from: usize,
    /// Whether the input is commented out, so that a comment mark that starts a line is skipped.
    pub reads_comments: bool,
}

/// A line to go back to.
#[derive(Clone, Copy)]
pub struct Cursor {
    current: LineSpan,
    next: usize,
    passed: usize,
}

impl<'a> Lines<'a> {
    pub fn of_text(text: &'a [u8]) -> Lines<'a> {
        Lines {
            source: None,
            length: Some(text.len()),
            buffer: Cow::Borrowed(text),
            base: 0,
            filled: text.len(),
            next: 0,
            passed: 0,
            current: LineSpan::default(),
            held_from: usize::MAX,
            reads_comments: false,
        }
    }

    pub fn of_source(source: Box<dyn Read + 'a>, length: Option<u64>) -> Parsed<Lines<'a>> {
        let length = length.map(|length| usize::try_from(length).unwrap_or(usize::MAX));
        check_length(length.unwrap_or(0))?;
        Ok(Lines { source: Some(source), length, ..Lines::of_text(&[]) })
    }

    /// Deals with a byte-order mark. Call it first.
    pub fn open(&mut self) -> Parsed<()> {
        check_length(self.filled)?;
        while self.filled < 3 && self.refill()? {}
        match self.unread() {
            [0xef, 0xbb, 0xbf, ..] => self.next = 3,
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                self.read_to_end()?;
                self.buffer = Cow::Owned(decode_utf16(self.unread()).into_owned());
                self.filled = self.buffer.len();
            }
            _ => {}
        }
        Ok(())
    }

    /// What is buffered from the start of the next line on.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.next - self.base..self.filled - self.base]
    }

    /// Makes the start of [`Lines::unread`] the current line.
    #[inline]
    pub fn accept(&mut self, (length, with_end): Lengths) {
        self.passed += 1;
        self.current = LineSpan { number: self.passed, start: self.next, end: self.next + length };
        self.next += with_end;
    }

    /// Moves to the next line that holds a token. Returns false, and stays, if there is none.
    pub fn advance(&mut self) -> Parsed<bool> {
        let reads_comments = self.reads_comments;
        self.advance_to(|text| tokens(text, tokens_start(text, reads_comments)).next().is_some())
    }

    /// As [`Lines::advance`], but it stops at a comment too.
    pub fn advance_to_text(&mut self) -> Parsed<bool> {
        if self.reads_comments {
            return self.advance();
        }
        self.advance_to(|text| tokens(text, 0).next().is_some() || comment_start(text).is_some())
    }

    /// Shows `look` the next line that holds a token, and where its tokens start, without moving.
    pub fn peek<T>(&mut self, look: impl Fn(&[u8], usize) -> T) -> Parsed<Option<T>> {
        let cursor = self.cursor();
        let is_there = self.advance()?;
        let seen = is_there.then(|| look(self.text(self.current), self.tokens_start(self.current)));
        self.go_back(cursor);
        Ok(seen)
    }

    pub fn cursor(&self) -> Cursor {
        Cursor { current: self.current, next: self.next, passed: self.passed }
    }

    /// The cursor must be from before the last step, or since the last [`Lines::hold`].
    pub fn go_back(&mut self, cursor: Cursor) {
        Cursor { current: self.current, next: self.next, passed: self.passed } = cursor;
    }

    pub fn tokens_start(&self, line: LineSpan) -> usize {
        tokens_start(self.text(line), self.reads_comments)
    }

    fn advance_to(&mut self, is_wanted: impl Fn(&[u8]) -> bool) -> Parsed<bool> {
        while let Some(lengths) = self.measure_next()? {
            if is_wanted(&self.unread()[..lengths.0]) {
                self.accept(lengths);
                return Ok(true);
            }
            self.passed += 1;
            self.next += lengths.1;
        }
        Ok(false)
    }

    /// The text of the current line, or of one since the last [`Lines::hold`].
    pub fn text(&self, line: LineSpan) -> &[u8] {
        &self.buffer[line.start - self.base..line.end - self.base]
    }

    /// Keeps the lines from the current one on in memory, and lets go of those before.
    pub fn hold(&mut self) {
        self.held_from = self.current.start;
    }

    /// Lets go of the lines before the current one, and of the memory if they took much.
    pub fn release(&mut self) {
        self.held_from = usize::MAX;
        let (passed, kept) = (self.current.start - self.base, self.filled - self.current.start);
        if let Cow::Owned(buffer) = &mut self.buffer {
            if passed > MUCH_BYTES.max(kept) {
                *buffer = buffer[passed..passed + kept].to_vec();
                self.base = self.current.start;
            }
        }
    }

    /// Makes sure that the rest of the input is within the limit.
    pub fn close(&mut self) -> Parsed<()> {
        if self.length.is_some() {
            return Ok(());
        }
        self.read_to_end()
    }

    fn measure_next(&mut self) -> Parsed<Option<Lengths>> {
        let mut length = 0;
        loop {
            let unread = self.unread();
            length +=
                unread[length..].iter().take_while(|&&byte| byte != b'\n' && byte != b'\r').count();
            let rest = unread.len() - length;
            match unread[length..] {
                [b'\r', b'\n', ..] => return Ok(Some((length, length + 2))),
                [b'\n', ..] | [b'\r', _, ..] => return Ok(Some((length, length + 1))),
                // A CR at the end of the buffer may be half of a CRLF.
                _ => {}
            }
            if !self.refill()? {
                return Ok((length + rest > 0).then_some((length, length + rest)));
            }
        }
    }

    /// Reads on. Returns false if there is nothing more.
    fn refill(&mut self) -> Parsed<bool> {
        let before = self.filled;
        if self.length.is_none() && self.filled > UNKNOWN_LENGTH_BYTES {
            self.read_to_end()?;
        }
        let Some(source) = &mut self.source else { return Ok(self.filled > before) };
        let buffer = self.buffer.to_mut();
        if self.filled - self.base == buffer.len() {
            let keep_from = self.held_from.min(self.current.start);
            buffer.copy_within(keep_from - self.base.., 0);
            self.base = keep_from;
            let smallest = self.length.map_or(BUFFER_BYTES, |length| BUFFER_BYTES.min(length + 1));
            let wanted = (2 * (self.filled - self.base)).clamp(smallest, MAX_BYTES + 1);
            buffer.resize(wanted.max(buffer.len()), 0);
        }
        match source.read(&mut buffer[self.filled - self.base..]) {
            Ok(0) => self.source = None,
            Ok(count) => self.filled += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(unreadable(&error)),
        }
        check_length(self.filled)?;
        Ok(self.source.is_some())
    }

    fn read_to_end(&mut self) -> Parsed<()> {
        let Some(source) = self.source.take() else { return Ok(()) };
        let buffer = self.buffer.to_mut();
        buffer.truncate(self.filled - self.base);
        let allowed = (MAX_BYTES + 1 - self.filled) as u64;
        self.filled +=
            source.take(allowed).read_to_end(buffer).map_err(|error| unreadable(&error))?;
        buffer.shrink_to_fit();
        check_length(self.filled)
    }
}

fn tokens_start(line: &[u8], reads_comments: bool) -> usize {
    reads_comments.then(|| comment_start(line)).flatten().unwrap_or(0)
}

fn check_length(length: usize) -> Parsed<()> {
    if length > MAX_BYTES {
        let cause = phrase!("input-too-large", "the input is larger than the limit of 256 MiB");
        return Err(ParseError::new(cause, None));
    }
    Ok(())
}

fn unreadable(error: &std::io::Error) -> ParseError {
    let why = error.to_string();
    ParseError::new(phrase!("input-unreadable", "cannot read it: {why}", why), None)
}

/// `bytes` as UTF-8 if they start with a UTF-16 byte-order mark, and otherwise as they are.
pub fn decode_utf16(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest),
        _ => return Cow::Borrowed(bytes),
    };
    let characters = || {
        // Half a unit at the end is a final Ctrl-Z, or damage that must not pass unseen.
        let half = |pair: &[u8]| if pair == [0x1a] { 0x1a } else { 0xfffd };
        let units = rest.chunks(2).map(move |pair| pair.try_into().map_or(half(pair), unit));
        char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
    };
    let mut text = String::with_capacity(characters().map(char::len_utf8).sum());
    text.extend(characters());
    Cow::Owned(text.into_bytes())
}
