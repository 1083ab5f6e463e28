//! What a judge's program makes of a file: it reads ASCII numbers with white space between them.

use crate::cases::quoted;
use crate::messages::{message, Message};

/// Where such a program stops getting the numbers of `clean` from `bytes`, in words.
pub fn misreading(bytes: &[u8], clean: &str) -> Option<Message> {
    match bytes {
        [0xef, 0xbb, 0xbf, ..] => return Some(message!("check-byte-order-mark")),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => return Some(message!("check-utf-16")),
        _ => {}
    }
    let mut at = 0;
    let is_space = |byte: &&u8| matches!(byte, b' ' | b'\t'..=b'\r');
    for wanted in clean.split_ascii_whitespace() {
        let start = at + bytes[at..].iter().take_while(is_space).count();
        at = start + bytes[start..].iter().take_while(|byte| !is_space(byte)).count();
        let word = String::from_utf8_lossy(&bytes[start..at]);
        if word != wanted && word.parse::<i64>().ok() != wanted.parse().ok() {
            // These look like a blank, which would make the message a riddle.
            let spell = |character: char| match character.is_whitespace() {
                true => character.escape_unicode().to_string(),
                false => character.to_string(),
            };
            let word: String = word.chars().take(100).map(spell).collect();
            let count = |end| bytes[..start].iter().filter(|&&byte| byte == end).count();
            let line = 1 + count(b'\n').max(count(b'\r'));
            return Some(message!("check-misread-word", line, found = quoted(&word), wanted));
        }
    }
    None
}
