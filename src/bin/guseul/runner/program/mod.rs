//! Someone's program: a source that is built in a temporary folder, or a command.

mod build;
mod cache;
mod crash;
mod diagnostics;
mod files;
mod language;
mod own_files;
mod source;
#[cfg(test)]
mod tests;
mod toolchain;

pub use crash::Crash;
pub use files::FileUse;
pub use language::Language;
pub use source::{line_at, regex, Source};

use super::process::{stack_on_offer, Finished, Launch, Stop, MOST_OUTPUT};
use crate::messages::{message, Message};
use build::Build;
use files::{Home, Supplies};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tempfile::TempDir;
use toolchain::{Dialect, Toolchain};

/// On Baekjoon the stack may take all the memory. A judge whose stack is not known gets as much.
const ROOMY_STACK: u64 = 1 << 30;
/// A larger one is seldom the cause of a crash.
const SMALL_STACK: u64 = 16 << 20;
/// Sanitizers make frames larger, and an endless recursion slow.
const SANITIZED_STACK: u64 = 256 << 20;
/// A generator may print a far longer input than any answer.
const MOST_OUTPUT_OF_A_PART: u64 = 80 << 20;
/// For the run that shows which files a source opens, and the one that shows the sanitizers to start.
const TRIAL_TIMEOUT: Duration = Duration::from_secs(5);
const START_TIMEOUT: Duration = Duration::from_millis(300);
/// A run is repeated when it misses a file, and a program may stop at the first of several.
const MOST_REPEATS: usize = 4;

/// How a program is built and run.
#[derive(Clone, Default)]
pub struct Setup {
    /// In bytes, as is `memory`.
    pub stack: Option<u64>,
    pub memory: Option<u64>,
    /// The macros that C and C++ get, which are also Java's system properties.
    pub defines: &'static [&'static str],
    pub pypy: bool,
    /// Folders of C and C++ headers.
    pub include: Vec<PathBuf>,
    /// A C or C++ flag to try first, such as `-std=gnu++23`.
    pub standard: Option<String>,
    /// Whether to find what needs more than C++14, Java 8 or Python 3.7.
    pub old_standards: bool,
    /// Whether C and C++ may drop what is never called before optimising it, as with most of `testlib.h`.
    pub whole_program: bool,
}

pub struct Request<'a> {
    pub input: &'a str,
    pub arguments: &'a [OsString],
    /// It does not count time spent waiting for a busy CPU, where the system can tell.
    pub timeout: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Solution,
    Sanitized,
    Part,
}

pub struct Program {
    pub language: Language,
    /// The files that it opened on the sample.
    pub files: Vec<FileUse>,
    /// All that the user should know, even if the answers are right.
    pub warnings: Vec<Message>,
    /// What must be said before its first run: the lines whose files cannot be protected.
    pub dangers: Vec<Message>,
    /// With [`Setup::old_standards`], the first line that needs a newer one.
    pub newer_line: Option<usize>,
    /// The judge's stack in bytes, if runs are held to it.
    stack: Option<u64>,
    /// The memory limit that applies to it, in bytes. A run that passes it is stopped.
    memory: Option<u64>,
    role: Role,
    /// `None` for a command, which runs in the current folder.
    toolchain: Option<Toolchain>,
    dialect: Option<Dialect>,
    /// What runs get. `None` leaves them ours.
    stack_given: Option<u64>,
    arguments: Vec<OsString>,
    supplies: Mutex<Supplies>,
    /// Each run has a folder to itself. These are free.
    idle: Mutex<Vec<PathBuf>>,
    folder: TempDir,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Program {
    fn new(language: Language, setup: &Setup, role: Role) -> Result<Program, Stop> {
        // An interpreter's own frames are no measure of the program's, so only native code is held.
        // Java sizes its stacks by a flag. Its heap too: the whole JVM's memory says little.
        let is_on_jvm = language.is_on_jvm();
        let stack_given = match setup.stack {
            _ if is_on_jvm => None,
            Some(..=SMALL_STACK) if !language.is_native() => None,
            stack => Some(stack_on_offer(stack.unwrap_or(ROOMY_STACK))),
        };
        let temporary = std::path::absolute(std::env::temp_dir())?;
        Ok(Program {
            language,
            files: Vec::new(),
            warnings: Vec::new(),
            dangers: Vec::new(),
            newer_line: None,
            stack: setup.stack.filter(|_| language.is_native() || is_on_jvm),
            memory: setup.memory.filter(|_| !is_on_jvm),
            role,
            toolchain: None,
            dialect: None,
            stack_given,
            arguments: Vec::new(),
            supplies: Mutex::default(),
            idle: Mutex::default(),
            folder: tempfile::Builder::new().prefix("guseul-").tempdir_in(temporary)?,
        })
    }

    pub fn of_command(arguments: Vec<OsString>, setup: &Setup) -> Result<Program, Stop> {
        let program = Program::new(Language::of_command(&arguments), setup, Role::Solution)?;
        Ok(Program { arguments, stack: None, ..program })
    }

    fn unbuilt(path: &Path, setup: &Setup, role: Role) -> Result<(Program, Toolchain), Stop> {
        let main = Source::read_main(path)?;
        let program = Program::new(main.language, setup, role)?;
        let toolchain = Toolchain {
            setup: setup.clone(),
            interpreter: toolchain::find_interpreter(
                main.language,
                setup.pypy,
                program.folder.path(),
            )?,
            sources: own_files::with_modules(main),
            helpers: Vec::new(),
            sanitizes: false,
            stack: program.stack_given,
        };
        Ok((program, toolchain))
    }

    fn built_by(self, toolchain: Toolchain) -> Program {
        let arguments = toolchain.run_command(self.folder.path());
        Program { arguments, toolchain: Some(toolchain), ..self }
    }

    /// Builds a copy of the user's solution. `announce` hears each build command before it runs.
    pub fn of_source(path: &Path, setup: &Setup, announce: &dyn Fn(&str)) -> Result<Program, Stop> {
        let (mut program, mut toolchain) = Program::unbuilt(path, setup, Role::Solution)?;
        let dialects = toolchain::dialects(toolchain.main(), setup);
        let mut build =
            Build { toolchain: &mut toolchain, folder: program.folder.path(), announce };
        let built = build.run(&dialects)?;
        let headers = build.headers_used();
        program.newer_line = build.newer_line(&built)?;
        program.language = built.dialect.language;

        let Toolchain { sources, helpers, .. } = &toolchain;
        let is_redirected = !helpers.is_empty();
        program.warnings = built.warnings(&sources[0]);
        program
            .warnings
            .extend(one_file(sources[1..].iter().chain(&headers).map(Source::file).collect()));
        for source in sources {
            program.warnings.extend(source.changes.clone());
            program.warnings.extend(files::changes(source).filter(|_| is_redirected));
            program.dangers.extend(files::danger(source, is_redirected));
        }
        program.dangers.extend(headers.iter().filter_map(|header| files::danger(header, false)));
        Ok(Program { dialect: Some(built.dialect), ..program }.built_by(toolchain))
    }

    /// A part of a problem, such as its generator. Its build is kept in the user's cache folder.
    pub fn of_part(
        path: &Path,
        setup: &Setup,
        announce: &(dyn Fn(&str) + Sync),
    ) -> Result<Program, Stop> {
        let (program, mut toolchain) = Program::unbuilt(path, setup, Role::Part)?;
        let dialects = toolchain::dialects(toolchain.main(), setup);
        let folder = program.folder.path();
        Build { toolchain: &mut toolchain, folder, announce }.run_or_restore(&dialects)?;
        Ok(program.built_by(toolchain))
    }

    /// The same C or C++ source, built with the sanitizers. A failure says why they cannot be used.
    pub fn sanitized(&self, announce: &dyn Fn(&str)) -> Option<Result<Program, Stop>> {
        let dialect = self.dialect.clone().filter(|_| self.language.is_c_or_cpp())?;
        let stack = Some(stack_on_offer(SANITIZED_STACK));
        let mut toolchain = Toolchain { sanitizes: true, stack, ..self.toolchain.clone()? };
        let build = |program: Program| {
            Build { toolchain: &mut toolchain, folder: program.folder.path(), announce }
                .run(&[dialect])?;
            let supplies = Mutex::new(lock(&self.supplies).clone());
            let program = Program { stack_given: stack, supplies, ..program }.built_by(toolchain);
            let start = Request { input: "", arguments: &[], timeout: START_TIMEOUT };
            match crash::failure_to_start(&program.run(&start, &|| false)?) {
                Some(why) => Err(why.into()),
                None => Ok(program),
            }
        };
        Some(Program::new(self.language, &Setup::default(), Role::Sanitized).and_then(build))
    }

    /// Its main file.
    pub fn source(&self) -> Option<&Source> {
        self.toolchain.as_ref().map(Toolchain::main)
    }

    /// If it may open files, runs it once to see which, and which gets the `expected` output.
    pub fn watch_files(&mut self, input: &str, expected: &str) -> Result<(), Stop> {
        let Some(toolchain) = self.toolchain.as_ref().filter(|it| !it.helpers.is_empty()) else {
            return Ok(());
        };
        let request = Request { input, arguments: &[], timeout: TRIAL_TIMEOUT };
        let folder = tempfile::tempdir_in(self.folder.path())?;
        let (_, mut home) = self.run_at_home(toolchain, folder.path(), &request, &|| false)?;
        home.find_answers(expected, MOST_OUTPUT);
        let (files, reminders) = files::uses(&toolchain.sources, &home);
        self.files = files;
        self.warnings.extend(reminders.into_iter().chain(one_file(home.imported())));
        self.supplies = Mutex::new(home.supplies);
        Ok(())
    }

    pub fn run(
        &self,
        request: &Request<'_>,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<Finished, Stop> {
        let idle = lock(&self.idle).pop();
        let folder = match idle {
            Some(folder) => folder,
            None => tempfile::tempdir_in(self.folder.path())?.keep(),
        };
        let finished = match &self.toolchain {
            None => self.start(self.command(request), &folder, request).finish(is_abandoned),
            Some(toolchain) => self.run_at_home(toolchain, &folder, request, is_abandoned).map(
                |(mut finished, home)| {
                    if finished.output.is_empty() {
                        finished.output = home.output(self.most_output());
                    }
                    finished
                },
            ),
        };
        lock(&self.idle).push(folder);
        finished
    }

    /// Runs a source, and again if it turns out to need a file.
    fn run_at_home<'a>(
        &self,
        toolchain: &Toolchain,
        folder: &Path,
        request: &Request<'a>,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<(Finished, Home<'a>), Stop> {
        let (mut supplies, mut repeats) = (lock(&self.supplies).clone(), 0);
        loop {
            let home = Home::furnish(folder, request, supplies)?;
            let mut command = self.command(request);
            toolchain.set_up_run(command.current_dir(home.path("")), self.folder.path());
            let finished = self.start(command, folder, request).finish(is_abandoned)?;
            supplies = home.needs(&finished);
            if supplies == home.supplies || repeats == MOST_REPEATS {
                return Ok((finished, home));
            }
            *lock(&self.supplies) = supplies.clone();
            repeats += 1;
        }
    }

    fn command(&self, request: &Request<'_>) -> Command {
        let mut command = Command::new(&self.arguments[0]);
        command.args(&self.arguments[1..]).args(request.arguments);
        command
    }

    fn start<'a>(&self, command: Command, folder: &'a Path, request: &Request<'a>) -> Launch<'a> {
        let (&Request { input, timeout, .. }, most_output) = (request, self.most_output());
        Launch {
            command,
            input,
            folder,
            timeout,
            most_output,
            stack: self.stack_given,
            memory: self.memory,
        }
    }

    fn most_output(&self) -> u64 {
        if self.role == Role::Part {
            MOST_OUTPUT_OF_A_PART
        } else {
            MOST_OUTPUT
        }
    }
}

fn one_file(others: Vec<String>) -> Option<Message> {
    let names = guseul::internal::input::printable(others.join("`, `").as_bytes());
    (!others.is_empty()).then(|| message!("source-several-files", names))
}
