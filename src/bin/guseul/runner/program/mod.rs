//! The user's program: a source that is built in a temporary folder, or a command.

mod build;
mod copy;
mod diagnostics;
mod home;
mod language;
mod paths;
mod source;
mod toolchain;

pub use language::Language;
pub use paths::FileUse;
pub use source::{line_at, regex, Source};

use super::process::{stack_on_offer, Ending, Finished, Run, Stop};
use crate::messages::Message;
use crate::print::shown;
use copy::{Seen, SourceCopy};
use home::Home;
use paths::Paths;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;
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

/// How a program is built and run.
#[derive(Clone, Default)]
pub struct Setup {
    pub stack: Option<u64>,
    pub memory: Option<u64>,
    pub defines: &'static [&'static str],
    pub pypy: bool,
    pub include: Vec<PathBuf>,
    /// A C or C++ flag to try first.
    pub standard: Option<String>,
    /// Whether C++14 and Java 8 are tried first.
    pub old_standards: bool,
}

pub struct Request<'a> {
    pub input: &'a str,
    pub arguments: &'a [OsString],
    pub timeout: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    pub file: String,
    pub number: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    pub exit: Message,
    pub message: Option<String>,
    pub line: Option<SourceLine>,
    pub hint: Option<Message>,
}

pub struct Program {
    pub newer_line: Option<usize>,
    /// Which numbered folders are in use.
    busy: Mutex<Vec<bool>>,
    pub language: Language,
    /// The files that the source opens.
    pub files: Vec<FileUse>,
    /// The judge's stack in bytes, if runs are held to one that is small enough to matter.
    pub stack: Option<u64>,
    /// The memory limit that applies to it, in bytes. A run that passes it is stopped.
    pub memory: Option<u64>,
    /// Sentences on what the judge would refuse, even if the answers are right.
    pub warnings: Vec<Message>,
    /// `None` for a command, which runs in the current folder.
    copy: Option<SourceCopy>,
    /// What runs get. `None` leaves them ours.
    stack_given: Option<u64>,
    arguments: Vec<OsString>,
    folder: TempDir,
}

impl Program {
    pub fn of_command(arguments: Vec<OsString>, setup: &Setup) -> Result<Program, Stop> {
        let language = Language::of_command(&arguments);
        Ok(Program { arguments, ..Program::new(language, setup)? })
    }

    fn new(language: Language, setup: &Setup) -> Result<Program, Stop> {
        // An interpreter's own frames are no measure of the program's, so only native code is held.
        let stack = setup.stack.filter(|_| language.is_native());
        // Java sizes its stacks by a flag. Its heap too: the whole JVM's memory says little.
        let is_java = language == Language::Java;
        let roomy = (setup.stack.is_none() && !is_java).then(|| stack_on_offer(ROOMY_STACK));
        let temporary = std::path::absolute(std::env::temp_dir())?;
        Ok(Program {
            language,
            files: Vec::new(),
            stack,
            memory: setup.memory.filter(|_| !is_java),
            warnings: Vec::new(),
            newer_line: None,
            busy: Mutex::default(),
            copy: None,
            stack_given: stack.or(roomy),
            arguments: Vec::new(),
            folder: tempfile::Builder::new().prefix("guseul-").tempdir_in(temporary)?,
        })
    }

    /// Builds a copy of the source. `announce` hears each build command before it runs.
    pub fn of_source(path: &Path, setup: &Setup, announce: &dyn Fn(&str)) -> Result<Program, Stop> {
        let source =
            Source::read(path).map_err(|why| Stop::Failed(format!("{}: {why}", shown(path))))?;
        let program = Program::new(source.language, setup)?;
        let copy = SourceCopy {
            paths: Paths::of(&source),
            setup: setup.clone(),
            interpreter: Interpreter::find(source.language, setup, program.folder.path())?,
            dialects: toolchain::dialects(&source, setup),
            seen: Seen::default(),
            source,
        };
        program.build(copy, &[], announce)
    }

    pub fn of_part(
        path: &Path,
        setup: &Setup,
        announce: &(dyn Fn(&str) + Sync),
    ) -> Result<Program, Stop> {
        Ok(Program { warnings: Vec::new(), ..Program::of_source(path, setup, announce)? })
    }

    pub fn source(&self) -> Option<&Source> {
        Some(&self.copy.as_ref()?.source)
    }

    pub fn crash(&self, finished: &Finished) -> Option<Crash> {
        let exit = Message::verbatim(match finished.ending {
            Ending::Exited(status) if !status.success() => status.to_string(),
            Ending::OutOfMemory { peak, limit } => format!(
                "{} MB of memory, over the judge's limit of {} MB",
                peak.div_ceil(1 << 20),
                limit >> 20
            ),
            _ => return None,
        });
        let report = String::from_utf8_lossy(&finished.errors);
        let patterns = [
            r"runtime error: (.*)",
            r"(Assertion .* failed)",
            r"ERROR: AddressSanitizer: ([\w-]+)",
        ];
        let found = patterns.iter().find_map(|pattern| regex(pattern).captures(&report));
        let line = self.source().filter(|_| found.is_some()).and_then(|source| {
            let number: usize =
                regex(&format!(r"{}:(\d+)", source.name)).captures(&report)?[1].parse().ok()?;
            let text = source.text.lines().nth(number.checked_sub(1)?)?.trim().to_owned();
            Some(SourceLine { file: source.name.clone(), number, text })
        });
        Some(Crash { exit, message: found.map(|it| it[1].to_owned()), line, hint: None })
    }

    pub fn own_prints(&self, finished: &Finished) -> String {
        let errors = String::from_utf8_lossy(&finished.errors);
        let openings =
            ["Traceback (most recent", "Exception in thread", "terminate called", "thread 'main'"];
        let crash = openings.iter().filter_map(|opening| errors.find(opening)).min();
        errors[..crash.unwrap_or(errors.len())].to_owned()
    }

    /// The same C or C++ source, built with the sanitizers.
    pub fn sanitized(&self, announce: &dyn Fn(&str)) -> Option<Result<Program, Stop>> {
        let copy = self.copy.clone().filter(|_| self.language.is_c_or_cpp())?;
        Some(Program::new(self.language, &copy.setup).and_then(|program| {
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
        let SourceCopy { source, setup, interpreter, .. } = &copy;
        let toolchain = Toolchain { source, setup, interpreter, folder: self.folder.path() };
        fs::write(toolchain.folder.join(&source.name), &copy.paths.copy)?;
        let built = build::build(&toolchain, copy.dialects.clone(), flags, announce)?;
        if let Some(bytes) = self.stack_given.filter(|_| cfg!(windows) && self.language.is_native())
        {
            build::set_stack_in_header(&toolchain.executable(), bytes as u32)?;
        }
        self.arguments = toolchain.run_command();
        self.language = built.dialect.language;
        self.files = copy.paths.files.clone();
        let bugs =
            built.messages.real_bugs().into_iter().map(|it| format!("The compiler warns of {it}"));
        let renamed = (self.language != source.language)
            .then(|| "The file is named .c, but builds only as C++. Submit it as C++.".to_owned());
        self.warnings = bugs
            .chain(built.missing_headers.iter().map(ToString::to_string))
            .chain(diagnostics::visual_studio_only(source))
            .chain(renamed)
            .map(Message::verbatim)
            .collect();
        let old = built
            .failures
            .iter()
            .find(|(it, _)| [toolchain::CPP_14, toolchain::JAVA_8].contains(&it.standard.as_str()));
        let is_newer = regex(r"only available with .?-std=|is a C\+\+(?:17|2\w) extension");
        let passed = || built.messages.warnings().find(|(_, text)| is_newer.is_match(text));
        self.newer_line = old.and_then(|(_, it)| it.errors().next()).or_else(passed).map(|it| it.0);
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
        let (_, home) =
            self.run_at_home(0, &Request { input, arguments: &[], timeout }, &|| false)?;
        let outputs = home.iter().flat_map(Home::outputs).collect();
        let Some(copy) = &mut self.copy else { return Ok(Vec::new()) };
        let unnamed = copy.learn(outputs, expected);
        self.files = copy.paths.files.clone();
        Ok(unnamed)
    }

    /// The timeout does not count time spent waiting for a busy CPU, where the system can tell.
    pub fn run(
        &self,
        request: &Request<'_>,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<Finished, Stop> {
        let mut busy = self.busy.lock().expect("no run has panicked");
        busy.push(false);
        let worker = busy.iter().position(|&it| !it).expect("one was added");
        busy[worker] = true;
        let length = busy.iter().rposition(|&it| it).unwrap_or(0) + 1;
        busy.truncate(length);
        drop(busy);
        let finished = self.run_in(worker, request, is_abandoned);
        self.busy.lock().expect("no run has panicked")[worker] = false;
        finished
    }

    fn run_in(
        &self,
        worker: usize,
        request: &Request<'_>,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<Finished, Stop> {
        let (mut finished, home) = self.run_at_home(worker, request, is_abandoned)?;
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
        &Request { input, arguments, timeout }: &Request<'a>,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<(Finished, Option<Home<'a>>), Stop> {
        let folder = &self.folder.path().join(format!("worker-{worker}"));
        fs::create_dir_all(folder)?;
        let mut command = Command::new(&self.arguments[0]);
        command.args(&self.arguments[1..]).args(arguments);
        let furnish = |copy: &'a SourceCopy| copy.furnish(&mut command, folder.join("home"), input);
        let home = self.copy.as_ref().map(furnish).transpose()?;
        let run =
            Run { command, input, folder, timeout, stack: self.stack_given, memory: self.memory };
        Ok((run.finish(is_abandoned)?, home))
    }
}
