//! The fast path: lines as a program prints them, with one blank between numbers.
//!
//! Each function reads one whole line from the start of `text`, or gives up with `None` and leaves
//! the line to the tolerant path. None of them reports errors.

/// How long a line is without, and with, its line end.
pub type Lengths = (usize, usize);

/// Reads a row. Numbers outside `i8` saturate, which keeps them out of any game's range.
#[inline(always)]
pub fn row(text: &[u8], values: &mut [i8]) -> Option<Lengths> {
    digits(text, values).or_else(|| mostly_digits(text, values))
}

pub fn saturated(value: i64) -> i8 {
    value.clamp(i8::MIN.into(), i8::MAX.into()) as i8
}

/// Reads a line of one-digit numbers, as most rows are.
#[inline(always)]
fn digits(text: &[u8], values: &mut [i8]) -> Option<Lengths> {
    let (last, values) = values.split_last_mut()?;
    let (&last_digit, pairs) = text.get(..2 * values.len() + 1)?.split_last()?;
    if !read_pairs(pairs, values) || !last_digit.is_ascii_digit() {
        return None;
    }
    *last = (last_digit - b'0') as i8;
    line_end(text, pairs.len() + 1)
}

/// Reads a row with a few longer numbers, such as `-1` and `10`, and the digits between them in blocks.
#[inline(never)]
fn mostly_digits(text: &[u8], values: &mut [i8]) -> Option<Lengths> {
    let (last, mut values) = values.split_last_mut()?;
    let mut at = 0;
    while !values.is_empty() {
        let block = values.len().min(LANES);
        let pairs = text.get(at..at + 2 * block)?;
        let mut count = block;
        if !read_pairs(pairs, &mut values[..block]) {
            let is_clean = |pair: &&[u8]| pair[0].is_ascii_digit() && pair[1] == b' ';
            count = pairs.chunks_exact(2).take_while(is_clean).count();
            at += 2 * count;
            values[count] = saturated(short_number(text, &mut at)?);
            (*text.get(at)? == b' ').then_some(())?;
            (at, count) = (at + 1, count + 1);
        } else {
            at += 2 * count;
        }
        values = &mut values[count..];
    }
    *last = saturated(short_number(text, &mut at)?);
    line_end(text, at)
}

/// Returns whether every pair was a digit and a blank.
#[inline(always)]
fn read_pairs(pairs: &[u8], values: &mut [i8]) -> bool {
    let is_clean = |excess: [u16; LANES]| excess.iter().fold(0, |any, lane| any | lane) == 0;
    let mut excess = [0; LANES];
    let (Some(last_pairs), Some(last_values)) =
        (pairs.last_chunk::<{ 2 * LANES }>(), values.last_chunk_mut::<LANES>())
    else {
        pairs_to_digits(pairs, values, &mut excess);
        return is_clean(excess);
    };
    // The last step overlaps the one before, so that no remainder is left.
    pairs_to_digits(last_pairs, last_values, &mut excess);
    for (pairs, values) in pairs.chunks_exact(2 * LANES).zip(values.chunks_exact_mut(LANES)) {
        pairs_to_digits(pairs, values, &mut excess);
    }
    is_clean(excess)
}

/// With this many at a time and no early exit, the compiler vectorises [`pairs_to_digits`].
const LANES: usize = 16;

/// A digit and a blank, less "0 ", is 0 to 9. Any other pair leaves a mark in its lane of `excess`.
#[inline(always)]
fn pairs_to_digits(pairs: &[u8], values: &mut [i8], excess: &mut [u16; LANES]) {
    let mut words = [0; LANES];
    for (word, pair) in words.iter_mut().zip(pairs.chunks_exact(2)) {
        *word = u16::from_le_bytes(pair.try_into().unwrap_or_default())
            .wrapping_sub(u16::from_le_bytes(*b"0 "));
    }
    for (value, word) in values.iter_mut().zip(words) {
        *value = word as i8;
    }
    for (excess, word) in excess.iter_mut().zip(words) {
        *excess |= word.saturating_sub(9);
    }
}

/// Reads a line of `count` numbers of up to four digits, handing `put` each with its index.
#[inline]
pub fn short_numbers(
    text: &[u8],
    count: usize,
    mut put: impl FnMut(usize, i64),
) -> Option<Lengths> {
    if let Some((numbers, length)) = a_move(text).filter(|_| count == 2) {
        put(0, numbers[0]);
        put(1, numbers[1]);
        return Some((length, length + 1));
    }
    let mut at = 0;
    for index in 0..count {
        if index > 0 {
            (*text.get(at)? == b' ').then_some(())?;
            at += 1;
        }
        put(index, short_number(text, &mut at)?);
    }
    line_end(text, at)
}

/// Reads a digit, a blank, one digit or two, and LF. No branch asks which, since it could not be predicted.
#[inline(always)]
fn a_move(text: &[u8]) -> Option<([i64; 2], usize)> {
    let &[first @ b'0'..=b'9', b' ', second @ b'0'..=b'9', third, fourth] = text.first_chunk()?
    else {
        return None;
    };
    let [first, second, ones] =
        [first, second, third].map(|byte| i64::from(byte.wrapping_sub(b'0')));
    let is_long = ones <= 9;
    let length = 3 + usize::from(is_long);
    let second = second + i64::from(is_long) * (9 * second + ones);
    ([third, fourth][length - 3] == b'\n').then_some(([first, second], length))
}

/// Reads the number at `at`, and steps past it.
#[inline(always)]
fn short_number(text: &[u8], at: &mut usize) -> Option<i64> {
    let negative = *text.get(*at)? == b'-';
    *at += usize::from(negative);
    let (start, mut value) = (*at, 0);
    while text.get(*at)?.is_ascii_digit() && *at < start + 4 {
        value = 10 * value + i64::from(text[*at] - b'0');
        *at += 1;
    }
    (*at > start).then_some(if negative { -value } else { value })
}

/// Allows the trailing blank of the real pinball data, and CRLF.
#[inline]
fn line_end(text: &[u8], at: usize) -> Option<Lengths> {
    match text[at..] {
        [b'\n', ..] => Some((at, at + 1)),
        [b'\r', b'\n', ..] => Some((at, at + 2)),
        [b' ', b'\n', ..] => Some((at + 1, at + 2)),
        [b' ', b'\r', b'\n', ..] => Some((at + 1, at + 3)),
        _ => None,
    }
}
