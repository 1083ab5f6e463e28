//! The input format: `T`, then T times `N` and N rows of N cells.

use super::game::{check_size, only_blocks, Board, Invalid};
use crate::input::{Mark, ParseError, Reader};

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
    let (mut results, mut cells) = (Vec::new(), Vec::new());
    for case in 1..=count {
        let [size] = reader.numbers(&|| format!("the size `N` of case {case} of {count}"))?;
        let size = usize::try_from(size).unwrap_or(0);
        check_size(size).map_err(|rule| reader.reject(reader.mark(0), rule))?;
        cells.clear();
        read_rows(reader, &mut cells, size, case)?;
        let board = Board::new(size, cells).expect("each rule was checked as it was read");
        results.push(visit(&board));
        cells = board.into_cells();
    }
    reader.finish()?;
    Ok(results)
}

#[derive(Clone, Copy)]
enum Wormhole {
    Absent,
    Alone(Mark),
    Paired,
}

fn read_rows(
    reader: &mut Reader<'_>,
    cells: &mut Vec<i8>,
    size: usize,
    case: i64,
) -> Result<(), ParseError> {
    reader.hold();
    let mut wormholes = [Wormhole::Absent; 5];
    let twin_rule =
        |problem: &str| format!("{}, and this one {problem} in case {case}", Invalid::Wormhole);
    for row in 1..=size {
        let numbers = reader.row(cells, size, &|| format!("row {row} of {size} of case {case}"))?;
        if only_blocks(numbers) {
            continue;
        }
        for (column, &cell) in
            numbers.iter().enumerate().filter(|(_, cell)| !(-1..=5).contains(*cell))
        {
            let mark = reader.mark(column);
            if !(6..=10).contains(&cell) {
                return Err(reader.reject(mark, Invalid::Cell));
            }
            let wormhole = &mut wormholes[cell as usize - 6];
            *wormhole = match wormhole {
                Wormhole::Absent => Wormhole::Alone(mark),
                Wormhole::Alone(_) => Wormhole::Paired,
                Wormhole::Paired => {
                    return Err(reader.reject(mark, twin_rule("is the third of its number")))
                }
            };
        }
    }
    for wormhole in wormholes {
        if let Wormhole::Alone(mark) = wormhole {
            return Err(reader.reject(mark, twin_rule("has none")));
        }
    }
    Ok(())
}
