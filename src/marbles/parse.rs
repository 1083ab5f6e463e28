//! The input format: `N M`, N rows of N cells, M lines `d s`.

use super::game::{check_move_count, check_reach, check_size, Game, Invalid, Move, Rules};
use crate::input::{Cause, ParseError, Reader, Record, Remark, Rule};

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
    check_size(size).map_err(|rule| broken(reader, 0, rule))?;
    check_move_count(size, move_count).map_err(|rule| broken(reader, 1, rule))?;

    let mut cells = vec![0; size * size];
    for (row, numbers) in cells.chunks_exact_mut(size).enumerate() {
        reader.row(numbers, Record::Row { row: row + 1, size })?;
        // Having no early exit, this test vectorises.
        if numbers.iter().fold(0, |bits, &cell| bits | cell as u8) > 3 {
            let column = numbers.iter().take_while(|cell| (0..=3).contains(*cell)).count();
            return Err(broken(reader, column, Invalid::Colour));
        }
        if row == size / 2 && numbers[row] != 0 {
            return Err(broken(reader, row, Invalid::Centre));
        }
    }
    let mut moves = Vec::with_capacity(move_count);
    for index in 0..move_count {
        let [code, reach] =
            reader.numbers(Record::Move { number: index + 1, moves: move_count })?;
        let direction = rules
            .direction(code)
            .ok_or_else(|| reader.reject(reader.mark(0), direction_rule(rules, code)))?;
        check_reach(size, as_count(reach))
            .map_err(|_| reader.reject(reader.mark(1), Cause::Reach { longest: size / 2 }))?;
        moves.push(Move { direction, reach: reach as u16 });
    }
    reader.finish(2)?;
    let cells = cells.into_iter().map(|cell| cell as u8).collect();
    Ok(Game::of_valid(rules, size, cells, moves))
}

/// Other problems start with a count of games, so people add one here. No board has N = 1.
fn header(reader: &mut Reader<'_>) -> Result<[i64; 2], ParseError> {
    let first_line = reader.start(Record::SizeAndMoves)?;
    let is_above_header = first_line.is_row_of(1) && {
        let next = reader.peek()?;
        next.is_row_of(2) || next.may_be_a_game()
    };
    if first_line.first == Some(1) && (is_above_header || first_line.may_be_a_game()) {
        reader.skip_number()?;
        reader.remark(Remark::CountOfOne);
    } else if is_above_header {
        return Err(reader.reject(reader.mark(0), Cause::CountOfGames));
    }
    reader.header(Record::SizeAndMoves)
}

/// A negative count becomes one that is past every limit.
fn as_count(number: i64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

#[cold]
fn direction_rule(rules: Rules, code: i64) -> Cause {
    match rules {
        Rules::Marbles => {
            Cause::MarblesDirection { fits_tower: Rules::Tower.direction(code).is_some() }
        }
        Rules::Tower => {
            Cause::TowerDirection { fits_marbles: Rules::Marbles.direction(code).is_some() }
        }
    }
}

/// Number `index` of the last record breaks `rule`.
#[cold]
fn broken(reader: &Reader<'_>, index: usize, rule: Invalid) -> ParseError {
    reader.reject(reader.mark(index), Cause::Rule(Rule::of("marbles", rule)))
}
