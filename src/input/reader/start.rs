//! Finding the header: below a title, or inside a comment.

use super::{Reader, Record};
use crate::input::tokens::{comment_start, has_wrapper, Opening, Outline};
use crate::input::{phrase, ParseError, Parsed, Remark, Spot};

impl Reader<'_> {
    /// Makes the header the current line.
    pub(super) fn find_header(&mut self, header: Record) -> Parsed<()> {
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
            for pair in text.windows(2).filter(|pair| matches!(pair, [b'/', b'*'] | [b'*', b'/'])) {
                self.starts_in_comment = pair == b"/*";
            }
            title.get_or_insert_with(|| self.spot(self.mark(0)));
            let Some(at) = comment_start(text) else { continue };
            let outline = Outline::of(text, at);
            let label = format!("#{}", answers + 1);
            if text.trim_ascii_start().starts_with(label.as_bytes()) && outline.is_row_of(2) {
                // Not a comment but `#k answer`.
                answers += 1;
            } else if first_commented.is_none() && outline.numbers > 0 && !outline.has_word {
                self.lines.hold();
                first_commented = Some(self.lines.cursor());
            }
        }
        // Only now is it known that the comments are not a title above the real input.
        if let Some(cursor) = first_commented {
            self.lines.go_back(cursor);
            self.lines.reads_comments = true;
            self.remarks.push(Remark::Commented { header_line: self.lines.current.number });
            return Ok(());
        }
        let found = match &title {
            None => phrase!("input-empty", "an empty input"),
            Some(spot) if spot.excerpt.contains("\\u{0}") => {
                phrase!("input-binary", "binary data, or UTF-16 without a byte-order mark")
            }
            Some(_) if answers > 0 => phrase!("input-answers", "what looks like a file of answers"),
            Some(_) => phrase!("input-words", "no line that starts with a whole number"),
        };
        let record = header();
        let cause = phrase!("input-no-header", "expected {record}, found {found}", record, found);
        let spot = title.unwrap_or_else(|| Spot::new(1, b"", 0..0));
        Err(ParseError::new(cause, Some(spot)))
    }

    /// Below an input in comments, one last number is its answer.
    fn is_pasted_answer(&mut self) -> Parsed<bool> {
        let outline = Outline::of(self.lines.text(self.lines.current), 0);
        let is_last = self.lines.peek(|_, _| ())?.is_none();
        Ok(is_last && outline.is_row_of(1))
    }

    fn is_header(&mut self) -> Parsed<bool> {
        Ok(match Opening::of(self.lines.text(self.lines.current)) {
            Opening::Numbers => true,
            Opening::Title => false,
            Opening::Label => self.lines.peek(|next, _| has_wrapper(next))?.unwrap_or(true),
        })
    }
}
