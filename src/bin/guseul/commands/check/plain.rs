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
    let is_space = |byte: &u8| matches!(byte, b' ' | b'\t'..=b'\r');
    let ending = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
    let lines = bytes.split(|&byte| byte == ending).zip(1_usize..);
    let words = lines.flat_map(|(text, line)| text.split(is_space).map(move |word| (line, word)));
    let words = words.filter(|it| !it.1.is_empty()).map(|it| (it.0, String::from_utf8_lossy(it.1)));
    let mut pairs = clean.split_ascii_whitespace().zip(words);
    let (wanted, (line, word)) = pairs.find(|(it, (_, word))| word.parse::<i64>() != it.parse())?;
    // These look like a blank, which would make the message a riddle.
    let spell =
        |it: char| if it.is_whitespace() { it.escape_unicode().collect() } else { it.to_string() };
    let word: String = word.chars().take(100).map(spell).collect();
    Some(message!("check-misread-word", line, found = quoted(&word), wanted))
}
