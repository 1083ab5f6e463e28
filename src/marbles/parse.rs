//! The input format: `N M`, N rows of N cells, M lines `d s`.

use super::game::{check_move_count, check_reach, check_size, Game, Invalid, Move, Rules};
use crate::input::{ParseError, Reader, Remark};

/// Reads a game in the judge's format, however it is spaced or encoded.
///
/// Comments, lines of words or a count of 1 above the header, and lines after the last move are
/// passed over.
///
/// # Errors
///
/// If the text is not a game under `rules`, or is past the limits.
pub fn parse(text: impl AsRef<[u8]>, rules: Rules) -> Result<Game, ParseError> {
    read(&mut Reader::of_text(text.as_ref()), rules)
}

pub(crate) fn read(reader: &mut Reader<'_>, rules: Rules) -> Result<Game, ParseError> {
    let [size, move_count] = header(reader)?.map(as_count);
    check_size(size).map_err(|rule| reader.reject(reader.mark(0), rule))?;
    check_move_count(size, move_count).map_err(|rule| reader.reject(reader.mark(1), rule))?;

    // Both lists grow with what is read, never with what the header claims.
    let mut cells = Vec::new();
    for row in 0..size {
        let numbers = reader.row(&mut cells, size, &|| format!("row {} of {size}", row + 1))?;
        if let Some(column) = numbers.iter().position(|cell| !(0..=3).contains(cell)) {
            return Err(reader.reject(reader.mark(column), Invalid::Colour));
        }
        if row == size / 2 && numbers[row] != 0 {
            return Err(reader.reject(reader.mark(row), Invalid::Centre));
        }
    }
    let mut moves = Vec::new();
    for index in 0..move_count {
        let [code, reach] =
            reader.numbers(&|| format!("move {} of {move_count} (`d s`)", index + 1))?;
        let direction = rules
            .direction(code)
            .ok_or_else(|| reader.reject(reader.mark(0), direction_rule(rules, code)))?;
        check_reach(size, as_count(reach)).map_err(|rule| {
            reader.reject(reader.mark(1), format!("{rule}, which is {} here", size / 2))
        })?;
        moves.push(Move { direction, reach: reach as u16 });
    }
    reader.finish(2)?;
    let cells = cells.into_iter().map(|cell| cell as u8).collect();
    Ok(Game::new(rules, size, cells, moves).expect("each rule was checked as it was read"))
}

/// Other problems start with a count of games, so people add one here. No board has N = 1.
fn header(reader: &mut Reader<'_>) -> Result<[i64; 2], ParseError> {
    const NAME: &str = "the header `N M`";
    let first_line = reader.start(NAME)?;
    let is_above_header = first_line.is_row_of(1) && {
        let next = reader.peek()?;
        next.is_row_of(2) || next.may_be_a_game()
    };
    if first_line.first == Some(1) && (is_above_header || first_line.may_be_a_game()) {
        reader.skip_number()?;
        reader.remark(Remark::CountOfOne);
    } else if is_above_header {
        let rule =
            "this game's input has no count of games: a file holds one game, and starts with `N M`";
        return Err(reader.reject(reader.mark(0), rule));
    }
    reader.header(NAME)
}

/// A negative count becomes one that is past every limit.
fn as_count(number: i64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

#[cold]
fn direction_rule(rules: Rules, code: i64) -> String {
    let (codes, other_rules, other_game) = match rules {
        Rules::Marbles => ("1 (up), 2 (down), 3 (left) or 4 (right)", Rules::Tower, "tower"),
        Rules::Tower => ("0 (right), 1 (down), 2 (left) or 3 (up)", Rules::Marbles, "marbles"),
    };
    match other_rules.direction(code) {
        Some(_) => format!("the direction must be {codes}, unless the game is `{other_game}`"),
        None => format!("the direction must be {codes}"),
    }
}
