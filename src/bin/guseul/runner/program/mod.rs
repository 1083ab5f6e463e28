//! Someone's program: a source whose copy is built in a temporary folder, or a command.
//!
//! A source runs in a `home` of its own, outside which the system lets it write nothing. Nothing in its
//! text is taken to open a file: a `trial` shows which `files` it needs.

mod build;
mod cache;
mod crash;
mod diagnostics;
mod files;
mod home;
mod language;
mod others;
mod paths;
mod source;
#[cfg(test)]
mod tests;
mod toolchain;
mod trial;

pub use crash::Crash;
pub use files::FileUse;
pub use language::Language;
pub use source::{line_at, regex, Source};
pub use trial::Trial;

use super::process::{address_space, confine, stack_on_offer, Finished, Launch, Stop};
use crate::messages::{message, Message};
use build::Build;
use home::{Home, Supplies};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;
use tempfile::TempDir;
use toolchain::{Dialect, Toolchain, MOST_NODE_STACK};

/// On Baekjoon the stack may take all the memory. A judge whose stack is not known gets as much.
const ROOMY_STACK: u64 = 1 << 30;
/// A larger one is seldom the cause of a crash.
const SMALL_STACK: u64 = 16 << 20;
/// Sanitizers make frames larger, and an endless recursion slow.
const SANITIZED_STACK: u64 = 256 << 20;
/// For a run that only shows that the sanitizers start, and for one that shows that a runtime does.
const START_TIMEOUT: Duration = Duration::from_millis(300);
const RUNTIME_TIMEOUT: Duration = Duration::from_secs(3);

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
pub enum Role {
    Solution,
    Sanitized,
    /// A part of a problem, such as its generator. Its build is kept in the user's cache folder.
    Part,
}

pub struct Program {
    pub language: Language,
    /// The files that it used in its trial.
    pub files: Vec<FileUse>,
    /// All that the user should know, even if the answers are right.
    pub warnings: Vec<Message>,
    /// With [`Setup::old_standards`], the first line that needs a newer one.
    pub newer_line: Option<usize>,
    /// The judge's stack in bytes, if runs are held to it.
    stack: Option<u64>,
    /// The memory limit that applies to it, in bytes. A run that passes it is stopped.
    memory: Option<u64>,
    role: Role,
    /// `None` for a command.
    toolchain: Option<Toolchain>,
    dialect: Option<Dialect>,
    /// What runs get. `None` leaves them ours.
    stack_given: Option<u64>,
    arguments: Vec<OsString>,
    /// Otherwise it runs as it is, in the current folder.
    home_is_its_own: bool,
    is_confined: bool,
    /// What each run gets a copy of.
    scripts: Vec<Source>,
    supplies: Supplies,
    /// Each run has a folder to itself in `runs`. These are free.
    idle: Mutex<Vec<PathBuf>>,
    runs: PathBuf,
    folder: TempDir,
}

impl Program {
    fn new(
        language: Language,
        setup: &Setup,
        role: Role,
        home_is_its_own: bool,
    ) -> Result<Program, Stop> {
        // An interpreter's own frames are no measure of the program's, so only native code is held.
        // Java sizes its stacks by a flag. Its heap too: the whole JVM's memory says little.
        let is_on_jvm = language.is_on_jvm();
        let stack_given = match setup.stack {
            _ if is_on_jvm => None,
            Some(..=SMALL_STACK) if !language.is_native() => None,
            // Each of Node's threads would take as much.
            _ if language == Language::JavaScript => Some(stack_on_offer(2 * MOST_NODE_STACK)),
            stack => Some(stack_on_offer(stack.unwrap_or(ROOMY_STACK))),
        };
        // Programs and macOS' rules know a folder by its real path. On Windows, few can use that form.
        let temporary = std::env::temp_dir();
        let temporary =
            if cfg!(unix) { temporary.canonicalize() } else { std::path::absolute(temporary) }?;
        let folder = tempfile::Builder::new().prefix("guseul-").tempdir_in(temporary)?;
        Ok(Program {
            language,
            files: Vec::new(),
            warnings: Vec::new(),
            newer_line: None,
            stack: setup.stack.filter(|_| language.is_native() || is_on_jvm),
            memory: setup.memory.filter(|_| !is_on_jvm),
            role,
            toolchain: None,
            dialect: None,
            stack_given,
            arguments: Vec::new(),
            home_is_its_own,
            is_confined: home_is_its_own && confine::works(folder.path())?,
            scripts: Vec::new(),
            supplies: Supplies::default(),
            idle: Mutex::default(),
            runs: if home_is_its_own {
                confine::prepare(folder.path())?
            } else {
                folder.path().into()
            },
            folder,
        })
    }

    /// It runs as it is.
    pub fn of_command(arguments: Vec<OsString>, setup: &Setup) -> Result<Program, Stop> {
        let program = Program::new(Language::of_command(&arguments), setup, Role::Solution, false)?;
        Ok(Program { arguments, stack: None, ..program })
    }

    /// A part of a problem that needs no build. It is confined as a source is.
    pub fn of_part(program: OsString) -> Result<Program, Stop> {
        let arguments = vec![program];
        let program =
            Program::new(Language::of_command(&arguments), &Setup::default(), Role::Part, true)?;
        Ok(Program { arguments, ..program })
    }

    /// Builds a copy of the source. `announce` hears each build command before it runs.
    pub fn of_source(
        path: &Path,
        setup: &Setup,
        role: Role,
        announce: &dyn Fn(&str),
    ) -> Result<Program, Stop> {
        let main = Source::read_main(path)?;
        let program = Program::new(main.language, setup, role, true)?;
        let toolchain = Toolchain {
            setup: setup.clone(),
            interpreter: toolchain::find_interpreter(
                main.language,
                setup.pypy,
                program.folder.path(),
            )?,
            copy: main.clone(),
            takes_others: false,
            sanitizes: false,
            stack: program.stack_given,
            sources: vec![main.clone()],
        };
        // A JVM or Node that cannot reserve its memory crashes or hangs, as if the program did.
        if let Some((bytes, idle)) = address_space().zip(toolchain.idle_command()) {
            let mut command = Command::new(&idle[0]);
            command.args(&idle[1..]).current_dir(program.folder.path());
            let launch = Launch::of(command, program.folder.path(), RUNTIME_TIMEOUT);
            if !(Launch { stack: program.stack_given, ..launch }).finish(&|| false)?.succeeded() {
                let language = main.language.title();
                return Err(message!("run-no-room", language, limit = crash::ulimit(bytes)).into());
            }
        }
        program.built(toolchain, &toolchain::dialects(&main, setup), announce)
    }

    fn built(
        mut self,
        mut toolchain: Toolchain,
        dialects: &[Dialect],
        announce: &dyn Fn(&str),
    ) -> Result<Program, Stop> {
        let folder = &self.folder.path().join("build");
        let mut build = Build {
            toolchain: &mut toolchain,
            folder,
            announce,
            is_cached: self.role == Role::Part,
        };
        let built = build.run(dialects)?;
        self.newer_line = build.newer_line(&built)?;
        let (main, others) = toolchain.sources.split_first().expect("there is a main file");
        if !self.is_confined {
            files::check_unconfined(&toolchain.sources)?;
        }
        let names = Vec::from_iter(others.iter().map(Source::file)).join("`, `");
        self.warnings = built.warnings(main);
        self.warnings.extend((!others.is_empty()).then(|| message!("source-several-files", names)));
        self.warnings.extend(toolchain.sources.iter().flat_map(|source| source.changes.clone()));
        (self.language, self.arguments) = (built.dialect.language, toolchain.run_command(folder));
        (self.toolchain, self.dialect) = (Some(toolchain), Some(built.dialect));
        Ok(Program {
            scripts: if self.language.is_script() { self.copies() } else { Vec::new() },
            ..self
        })
    }

    /// The same source, in whose copy each path that leads outside is a plain name.
    fn with_plain_paths(&self, announce: &dyn Fn(&str)) -> Result<Program, Stop> {
        let (toolchain, dialect) =
            self.toolchain.clone().zip(self.dialect.clone()).expect("it is a source");
        let copy = toolchain.copy.with_text(paths::made_plain(toolchain.main()));
        let program = Program::new(self.language, &toolchain.setup, self.role, true)?;
        let plain = program.built(Toolchain { copy, ..toolchain }, &[dialect], announce)?;
        Ok(Program { newer_line: self.newer_line, ..plain })
    }

    /// The same C or C++ source, built with the sanitizers. A failure says why they cannot be used.
    pub fn sanitized(&self, announce: &dyn Fn(&str)) -> Option<Result<Program, Stop>> {
        let dialect = self.dialect.clone().filter(|_| self.language.is_c_or_cpp())?;
        let stack = Some(stack_on_offer(SANITIZED_STACK));
        let toolchain = Toolchain { sanitizes: true, stack, ..self.toolchain.clone()? };
        let build = |program: Program| {
            let program =
                Program { stack_given: stack, supplies: self.supplies.clone(), ..program };
            let program = program.built(toolchain, &[dialect], announce)?;
            let start = Request { input: "", arguments: &[], timeout: START_TIMEOUT };
            match crash::failure_to_start(&program.run_with(&program.supplies, &start, &|| false)?)
            {
                Some(why) => Err(why.into()),
                None => Ok(program),
            }
        };
        Some(Program::new(self.language, &Setup::default(), Role::Sanitized, true).and_then(build))
    }

    /// Its main file.
    pub fn source(&self) -> Option<&Source> {
        self.sources().first()
    }

    fn sources(&self) -> &[Source] {
        self.toolchain.as_ref().map_or(&[], |toolchain| &toolchain.sources)
    }

    /// The same, as they are built.
    fn copies(&self) -> Vec<Source> {
        let main = self.toolchain.iter().map(|toolchain| &toolchain.copy);
        main.chain(self.sources().iter().skip(1)).cloned().collect()
    }

    pub fn run(
        &self,
        request: &Request<'_>,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<Finished, Stop> {
        let finished = self.run_with(&self.supplies, request, is_abandoned)?;
        self.stopped_by_a_file(&finished).map_or(Ok(finished), |stop| Err(stop.into()))
    }

    fn run_with(
        &self,
        supplies: &Supplies,
        request: &Request<'_>,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<Finished, Stop> {
        self.run_at_home(supplies, request, is_abandoned, |home, finished| {
            finished.output =
                home.output(supplies.answers.as_deref(), std::mem::take(&mut finished.output));
        })
    }

    /// `inspect` sees the folder as the run has left it.
    fn run_at_home(
        &self,
        supplies: &Supplies,
        request: &Request<'_>,
        is_abandoned: &dyn Fn() -> bool,
        inspect: impl FnOnce(&Home<'_>, &mut Finished),
    ) -> Result<Finished, Stop> {
        let idle = || self.idle.lock().expect("no run has panicked");
        let free = idle().pop();
        let folder =
            free.map_or_else(|| tempfile::tempdir_in(&self.runs).map(TempDir::keep), Ok)?;
        let words = [&self.arguments, request.arguments].concat();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if self.is_confined {
            command = confine::command(&words, &folder);
        }
        let furnish = || Home::furnish(&folder, &self.scripts, supplies, request.input);
        let home = self.home_is_its_own.then(furnish).transpose()?;
        if let Some(Home { folder, .. }) = &home {
            command
                .current_dir(folder)
                .envs(["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"].map(|it| (it, folder)));
            self.toolchain.iter().for_each(|toolchain| toolchain.set_up_run(&mut command));
        }
        let (stack, memory, is_confined) = (self.stack_given, self.memory, self.is_confined);
        let launch = Launch::of(command, &folder, request.timeout);
        let mut finished = Launch { input: request.input, stack, memory, is_confined, ..launch }
            .finish(is_abandoned);
        if let (Some(home), Ok(finished)) = (&home, &mut finished) {
            inspect(home, finished);
        }
        idle().push(folder);
        finished
    }
}
