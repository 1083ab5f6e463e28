//! The input format: `N M`, N rows of N cells, M lines `d s`.

use super::game::{check_move_count, check_reach, check_size, Game, Invalid, Move, Rules};
use crate::input::{phrase, ParseError, Phrase, Reader, Remark};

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
    for (row, numbers) in (1_usize..).zip(cells.chunks_exact_mut(size)) {
        reader.row(numbers, &move || phrase!("record-row", "row {row} of {size}", row, size))?;
        // Having no early exit, this test vectorises.
        if numbers.iter().fold(0, |bits, &cell| bits | cell as u8) > 3 {
            let column = numbers.iter().take_while(|cell| (0..=3).contains(*cell)).count();
            return Err(broken(reader, column, Invalid::Colour));
        }
        if row == size / 2 + 1 && numbers[size / 2] != 0 {
            return Err(broken(reader, size / 2, Invalid::Centre));
        }
    }
    let mut moves = Vec::with_capacity(move_count);
    for number in 1..move_count + 1 {
        let name = move || {
            phrase!("record-move", "move {number} of {move_count} (`d s`)", number, move_count)
        };
        let [code, reach] = reader.numbers(&name)?;
        let refusal = || reader.reject(reader.mark(0), direction_rule(rules, code));
        let direction = rules.direction(code).ok_or_else(refusal)?;
        check_reach(size, as_count(reach))
            .map_err(|_| reader.reject(reader.mark(1), reach_rule(size / 2)))?;
        moves.push(Move { direction, reach: reach as u16 });
    }
    reader.finish(2)?;
    let cells = cells.into_iter().map(|cell| cell as u8).collect();
    Ok(Game::of_valid(rules, size, cells, moves))
}

/// Other problems start with a count of games, so people add one here. No board has N = 1.
fn header(reader: &mut Reader<'_>) -> Result<[i64; 2], ParseError> {
    let name = &|| phrase!("record-size-and-moves", "the header `N M`");
    let first_line = reader.start(name)?;
    let is_above_header = first_line.is_row_of(1) && {
        let next = reader.peek()?;
        next.is_row_of(2) || next.may_be_a_game()
    };
    if first_line.first == Some(1) && (is_above_header || first_line.may_be_a_game()) {
        reader.skip_number()?;
        reader.remark(Remark::CountOfOne);
    } else if is_above_header {
        let cause = phrase!(
            "input-count-of-games",
            "this game's input has no count of games: a file holds one game, and starts with `N M`"
        );
        return Err(reader.reject(reader.mark(0), cause));
    }
    reader.header(name)
}

/// A negative count becomes one that is past every limit.
fn as_count(number: i64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

#[cold]
fn direction_rule(rules: Rules, code: i64) -> Phrase {
    let marbles = phrase!("marbles-codes", "1 (up), 2 (down), 3 (left) or 4 (right)");
    let tower = phrase!("tower-codes", "0 (right), 1 (down), 2 (left) or 3 (up)");
    let (codes, other, game) = match rules {
        Rules::Marbles => (marbles, Rules::Tower, "tower"),
        Rules::Tower => (tower, Rules::Marbles, "marbles"),
    };
    let (rule, game) =
        (phrase!("input-direction", "the direction must be {codes}", codes), game.to_owned());
    match other.direction(code) {
        Some(_) => phrase!("input-unless", "{rule}, unless the game is `{game}`", rule, game),
        None => rule,
    }
}

#[cold]
fn reach_rule(longest: usize) -> Phrase {
    phrase!("input-reach", "the reach must be 1 to (N-1)/2, which is {longest} here", longest)
}

/// Number `index` of the last record breaks `rule`.
#[cold]
fn broken(reader: &Reader<'_>, index: usize, rule: Invalid) -> ParseError {
    reader.reject(reader.mark(index), Phrase::of_rule("marbles", rule))
}
