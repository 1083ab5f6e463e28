//! The input format: `T`, then T times `N` and N rows of N cells.

use super::game::{check_size, Board};
use crate::input::{ParseError, Reader};

pub(super) const MAX_CASES: usize = 100_000;

/// Reads the cases of a file in the judge's format, however it is spaced or encoded.
///
/// Lines of words above the header, and lines after the last case, are passed over.
///
/// # Errors
///
/// If the text is not a pinball input, or is past the limits.
pub fn parse(text: impl AsRef<[u8]>) -> Result<Vec<Board>, ParseError> {
    map_boards(&mut Reader::of_text(text.as_ref()), Board::clone)
}

/// Hands `visit` each board as it is read. All share one buffer, which stays in the cache.
pub(super) fn map_boards<T>(
    reader: &mut Reader<'_>,
    mut visit: impl FnMut(&Board) -> T,
) -> Result<Vec<T>, ParseError> {
    let [count] = reader.header("the number of cases `T`")?;
    if !(0..=MAX_CASES as i64).contains(&count) {
        return Err(reader.reject(reader.mark(0), "T must be 0 to 100,000"));
    }
    // These grow with what is read, never with what a header claims.
    let (mut results, mut cells, mut row_marks) = (Vec::new(), Vec::new(), Vec::new());
    for case in 1..=count {
        let [size] = reader.numbers(&|| format!("the size `N` of case {case} of {count}"))?;
        let size = usize::try_from(size).unwrap_or(0);
        check_size(size).map_err(|rule| reader.reject(reader.mark(0), rule))?;
        cells.clear();
        row_marks.clear();
        reader.hold();
        for row in 1..=size {
            reader.row(&mut cells, size, &|| format!("row {row} of {size} of case {case}"))?;
            row_marks.push(reader.mark(0));
        }
        let board = Board::of_square(size, cells).map_err(|(rule, at)| {
            reader
                .reject(row_marks[at / size].further(at % size), format!("in case {case}, {rule}"))
        })?;
        results.push(visit(&board));
        cells = board.into_cells();
    }
    reader.finish()?;
    Ok(results)
}
