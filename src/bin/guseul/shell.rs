//! Command lines, as the user's shell reads and writes them.

use guseul::internal::input::printable;
use itertools::Itertools;
use std::borrow::Cow;
use std::ffi::OsString;

/// Our own command line. Windows' shells leave `*.in` for the program to expand.
pub fn arguments() -> impl Iterator<Item = OsString> {
    #[cfg(windows)]
    return wild::args_os();
    #[cfg(not(windows))]
    std::env::args_os()
}

/// The words of a command, unless a quote is left open.
pub fn split(command: &str) -> Option<Vec<OsString>> {
    // On Windows a backslash is part of a path.
    let command = if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() };
    Some(shlex::split(&command)?.into_iter().map(OsString::from).collect())
}

/// A command as a POSIX shell would need it typed, and safe to print. On Windows it is quoted in a way
/// that cmd.exe and PowerShell read alike, wherever there is one.
pub fn shell_words(words: &[OsString]) -> String {
    let quoted = |word: &OsString| match printable(word.as_encoded_bytes()) {
        plain if Some(&*plain) == word.to_str() => quote(&plain, cfg!(windows)),
        // bash and zsh read any bytes in this form.
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    };
    words.iter().map(quoted).join(" ")
}

fn quote(word: &str, for_windows: bool) -> String {
    let marks = if for_windows { "-_=+./:" } else { "-_=+./:," };
    if !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || marks.contains(it)) {
        return word.to_owned();
    }
    let is_special_in_quotes = word.contains(['"', '$', '`']) || word.contains(r"\\");
    if for_windows && !is_special_in_quotes {
        // A last backslash would escape the quote.
        return format!("\"{word}{}\"", if word.ends_with('\\') { "\\" } else { "" });
    }
    shlex::try_quote(word).map(Cow::into_owned).unwrap_or_default()
}

#[test]
fn quotes_for_windows_still_suit_a_posix_shell() {
    let table = [
        ("내풀이.py", "내풀이.py"),
        ("내 풀이.py", r#""내 풀이.py""#),
        (r"out\a&b's.in", r#""out\a&b's.in""#),
        (r"out\", r#""out\\""#),
        ("", r#""""#),
        ("$x.py", "'$x.py'"),
    ];
    for (word, expected) in table {
        assert_eq!(quote(word, true), expected);
        assert_eq!(shlex::split(expected), Some(vec![word.to_owned()]));
    }
}
