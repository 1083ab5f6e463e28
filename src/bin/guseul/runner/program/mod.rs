//! The user's program: a source that is built in a temporary folder, or a command.

mod build;
mod copy;
mod diagnostics;
mod home;
mod language;
mod paths;
mod refusals;
mod source;
mod toolchain;

pub use language::Language;
pub use paths::FileUse;
pub use toolchain::Choices;

use super::process::{stack_on_offer, Finished, Run, Stop};
use crate::games::Judge;
use crate::print::shown;
use copy::{Seen, SourceCopy};
use home::Home;
use paths::Paths;
use source::Source;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;
use toolchain::{Interpreter, Toolchain};

/// On Baekjoon the stack may take all the memory. A judge whose stack is not known gets as much.
const ROOMY_STACK: u64 = 1 << 30;
/// Sanitizers make frames larger, and an endless recursion slow.
const SANITIZED_STACK: u64 = 256 << 20;
const SANITIZER_FLAGS: &[&str] = &[
    "-O0",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

pub struct Program {
    pub language: Language,
    /// The files that the source opens.
    pub files: Vec<FileUse>,
    /// The judge's stack in bytes, if runs are held to one that is small enough to matter.
    pub stack: Option<u64>,
    /// The memory limit that applies to it, in bytes. A run that passes it is stopped.
    pub memory: Option<u64>,
    /// Sentences on what the judge would refuse, even if the answers are right.
    pub warnings: Vec<String>,
    /// The compiler's warnings that point at real bugs, each as `line 12: ...`.
    pub compiler_warnings: Vec<String>,
    /// `None` for a command, which runs in the current folder.
    copy: Option<SourceCopy>,
    /// What runs get. `None` leaves them ours.
    stack_given: Option<u64>,
    arguments: Vec<OsString>,
    folder: TempDir,
}

impl Program {
    pub fn of_command(arguments: Vec<OsString>, judge: &Judge) -> Result<Program, Stop> {
        let language = Language::of_command(&arguments);
        Ok(Program { arguments, ..Program::new(language, judge)? })
    }

    fn new(language: Language, judge: &Judge) -> Result<Program, Stop> {
        // An interpreter's own frames are no measure of the program's, so only native code is held.
        let stack = judge.stack.filter(|_| language.is_native());
        // Java sizes its stacks by a flag. Its heap too: the whole JVM's memory says little.
        let is_java = language == Language::Java;
        let roomy = (judge.stack.is_none() && !is_java).then(|| stack_on_offer(ROOMY_STACK));
        let temporary = std::path::absolute(std::env::temp_dir())?;
        Ok(Program {
            language,
            files: Vec::new(),
            stack,
            memory: judge.memory.filter(|_| !is_java),
            warnings: Vec::new(),
            compiler_warnings: Vec::new(),
            copy: None,
            stack_given: stack.or(roomy),
            arguments: Vec::new(),
            folder: tempfile::Builder::new().prefix("guseul-").tempdir_in(temporary)?,
        })
    }

    /// Builds a copy of the source. `announce` hears each build command before it runs.
    pub fn of_source(
        path: &Path,
        judge: &Judge,
        choices: Choices,
        announce: &dyn Fn(&str),
    ) -> Result<Program, Stop> {
        let source =
            Source::read(path).map_err(|why| Stop::Failed(format!("{}: {why}", shown(path))))?;
        let program = Program::new(source.language, judge)?;
        let copy = SourceCopy {
            paths: Paths::of(&source),
            judge: *judge,
            interpreter: Interpreter::find(source.language, choices, program.folder.path())?,
            dialects: toolchain::dialects(&source, judge),
            seen: Seen::default(),
            source,
        };
        program.build(copy, &[], announce)
    }

    /// The same C or C++ source, built with the sanitizers.
    pub fn sanitized(&self, announce: &dyn Fn(&str)) -> Option<Result<Program, Stop>> {
        let copy = self.copy.clone().filter(|_| self.language.is_c_or_cpp())?;
        Some(Program::new(self.language, &copy.judge).and_then(|program| {
            let stack_given = Some(stack_on_offer(SANITIZED_STACK));
            Program { stack: None, memory: None, stack_given, ..program }.build(
                copy,
                SANITIZER_FLAGS,
                announce,
            )
        }))
    }

    fn build(
        mut self,
        mut copy: SourceCopy,
        flags: &[&str],
        announce: &dyn Fn(&str),
    ) -> Result<Program, Stop> {
        let SourceCopy { source, judge, interpreter, .. } = &copy;
        let toolchain = Toolchain { source, judge, interpreter, folder: self.folder.path() };
        fs::write(toolchain.folder.join(&source.name), &copy.paths.copy)?;
        let built = build::build(&toolchain, copy.dialects.clone(), flags, announce)?;
        if let Some(bytes) = self.stack_given.filter(|_| cfg!(windows) && self.language.is_native())
        {
            build::set_stack_in_header(&toolchain.executable(), bytes as u32)?;
        }
        self.arguments = toolchain.run_command();
        self.language = built.dialect.language;
        self.files = copy.paths.files.clone();
        self.warnings = refusals::warnings(source, &built, judge);
        self.compiler_warnings = built.messages.real_bugs();
        copy.dialects = vec![built.dialect];
        Ok(Program { copy: Some(copy), ..self })
    }

    /// The name that compilers and sanitizers know the source by, and its lines.
    pub fn source_lines(&self) -> Option<(&str, Vec<&str>)> {
        let Source { name, text, .. } = &self.copy.as_ref()?.source;
        Some((name, text.lines().collect()))
    }

    /// If the source opens files, runs it once to see which it writes, and which gets the `expected`
    /// output. Returns the names of those that it wrote and that are not among [`Program::files`].
    pub fn watch_files(
        &mut self,
        input: &str,
        expected: &str,
        timeout: Duration,
    ) -> Result<Vec<String>, Stop> {
        if !self.copy.as_ref().is_some_and(|copy| copy.paths.opens_files) {
            return Ok(Vec::new());
        }
        let (_, home) = self.run_at_home(0, input, timeout, &|| false)?;
        let outputs = home.iter().flat_map(Home::outputs).collect();
        let Some(copy) = &mut self.copy else { return Ok(Vec::new()) };
        let unnamed = copy.learn(outputs, expected);
        self.files = copy.paths.files.clone();
        Ok(unnamed)
    }

    /// Runs at the same time need different `worker` numbers. The `timeout` does not count time that
    /// the run spent waiting for a busy CPU, where the system can tell.
    pub fn run(
        &self,
        worker: usize,
        input: &str,
        timeout: Duration,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<Finished, Stop> {
        let (mut finished, home) = self.run_at_home(worker, input, timeout, is_abandoned)?;
        if let Some((copy, home)) =
            self.copy.as_ref().zip(home).filter(|_| finished.output.is_empty())
        {
            finished.output = copy.output_in(&home);
        }
        Ok(finished)
    }

    /// A command has no [`Home`].
    fn run_at_home<'a>(
        &'a self,
        worker: usize,
        input: &'a str,
        timeout: Duration,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<(Finished, Option<Home<'a>>), Stop> {
        let folder = &self.folder.path().join(format!("worker-{worker}"));
        fs::create_dir_all(folder)?;
        let mut command = Command::new(&self.arguments[0]);
        command.args(&self.arguments[1..]);
        let furnish = |copy: &'a SourceCopy| copy.furnish(&mut command, folder.join("home"), input);
        let home = self.copy.as_ref().map(furnish).transpose()?;
        let run =
            Run { command, input, folder, timeout, stack: self.stack_given, memory: self.memory };
        Ok((run.finish(is_abandoned)?, home))
    }
}
