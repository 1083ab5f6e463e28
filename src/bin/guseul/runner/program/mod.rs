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
pub use source::{line_at, regex, Source, Spelled};
pub use trial::Trial;

use super::process::{address_space, confine, stack_on_offer, Allowance, Finished, Launch, Stop};
use crate::messages::{message, Message};
use home::{Home, Supplies};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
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
    /// Whether a build of C or C++ is kept in the user's cache folder.
    pub is_cached: bool,
}

pub struct Request<'a> {
    pub input: &'a str,
    pub arguments: &'a [OsString],
    /// It does not count time spent waiting for a busy CPU, where the system can tell.
    pub timeout: Duration,
}

/// It hears each build command before that runs.
pub type Announce<'a> = &'a (dyn Fn(&str) + Sync);
/// Whether the caller no longer wants a run.
pub type Unless<'a> = &'a dyn Fn() -> bool;
type Built = Result<Program, Stop>;
type Ran = Result<Finished, Stop>;

#[derive(Clone)]
pub struct Program {
    pub language: Language,
    /// The files that it used in its trial.
    pub files: Vec<FileUse>,
    /// All that the user should know, even if the answers are right.
    pub warnings: Vec<Message>,
    /// With [`Setup::old_standards`], the first line that needs a newer one.
    pub newer_line: Option<usize>,
    allowance: Allowance,
    /// `None` for a command.
    toolchain: Option<Toolchain>,
    arguments: Vec<OsString>,
    supplies: Supplies,
    /// The folder of its runs' homes, and whether they are confined. Without it, it runs in the current folder.
    homes: Option<(PathBuf, bool)>,
    folder: Arc<TempDir>,
}

impl Program {
    /// It runs as it is.
    pub fn of_command(arguments: Vec<OsString>, setup: &Setup) -> Built {
        let language = Language::of_command(&arguments);
        // Programs and macOS' rules know a folder by its real path. On Windows, few can use that form.
        let temporary = std::env::temp_dir();
        let temporary =
            if cfg!(unix) { temporary.canonicalize() } else { std::path::absolute(temporary) }?;
        Ok(Program {
            language,
            files: Vec::new(),
            warnings: Vec::new(),
            newer_line: None,
            allowance: allowance(language, setup),
            toolchain: None,
            arguments,
            supplies: Supplies::default(),
            homes: None,
            folder: tempfile::Builder::new().prefix("guseul-").tempdir_in(temporary)?.into(),
        })
    }

    /// A part of a problem that needs no build. It is confined as a source is.
    pub fn of_part(program: OsString) -> Built {
        let program = Program::of_command(vec![program], &Setup::default())?;
        let folder = program.folder.path();
        Ok(Program { homes: Some((confine::prepare(folder)?, confine::works(folder)?)), ..program })
    }

    /// Builds a copy of the source.
    pub fn of_source(path: &Path, setup: &Setup, announce: Announce<'_>) -> Built {
        let (copy, program) = (Source::read_main(path)?, Program::of_part(OsString::new())?);
        let (language, folder) = (copy.language, program.folder.path());
        let (allowance, dialects) = (allowance(language, setup), toolchain::dialects(&copy, setup));
        let toolchain = Toolchain {
            setup: setup.clone(),
            interpreter: toolchain::interpreter(language, setup.pypy, folder)?,
            sources: vec![copy.clone()],
            copy,
            ..Toolchain::default()
        };
        // A JVM or Node that cannot reserve its memory crashes or hangs, as if the program did.
        if let Some((bytes, idle)) = address_space().zip(toolchain.idle_command()) {
            let mut launch = Launch::of(&idle, folder, RUNTIME_TIMEOUT);
            launch.command.current_dir(folder);
            launch.allowance.stack = allowance.stack;
            if !launch.finish(&|| false)?.succeeded() {
                let (language, limit) = (language.title(), crash::ulimit(bytes));
                return Err(message!("run-no-room", language, limit).into());
            }
        }
        Program { allowance, ..program }.built(toolchain, &dialects, announce)
    }

    fn built(self, mut toolchain: Toolchain, dialects: &[Dialect], say: Announce<'_>) -> Built {
        toolchain.folder = tempfile::tempdir_in(self.folder.path())?.keep();
        toolchain.stack = self.allowance.stack;
        let tries = toolchain.build(dialects, say)?;
        if let Some((_, false)) = self.homes {
            files::check_unconfined(&toolchain.sources)?;
        }
        Ok(Program {
            language: toolchain.dialect.language,
            warnings: toolchain.warnings(&tries),
            newer_line: self.newer_line.or(toolchain.newer_line(&tries)?),
            arguments: toolchain.run_command(),
            toolchain: Some(toolchain),
            ..self
        })
    }

    /// The same source in the same dialect, after a `change` to how it is built.
    fn rebuilt(self, change: fn(&mut Toolchain), announce: Announce<'_>) -> Built {
        let mut toolchain = self.toolchain.clone().expect("it is a source");
        change(&mut toolchain);
        let dialect = toolchain.dialect.clone();
        self.built(toolchain, &[dialect], announce)
    }

    /// The same C or C++ source, built with the sanitizers. A failure says why they cannot be used.
    pub fn sanitized(&self, announce: Announce<'_>) -> Built {
        let allowance = Allowance { stack: Some(stack_on_offer(SANITIZED_STACK)), memory: None };
        let program =
            Program { allowance, ..self.clone() }.rebuilt(|it| it.sanitizes = true, announce)?;
        let start = Request { input: "", arguments: &[], timeout: START_TIMEOUT };
        let started = program.run_with(&program.supplies, &start, &|| false)?;
        crash::failure_to_start(&started).map_or(Ok(program), |why| Err(why.into()))
    }

    /// Its main file.
    pub fn source(&self) -> Option<&Source> {
        self.sources().first()
    }

    fn sources(&self) -> &[Source] {
        self.toolchain.as_ref().map_or(&[], |toolchain| &toolchain.sources)
    }

    /// The same, as they are built.
    fn copies(&self) -> impl Iterator<Item = &Source> {
        self.toolchain.iter().map(|toolchain| &toolchain.copy).chain(self.sources().iter().skip(1))
    }

    pub fn run(&self, request: &Request<'_>, unless: Unless<'_>) -> Ran {
        let finished = self.run_with(&self.supplies, request, unless)?;
        self.stopped_by_a_file(&finished).map_or(Ok(finished), |stop| Err(stop.into()))
    }

    fn run_with(&self, supplies: &Supplies, request: &Request<'_>, unless: Unless<'_>) -> Ran {
        let (finished, home) = self.run_at_home(supplies, request, unless)?;
        let output = home.output(supplies.answers.as_deref(), finished.output);
        Ok(Finished { output, ..finished })
    }

    /// Also returns its folder, as the run has left it.
    fn run_at_home<'a>(
        &'a self,
        supplies: &'a Supplies,
        &Request { input, arguments, timeout }: &Request<'a>,
        unless: Unless<'_>,
    ) -> Result<(Finished, Home<'a>), Stop> {
        let scripts = self.copies().filter(|source| source.language.is_script());
        let homes = self.homes.as_ref().map_or(self.folder.path(), |(homes, _)| homes);
        let home = Home::furnish(homes, scripts, supplies, input)?;
        let launch = if let Some((_, true)) = self.homes { Launch::confined } else { Launch::of };
        let mut launch = launch(&[&self.arguments, arguments].concat(), home.run.path(), timeout);
        (launch.input, launch.allowance) = (input, self.allowance);
        if self.homes.is_some() {
            let variables = ["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"];
            launch.command.current_dir(&home.folder).envs(variables.map(|it| (it, &home.folder)));
            self.toolchain.iter().for_each(|toolchain| toolchain.set_up_run(&mut launch.command));
        }
        Ok((launch.finish(unless)?, home))
    }
}

/// An interpreter's own frames are no measure of the program's, so only native code is held to a small stack.
fn allowance(language: Language, setup: &Setup) -> Allowance {
    let stack = match setup.stack {
        // Flags size the JVM's stacks and its heap. Its whole memory says little.
        _ if language.is_on_jvm() => return Allowance::default(),
        Some(..=SMALL_STACK) if !language.is_native() => None,
        // Each of Node's threads would take as much.
        _ if language == Language::JavaScript => Some(2 * MOST_NODE_STACK),
        stack => stack.or(Some(ROOMY_STACK)),
    };
    Allowance { stack: stack.map(stack_on_offer), memory: setup.memory }
}
