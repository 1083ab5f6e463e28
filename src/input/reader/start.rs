//! Finding the header: below a title, or inside a comment.

use super::Reader;
use crate::input::tokens::{comment_start, has_wrapper, starts_bare, Shape};
use crate::input::{ParseError, Place, Remark};

impl Reader<'_> {
    /// Makes the header the current line.
    pub(super) fn find_header(&mut self, name: &str) -> Result<(), ParseError> {
        self.lines.open()?;
        let (mut title, mut first_commented, mut answers) = (None, None, 0);
        while self.lines.advance_to_text()? {
            let line = self.lines.current;
            if self.is_header()? {
                if first_commented.is_some() && self.is_pasted_answer()? {
                    break;
                }
                self.lines.release();
                self.remarks.extend(title.map(|_| Remark::Title { header_line: line.number }));
                return Ok(());
            }
            let text = self.lines.text(line);
            title.get_or_insert_with(|| self.place(self.mark(0)));
            let Some(at) = comment_start(text) else { continue };
            let shape = Shape::of(text, at);
            let label = format!("#{}", answers + 1);
            if text.trim_ascii_start().starts_with(label.as_bytes()) && shape.is_row_of(2) {
                // Not a comment but `#k answer`.
                answers += 1;
            } else if first_commented.is_none() && shape.numbers > 0 && !shape.has_word {
                self.lines.hold();
                first_commented = Some(self.lines.position());
            }
        }
        // Only now is it known that the comments are not a title above the real input.
        if let Some(position) = first_commented {
            self.lines.go_back(position);
            self.lines.reads_comments = true;
            self.remarks.push(Remark::Commented { header_line: self.lines.current.number });
            return Ok(());
        }
        let found = match &title {
            None => "an empty input",
            Some(place) if place.excerpt.contains("\\u{0}") => {
                "binary data, or UTF-16 without a byte-order mark"
            }
            Some(_) if answers > 0 => "what looks like a file of answers",
            Some(_) => "no line that starts with a whole number",
        };
        let place = title.unwrap_or_else(|| Place::new(1, b"", 0..0));
        Err(ParseError::new(format!("expected {name}, found {found}"), Some(place)))
    }

    /// One number with nothing after it is no input, unless it is a count of 0.
    fn is_pasted_answer(&mut self) -> Result<bool, ParseError> {
        let shape = Shape::of(self.lines.text(self.lines.current), 0);
        let is_last = self.lines.peek(|_, _| ())?.is_none();
        Ok(is_last && shape.is_row_of(1) && shape.first != Some(0))
    }

    /// A title may start with a number too, as `[5650] 핀볼 게임` and `2)` do.
    fn is_header(&mut self) -> Result<bool, ParseError> {
        let text = self.lines.text(self.lines.current);
        let shape = Shape::of(text, 0);
        if shape.numbers == 0 || starts_bare(text) {
            return Ok(shape.numbers > 0);
        }
        if shape.is_row_of(1) && shape.first != Some(0) && has_wrapper(text) {
            // It is a label, unless the next line is quoted or bracketed as well.
            return Ok(self.lines.peek(|next, _| has_wrapper(next))?.unwrap_or(true));
        }
        Ok(!shape.has_word)
    }
}
