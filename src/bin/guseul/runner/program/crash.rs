//! What a run that ended badly says of itself.

use super::super::process::{address_space, Ending, Finished, MOST_MEMORY};
use super::source::{regex, Source, Spelled};
use super::{Program, SMALL_STACK};
use crate::messages::{message, Message};
use crate::text::decoded;
use std::path::Path;
use std::process::ExitStatus;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The exit status, or how much memory it took.
    pub exit: Message,
    /// The exception, the panic, or the sanitizer's finding.
    pub message: Option<String>,
    /// The innermost of the user's own lines.
    pub line: Option<Spelled>,
    pub hint: Option<Message>,
}

/// Each pattern starts where a report does, and its groups are the message.
const FINDINGS: [&str; 3] = [
    r"^.*:\d+: runtime error: (.*)",
    r"^.*?\b((?:Assertion .*|assertion .* )failed(?:: .*[^.\n])?)",
    r"^(?:=+\n)?.*ERROR: AddressSanitizer: ([\w-]+)",
];
const PYTHON: &str = r"^Traceback \(most recent call last\):\n(?:[ \t].*\n)*(.+)";
const REPORTS: [&str; 8] = [
    PYTHON,
    // Java and Kotlin
    r#"^Exception in thread ".*?" (.+)"#,
    // Node
    r"^.+:\d+\n.*\n[ \t]*\^*\n+(.+)",
    // Rust
    r"^thread '.*' (?:\(\d+\) )?(?:panicked at .*\n(.+)|(has overflowed its stack))",
    // Go
    r"^(?:runtime: goroutine stack.*\n.*\n)?(?:panic|fatal error): (.+)",
    // C++ with libstdc++, and with libc++
    r"^terminate called after throwing an instance of '(.*)'(?:\n +what\(\): +(.*))?",
    r"^libc\+\+abi: terminating .*exception of type (.+)",
    // The C library
    r"^(\*\*\* .* detected \*\*\*|(?:free|malloc|munmap_chunk)\(\): .*|double free or .*)",
];
/// A file and a line, as Python writes them and as the others do.
const FRAME: &str = r#"File "(.+)", line (\d+)|((?:\b[A-Za-z]:)?[^\s(:]+\.\w+):(\d+)"#;

const OVERFLOW: &str = "SIGSEGV|SIGBUS|overflowed its stack|StackOverflowError";
const WINDOWS_STACK_OVERFLOW: u32 = 0xC000_00FD;
const WINDOWS_ACCESS_VIOLATION: u32 = 0xC000_0005;

struct Report<'a> {
    start: usize,
    message: String,
    /// The innermost comes first.
    frames: Vec<(&'a str, usize)>,
}

fn find_report<'a>(errors: &'a str, patterns: &[&str]) -> Option<Report<'a>> {
    patterns.iter().find_map(|&pattern| {
        let all: Vec<_> = regex(&format!("(?m){pattern}")).captures_iter(errors).collect();
        // Python tells a chain of exceptions from the first, and calls from the outermost.
        let found = if pattern == PYTHON { all.last()? } else { all.first()? };
        let parts: Vec<&str> = found.iter().skip(1).flatten().map(|it| it.as_str()).collect();
        let frame = |frame: regex_lite::Captures<'a>| {
            let (_, [file, number]) = frame.extract();
            Some((file, number.parse().ok()?))
        };
        let rest = &errors[found.get(0)?.start()..];
        let mut frames: Vec<_> = regex(FRAME).captures_iter(rest).filter_map(frame).collect();
        if pattern == PYTHON {
            frames.reverse();
        }
        Some(Report { start: all[0].get(0)?.start(), message: parts.join(": "), frames })
    })
}

/// JSON promises the standard library's words, such as `exit status: 1` and `signal: 11 (SIGSEGV)`.
fn exit_in_words(status: ExitStatus) -> Message {
    // Only that text has a signal's name, and Windows' own codes in hexadecimal.
    let text = status.to_string();
    let value = text.split_once(": ").map_or(&*text, |(_, value)| value);
    match status.code() {
        Some(_) if cfg!(windows) => message!("crash-exit-code", value),
        Some(_) => message!("crash-exit-status", value),
        None => message!("crash-signal", value),
    }
}

pub fn ulimit(bytes: u64) -> Message {
    message!("crash-ulimit", megabytes = bytes >> 20)
}

/// Why a program that was built with the sanitizers did not get as far as its `main`.
pub fn failure_to_start(finished: &Finished) -> Option<Message> {
    let errors = decoded(&finished.errors);
    if regex("ReserveShadowMemoryRange failed|Sanitizer failed to allocate").is_match(&errors) {
        return Some(message!("sanitizers-no-memory"));
    }
    let other = regex("(?:Shadow memory range|ASan runtime does not|error while loading shared).*");
    Some(message!("sanitizers-not-started", why = other.find(&errors)?.as_str()))
}

impl Program {
    /// `None` unless the run ended badly by itself, or ran out of memory.
    pub fn crash(&self, finished: &Finished) -> Option<Crash> {
        let status = match finished.ending {
            Ending::Exited(status) if !status.success() => status,
            Ending::OutOfMemory { peak, limit } => {
                let [peak, limit] = [peak.div_ceil(1 << 20), limit >> 20].map(|it| it.to_string());
                let exit = message!("crash-memory", peak, limit);
                return Some(Crash { exit, message: None, line: None, hint: None });
            }
            _ => return None,
        };
        let errors = decoded(&finished.errors);
        let report = self.report(&errors);
        let mut frames = report.iter().flat_map(|report| &report.frames);
        let line = frames.find_map(|&(file, number)| self.own_line(Path::new(file), number));
        let message = report.map(|report| report.message);
        let hint = self.hint(finished, status, message.as_deref().unwrap_or_default());
        Some(Crash { exit: exit_in_words(status), message, line, hint })
    }

    /// Standard error, without the report of a crash.
    pub fn own_prints(&self, finished: &Finished) -> String {
        let mut errors = decoded(&finished.errors);
        // An exception in a second thread leaves the exit status as it is.
        let start = self.report(&errors).map(|report| report.start);
        errors.truncate(start.unwrap_or(errors.len()));
        errors
    }

    fn report<'a>(&self, errors: &'a str) -> Option<Report<'a>> {
        let sanitizes = self.toolchain.as_ref().is_some_and(|it| it.sanitizes);
        let usual = if sanitizes { &[][..] } else { &REPORTS };
        find_report(errors, usual).or_else(|| find_report(errors, &FINDINGS))
    }

    fn own_line(&self, file: &Path, number: usize) -> Option<Spelled> {
        // Java names no folder. A blank in the temporary folder's path may have cut off its start.
        let is_ours = file.is_relative()
            || file.iter().any(|part| Some(part) == self.folder.path().file_name());
        let is_copy = |it: &Source| is_ours && file.file_name() == Path::new(&it.name).file_name();
        let source = self.sources().iter().find(|it| it.path == file || is_copy(it))?;
        let text = source.text.lines().nth(number.checked_sub(1)?)?.trim().to_owned();
        Some(Spelled { file: source.file(), line: number, text })
    }

    fn hint(&self, finished: &Finished, status: ExitStatus, said: &str) -> Option<Message> {
        if finished.peak_memory >= Some(MOST_MEMORY) {
            return Some(message!("crash-most-memory", gigabytes = MOST_MEMORY >> 30));
        }
        let code = status.code().unwrap_or(0) as u32;
        let is_held = self.language.is_native() || self.language.is_on_jvm();
        let may_be_the_stack =
            code == WINDOWS_STACK_OVERFLOW || regex(OVERFLOW).is_match(&format!("{status}{said}"));
        let stack = self.toolchain.as_ref().and_then(|it| it.setup.stack.filter(|_| !it.sanitizes));
        let stack = stack.filter(|&bytes| is_held && may_be_the_stack && bytes <= SMALL_STACK);
        let hints = [
            (code == WINDOWS_STACK_OVERFLOW).then(|| message!("crash-windows-stack")),
            (code == WINDOWS_ACCESS_VIOLATION).then(|| message!("crash-windows-access")),
            stack.map(|bytes| message!("crash-small-stack", megabytes = bytes >> 20)),
            address_space().map(ulimit),
        ];
        hints.into_iter().flatten().reduce(|one, other| message!("crash-two-hints", one, other))
    }
}

#[test]
#[cfg(unix)]
fn an_exit_has_the_standard_english_and_its_own_korean() {
    for (raw, korean) in [(3 << 8, "종료 코드 3"), (11, "시그널 11 (SIGSEGV)")] {
        let status: ExitStatus = std::os::unix::process::ExitStatusExt::from_raw(raw);
        assert_eq!(exit_in_words(status).english(), status.to_string());
        assert_eq!(exit_in_words(status).in_locale(crate::messages::Locale::Korean), korean);
    }
}

#[test]
fn the_reports_of_other_systems_are_read() {
    let table = [
            ("libc++abi: terminating due to uncaught exception of type std::out_of_range: vector", "std::out_of_range: vector", None),
            ("v1/vector:1436: assertion __n < size() failed: vector[] index out of bounds\n #5 0x1 in main main.cpp:7", "assertion __n < size() failed: vector[] index out of bounds", Some(("main.cpp", 7))),
            ("C:\\Temp\\guseul-a\\main.js:2\nf();\n^\n\nReferenceError: f is not defined", "ReferenceError: f is not defined", Some(("C:\\Temp\\guseul-a\\main.js", 2))),
        ];
    for (errors, message, frame) in table {
        let report = find_report(errors, &[&REPORTS[..], &FINDINGS].concat()).unwrap();
        assert_eq!((&*report.message, report.frames.first().copied()), (message, frame));
    }
}
