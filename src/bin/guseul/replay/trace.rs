//! A trace is whatever a user's program printed while it played. This is how one compares with the game.

use crate::messages::Message;
use std::borrow::Cow;

pub enum TraceCheck {
    /// The trace has nothing that can be compared.
    NothingFound,
    /// All that it has is right. The sentence says how much that was.
    AllRight(Message),
    Wrong(WrongStep),
}

/// Neither text repeats the program's words, so both are safe to print.
pub struct WrongStep {
    /// One line.
    pub summary: Message,
    /// At most 18 lines, each with its line end. It may hold colours, and reads well without them.
    pub picture: String,
}

/// Longer lines are passed over, since taking one apart needs many times its size.
const LONGEST_LINE: usize = 1 << 20;

/// Each line of a trace with its number, counted from 1, and without the terminal's colours.
pub fn numbered_lines(trace: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    let bare = |line| match str::contains(line, '\x1b') {
        true => Cow::Owned(anstream::adapter::strip_str(line).to_string()),
        false => Cow::Borrowed(line),
    };
    (1..).zip(trace.lines().map(bare)).filter(|(_, line)| line.len() <= LONGEST_LINE)
}
