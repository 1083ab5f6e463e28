//! Keeping the input of the check under way, and running saved inputs again.

use super::{watchdog::tell, Tester};
use std::fmt::Display;
use std::fs;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

const UNFINISHED: &str = "unfinished-";

/// Puts `text` in `file`, which is made if need be. It goes when it is dropped, and an abort drops nothing.
pub fn record(file: &mut Option<NamedTempFile>, folder: &Path, text: String) -> io::Result<()> {
    let new = || tempfile::Builder::new().prefix(UNFINISHED).suffix(".in").tempfile_in(folder);
    let file = match file {
        Some(file) => file,
        None => file.insert(fs::create_dir_all(folder).and_then(|()| new())?),
    };
    // Blanks cover the rest of a longer input, so that one write leaves a whole file.
    let blanks = (file.seek(SeekFrom::End(0))? as usize).saturating_sub(text.len());
    file.rewind()?;
    file.write_all((text + &" ".repeat(blanks)).as_bytes())
}

pub fn saved_in(folder: &Path) -> Vec<PathBuf> {
    let entries = match fs::read_dir(folder) {
        Err(why) if why.kind() == io::ErrorKind::NotFound => return Vec::new(),
        entries => entries.and_then(|all| all.map(|entry| Ok(entry?.path())).collect()),
    };
    let mut paths: Vec<PathBuf> = entries.unwrap_or_else(|why| fail(folder, why));
    paths.retain(|path| path.extension().is_some_and(|it| it == "in"));
    paths.sort();
    paths
}

fn fail(path: &Path, why: impl Display) -> ! {
    panic!("{}: {why}", path.display())
}

impl<Input: Clone + Send> Tester<'_, Input> {
    /// Tests each `.in` file in `folder`, in the order of their names. `read` makes an input of its
    /// text, as `str::parse` or a game's `parse` does.
    ///
    /// # Panics
    ///
    /// If an input fails or cannot be read, or if there is none.
    pub fn replay<E: Display>(&self, folder: impl AsRef<Path>, read: fn(&str) -> Result<Input, E>) {
        let paths = saved_in(folder.as_ref());
        assert!(!paths.is_empty(), "{} has no .in file", folder.as_ref().display());
        for path in &paths {
            if path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(UNFINISHED)) {
                tell(&format!("testing {}, on which an earlier run ended\n", path.display()));
            }
            let text = fs::read_to_string(path).unwrap_or_else(|why| fail(path, why));
            let input = read(&text).unwrap_or_else(|why| fail(path, why));
            self.test(&input).unwrap_or_else(|found| fail(path, format!("{found:?}")));
        }
    }
}
