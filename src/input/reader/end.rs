//! What follows a complete input.

use super::{Mark, Reader};
use crate::input::tokens::Outline;
use crate::input::{phrase, ParseError, Parsed, Phrase, Remark, Spot};

/// A second game is looked for in this many lines, which leaves room for 50 answers and a title.
const LINES_SEARCHED: usize = 100;

impl Reader<'_> {
    /// Checks what follows the last record. A game starts with a line of `header_numbers` numbers,
    /// of which the first is the length of its rows. Returns whether a line that it ignores has several
    /// numbers and no word, as a row does and an answer does not.
    pub fn finish(&mut self, header_numbers: usize) -> Parsed<bool> {
        self.expect_end_of_line()?;
        let mut has_row = false;
        if self.lines.advance_to_text()? {
            let line = self.lines.current.number;
            let second_game = self.find_game(header_numbers, &mut has_row)?;
            if let Some(spot) = second_game.as_ref().filter(|_| self.starts_in_comment) {
                let cause = phrase!("input-game-in-comment", "a second game starts here, and the first is inside `/* */`; keep only one of them");
                return Err(ParseError::new(cause, Some(spot.clone())));
            }
            self.remarks.push(match second_game {
                Some(game) => Remark::SecondGame { line, game_line: game.line },
                None => Remark::LeftOver { line },
            });
        }
        self.lines.close().map(|()| has_row)
    }

    /// As [`Reader::finish`], where nothing may follow.
    pub fn finish_strictly(&mut self) -> Parsed<()> {
        self.expect_end_of_line()?;
        if self.lines.advance()? {
            self.record = (0, 0);
            return Err(self.reject(self.mark(0), left_over()));
        }
        self.lines.close()
    }

    fn expect_end_of_line(&mut self) -> Parsed<()> {
        if !self.one_line {
            return Ok(());
        }
        let extra = Outline::of(self.lines.text(self.lines.current), self.record.1);
        let cause = match extra.numbers {
            0 if !extra.has_word => {
                self.not_one_line = None;
                return Ok(());
            }
            _ if extra.may_be_a_game() => phrase!(
                "input-second-game",
                "expected the end of the input, but a second game seems to follow"
            ),
            _ => left_over(),
        };
        Err(self.reject(Mark { record_start: self.record.1, ..self.mark(0) }, cause))
    }

    /// Where a game starts, from the current line on.
    fn find_game(&mut self, header_numbers: usize, has_row: &mut bool) -> Parsed<Option<Spot>> {
        self.lines.release();
        let mut header = None;
        for _ in 0..LINES_SEARCHED {
            let line = self.lines.current;
            let outline = Outline::of(self.lines.text(line), self.lines.tokens_start(line));
            let is_an_answer = self.lines.text(line).starts_with(b"#") && outline.numbers <= 2;
            *has_row |= outline.numbers > 1 && !outline.has_word && !is_an_answer;
            let here = || self.spot(Mark { line, record_start: 0, index: 0 });
            match header {
                Some((spot, size)) if outline.is_row_of(size) => return Ok(Some(spot)),
                _ if self.one_line && outline.may_be_a_game() => return Ok(Some(here())),
                _ => {}
            }
            // Rows no longer than the header could be further moves, or answers.
            let count = header_numbers as i64;
            let size = outline.first.filter(|&size| size > count && outline.is_row_of(count));
            header = size.map(|size| (here(), size));
            if !self.lines.advance()? {
                break;
            }
        }
        Ok(None)
    }
}

fn left_over() -> Phrase {
    phrase!("input-left-over", "expected the end of the input")
}
