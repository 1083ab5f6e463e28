//! Reads by tokens, since real test data has stray blanks.

use std::io::Read;

pub fn standard_input() -> Vec<u8> {
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input).expect("standard input can be read");
    input
}

/// A function that returns the next number of `input` each time it is called.
pub fn reader(input: &[u8]) -> impl FnMut() -> i64 + '_ {
    let mut bytes = input.iter().copied();
    move || {
        let first = bytes
            .find(|&byte| byte == b'-' || byte.is_ascii_digit())
            .expect("the input has another number");
        let (sign, start) = if first == b'-' { (-1, 0) } else { (1, i64::from(first - b'0')) };
        let digits = bytes.by_ref().take_while(u8::is_ascii_digit);
        sign * digits.fold(start, |value, digit| 10 * value + i64::from(digit - b'0'))
    }
}
