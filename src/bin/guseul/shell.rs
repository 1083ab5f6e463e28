//! Command lines, as the user's shell reads and writes them.

use guseul::internal::input::printable;
use std::borrow::Cow;
use std::ffi::OsString;

/// Our own command line.
pub fn arguments() -> impl Iterator<Item = OsString> {
    std::env::args_os()
}

/// A command as a POSIX shell would need it typed, and safe to print.
pub fn shell_words(words: &[OsString]) -> String {
    let quote = |word: &OsString| {
        let word = printable(word.as_encoded_bytes());
        let is_plain = |character: char| {
            character.is_alphanumeric()
                || "-_=+,./:".contains(character)
                || cfg!(windows) && character == '\\'
        };
        if !word.is_empty() && word.chars().all(is_plain) {
            return word;
        }
        shlex::try_quote(&word).map(Cow::into_owned).unwrap_or_default()
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}
