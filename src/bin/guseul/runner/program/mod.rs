//! The user's program: a source that is built in a temporary folder, or a command.

mod build;
mod files;
mod source;

pub use files::FileUse;

use super::process::{Finished, Run, Stop};
use crate::cases::shown;
use crate::games::Judge;
use source::Source;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
    /// Of a command that does not tell.
    Unknown,
}

pub struct Program {
    pub language: Language,
    /// The files that the source opens.
    pub files: Vec<FileUse>,
    /// The stack that runs get, in bytes. A runtime such as Java's or Python's has a limit of its own.
    pub stack: Option<u64>,
    /// The memory limit that applies to it, in bytes. A run that passes it may be stopped.
    #[allow(dead_code)]
    pub memory: Option<u64>,
    /// Sentences on what the judge would refuse, even if the answers are right.
    #[allow(dead_code)]
    pub warnings: Vec<String>,
    /// The compiler's warnings that point at real bugs, each as `line 12: ...`.
    #[allow(dead_code)]
    pub compiler_warnings: Vec<String>,
    /// `None` for a command, which runs in the current folder.
    source: Option<Source>,
    arguments: Vec<OsString>,
    folder: TempDir,
}

impl Program {
    pub fn of_command(arguments: Vec<OsString>, judge: &Judge) -> Result<Program, Stop> {
        let is_python = |argument: &OsString| {
            let name = Path::new(argument).file_name().unwrap_or_default().to_string_lossy();
            name.starts_with("python") || name.starts_with("pypy") || name.ends_with(".py")
        };
        let language =
            if arguments.iter().any(is_python) { Language::Python } else { Language::Unknown };
        Ok(Program {
            language,
            files: Vec::new(),
            stack: None,
            memory: judge.memory,
            warnings: Vec::new(),
            compiler_warnings: Vec::new(),
            source: None,
            arguments,
            folder: temporary_folder()?,
        })
    }

    /// Builds a copy of the source. `announce` hears each build command before it runs.
    pub fn of_source(path: &Path, judge: &Judge, announce: &dyn Fn(&str)) -> Result<Program, Stop> {
        let source =
            Source::read(path).map_err(|why| Stop::Failed(format!("{}: {why}", shown(path))))?;
        let files = files::uses(&source);
        if let Some(file) =
            files.iter().find(|file| file.writes && !file.is_conditional && file.inside().is_none())
        {
            return Err(Stop::Failed(format!(
                "{}: {file}, outside the temporary folder; remove that line",
                shown(path)
            )));
        }
        let is_native = matches!(source.language, Language::C | Language::Cpp | Language::Rust);
        let stack = judge.stack.filter(|_| is_native && cfg!(unix));
        Ok(Program { stack, memory: judge.memory, ..Program::build(source, files, &[], announce)? })
    }

    /// The same C or C++ source, built with the sanitizers.
    pub fn sanitized(&self, announce: &dyn Fn(&str)) -> Option<Result<Program, Stop>> {
        let source =
            self.source.clone().filter(|_| matches!(self.language, Language::C | Language::Cpp))?;
        let flags = [
            "-O0",
            "-g",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS",
        ];
        Some(Program::build(source, self.files.clone(), &flags, announce))
    }

    fn build(
        mut source: Source,
        files: Vec<FileUse>,
        flags: &[&str],
        announce: &dyn Fn(&str),
    ) -> Result<Program, Stop> {
        let folder = temporary_folder()?;
        let arguments = build::build(&mut source, folder.path(), flags, announce)?;
        Ok(Program {
            language: source.language,
            files,
            stack: None,
            memory: None,
            warnings: Vec::new(),
            compiler_warnings: Vec::new(),
            source: Some(source),
            arguments,
            folder,
        })
    }

    /// The name that compilers and sanitizers know the source by, and its lines.
    pub fn source_lines(&self) -> Option<(&str, Vec<&str>)> {
        self.source.as_ref().map(|source| (source.name.as_str(), source.text.lines().collect()))
    }

    /// Runs at the same time need different `worker` numbers.
    pub fn run(
        &self,
        worker: usize,
        input: &str,
        timeout: Duration,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<Finished, Stop> {
        let streams = self.folder.path().join(format!("worker-{worker}"));
        fs::create_dir_all(&streams)?;
        let mut command = Command::new(&self.arguments[0]);
        command.args(&self.arguments[1..]);
        let mut other_outputs = Vec::new();
        if let Some(source) = &self.source {
            let home = files::home(&streams);
            other_outputs = self.furnish(&home, source, input)?;
            build::set_environment(command.current_dir(home));
        }
        Run {
            command,
            input,
            streams: &streams,
            other_outputs: &other_outputs,
            timeout,
            stack: self.stack,
        }
        .finish(is_abandoned)
    }

    /// Puts the input under each name that the source reads. Returns the files that it writes.
    fn furnish(&self, home: &Path, source: &Source, input: &str) -> Result<Vec<PathBuf>, Stop> {
        fs::create_dir_all(home)?;
        if self.language == Language::Python && !home.join(&source.name).exists() {
            // A script may look for its input beside itself.
            fs::copy(self.folder.path().join(&source.name), home.join(&source.name))?;
        }
        let mut written = Vec::new();
        for file in &self.files {
            let Some(path) = file.inside().map(|path| home.join(path)) else { continue };
            // A name that cannot be a file fails in the program too, which tells the user more.
            _ = path.parent().map(fs::create_dir_all);
            if file.writes {
                written.push(path);
            } else {
                _ = fs::write(path, input);
            }
        }
        Ok(written)
    }
}

fn temporary_folder() -> Result<TempDir, Stop> {
    Ok(tempfile::Builder::new()
        .prefix("guseul-")
        .tempdir_in(std::path::absolute(std::env::temp_dir())?)?)
}
