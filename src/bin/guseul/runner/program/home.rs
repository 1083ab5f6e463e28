//! The folder that a source runs in: what is put there, and what the run leaves.

use super::super::process::{files_under, read_output};
use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

/// A program runs this many folders deep, so that `../input.txt` is still inside its own.
const DEPTH: usize = 4;

/// `place`, from the top of the run's folder and with no `..`, unless it leads out.
pub fn from_top(place: &Path) -> Option<PathBuf> {
    let mut path: PathBuf = ["run"; DEPTH].iter().collect();
    for part in place.components() {
        match part {
            Component::Normal(name) => path.push(name),
            Component::CurDir => {}
            Component::ParentDir => path.pop().then_some(())?,
            Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    Some(path)
}

pub fn stays_inside(place: &Path) -> bool {
    from_top(place).is_some()
}

pub struct Home<'a> {
    top: PathBuf,
    supplied: BTreeMap<PathBuf, &'a str>,
}

impl<'a> Home<'a> {
    /// Nothing that an earlier run left stays.
    pub fn clear(top: PathBuf) -> io::Result<Home<'a>> {
        let home = Home { top, supplied: BTreeMap::new() };
        let current = home.current();
        for folder in current.ancestors().take(DEPTH + 1) {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            for path in entries.map(|entry| entry.path()).filter(|path| !current.starts_with(path))
            {
                _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
            }
        }
        fs::create_dir_all(current)?;
        Ok(home)
    }

    pub fn current(&self) -> PathBuf {
        self.top.join(from_top(Path::new("")).unwrap_or_default())
    }

    pub fn add_folder(&self, place: &Path) {
        _ = from_top(place).map(|path| fs::create_dir_all(self.top.join(path)));
    }

    pub fn supply(&mut self, place: &Path, text: &'a str) -> io::Result<()> {
        let Some(path) = from_top(place) else { return Ok(()) };
        place.ancestors().skip(1).for_each(|folder| self.add_folder(folder));
        match fs::write(self.top.join(&path), text) {
            Ok(()) => _ = self.supplied.insert(path, text),
            Err(error)
                if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) =>
            {
                return Err(error)
            }
            // A name that cannot be a file fails in the program too, which tells the user more.
            Err(_) => {}
        }
        Ok(())
    }

    /// The files that the run created or changed, each from the top.
    pub fn written(&self) -> Vec<PathBuf> {
        let is_as_supplied = |path: &PathBuf| {
            let file = self.path(path);
            self.supplied.get(path).is_some_and(|text| {
                fs::metadata(&file).is_ok_and(|it| it.len() == text.len() as u64)
                    && fs::read(&file).is_ok_and(|bytes| bytes == text.as_bytes())
            })
        };
        let mut files: Vec<PathBuf> = files_under(&self.top)
            .iter()
            .filter_map(|path| Some(path.strip_prefix(&self.top).ok()?.to_owned()))
            .filter(|path| !is_as_supplied(path))
            .collect();
        files.sort();
        files
    }

    /// The same, with what each holds.
    pub fn outputs(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let read = |path: PathBuf| read_output(&self.path(&path)).ok().map(|bytes| (path, bytes));
        self.written().into_iter().filter_map(read).collect()
    }

    pub fn path(&self, from_top: &Path) -> PathBuf {
        self.top.join(from_top)
    }
}
