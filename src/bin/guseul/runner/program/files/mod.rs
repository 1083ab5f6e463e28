//! The files that a program opens. There is one rule:
//!
//! **A file that it opens is a file in its run's own folder, named by the path with `_` for each `/`,
//! `\` and `:`. If it leaves standard input unread and opens a file that is not there, that file is
//! the input.**
//!
//! A small helper in the program's language maps each path, and notes it. Python and Node load theirs
//! at the start. In the other languages, the copy of the source calls it.

mod calls;
mod home;

pub use calls::{calls, helper, redirected};
pub use home::{Home, Supplies};

use super::source::{line_at, Source};
use crate::messages::{message, Message};
use guseul::internal::input::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileUse {
    pub line: usize,
    pub name: String,
    pub writes: bool,
}

/// What a run's folder calls `path`.
fn flat(path: &str) -> String {
    path.replace(['/', '\\', ':'], "_")
}

/// Where the copy differs from `source`.
pub fn changes(source: &Source) -> Option<Message> {
    let line = |path: &std::ops::Range<usize>| line_at(&source.text, path.start).to_string();
    let mut lines: Vec<String> = calls(source).iter().map(line).collect();
    lines.dedup();
    (!lines.is_empty())
        .then(|| message!("files-redirected", file = source.file(), lines = lines.join(", ")))
}

pub fn danger(source: &Source, is_redirected: bool) -> Option<Message> {
    let line = calls::unprotected(source, is_redirected)?.to_string();
    Some(message!("files-unprotected", file = source.file(), line))
}

/// The files that the run in `home` opened, and a reminder for each line that must not be submitted.
pub fn uses(sources: &[Source], home: &Home<'_>) -> (Vec<FileUse>, Vec<Message>) {
    let (opened, written) = (home.opened(), home.written());
    let (mut files, mut reminders) = (Vec::new(), Vec::new());
    for path in &opened {
        let name = flat(path);
        let is_folder = opened.iter().any(|other| flat(other).starts_with(&format!("{name}_")));
        let writes = written.contains(&name);
        let reads = home.was_supplied(&name) && home.path(&name).exists();
        if is_folder || home.path(&name).is_dir() {
            continue;
        }
        let (source, line, name) = naming(sources, path);
        // Such a program opens another file on the judge, which runs Linux.
        let chooses =
            source.text.contains("/dev/stdin") || source.line_with(r"\bplatform\b").is_some();
        let (file, number, shown) = (source.file(), line.to_string(), printable(name.as_bytes()));
        if writes {
            reminders.push(message!("files-writes", file, line = number, name = shown));
        } else if reads && !chooses {
            reminders.push(message!("files-reads", file, line = number, name = shown));
        }
        files.push(FileUse { line, name, writes });
    }
    (files, reminders)
}

/// The string that spells most of the end of `path`, or else the first line that opens a file.
fn naming<'a>(sources: &'a [Source], path: &str) -> (&'a Source, usize, String) {
    let strings = sources.iter().flat_map(|source| {
        source.strings().into_iter().map(move |(line, string)| (source, line, string))
    });
    let fitting = strings.filter(|(.., it)| !it.is_empty() && flat(path).ends_with(&flat(it)));
    let Some((source, line, string)) = fitting.rev().max_by_key(|(.., string)| string.len()) else {
        let line = sources[0].line_with(r"open|fstream|File|Path|_text");
        return (&sources[0], line.unwrap_or(1), path.to_owned());
    };
    let is_whole = string.len() >= path.rsplit(['/', '\\']).next().unwrap_or(path).len();
    (source, line, if is_whole { string } else { path.to_owned() })
}
