//! Reading input files and standard input, and writing a file whole or not at all.

use crate::messages::{message, Message};
use crate::print;
use guseul::internal::input::{Parsed, Reader, Remark};
use guseul::ParseError;
use same_file::Handle;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// No file means standard input.
pub fn or_standard_input(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.extend(paths.is_empty().then(|| "-".into()));
    paths
}

pub fn name(path: &Path) -> String {
    print::shown(if is_standard_input(path) { Path::new("<stdin>") } else { path })
}

/// `path`, spelled so that it cannot be taken for an option.
pub fn as_argument(path: &Path) -> std::ffi::OsString {
    Path::new(if path.to_string_lossy().starts_with('-') { "." } else { "" }).join(path).into()
}

/// Whether `other` is the file that `input` reads, also through a link or a redirection.
pub fn are_one(input: &Path, other: &Path) -> bool {
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if is_standard_input(input) { Handle::stdin().ok() } else { handle(input) };
    input.is_some() && input == handle(other)
}

/// The reader's error, with its position.
pub fn describe(error: &ParseError) -> Message {
    let problem = Message::from(&error.details().cause);
    let Some((line, column)) = error.position() else { return problem };
    message!("input-at", line, column, problem)
}

/// The first `most` bytes of a file, which may be endless.
pub fn start_of(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Has `parse` read the file, and prints the reader's remarks or the error. `None` means an error.
pub fn read<T>(path: &Path, parse: impl FnOnce(&mut Reader<'_>) -> Parsed<T>) -> Option<T> {
    let (source, length) = open(path).inspect_err(|it| print::error(it)).ok()?;
    read_from(path, Reader::of_source(source, length), parse)
}

/// The same, for a `reader` of that file.
pub fn read_from<T>(
    path: &Path,
    reader: Parsed<Reader<'_>>,
    parse: impl FnOnce(&mut Reader<'_>) -> Parsed<T>,
) -> Option<T> {
    let parsed = reader.and_then(|mut reader| {
        let parsed = parse(&mut reader);
        // A warning speaks of a complete input, which a refused one is not.
        for &remark in reader.remarks().iter().filter(|it| parsed.is_ok() || !it.is_warning()) {
            let say = if remark.is_warning() { print::warning } else { print::note };
            say(format!("{}: {}", name(path), in_words(remark)));
        }
        parsed
    });
    parsed.inspect_err(|error| print::parse_error(&name(path), error)).ok()
}

/// Up to one byte more than `most` of a file or of standard input.
pub fn bytes(path: &Path, most: u64) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let read = open(path)?.0.take(most + 1).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|why| message!("cannot-open", file = name(path), why))
}

fn in_words(remark: Remark) -> Message {
    match remark {
        Remark::Title { header_line } => message!("input-title", line = header_line),
        Remark::Commented { header_line: line } => message!("input-commented", line),
        Remark::NoCount => message!("input-count-assumed"),
        Remark::CountOfOne => message!("input-count-skipped"),
        Remark::LeftOver { line } => message!("input-ignored", line),
        Remark::SecondGame { line, game_line } => {
            message!("input-ignored-game", line, game = game_line.to_string())
        }
    }
}

/// The length is known for a regular file.
fn open(path: &Path) -> Result<(Box<dyn Read>, Option<u64>), Message> {
    if is_standard_input(path) && io::stdin().is_terminal() {
        let (typed, on_windows) = (message!("input-typed"), message!("input-typed-on-windows"));
        print::note(if cfg!(windows) { on_windows } else { typed });
        return Ok((Box::new(io::stdin()), None));
    }
    let refusal = |why: io::Error| message!("cannot-open", file = name(path), why);
    let file = if is_standard_input(path) { standard_input() } else { File::open(path) };
    let file = file.map_err(refusal)?;
    match file.metadata() {
        Ok(about) if about.is_dir() => Err(refusal(io::ErrorKind::IsADirectory.into())),
        about => Ok((Box::new(file), about.ok().filter(|it| it.is_file()).map(|it| it.len()))),
    }
}

/// As a file, so that a redirected one can tell its length.
fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    owned.map(File::from)
}

/// Prints `text`, or [`write`]s it to `out`. Returns that file.
pub fn deliver<'a>(
    text: &str,
    out: Option<&'a Path>,
    may_go: impl Fn(&[u8]) -> bool,
) -> Result<Option<&'a Path>, String> {
    match out.filter(|path| !is_standard_input(path)) {
        Some(path) => Ok(write(path, text, may_go).map(|()| Some(path))?),
        None => print::result(text).map(|_| None),
    }
}

/// Writes `path` whole or not at all. If it holds anything but `text`, then `may_go` must hold of its start.
pub fn write(path: &Path, text: &str, may_go: impl Fn(&[u8]) -> bool) -> Result<(), Message> {
    let (file, old) = (name(path), path.is_file().then(|| start_of(path, text.len() as u64 + 1)));
    let written = match old.transpose() {
        Ok(Some(old)) if !old.is_empty() && old != text.as_bytes() && !may_go(&old) => {
            return Err(message!("would-replace", file));
        }
        old => old.and_then(|_| replace(path, text)),
    };
    written.map_err(|error| message!("cannot-write", file, why = error))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Opening it refuses a file that is read-only, which renaming would not.
    let old = match File::options().write(true).open(path) {
        Ok(file) => Some((file.metadata()?, file)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let permissions = match old {
        // A device or a pipe has nothing to lose, and must stay what it is.
        Some((about, mut file)) if !about.is_file() => return file.write_all(text.as_bytes()),
        old => old.map(|(about, _)| about.permissions()),
    };
    let path = past_links(path);
    // Unlike the library's own way to create it, this leaves the permissions to the umask.
    let mut draft = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(&path), |it| File::create_new(it))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    permissions.map_or(Ok(()), |it| draft.as_file().set_permissions(it))?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}

/// The file that `path` leads to, which need not exist yet.
fn past_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS).last().unwrap_or_default()
}
