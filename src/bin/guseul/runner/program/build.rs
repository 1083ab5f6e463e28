//! Building a copy of a source, as a judge would.

use super::super::process::{Finished, Run, Stop};
use super::source::Source;
use super::Language;
use crate::shell::shell_words;
use guseul::internal::input::printable;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(120);
const ERROR_LINES: usize = 40;

/// Builds in `folder`, and returns the command that runs the result.
pub fn build(
    source: &mut Source,
    folder: &Path,
    flags: &[&str],
    announce: &dyn Fn(&str),
) -> Result<Vec<OsString>, Stop> {
    let mut class = String::new();
    if source.language == Language::Java {
        (source.name, class) = source.java_names();
    }
    std::fs::write(folder.join(&source.name), &source.text)?;
    let python =
        if source.language == Language::Python { find_python(folder)? } else { OsString::new() };
    let executable = format!("main{}", std::env::consts::EXE_SUFFIX);

    // Old code may clash with names of newer standards, and new code may need them.
    let standards: &[&str] = match source.language {
        Language::C => &["-std=gnu11", "-std=gnu2x"],
        Language::Cpp => &["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"],
        Language::Rust => &["--edition=2021", "--edition=2024"],
        _ => &[""],
    };
    let mut first_errors = None;
    for &standard in
        standards.iter().filter(|&&standard| source.standard.is_none_or(|known| known == standard))
    {
        let mut arguments = match source.language {
            Language::C | Language::Cpp => {
                let (variable, default) =
                    if source.language == Language::C { ("CC", "gcc") } else { ("CXX", "g++") };
                let compiler = std::env::var_os(variable)
                    .filter(|name| !name.is_empty())
                    .unwrap_or(default.into());
                let mut arguments =
                    [vec![compiler], words(&[standard, "-O2", "-DONLINE_JUDGE"]), words(flags)]
                        .concat();
                if super::source::regex(r#"#\s*include\s*""#).is_match(&source.text) {
                    arguments.extend(["-iquote".into(), source.folder.clone().into()]);
                }
                [arguments, words(&["-o", &executable])].concat()
            }
            Language::Rust => words(&["rustc", standard, "-O", "-o", &executable]),
            Language::Java => words(&["javac", "-encoding", "UTF-8", "-d", "."]),
            _ => [vec![python.clone()], words(&["-m", "py_compile"])].concat(),
        };
        // A class may have any name, also one that looks like an option.
        arguments.push(
            if source.name.starts_with(char::is_alphabetic) {
                source.name.clone()
            } else {
                format!("./{}", source.name)
            }
            .into(),
        );
        arguments.extend((source.language == Language::C).then(|| "-lm".into()));
        announce(&shell_words(&arguments));
        let finished = run(&arguments, folder)?;
        if finished.succeeded() {
            source.standard = Some(standard);
            return Ok(match source.language {
                Language::Java => {
                    let class_path =
                        std::env::join_paths([folder, Path::new(".")]).unwrap_or(folder.into());
                    [
                        words(&["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp"]),
                        vec![class_path, class.into()],
                    ]
                    .concat()
                }
                Language::Python => vec![python, source.name.clone().into()],
                _ => vec![folder.join(executable).into()],
            });
        }
        first_errors.get_or_insert([finished.output, finished.errors].concat());
    }
    let errors = first_errors.unwrap_or_default();
    let lines = errors.trim_ascii_end().split(|&byte| byte == b'\n').take(ERROR_LINES);
    Err(Stop::Failed(lines.fold("the build failed".to_owned(), |text, line| {
        text + "\n" + &printable(line.trim_ascii_end())
    })))
}

/// The interpreter itself, since a version manager's wrapper may take longer than the run.
fn find_python(folder: &Path) -> Result<OsString, Stop> {
    for name in ["python3", "python", "py"] {
        match run(&words(&[name, "-c", "import sys; print(sys.executable or '')"]), folder) {
            Ok(finished) if finished.succeeded() => {
                let path = String::from_utf8(finished.output).unwrap_or_default();
                return Ok(if path.trim().is_empty() { name } else { path.trim() }.into());
            }
            Err(Stop::Interrupted) => return Err(Stop::Interrupted),
            _ => {}
        }
    }
    Err(Stop::Failed("cannot find Python: none of `python3`, `python` and `py` runs".to_owned()))
}

fn run(arguments: &[OsString], folder: &Path) -> Result<Finished, Stop> {
    let mut command = Command::new(&arguments[0]);
    // A compiler that is interrupted leaves its scratch files behind.
    set_environment(command.args(&arguments[1..]).current_dir(folder).env("TMPDIR", folder));
    Run { command, input: "", streams: folder, other_outputs: &[], timeout: TIMEOUT, stack: None }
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
        .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
        .env("UBSAN_OPTIONS", "print_stacktrace=1");
}

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}
