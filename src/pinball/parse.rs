//! The input format: `T`, then T times `N` and N rows of N cells.

use super::game::{check_size, Board};
use crate::input::{Cause, ParseError, Reader, Record, Remark, Rule};
use std::str::FromStr;

pub(super) const MAX_CASES: usize = 100_000;

/// Reads the cases of a file in the judge's format, however it is spaced or encoded.
///
/// Comments, lines of words above the header, and lines after the last case are passed over. A single
/// case may come without `T`.
///
/// # Errors
///
/// If the text is not a pinball input, or is past the limits.
pub fn parse(text: impl AsRef<[u8]>) -> Result<Vec<Board>, ParseError> {
    map_boards(&mut Reader::of_text(text.as_ref()), Board::clone)
}

/// Reads back what a board prints: `N` and the rows, with no `T` before them and nothing after.
///
/// ```
/// use guseul::pinball::Board;
///
/// let board: Board = "2\n0 3\n0 0\n".parse()?;
/// assert_eq!(board.cells(), [0, 3, 0, 0]);
/// assert_eq!(board.to_string().parse(), Ok(board));
/// # Ok::<(), guseul::ParseError>(())
/// ```
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Board, ParseError> {
        let reader = &mut Reader::of_text(text.as_bytes());
        reader.start(Record::Size)?;
        let [size] = reader.header(Record::Size)?;
        let board = rows(reader, size, 1, Vec::new())?;
        reader.finish_strictly().map(|()| board)
    }
}

/// Hands `visit` each board as it is read. All share one buffer, which stays in the cache.
pub(super) fn map_boards<T>(
    reader: &mut Reader<'_>,
    mut visit: impl FnMut(&Board) -> T,
) -> Result<Vec<T>, ParseError> {
    reader.start(Record::CaseCount)?;
    let [first] = reader.header(Record::CaseCount)?;
    // If `T` is missing, `first` is N, and a row follows; or on one line, all the rows.
    let next = reader.peek()?;
    let length = if reader.is_one_line() { first.saturating_mul(first) } else { first };
    // A 1 and then a size is the start of a file, even if that could be a board of one block.
    let may_be_size = first > 1 || first == 1 && matches!(next.first, Some(-1 | 0));
    if !may_be_size || !next.is_row_of(length) {
        return cases(reader, first, next.numbers > 1, &mut visit);
    }
    let first_mark = reader.mark(0);
    if reader.is_one_line() {
        let has_lists = reader.has_lists();
        let doubt = reader.error_at(first_mark, Cause::CasesOrRows { number: first as usize });
        if let Some(results) = reader.attempt(|reader| cases(reader, first, false, &mut visit)) {
            return if has_lists { Err(doubt) } else { Ok(results) };
        }
    }
    let refusal = reader.error_at(first_mark, Cause::NoCaseCount);
    reader.remark(Remark::NoCount);
    let board = rows(reader, first, 1, Vec::new())?;
    if reader.finish(1)?.has_row {
        return Err(refusal);
    }
    Ok(vec![visit(&board)])
}

/// Reads all that follows `T`.
fn cases<T>(
    reader: &mut Reader<'_>,
    count: i64,
    starts_with_row: bool,
    visit: &mut impl FnMut(&Board) -> T,
) -> Result<Vec<T>, ParseError> {
    if !(0..=MAX_CASES as i64).contains(&count) {
        return Err(reader.reject(reader.mark(0), Cause::CaseCount));
    }
    let count = count as usize;
    let may_lack_count = starts_with_row && count > 1 && !reader.is_one_line();
    let (mut results, mut cells) = (Vec::new(), Vec::new());
    for case in 1..=count {
        let [size] = reader.numbers(match may_lack_count {
            true => Record::SizeOrRow { length: count },
            false => Record::SizeOfCase { case, cases: count },
        })?;
        let board = rows(reader, size, case, cells)?;
        reader.release();
        results.push(visit(&board));
        cells = board.into_cells();
    }
    reader.finish(1)?;
    Ok(results)
}

/// Reads the board whose `size` was the last record. `cells` is a buffer.
#[inline(always)]
fn rows(
    reader: &mut Reader<'_>,
    size: i64,
    case: usize,
    mut cells: Vec<i8>,
) -> Result<Board, ParseError> {
    let size = usize::try_from(size).unwrap_or(0);
    check_size(size)
        .map_err(|rule| reader.reject(reader.mark(0), Cause::Rule(Rule::of("pinball", rule))))?;
    cells.resize(size * size, 0);
    reader.hold();
    let header = reader.bookmark();
    for (row, numbers) in (1..).zip(cells.chunks_exact_mut(size)) {
        reader.row(numbers, Record::RowOfCase { row, size, case })?;
    }
    Board::of_square(size, cells).or_else(|(rule, at)| {
        // Reading the rows again costs less than noting where each of every board is.
        reader.go_back(header);
        for row in 1..=at / size + 1 {
            reader.row(&mut vec![0; size], Record::RowOfCase { row, size, case })?;
        }
        Err(reader.reject(
            reader.mark(at % size),
            Cause::RuleInCase { case, rule: Rule::of("pinball", rule) },
        ))
    })
}
