//! Lines as records: a header, a row, a move.

use super::lines::{Line, Lines};
use super::tokens::{interpret, tokens, words, Token};
use super::{clean, ParseError, Place, Remark};
use std::io::Read;

/// Reads one input. Call [`Reader::header`] first and [`Reader::finish`] last.
pub struct Reader<'a> {
    lines: Lines<'a>,
    /// Whether the whole input is on one line, so that records do not have a line each.
    one_line: bool,
    try_clean: bool,
    /// Where in the current line the last record starts and ends; both 0 unless `one_line`.
    record: (usize, usize),
    remarks: Vec<Remark>,
}

/// One number of a record, remembered cheaply in case an error has to point at it.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    line: Line,
    record_start: usize,
    index: usize,
}

impl Mark {
    /// The number `count` places on, in the same record.
    pub fn further(self, count: usize) -> Mark {
        Mark { index: self.index + count, ..self }
    }
}

/// Names the record that is being read. It is called only for an error.
type Name<'a> = &'a dyn Fn() -> String;

impl<'a> Reader<'a> {
    pub fn of_text(text: &'a [u8]) -> Reader<'a> {
        Reader::new(Lines::of_text(text))
    }

    /// `length` is known for a regular file, and not for a pipe.
    pub fn of_source(
        source: impl Read + 'a,
        length: Option<u64>,
    ) -> Result<Reader<'a>, ParseError> {
        Lines::of_source(Box::new(source), length).map(Reader::new)
    }

    fn new(lines: Lines<'a>) -> Reader<'a> {
        Reader { lines, one_line: false, try_clean: true, record: (0, 0), remarks: Vec::new() }
    }

    /// Turns the fast path off, so that the two paths can be compared.
    pub fn tolerant_only(self) -> Reader<'a> {
        Reader { try_clean: false, ..self }
    }

    /// Skips any title, works out the layout, and reads the first record.
    pub fn header<const COUNT: usize>(&mut self, name: &str) -> Result<[i64; COUNT], ParseError> {
        self.lines.open()?;
        self.skip_title(name)?;
        let header = self.lines.current;
        if words(self.lines.text(header)).nth(COUNT).is_some() {
            self.lines.hold();
            self.one_line = !self.lines.advance()?;
            self.lines.current = header;
        }
        self.try_clean &= !self.one_line;
        let mut values = [0; COUNT];
        self.record_here(COUNT, &|| name.to_owned(), |index, value| values[index] = value)?;
        Ok(values)
    }

    /// Reads a short record.
    #[inline]
    pub fn numbers<const COUNT: usize>(
        &mut self,
        name: Name<'_>,
    ) -> Result<[i64; COUNT], ParseError> {
        let mut values = [0; COUNT];
        self.record(COUNT, name, |index, value| values[index] = value)?;
        Ok(values)
    }

    /// Reads a row onto the end of `cells`, and returns it. Numbers outside `i8` saturate, which keeps
    /// them out of any game's range.
    #[inline]
    pub fn row<'c>(
        &mut self,
        cells: &'c mut Vec<i8>,
        size: usize,
        name: Name<'_>,
    ) -> Result<&'c [i8], ParseError> {
        let start = cells.len();
        cells.resize(start + size, 0);
        let row = &mut cells[start..];
        match self.try_clean.then(|| clean::digits(self.lines.unread(), row)).flatten() {
            Some(lengths) => self.lines.accept(lengths),
            None => {
                self.record(size, name, |index, value| row[index] = value.clamp(-128, 127) as i8)?
            }
        }
        Ok(row)
    }

    /// Checks what follows the last record.
    pub fn finish(&mut self) -> Result<(), ParseError> {
        if self.one_line {
            if tokens(self.lines.text(self.lines.current), self.record.1).next().is_some() {
                let first_extra = Mark { record_start: self.record.1, ..self.mark(0) };
                return Err(self.reject(first_extra, "expected the end of the input"));
            }
        } else if self.lines.advance()? {
            self.remarks.push(Remark::LeftOver { line: self.lines.current.number });
        }
        self.lines.close()
    }

    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// Keeps marks valid from the last record on, until the next call.
    pub fn hold(&mut self) {
        self.lines.hold();
    }

    /// Marks number `index` of the last record.
    pub fn mark(&self, index: usize) -> Mark {
        Mark { line: self.lines.current, record_start: self.record.0, index }
    }

    /// An error that states the broken `rule`, and points at the marked number.
    #[cold]
    pub fn reject(&self, mark: Mark, rule: impl std::fmt::Display) -> ParseError {
        let place = self.place(mark);
        ParseError::new(format!("{rule}; found `{}`", place.token()), Some(place))
    }

    /// The marked token or, if the line has too few, the line's end.
    fn place(&self, mark: Mark) -> Place {
        let text = self.lines.text(mark.line);
        let span =
            tokens(text, mark.record_start).nth(mark.index).unwrap_or(text.len()..text.len());
        Place::new(mark.line.number, text, span)
    }

    fn skip_title(&mut self, name: &str) -> Result<(), ParseError> {
        let mut title = None;
        while self.lines.advance()? {
            if words(self.lines.text(self.lines.current)).next().map(interpret) != Some(Token::Word)
            {
                self.remarks.extend(
                    title.map(|_| Remark::Title { header_line: self.lines.current.number }),
                );
                return Ok(());
            }
            title.get_or_insert_with(|| self.place(self.mark(0)));
        }
        let found = match &title {
            None => "an empty input",
            Some(place) if place.excerpt.contains("\\u{0}") => {
                "binary data, or UTF-16 without a byte-order mark"
            }
            Some(_) => "no line that starts with a whole number",
        };
        let place = title.unwrap_or_else(|| Place::new(1, b"", 0..0));
        Err(ParseError::new(format!("expected {name}, found {found}"), Some(place)))
    }

    #[inline]
    fn record(
        &mut self,
        count: usize,
        name: Name<'_>,
        mut put: impl FnMut(usize, i64),
    ) -> Result<(), ParseError> {
        if self.try_clean {
            if let Some(lengths) = clean::short_numbers(self.lines.unread(), count, &mut put) {
                self.lines.accept(lengths);
                return Ok(());
            }
        }
        if !self.one_line && !self.lines.advance()? {
            let message = format!("expected {}, found the end of the input", name());
            return Err(ParseError::new(message, Some(self.place(self.mark(usize::MAX)))));
        }
        self.record_here(count, name, put)
    }

    /// Reads a record from the current line, on the tolerant path.
    #[inline(never)]
    fn record_here(
        &mut self,
        count: usize,
        name: Name<'_>,
        mut put: impl FnMut(usize, i64),
    ) -> Result<(), ParseError> {
        self.record.0 = self.record.1;
        let text = self.lines.text(self.lines.current);
        let (mut found, mut end) = (0, self.record.0);
        for span in tokens(text, self.record.0).take(if self.one_line { count } else { usize::MAX })
        {
            end = span.end;
            let problem = match interpret(&text[span]) {
                Token::Number(value) => {
                    if found < count {
                        put(found, value);
                    }
                    found += 1;
                    continue;
                }
                Token::Word if found >= count => "expected the end of the line after",
                Token::Word => "expected a whole number in",
                Token::Huge => "expected a far smaller number in",
            };
            return Err(self.reject(self.mark(found), format!("{problem} {}", name())));
        }
        if found != count {
            let numbers = if count == 1 { "number" } else { "numbers" };
            let message = format!("expected {count} {numbers} in {}, found {found}", name());
            return Err(ParseError::new(message, Some(self.place(self.mark(found.min(count))))));
        }
        if self.one_line {
            self.record.1 = end;
        }
        Ok(())
    }
}
