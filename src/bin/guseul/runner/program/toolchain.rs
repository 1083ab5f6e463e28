//! The commands that build and run each language.

use super::super::process::{address_space, check_room, Finished, Launch, Stop};
use super::source::Source;
use super::{Language, Setup};
use crate::messages::message;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(120);
/// Baekjoon's figure: half of its memory.
const MOST_JAVA_STACK: u64 = 512 << 20;
/// The JVM's own default follows the machine's memory.
const JAVA_HEAP: u64 = 1 << 30;
const JAVA: &[&str] = &[
    "java",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    // Without this, which Java 8 does not know, overflowing a large stack takes gigabytes more.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:StackReservedPages=0",
    // The JVM does not ask the environment for these.
    "-Duser.home=.",
    "-Djava.io.tmpdir=.",
];
/// Baekjoon's figure.
pub const MOST_NODE_STACK: u64 = 64 << 20;
/// Apple's linker takes no more for arm64.
const MOST_APPLE_STACK: u64 = 512 << 20;
const SANITIZER_FLAGS: &[&str] = &[
    "-O0",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];
/// The options of a C compiler that take a path.
const PATH_OPTIONS: [&str; 5] = ["-I", "-iquote", "-isystem", "-include", "-L"];
pub const CPP_14: &str = "-std=gnu++14";
/// Older compilers know it only by this name.
const CPP_23: &str = "-std=gnu++2b";
pub const JAVA_8: &str = "--release=8";

/// A way to read a source.
#[derive(Clone, Debug, Default)]
pub struct Dialect {
    pub language: Language,
    /// The compiler's flag for it, if any.
    pub standard: String,
}

/// In the order to try them. Old code may clash with names of newer standards, and new code may need them.
pub fn dialects(source: &Source, setup: &Setup) -> Vec<Dialect> {
    let is_cpp = || source.line_with(r"#\s*include\s*<(?:\w+>|bits/)").is_some();
    let languages = match source.language {
        Language::C if is_cpp() => vec![Language::Cpp],
        Language::C => vec![Language::C, Language::Cpp],
        language => vec![language],
    };
    let mut dialects = Vec::new();
    for language in languages {
        let usual: &[&str] = match language {
            Language::C => &["-std=gnu11", "-std=gnu2x"],
            Language::Cpp if setup.old_standards => {
                &[CPP_14, "-std=gnu++17", "-std=gnu++20", CPP_23]
            }
            Language::Cpp => &["-std=gnu++17", "-std=gnu++20", CPP_23, CPP_14],
            Language::Rust => &["--edition=2021", "--edition=2024"],
            Language::Java if setup.old_standards => &[JAVA_8, ""],
            _ => &[""],
        };
        let suits = |flag: &&str| {
            language.is_c_or_cpp() && flag.contains("++") == (language == Language::Cpp)
        };
        for standard in setup.standard.as_deref().filter(suits).iter().chain(usual) {
            dialects.push(Dialect { language, standard: standard.to_string() });
        }
    }
    dialects
}

/// That of a script.
#[derive(Clone, Default)]
pub struct Interpreter {
    pub path: OsString,
    /// Python looks for the user's packages under the home folder, and a run has another.
    packages: Option<String>,
}

#[derive(Clone, Default)]
pub struct Toolchain {
    pub setup: Setup,
    /// The main file comes first.
    pub sources: Vec<Source>,
    /// What is built and run in place of the main file, and where it is built.
    pub copy: Source,
    pub folder: PathBuf,
    pub dialect: Dialect,
    /// Whether the compiler is shown the files beside it.
    pub takes_others: bool,
    pub interpreter: Interpreter,
    pub sanitizes: bool,
    /// What runs get. `None` leaves them ours.
    pub stack: Option<u64>,
}

impl Toolchain {
    pub fn main(&self) -> &Source {
        &self.sources[0]
    }

    /// What that Python `script` prints, given the copy and the folder of the original.
    pub fn ask(&self, script: &str) -> Result<String, Stop> {
        let command =
            [self.script(&["-c", script, &self.copy.name]), vec![self.copy.folder().into()]];
        Ok(crate::text::decoded(&run(&command.concat(), &self.folder)?.output))
    }

    /// For a script, this only checks the syntax.
    pub fn build_command(&self) -> Vec<OsString> {
        let (language, standard) = (self.dialect.language, self.dialect.standard.as_str());
        let kotlinc = if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" };
        let outputs = &format!("--emit=link={EXECUTABLE},dep-info={FILES_READ}");
        let mut command = match language {
            Language::C => self.c_command("CC", "gcc"),
            Language::Cpp => self.c_command("CXX", "g++"),
            Language::Rust => words(&["rustc", standard, "-O", "--crate-name=main", outputs]),
            Language::Java => words(&["javac", standard, "-encoding", "UTF-8", "-d", "."]),
            Language::Kotlin => words(&[kotlinc, "-nowarn", "-include-runtime", "-d", JAR]),
            Language::Go => words(&["go", "build", "-o", EXECUTABLE]),
            Language::Python => self.script(&["-m", "py_compile"]),
            _ => self.script(&["--check"]),
        };
        // macOS lets only the main thread lower the limit on the stack, so the size goes into the program.
        let stack = self.stack.filter(|_| cfg!(target_os = "macos") && language.is_native());
        if let Some(bytes) = stack.map(|bytes| bytes.min(MOST_APPLE_STACK)) {
            let prefix = if language == Language::Rust { "-Clink-arg=" } else { "" };
            command.push(format!("{prefix}-Wl,-stack_size,{bytes:#x}").into());
        }
        let (main, name) = (self.main(), crate::files::as_argument(self.copy.name.as_ref()));
        command.extend(match (language, self.takes_others) {
            (Language::Rust, true) => vec![main.path.clone().into()],
            (_, true) => vec!["-sourcepath".into(), super::others::java_root(main).into(), name],
            _ => vec![name],
        });
        command.extend((language == Language::C).then(|| "-lm".into()));
        command
    }

    fn c_command(&self, variable: &str, usual: &str) -> Vec<OsString> {
        let dialect = &self.dialect;
        let mut options = self.command_in(variable).unwrap_or(words(&[usual]));
        let has_standard = options.iter().any(|it| it.as_encoded_bytes().starts_with(b"-std="));
        options.extend(words(&[if has_standard { "" } else { &dialect.standard }, "-O2", "-Wall"]));
        options.extend(self.setup.whole_program.then(|| "-fwhole-program".into()));
        options.extend(self.setup.defines.iter().map(|name| format!("-D{name}").into()));
        options.extend(["-iquote".into(), self.main().folder().into()]);
        for folder in self.setup.include.iter().flat_map(std::path::absolute) {
            options.extend(["-I".into(), folder.into()]);
        }
        if dialect.language == Language::Cpp {
            // For our `bits/stdc++.h`, which is found only if the compiler has none.
            options.extend(words(&["-idirafter", "include"]));
        }
        if self.sanitizes {
            options.extend(words(SANITIZER_FLAGS));
        }
        if dialect.language != self.main().language {
            options.extend(words(&["-x", "c++"]));
        }
        [options, words(&["-MMD", "-MF", FILES_READ, "-o", EXECUTABLE])].concat()
    }

    /// A variable such as `CXX` holds a path, or else a command with its options. The build runs in
    /// another folder, so each path is made whole: from the current folder, or else from the source's.
    fn command_in(&self, variable: &str) -> Option<Vec<OsString>> {
        let value = std::env::var_os(variable)?;
        let text = value.to_str().filter(|text| !Path::new(text).is_file());
        let mut given = text.and_then(crate::shell::split).unwrap_or(vec![value]).into_iter();
        let whole = |path: OsString| {
            let tops = [std::env::current_dir().unwrap_or_default(), self.main().folder().into()];
            tops.iter().map(|top| top.join(&path)).find(|it| it.exists()).map_or(path, Into::into)
        };
        let program = given.next()?;
        let is_path = Path::new(&program).components().count() > 1;
        let mut command = vec![if is_path { whole(program) } else { program }];
        while let Some(word) = given.next() {
            let split = |option| Some((option, word.to_str()?.strip_prefix(option)?));
            match PATH_OPTIONS.into_iter().find_map(split) {
                Some((option, "")) => command.extend([option.into(), whole(given.next()?)]),
                Some((option, path)) => command.extend([option.into(), whole(path.into())]),
                None => command.push(word),
            }
        }
        Some(command)
    }

    fn script(&self, arguments: &[&str]) -> Vec<OsString> {
        [vec![self.interpreter.path.clone()], words(arguments)].concat()
    }

    pub fn run_command(&self) -> Vec<OsString> {
        let Toolchain { copy, folder, stack, .. } = self;
        match copy.language {
            Language::Java => {
                let path = std::env::join_paths([folder, Path::new(".")]).unwrap_or(folder.into());
                [self.java(), vec!["-cp".into(), path, copy.java_names().1.into()]].concat()
            }
            Language::Kotlin => {
                [self.java(), vec!["-jar".into(), folder.join(JAR).into()]].concat()
            }
            Language::JavaScript => {
                // Node crashes if it counts on more than the system gives, which on Windows is fixed.
                let bytes = stack.filter(|_| cfg!(unix)).map(|it| MOST_NODE_STACK.min(it / 8 * 7));
                let option = bytes.map(|bytes| format!("--stack-size={}", bytes >> 10));
                self.script(&[&option.unwrap_or_default(), &format!("./{}", copy.name)])
            }
            Language::Python => self.script(&[&copy.name]),
            _ => vec![folder.join(EXECUTABLE).into()],
        }
    }

    pub fn set_up_run(&self, command: &mut Command) {
        set_environment(command);
        command.envs(self.interpreter.packages.iter().map(|folder| ("PYTHONUSERBASE", folder)));
    }

    /// The same runtime, with nothing to do. `None` for a program that is its own.
    pub fn idle_command(&self) -> Option<Vec<OsString>> {
        match self.main().language {
            Language::Java | Language::Kotlin => Some([self.java(), words(&["-version"])].concat()),
            Language::JavaScript => Some(self.script(&["-e", "0"])),
            _ => None,
        }
    }

    fn java(&self) -> Vec<OsString> {
        let stack = self.setup.stack.unwrap_or(MOST_JAVA_STACK).min(MOST_JAVA_STACK);
        // One array can fill only two thirds of the heap, and on a judge it may fill all the memory.
        let heap = self.setup.memory.unwrap_or(JAVA_HEAP) * 3 / 2;
        let mut command = words(JAVA);
        command.push(format!("-Xss{}m", stack >> 20).into());
        command.push(format!("-Xmx{}m", heap >> 20).into());
        command.extend(self.setup.defines.iter().map(|name| format!("-D{name}=1").into()));
        command
    }
}

pub const EXECUTABLE: &str = if cfg!(windows) { "main.exe" } else { "main" };
const JAR: &str = "main.jar";
/// Where a compiler lists the files that it read, other than its own.
pub const FILES_READ: &str = "main.d";

/// The interpreter itself, since a version manager's wrapper may take longer than the run.
pub fn interpreter(language: Language, pypy: bool, folder: &Path) -> Result<Interpreter, Stop> {
    let python = ["-c", "import site, sys; print(sys.executable); print(site.getuserbase())"];
    let (names, question): (&[&str], _) = match language {
        Language::Python if pypy => (&["pypy3", "pypy"], python),
        Language::Python => (&["python3", "python", "py"], python),
        Language::JavaScript => (&["node", "nodejs"], ["-p", "process.execPath"]),
        _ => return Ok(Interpreter::default()),
    };
    for &name in names {
        match run(&[words(&[name]), words(&question)].concat(), folder) {
            Ok(finished) if finished.succeeded() => {
                let answer = crate::text::decoded(&finished.output);
                let path = answer.lines().next().filter(|path| Path::new(path).is_file());
                let packages = answer.lines().nth(1).map(str::to_owned);
                return Ok(Interpreter { path: path.unwrap_or(name).into(), packages });
            }
            Err(Stop::Interrupted) => return Err(Stop::Interrupted),
            // A name that is there may still not run, like the Microsoft Store's stub for `python3`.
            _ => check_room(folder)?,
        }
    }
    let names = names.join("`, `");
    let missing = message!("build-no-interpreter", language = language.title(), names);
    let hint = address_space().map(|bytes| format!("\n{}", super::crash::ulimit(bytes)));
    Err(Stop::Failed(format!("{missing}{}", hint.unwrap_or_default())))
}

pub fn run(arguments: &[OsString], folder: &Path) -> Result<Finished, Stop> {
    let mut launch = Launch::of(arguments, folder, TIMEOUT);
    set_environment(launch.command.current_dir(folder));
    // A compiler that is interrupted leaves its scratch files behind. On Windows the folder's full
    // path has the user's name in it, which MinGW may not be able to spell.
    let scratch = if cfg!(windows) { Path::new(".") } else { folder };
    launch.command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch)));
    launch.finish(&|| false)
}

/// For building and running a source.
fn set_environment(command: &mut Command) {
    // Java names its class files in the locale's encoding, which may have no Hangul.
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
    command
        .env("PYTHONUTF8", "1")
        // Else a module of the user's would leave `__pycache__` in their folder.
        .env("PYTHONDONTWRITEBYTECODE", "1")
        // PyPy's default follows the CPU's cache, and with it would its use of memory.
        .env("PYPY_GC_NURSERY", "8MB")
        .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
        .env("UBSAN_OPTIONS", "print_stacktrace=1");
}

/// Leaves out any that is empty.
pub fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().filter(|word| !word.is_empty()).map(OsString::from).collect()
}
