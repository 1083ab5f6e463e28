//! The fast path: lines as a program prints them, with one blank between numbers.
//!
//! Each function reads one whole line from the start of `text`, or gives up with `None` and leaves
//! the line to the tolerant path. None of them reports errors.

/// How long a line is without, and with, its line end.
pub type Lengths = (usize, usize);

/// Reads a line of one-digit numbers, as most rows are.
#[inline]
pub fn digits(text: &[u8], values: &mut [i8]) -> Option<Lengths> {
    let (last, values) = values.split_last_mut()?;
    let (&last_digit, pairs) = text.get(..2 * values.len() + 1)?.split_last()?;
    // A digit and a blank, less "0 ", is 0 to 9. Having no early exit, this loop vectorises.
    let mut seen = 0;
    for (value, pair) in values.iter_mut().zip(pairs.chunks_exact(2)) {
        let digit = u16::from_le_bytes([pair[0], pair[1]]).wrapping_sub(u16::from_le_bytes(*b"0 "));
        seen |= digit | digit.wrapping_add(6);
        *value = digit as i8;
    }
    if seen > 15 || !last_digit.is_ascii_digit() {
        return None;
    }
    *last = (last_digit - b'0') as i8;
    line_end(text, pairs.len() + 1)
}

/// Reads a line of `count` numbers of up to four digits, handing `put` each with its index.
#[inline]
pub fn short_numbers(
    text: &[u8],
    count: usize,
    mut put: impl FnMut(usize, i64),
) -> Option<Lengths> {
    let mut at = 0;
    for index in 0..count {
        if index > 0 {
            (*text.get(at)? == b' ').then_some(())?;
            at += 1;
        }
        let negative = *text.get(at)? == b'-';
        at += usize::from(negative);
        let (start, mut value) = (at, 0);
        while text.get(at)?.is_ascii_digit() && at < start + 4 {
            value = 10 * value + i64::from(text[at] - b'0');
            at += 1;
        }
        (at > start).then_some(())?;
        put(index, if negative { -value } else { value });
    }
    line_end(text, at)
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
