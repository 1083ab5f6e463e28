//! Input files and standard input.

use crate::print;
use guseul::internal::input::Reader;
use guseul::ParseError;
use same_file::Handle;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// No file means standard input.
pub fn or_standard_input(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    if paths.is_empty() {
        vec!["-".into()]
    } else {
        paths
    }
}

pub fn name(path: &Path) -> String {
    if is_standard_input(path) {
        "<stdin>".to_owned()
    } else {
        crate::cases::shown(path)
    }
}

/// `path`, spelled so that it cannot be taken for an option.
pub fn as_argument(path: &Path) -> std::ffi::OsString {
    if path.to_string_lossy().starts_with('-') {
        Path::new(".").join(path).into()
    } else {
        path.into()
    }
}

/// Whether `other` is the file that `input` reads, also through a link or a redirection.
pub fn are_one(input: &Path, other: &Path) -> bool {
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if is_standard_input(input) { Handle::stdin().ok() } else { handle(input) };
    input.is_some() && input == handle(other)
}

/// Has `parse` read the file, and prints the reader's remarks or the error. `None` means an error.
pub fn read<T>(
    path: &Path,
    parse: impl FnOnce(&mut Reader<'_>) -> Result<T, ParseError>,
) -> Option<T> {
    let name = name(path);
    let opened = open(path)
        .inspect_err(|error| print::error(format!("{name}: cannot open it: {error}")))
        .ok()?;
    let parsed = opened.and_then(|mut reader| {
        let parsed = parse(&mut reader);
        // A warning speaks of a complete input, which a refused one is not.
        for remark in
            reader.remarks().iter().filter(|remark| parsed.is_ok() || !remark.is_warning())
        {
            let say = if remark.is_warning() { print::warning } else { print::note };
            say(format!("{name}: {remark}"));
        }
        parsed
    });
    parsed.inspect_err(|error| print::parse_error(&name, error)).ok()
}

fn open(path: &Path) -> io::Result<Result<Reader<'static>, ParseError>> {
    if is_standard_input(path) && io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        print::note(format!("reading from the terminal; end the input with {key}"));
        return Ok(Reader::of_source(io::stdin(), None));
    }
    let file = if is_standard_input(path) { standard_input()? } else { File::open(path)? };
    let length =
        file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
    Ok(Reader::of_source(file, length))
}

/// As a file, so that a redirected one can tell its length.
fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    owned.map(File::from)
}

/// Writes `path`, in place of what it held.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    std::fs::write(path, text)
}
