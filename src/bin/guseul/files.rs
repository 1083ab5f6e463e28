//! Reading input files and standard input, and writing a file whole or not at all.

use crate::messages::{message, Message};
use crate::print;
use guseul::internal::input::{Reader, Remark};
use guseul::ParseError;
use same_file::Handle;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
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
        crate::print::shown(path)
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

/// The reader's error, with its position.
pub fn describe(error: &ParseError) -> Message {
    let problem = Message::from(&error.details().cause);
    match error.position() {
        Some((line, column)) => {
            message!("input-at", line = line.to_string(), column = column.to_string(), problem)
        }
        None => problem,
    }
}

/// The first `most` bytes of a file, which may be endless.
pub fn start_of(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Has `parse` read the file, and prints the reader's remarks or the error. `None` means an error.
pub fn read<T>(
    path: &Path,
    parse: impl FnOnce(&mut Reader<'_>) -> Result<T, ParseError>,
) -> Option<T> {
    read_through(path, |source| source, parse)
}

/// As [`read`], and also returns the bytes that the reader took.
pub fn read_and_keep<T>(
    path: &Path,
    parse: impl FnOnce(&mut Reader<'_>) -> Result<T, ParseError>,
) -> Option<(T, Vec<u8>)> {
    let mut kept = Vec::new();
    let parsed = read_through(path, |source| Keeping { source, kept: &mut kept }, parse)?;
    Some((parsed, kept))
}

struct Keeping<'a> {
    source: Box<dyn Read>,
    kept: &'a mut Vec<u8>,
}

impl Read for Keeping<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&count| self.kept.extend(&buffer[..count]))
    }
}

fn read_through<T, R: Read>(
    path: &Path,
    wrap: impl FnOnce(Box<dyn Read>) -> R,
    parse: impl FnOnce(&mut Reader<'_>) -> Result<T, ParseError>,
) -> Option<T> {
    let name = name(path);
    let (source, length) = open(path)
        .inspect_err(|error| {
            print::error(message!("cannot-open", file = &name, why = print::why(error)))
        })
        .ok()?;
    let parsed = Reader::of_source(wrap(source), length).and_then(|mut reader| {
        let parsed = parse(&mut reader);
        // A warning speaks of a complete input, which a refused one is not.
        for remark in
            reader.remarks().iter().filter(|remark| parsed.is_ok() || !remark.is_warning())
        {
            let say = if remark.is_warning() { print::warning } else { print::note };
            say(format!("{name}: {}", in_words(*remark)));
        }
        parsed
    });
    parsed.inspect_err(|error| print::parse_error(&name, error)).ok()
}

fn in_words(remark: Remark) -> Message {
    match remark {
        Remark::Title { header_line } => message!("input-title", line = header_line.to_string()),
        Remark::Commented { header_line: line } => {
            message!("input-commented", line = line.to_string())
        }
        Remark::NoCount => message!("input-count-assumed"),
        Remark::CountOfOne => message!("input-count-skipped"),
        Remark::LeftOver { line } => message!("input-ignored", line = line.to_string()),
        Remark::SecondGame { line, game_line } => {
            message!("input-ignored-game", line = line.to_string(), game = game_line.to_string())
        }
    }
}

/// The length is known for a regular file.
fn open(path: &Path) -> io::Result<(Box<dyn Read>, Option<u64>)> {
    if is_standard_input(path) && io::stdin().is_terminal() {
        print::note(if cfg!(windows) {
            message!("input-typed-on-windows")
        } else {
            message!("input-typed")
        });
        return Ok((Box::new(io::stdin()), None));
    }
    let file = if is_standard_input(path) { standard_input()? } else { File::open(path)? };
    let metadata = file.metadata().ok();
    if metadata.as_ref().is_some_and(|metadata| metadata.is_dir()) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let length = metadata.filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
    Ok((Box::new(file), length))
}

/// As a file, so that a redirected one can tell its length.
fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    owned.map(File::from)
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
    written.map_err(|error| message!("cannot-write", file, why = print::why(&error)))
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
        Some((metadata, mut file)) if !metadata.is_file() => {
            return file.write_all(text.as_bytes())
        }
        old => old.map(|(metadata, _)| metadata.permissions()),
    };
    let path = past_links(path);
    // Unlike the library's own way to create it, this leaves the permissions to the umask.
    let mut draft = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(&path), |it| File::create_new(it))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}

/// The file that `path` leads to, which need not exist yet.
fn past_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS).last().unwrap_or_default()
}
