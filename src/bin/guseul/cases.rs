//! Cases on disk, as `NAME.in` and `NAME.out`.

use crate::files;
use crate::text::decoded;
use guseul::internal::input::printable;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The `.in` files of `folder` in order, except those named for one of `other_games`.
pub fn scan(folder: &Path, other_games: &[&str]) -> io::Result<Vec<PathBuf>> {
    let is_input = |path: &Path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
    };
    scan_for(folder, other_games, is_input)
}

/// As [`scan`], for the files that `is_input` picks.
pub fn scan_for(
    folder: &Path,
    other_games: &[&str],
    mut is_input: impl FnMut(&Path) -> bool,
) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_foreign = stem.split('-').next().is_some_and(|prefix| other_games.contains(&prefix));
        // Opening a named pipe would block. A broken link stays, to be reported.
        if !is_foreign && is_input(&path) && path.metadata().map_or(true, |about| about.is_file()) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

/// An output with one LF between lines, and without a byte-order mark or trailing blanks.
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

/// Writes `stem.in` and `stem.out` in `folder`, whole or not at all, and returns the first. If either
/// exists, it fails with [`io::ErrorKind::AlreadyExists`] and leaves both as they were.
pub fn save(folder: &Path, stem: &str, input: &str, output: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder).map_err(io::Error::other)?;
    let [input_path, output_path] =
        ["in", "out"].map(|extension| folder.join(format!("{stem}.{extension}")));
    let (input, output) = (files::draft(folder, input)?, files::draft(folder, output)?);
    // The input comes last: it is what makes a case, so no case is ever seen without its answer.
    output.persist_noclobber(&output_path).map_err(|failed| failed.error)?;
    if let Err(failed) = input.persist_noclobber(&input_path) {
        _ = fs::remove_file(&output_path);
        return Err(failed.error);
    }
    Ok(input_path)
}
