//! The input format: `T`, then T times `N` and N rows of N cells.

use super::game::{check_size, Board};
use crate::input::{phrase, ParseError, Phrase, Reader, Remark};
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
        let name = &|| phrase!("record-size", "the size `N`");
        reader.start(name)?;
        let [size] = reader.header(name)?;
        let board = rows(reader, size, 1, Vec::new())?;
        reader.finish_strictly().map(|()| board)
    }
}

/// Hands `visit` each board as it is read. All share one buffer, which stays in the cache.
pub(super) fn map_boards<T>(
    reader: &mut Reader<'_>,
    mut visit: impl FnMut(&Board) -> T,
) -> Result<Vec<T>, ParseError> {
    let name = &|| phrase!("record-case-count", "the header `T` (the number of cases)");
    reader.start(name)?;
    let [first] = reader.header(name)?;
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
        let number = first as usize;
        let doubt = phrase!("input-cases-or-rows", "these lists may be {number} cases, or the rows of one board that lacks its `T`; put each row on a line of its own", number);
        let doubt = reader.error_at(first_mark, doubt);
        if let Some(results) = reader.attempt(|reader| cases(reader, first, false, &mut visit)) {
            return if has_lists { Err(doubt) } else { Ok(results) };
        }
    }
    let refusal = phrase!(
        "input-no-case-count",
        "the number of cases `T` is missing before this size `N`, and more than one board follows"
    );
    let refusal = reader.error_at(first_mark, refusal);
    reader.remark(Remark::NoCount);
    let board = rows(reader, first, 1, Vec::new())?;
    if reader.finish(1)? {
        return Err(refusal);
    }
    Ok(vec![visit(&board)])
}

pub(super) fn case_count_rule() -> Phrase {
    phrase!("input-case-count", "the number of cases T must be 0 to 100,000")
}

/// Reads all that follows `T`.
fn cases<T>(
    reader: &mut Reader<'_>,
    count: i64,
    starts_with_row: bool,
    visit: &mut impl FnMut(&Board) -> T,
) -> Result<Vec<T>, ParseError> {
    if !(0..=MAX_CASES as i64).contains(&count) {
        return Err(reader.reject(reader.mark(0), case_count_rule()));
    }
    let count = count as usize;
    let may_lack_count = starts_with_row && count > 1 && !reader.is_one_line();
    let (mut results, mut cells) = (Vec::new(), Vec::new());
    for case in 1..=count {
        let [size] = reader.numbers(&move || match may_lack_count {
            true => phrase!(
                "record-size-or-row",
                "the size `N` of case 1 (or, if `T` is missing, {count} in row 1)",
                count
            ),
            false => phrase!(
                "record-size-of-case",
                "the size `N` of case {case} of {count}",
                case,
                count
            ),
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
        .map_err(|rule| reader.reject(reader.mark(0), Phrase::of_rule("pinball", rule)))?;
    cells.resize(size * size, 0);
    reader.hold();
    let header = reader.bookmark();
    let name = move |row: usize| {
        phrase!("record-row-of-case", "row {row} of {size} of case {case}", row, size, case)
    };
    for (row, numbers) in (1..).zip(cells.chunks_exact_mut(size)) {
        reader.row(numbers, &move || name(row))?;
    }
    Board::of_square(size, cells).or_else(|(rule, at)| {
        // Reading the rows again costs less than noting where each of every board is.
        reader.go_back(header);
        for row in 1..=at / size + 1 {
            reader.row(&mut vec![0; size], &move || name(row))?;
        }
        let rule = Phrase::of_rule("pinball", rule);
        let cause = phrase!("input-in-case", "in case {case}, {rule}", case, rule);
        Err(reader.reject(reader.mark(at % size), cause))
    })
}
