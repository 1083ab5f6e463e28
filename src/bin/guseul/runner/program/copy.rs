//! The copy of a source, and the files that its runs read and write.

use super::super::process::read_output;
use super::home::{from_top, Home};
use super::paths::Paths;
use super::source::Source;
use super::toolchain::{set_environment, Dialect, Interpreter};
use super::{Language, Setup};
use crate::cases::normalise;
use crate::print::shown;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone)]
pub struct SourceCopy {
    pub source: Source,
    pub paths: Paths,
    pub setup: Setup,
    pub interpreter: Interpreter,
    /// Those to try; once it is built, the one that took it.
    pub dialects: Vec<Dialect>,
    pub seen: Seen,
}

/// What a trial run did, by paths from the top of its [`Home`].
#[derive(Clone, Default)]
pub struct Seen {
    written: Vec<PathBuf>,
    /// The one of them that held the right answers.
    answers: Option<PathBuf>,
}

impl SourceCopy {
    /// Has `command` run under `top`, with the input under every name that it was not seen to write.
    pub fn furnish<'a>(
        &'a self,
        command: &mut Command,
        top: PathBuf,
        input: &'a str,
    ) -> io::Result<Home<'a>> {
        let mut home = Home::clear(top)?;
        self.paths.folders.iter().for_each(|folder| home.add_folder(folder));
        for place in self.paths.files.iter().flat_map(|file| &file.places) {
            home.supply(place, if self.seen.wrote(place) { "" } else { input })?;
        }
        if self.source.language.is_script() {
            // A script may look for its input beside itself.
            home.supply(Path::new(&self.source.name), &self.paths.copy)?;
        }
        set_environment(command.current_dir(home.current()));
        // Java takes its home folder from a flag, and may be behind a wrapper that needs the real one.
        if self.paths.opens_files && self.source.language != Language::Java {
            command.envs(["HOME", "USERPROFILE"].map(|name| (name, home.current())));
            command.envs(self.interpreter.user_base.iter().map(|base| ("PYTHONUSERBASE", base)));
        }
        Ok(home)
    }

    /// Takes note of the `outputs` of a run that should have printed `expected`. Returns the names
    /// of the files that it wrote and that no string in the source stands for.
    pub fn learn(&mut self, outputs: Vec<(PathBuf, Vec<u8>)>, expected: &str) -> Vec<String> {
        let is_right = |output: &[u8]| normalise(output).ends_with(expected.trim_end());
        let right = outputs.iter().filter(|(_, output)| is_right(output));
        self.seen = Seen {
            answers: right.min_by_key(|(_, output)| output.len()).map(|(path, _)| path.clone()),
            written: outputs.into_iter().map(|(path, _)| path).collect(),
        };
        let mut unnamed = self.seen.written.clone();
        for file in &mut self.paths.files {
            file.writes |= file.places.iter().any(|place| self.seen.wrote(place));
            unnamed.retain(|path| file.places.iter().all(|it| from_top(it).as_ref() != Some(path)));
        }
        unnamed.iter().filter_map(|path| Some(shown(path.file_name()?.as_ref()))).collect()
    }

    /// For a run that printed nothing: what it wrote to the file that most likely has its answers.
    pub fn output_in(&self, home: &Home<'_>) -> Vec<u8> {
        let rank = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let has = |words: [&str; 3]| words.iter().any(|word| name.contains(word));
            (!has(["debug", "log", "err"]), has(["out", "ans", "res"]))
        };
        let path =
            self.seen.answers.clone().or_else(|| home.written().into_iter().max_by_key(rank));
        path.and_then(|path| read_output(&home.path(&path)).ok()).unwrap_or_default()
    }
}

impl Seen {
    fn wrote(&self, place: &Path) -> bool {
        from_top(place).is_some_and(|path| self.written.contains(&path))
    }
}
