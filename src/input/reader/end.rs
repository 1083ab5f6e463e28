//! What follows a complete input.

use super::{Mark, Reader};
use crate::input::tokens::Shape;
use crate::input::{ParseError, Remark};

/// A second game is looked for in this many lines, which leaves room for 50 answers and a title.
const LINES_SEARCHED: usize = 100;

/// The lines that were ignored.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rest {
    /// Whether one of them has several numbers and no word, as a row does and an answer does not.
    pub has_row: bool,
}

impl Reader<'_> {
    /// Checks what follows the last record. A game starts with a line of `header_numbers` numbers,
    /// of which the first is the length of its rows.
    pub fn finish(&mut self, header_numbers: usize) -> Result<Rest, ParseError> {
        self.expect_end_of_line()?;
        let mut rest = Rest::default();
        if self.lines.advance_to_text()? {
            let line = self.lines.current.number;
            let second_game = self.find_game(header_numbers, &mut rest)?;
            self.remarks.push(match second_game {
                Some(game_line) => Remark::SecondGame { line, game_line },
                None => Remark::LeftOver { line },
            });
        }
        self.lines.close()?;
        Ok(rest)
    }

    /// As [`Reader::finish`], where nothing may follow.
    pub fn finish_strictly(&mut self) -> Result<(), ParseError> {
        self.expect_end_of_line()?;
        if self.lines.advance()? {
            self.record = (0, 0);
            return Err(self.reject(self.mark(0), "expected the end of the input"));
        }
        self.lines.close()
    }

    fn expect_end_of_line(&mut self) -> Result<(), ParseError> {
        if !self.one_line {
            return Ok(());
        }
        let extra = Shape::of(self.lines.text(self.lines.current), self.record.1);
        let rule = match extra.numbers {
            0 if !extra.has_word => {
                self.not_one_line = None;
                return Ok(());
            }
            _ if extra.may_be_a_game() => {
                "expected the end of the input, but a second game seems to follow"
            }
            _ => "expected the end of the input",
        };
        Err(self.reject(Mark { record_start: self.record.1, ..self.mark(0) }, rule))
    }

    /// The number of the line, from the current one on, on which a game starts.
    fn find_game(
        &mut self,
        header_numbers: usize,
        rest: &mut Rest,
    ) -> Result<Option<usize>, ParseError> {
        self.lines.release();
        let mut header = None;
        for _ in 0..LINES_SEARCHED {
            let line = self.lines.current;
            let shape = Shape::of(self.lines.text(line), self.lines.tokens_start(line));
            let is_an_answer = self.lines.text(line).starts_with(b"#") && shape.numbers <= 2;
            rest.has_row |= shape.numbers > 1 && !shape.has_word && !is_an_answer;
            match header {
                Some((number, size)) if shape.is_row_of(size) => return Ok(Some(number)),
                _ if self.one_line && shape.may_be_a_game() => return Ok(Some(line.number)),
                _ => {}
            }
            // Rows no longer than the header could be further moves, or answers.
            let size = shape.first.filter(|&size| size > header_numbers as i64);
            header = size
                .filter(|_| shape.is_row_of(header_numbers as i64))
                .map(|size| (line.number, size));
            if !self.lines.advance()? {
                break;
            }
        }
        Ok(None)
    }
}
