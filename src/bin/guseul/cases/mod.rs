//! Cases on disk, and the one rule by which outputs are compared.

mod names;

pub use names::{lower_case_name, Folders};

use crate::messages::{message, Message};
use crate::print::why;
use crate::text::decoded;
use guseul::internal::input::printable;

/// Of a stored case. No program may print more.
const MOST_BYTES: u64 = 80 << 20;

pub fn read(path: &std::path::Path) -> Result<String, Message> {
    let unreadable = |why| message!("problem-unreadable", file = path, why);
    if path.metadata().is_ok_and(|about| about.len() > MOST_BYTES) {
        return Err(unreadable(message!("problem-huge-case", megabytes = MOST_BYTES >> 20)));
    }
    let bytes = crate::files::start_of(path, MOST_BYTES);
    bytes.map(|bytes| as_printed(&bytes)).map_err(|error| unreadable(why(&error)))
}

/// A file as a program would have printed it. A validator refuses a byte-order mark, a CR, and a last line
/// that does not end.
pub fn as_printed(bytes: &[u8]) -> String {
    let text = decoded(bytes).replace('\r', "\n");
    let ending = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    text + ending
}

/// An output with one LF between lines, and without blanks at the end of a line or of the whole. Two outputs
/// are equal if these are.
pub fn normalise(output: &[u8]) -> String {
    let text = decoded(output);
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\x1a');
    let mut normal = String::with_capacity(text.len() + 1);
    for line in text.split(['\n', '\r']) {
        normal.extend([line.trim_end(), "\n"]);
    }
    normal.pop();
    normal
}

/// The first line, counted from 1, on which two normalised outputs differ, and each one's text there.
pub fn first_difference<'a>(
    one: &'a str,
    other: &'a str,
) -> Option<(usize, Option<&'a str>, Option<&'a str>)> {
    let padded = |text: &'a str| text.lines().map(Some).chain([None]);
    let lines = padded(one).zip(padded(other)).enumerate();
    lines.map(|(index, (one, other))| (index + 1, one, other)).find(|(_, one, other)| one != other)
}

/// At most `longest` characters of `line`, safe to print.
pub fn clipped(line: &str, longest: usize) -> String {
    let start: String = line.chars().take(longest).collect();
    printable(start.as_bytes()) + if start.len() < line.len() { "..." } else { "" }
}

/// One line of an output, quoted for a message.
pub fn quoted(line: &str) -> String {
    const LONGEST: usize = 60;
    format!("`{}`", clipped(line, LONGEST))
}
