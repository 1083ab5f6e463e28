//! Lines as records: a header, a row, a move.

mod end;
mod start;

use super::lines::{Cursor, LineSpan, Lines};
use super::tokens::{interpret, spans_lists, tokens, Outline, Token};
use super::{clean, phrase, ParseError, Parsed, Phrase, Remark, Spot};
use std::io::Read;

/// Says which record is being read. Only an error asks.
pub type Record<'a> = &'a dyn Fn() -> Phrase;

/// Reads one input. Call [`Reader::start`] first, [`Reader::header`] next, and [`Reader::finish`] last.
pub struct Reader<'a> {
    lines: Lines<'a>,
    /// Whether the whole input is on one line, so that records do not have a line each.
    one_line: bool,
    /// The error to give if that was a wrong guess, made because the header's line is too long.
    not_one_line: Option<ParseError>,
    /// Whether a title line opened a `/*`, which none has closed.
    starts_in_comment: bool,
    try_clean: bool,
    /// Where in the current line the last record starts and ends; both 0 unless `one_line`.
    record: (usize, usize),
    remarks: Vec<Remark>,
}

/// One number of a record, remembered cheaply in case an error has to point at it.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    line: LineSpan,
    record_start: usize,
    index: usize,
}

/// A record to go back to.
#[derive(Clone, Copy)]
pub struct Bookmark((usize, usize), Cursor);

impl<'a> Reader<'a> {
    pub fn of_text(text: &'a [u8]) -> Reader<'a> {
        Reader::new(Lines::of_text(text))
    }

    /// `length` is known for a regular file, and not for a pipe.
    pub fn of_source(source: impl Read + 'a, length: Option<u64>) -> Parsed<Reader<'a>> {
        Lines::of_source(Box::new(source), length).map(Reader::new)
    }

    fn new(lines: Lines<'a>) -> Reader<'a> {
        Reader {
            lines,
            one_line: false,
            not_one_line: None,
            starts_in_comment: false,
            try_clean: true,
            record: (0, 0),
            remarks: Vec::new(),
        }
    }

    /// Turns the fast path off, so that the two paths can be compared.
    pub fn tolerant_only(self) -> Reader<'a> {
        Reader { try_clean: false, ..self }
    }

    /// Skips any title, and returns the outline of the first line of numbers.
    pub fn start(&mut self, header: Record) -> Parsed<Outline> {
        self.find_header(header)?;
        Ok(self.outline_from(0))
    }

    /// Passes over the number that the input starts with.
    pub fn skip_number(&mut self) -> Parsed<()> {
        if self.outline_from(0).numbers == 1 {
            return self.lines.advance().map(drop);
        }
        let line = self.lines.current;
        let first = tokens(self.lines.text(line), self.lines.tokens_start(line)).next();
        self.record.1 = first.map_or(0, |span| span.end);
        Ok(())
    }

    /// Works out the layout, and reads the first record.
    pub fn header<const COUNT: usize>(&mut self, name: Record) -> Parsed<[i64; COUNT]> {
        let found = self.outline_from(self.record.1).numbers;
        self.one_line = found > COUNT || self.record.1 > 0;
        if found > COUNT && self.lines.peek(|_, _| ())?.is_some() {
            let problem = miscount(name(), COUNT, found);
            let cause = phrase!(
                "input-long-header",
                "{problem}; nor is the whole input on this line",
                problem
            );
            let first_extra = Mark { record_start: self.record.1, ..self.mark(COUNT) };
            self.not_one_line = Some(self.error_at(first_extra, cause));
        }
        self.try_clean &= !self.one_line;
        let mut values = [0; COUNT];
        self.record_here(COUNT, name, |index, value| values[index] = value)?;
        Ok(values)
    }

    pub fn is_one_line(&self) -> bool {
        self.one_line
    }

    /// Whether the current line has several lists in brackets.
    pub fn has_lists(&self) -> bool {
        spans_lists(self.lines.text(self.lines.current))
    }

    /// The outline of the next line or, if the input is on one line, of the rest of that.
    pub fn peek(&mut self) -> Parsed<Outline> {
        if self.one_line {
            return Ok(self.outline_from(self.record.1));
        }
        Ok(self.lines.peek(Outline::of)?.unwrap_or_default())
    }

    /// Tries one reading of an input that is on one line. If it fails, nothing has been read.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        let before = self.bookmark();
        read(self).inspect_err(|_| self.go_back(before)).ok()
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark(self.record, self.lines.cursor())
    }

    /// The bookmark must be on the current line, or from since the last [`Reader::hold`].
    pub fn go_back(&mut self, Bookmark(record, cursor): Bookmark) {
        self.record = record;
        self.lines.go_back(cursor);
    }

    /// Reads a short record.
    #[inline]
    pub fn numbers<const COUNT: usize>(&mut self, name: Record) -> Parsed<[i64; COUNT]> {
        let mut values = [0; COUNT];
        self.record(COUNT, name, |index, value| values[index] = value)?;
        Ok(values)
    }

    /// Reads a row. Numbers outside `i8` saturate.
    #[inline(always)]
    pub fn row(&mut self, row: &mut [i8], name: Record) -> Parsed<()> {
        match self.try_clean.then(|| clean::row(self.lines.unread(), row)).flatten() {
            Some(lengths) => self.lines.accept(lengths),
            None => {
                self.record(row.len(), name, |index, value| row[index] = clean::saturated(value))?
            }
        }
        Ok(())
    }

    pub fn remark(&mut self, remark: Remark) {
        self.remarks.push(remark);
    }

    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// Keeps bookmarks valid from the last record on, until the next call.
    pub fn hold(&mut self) {
        self.lines.hold();
    }

    /// Ends what [`Reader::hold`] began, so that a large board's text is gone before it is solved.
    pub fn release(&mut self) {
        self.lines.release();
    }

    /// Marks number `index` of the last record.
    pub fn mark(&self, index: usize) -> Mark {
        Mark { line: self.lines.current, record_start: self.record.0, index }
    }

    /// An error that points at the marked number, and quotes it.
    #[cold]
    pub fn reject(&self, mark: Mark, cause: Phrase) -> ParseError {
        if let Some(error) = self.not_one_line.as_ref().filter(|_| mark.record_start == 0) {
            return error.clone();
        }
        ParseError::quoting(cause, self.spot(mark))
    }

    pub fn error_at(&self, mark: Mark, cause: Phrase) -> ParseError {
        ParseError::new(cause, Some(self.spot(mark)))
    }

    /// The marked token or, if the line has too few, the line's end.
    fn spot(&self, mark: Mark) -> Spot {
        let text = self.lines.text(mark.line);
        let span = tokens(text, self.offset(mark.line, mark.record_start)).nth(mark.index);
        Spot::new(mark.line.number, text, span.unwrap_or(text.len()..text.len()))
    }

    fn outline_from(&self, at: usize) -> Outline {
        let line = self.lines.current;
        Outline::of(self.lines.text(line), self.offset(line, at))
    }

    /// `at`, unless that is the line's start and a comment mark has to be skipped.
    fn offset(&self, line: LineSpan, at: usize) -> usize {
        match at {
            0 => self.lines.tokens_start(line),
            _ => at,
        }
    }

    #[inline]
    fn record(
        &mut self,
        count: usize,
        name: Record,
        mut put: impl FnMut(usize, i64),
    ) -> Parsed<()> {
        if self.try_clean {
            if let Some(lengths) = clean::short_numbers(self.lines.unread(), count, &mut put) {
                self.lines.accept(lengths);
                return Ok(());
            }
        }
        if !self.one_line && !self.lines.advance()? {
            return Err(self.error_at(self.mark(usize::MAX), ends_before(name())));
        }
        self.record_here(count, name, put)
    }

    /// Reads a record from the current line, on the tolerant path.
    #[inline(never)]
    fn record_here(
        &mut self,
        count: usize,
        name: Record,
        mut put: impl FnMut(usize, i64),
    ) -> Parsed<()> {
        self.record.0 = self.record.1;
        let text = self.lines.text(self.lines.current);
        let (mut found, mut end) = (0, self.record.0);
        let start = self.offset(self.lines.current, self.record.0);
        for span in tokens(text, start).take(if self.one_line { count } else { usize::MAX }) {
            end = span.end;
            match interpret(&text[span]) {
                Token::Number(value) if found < count => put(found, value),
                Token::Number(_) => {}
                token => {
                    let cause = no_number(token, name(), found < count);
                    return Err(self.reject(self.mark(found), cause));
                }
            }
            found += 1;
        }
        if found != count {
            let error = self.error_at(self.mark(found.min(count)), miscount(name(), count, found));
            return Err(self.not_one_line.clone().unwrap_or(error));
        }
        if self.one_line {
            if spans_lists(&text[start..end]) {
                let record = name();
                let cause = phrase!("input-across-lists", "a bracket closes inside {record}, so some list has too many or too few numbers", record);
                return Err(self.error_at(self.mark(0), cause));
            }
            self.record.1 = end;
        }
        Ok(())
    }
}

fn ends_before(record: Phrase) -> Phrase {
    phrase!("input-ends-before", "expected {record}, found the end of the input", record)
}

fn miscount(record: Phrase, count: usize, found: usize) -> Phrase {
    let numbers = if count == 1 { "number" } else { "numbers" };
    phrase!(
        "input-miscount",
        "expected {count} {numbers} in {record}, found {found}",
        count,
        record,
        found
    )
}

fn no_number(token: Token, record: Phrase, is_inside: bool) -> Phrase {
    match token {
        Token::Huge => phrase!("input-huge", "expected a far smaller number in {record}", record),
        _ if is_inside => phrase!("input-word", "expected a whole number in {record}", record),
        _ => phrase!("input-word-after", "expected the end of the line after {record}", record),
    }
}
