//! The commands that build and run each language.

use super::super::process::{Finished, Run, Stop};
use super::source::{regex, Source};
use super::{Language, Setup};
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
];
pub const CPP_14: &str = "-std=gnu++14";
pub const JAVA_8: &str = "--release=8";

/// A way to read a source.
#[derive(Clone, Debug)]
pub struct Dialect {
    pub language: Language,
    /// The compiler's flag for it, if any.
    pub standard: String,
    /// Headers that the source needs and does not include.
    pub headers: Vec<String>,
}

/// In the order to try them. Old code may clash with names of newer standards, and new code may need them.
pub fn dialects(source: &Source, setup: &Setup) -> Vec<Dialect> {
    let standards = |language| -> &[&str] {
        match language {
            Language::C => &["-std=gnu11", "-std=gnu2x"],
            Language::Cpp if setup.old_standards => &[CPP_14, "-std=gnu++17", "-std=gnu++20"],
            Language::Cpp => &["-std=gnu++17", "-std=gnu++20", CPP_14],
            Language::Rust => &["--edition=2021", "--edition=2024"],
            Language::Java if setup.old_standards => &[JAVA_8, ""],
            _ => &[""],
        }
    };
    let is_cpp = || regex(r"#\s*include\s*<(?:\w+>|bits/)").is_match(&source.code().0);
    let languages = match source.language {
        Language::C if is_cpp() => vec![Language::Cpp],
        Language::C => vec![Language::C, Language::Cpp],
        language => vec![language],
    };
    let of_language = |language: Language| {
        let first = setup
            .standard
            .clone()
            .filter(|_| language == source.language && language.is_c_or_cpp());
        first
            .into_iter()
            .chain(standards(language).iter().map(|it| it.to_string()))
            .map(move |standard| Dialect { language, standard, headers: Vec::new() })
    };
    languages.into_iter().flat_map(of_language).collect()
}

/// The toolchain for one source, which is built in `folder`.
pub struct Toolchain<'a> {
    pub source: &'a Source,
    pub setup: &'a Setup,
    pub folder: &'a Path,
    pub interpreter: &'a Interpreter,
}

impl Toolchain<'_> {
    pub fn executable(&self) -> PathBuf {
        self.folder.join(executable_name())
    }

    /// For a script, this only checks the syntax. `flags` are for C and C++.
    pub fn build_command(&self, dialect: &Dialect, flags: &[&str]) -> Vec<OsString> {
        let Source { name, .. } = self.source;
        let output = ["-o", &executable_name()];
        let mut command = match dialect.language {
            Language::C | Language::Cpp => {
                [self.c_compiler(dialect), words(flags), words(&output)].concat()
            }
            Language::Rust => [words(&["rustc", &dialect.standard, "-O"]), words(&output)].concat(),
            Language::Java => words(&["javac", &dialect.standard, "-encoding", "UTF-8", "-d", "."]),
            Language::Python => {
                [vec![self.interpreter.path.clone()], words(&["-m", "py_compile"])].concat()
            }
            _ => vec![self.interpreter.path.clone(), "--check".into()],
        };
        if dialect.language != self.source.language {
            command.extend(words(&["-x", "c++"]));
        }
        // A class may have any name, also one that looks like an option.
        let folder = if name.starts_with(char::is_alphabetic) { "" } else { "./" };
        command.push(format!("{folder}{name}").into());
        command.extend((dialect.language == Language::C).then(|| "-lm".into()));
        command
    }

    fn c_compiler(&self, dialect: &Dialect) -> Vec<OsString> {
        let (variable, default) =
            if dialect.language == Language::C { ("CC", "gcc") } else { ("CXX", "g++") };
        let mut command = command_in(variable).unwrap_or(vec![default.into()]);
        if !command.iter().any(|word| word.as_encoded_bytes().starts_with(b"-std=")) {
            command.push(dialect.standard.clone().into());
        }
        command.extend(words(&["-O2", "-Wall"]));
        command.extend(self.setup.defines.iter().map(|name| format!("-D{name}").into()));
        command.extend(dialect.headers.iter().flat_map(|header| words(&["-include", header])));
        if regex(r#"#\s*include\s*""#).is_match(&self.source.text) {
            command.extend(["-iquote".into(), self.source.folder.clone().into()]);
        }
        command.extend(
            self.setup
                .include
                .iter()
                .flat_map(|it| ["-I".into(), std::path::absolute(it).unwrap_or_default().into()]),
        );
        command
    }

    pub fn run_command(&self) -> Vec<OsString> {
        match self.source.language {
            Language::Java => {
                let stack = self.setup.stack.unwrap_or(MOST_JAVA_STACK);
                let heap = self.setup.memory.unwrap_or(JAVA_HEAP);
                let mut command = words(JAVA);
                command.extend(words(&[
                    &format!("-Xss{}m", stack >> 20),
                    &format!("-Xmx{}m", heap >> 20),
                ]));
                command.extend(self.setup.defines.iter().map(|name| format!("-D{name}=1").into()));
                let class_path = std::env::join_paths([self.folder, Path::new(".")]);
                command.extend(words(&["-Duser.home=.", "-cp"]));
                command.push(class_path.unwrap_or(self.folder.into()));
                command.push(self.source.java_names().1.into());
                command
            }
            language if language.is_script() => {
                vec![self.interpreter.path.clone(), self.source.name.clone().into()]
            }
            _ => vec![self.executable().into()],
        }
    }
}

fn executable_name() -> String {
    format!("main{}", std::env::consts::EXE_SUFFIX)
}

/// A variable such as `CXX` holds a path, or else a command with its options.
fn command_in(variable: &str) -> Option<Vec<OsString>> {
    let value = std::env::var_os(variable)?;
    let split =
        value.to_str().filter(|text| !Path::new(text).is_file()).and_then(crate::shell::split);
    let mut command = split.unwrap_or(vec![value]);
    let program = command.first_mut()?;
    if Path::new(program).components().count() > 1 {
        *program = std::path::absolute(&*program).ok()?.into();
    }
    Some(command)
}

/// The interpreter itself, since a version manager's wrapper may take longer than the run.
#[derive(Clone, Default)]
pub struct Interpreter {
    path: OsString,
    /// Where Python has the user's own packages, which it would lose with a change of home folder.
    pub user_base: Option<String>,
}

impl Interpreter {
    /// A name that is there may still not run, like the Microsoft Store's stub for `python3`.
    pub fn find(language: Language, setup: &Setup, folder: &Path) -> Result<Interpreter, Stop> {
        let python = ["-c", "import site, sys; print(sys.executable); print(site.getuserbase())"];
        let (names, question): (&[&str], _) = match language {
            Language::Python if setup.pypy => (&["pypy3", "pypy"], python),
            Language::Python => (&["python3", "python", "py"], python),
            Language::JavaScript => (&["node", "nodejs"], ["-p", "process.execPath"]),
            _ => return Ok(Interpreter::default()),
        };
        for &name in names {
            match run(&[words(&[name]), words(&question)].concat(), folder) {
                Ok(finished) if finished.succeeded() => {
                    let answer = String::from_utf8_lossy(&finished.output);
                    let mut lines = answer.lines();
                    let path = lines.next().filter(|path| Path::new(path).is_file());
                    let user_base = lines.next().map(str::to_owned);
                    return Ok(Interpreter { path: path.unwrap_or(name).into(), user_base });
                }
                Err(Stop::Failed(why)) if why.starts_with("cannot run") => {}
                Err(stop) => return Err(stop),
                Ok(_) => {}
            }
        }
        let (title, names) = (language.title(), names.join("`, `"));
        Err(Stop::Failed(format!("cannot find {title}: none of `{names}` runs")))
    }
}

pub fn run(arguments: &[OsString], folder: &Path) -> Result<Finished, Stop> {
    let mut command = Command::new(&arguments[0]);
    set_environment(command.args(&arguments[1..]).current_dir(folder));
    // A compiler that is interrupted leaves its scratch files behind. On Windows the folder's full
    // path has the user's name in it, which MinGW may not be able to spell.
    let scratch = if cfg!(windows) { Path::new(".") } else { folder };
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch)));
    Run { command, input: "", folder, timeout: TIMEOUT, stack: None, memory: None }
        .finish(&|| false)
}

/// For building and running a source.
pub fn set_environment(command: &mut Command) {
    // Java names its class files in the locale's encoding, which may have no Hangul.
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
    command
        .env("PYTHONUTF8", "1")
        // PyPy's default follows the CPU's cache, and with it would its use of memory.
        .env("PYPY_GC_NURSERY", "8MB")
        .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
        .env("UBSAN_OPTIONS", "print_stacktrace=1");
}

/// Leaves out any that is empty.
fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().filter(|word| !word.is_empty()).map(OsString::from).collect()
}
