//! The folder that a program runs in: what is put there, and what the run leaves.

use super::super::process::{check_room, files_under, MOST_OUTPUT};
use super::Source;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};
use tempfile::TempDir;

/// The files that a program needs, by their names as seen from its folder.
#[derive(Clone, Default)]
pub struct Supplies {
    pub inputs: Vec<String>,
    /// These need only exist, as for `fstream` or `os.remove`.
    pub blanks: Vec<String>,
    /// The one that had the right answers.
    pub answers: Option<String>,
}

pub struct Home<'a> {
    /// It lies in another of the run's own, so that `../input.txt` is the run's too.
    pub folder: PathBuf,
    above: PathBuf,
    /// The run may write anywhere in this.
    pub run: TempDir,
    /// What was put there.
    files: Vec<(&'a str, &'a str)>,
}

impl<'a> Home<'a> {
    /// A script is copied here too, so that the files that it looks for beside itself are the run's.
    pub fn furnish(
        parent: &Path,
        scripts: impl Iterator<Item = &'a Source>,
        supplies: &'a Supplies,
        input: &'a str,
    ) -> io::Result<Home<'a>> {
        let run = tempfile::tempdir_in(parent)?;
        let inputs = supplies.inputs.iter().map(|name| (&**name, input));
        let blanks = supplies.blanks.iter().map(|name| (&**name, ""));
        let files = inputs.chain(blanks).chain(scripts.map(|it| (&*it.name, &*it.text))).collect();
        let above = run.path().join("above");
        let home = Home { folder: above.join("home"), above, run, files };
        fs::create_dir_all(&home.folder)?;
        for &(name, text) in &home.files {
            let Some(path) = home.place(name) else { continue };
            _ = fs::create_dir_all(path.parent().unwrap_or(&path));
            // A name that cannot be a file fails in the program too, which tells the user more.
            fs::write(path, text).or_else(|_| check_room(parent))?;
        }
        Ok(home)
    }

    /// `None` if it is not in the run's folder.
    fn place(&self, name: &str) -> Option<PathBuf> {
        let mut path = self.folder.clone();
        for part in Path::new(name).components() {
            match part {
                Component::ParentDir => _ = path.pop(),
                Component::CurDir => {}
                _ => path.push(part),
            }
        }
        path.starts_with(&self.above).then_some(path)
    }

    /// The name that serves for `path` in any run, if it is in this run's folder.
    pub fn name_of(&self, path: &str) -> Option<String> {
        let path = self.place(path)?;
        let name = match path.strip_prefix(&self.folder) {
            Ok(name) => name.to_owned(),
            Err(_) => Path::new("..").join(path.strip_prefix(&self.above).ok()?),
        };
        Some(name.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
    }

    /// What the run wrote to that file; `None` if it is missing, or as it was put there.
    pub fn written_to(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.place(name)?;
        let bytes = crate::files::start_of(&path, MOST_OUTPUT + 1).ok()?;
        let given = self.files.iter().rfind(|(name, _)| self.place(name).as_ref() == Some(&path));
        match given.and_then(|(_, text)| bytes.strip_prefix(text.as_bytes())) {
            Some([]) => None,
            Some(appended) => Some(appended.to_vec()),
            None => Some(bytes),
        }
    }

    pub fn is_untouched(&self, name: &str) -> bool {
        self.place(name).is_some_and(|path| path.exists()) && self.written_to(name).is_none()
    }

    /// The files that the run made or changed, with what it wrote.
    pub fn written(&self) -> Vec<(String, Vec<u8>)> {
        let names = files_under(&self.above).filter_map(|path| self.name_of(path.to_str()?));
        names.filter_map(|name| Some((name.clone(), self.written_to(&name)?))).collect()
    }

    /// The file of `answers` or, for a run that `printed` nothing, the one that most likely has them.
    pub fn output(&self, answers: Option<&str>, printed: Vec<u8>) -> Vec<u8> {
        let has =
            |name: &str, words: &str| words.split(' ').any(|it| name.to_lowercase().contains(it));
        let rank =
            |(name, _): &(String, _)| (!has(name, "debug log err"), has(name, "out ans res"));
        match answers.and_then(|name| self.written_to(name)) {
            Some(written) => written,
            None if printed.is_empty() => {
                self.written().into_iter().max_by_key(rank).unwrap_or_default().1
            }
            None => printed,
        }
    }
}
