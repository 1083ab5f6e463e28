//! One program of a problem: building it, running it, and saying that it is at fault.

use super::Layout;
use crate::cases::{self, clipped, normalise};
use crate::messages::{message, Message};
use crate::print::shown;
use crate::runner::{Announce, Ending, Finished, Language, Program, Request, Spelled, Stop, Trial};
use crate::stress::Origin;
use crate::threads;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

/// A friend's reference may be a plain search, so a part gets this long, or five times the limit.
const LEAST_TIMEOUT: Duration = Duration::from_secs(10);
const TESTLIB: &str = "testlib.h";
const SEED: &str = "{seed}";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Duty {
    Generator,
    /// It prints one fixed case.
    Printer,
    Reference,
    Validator,
    Checker,
}

pub struct Part {
    pub duty: Duty,
    /// As it was given.
    pub path: PathBuf,
    pub program: Program,
    arguments: Vec<OsString>,
    timeout: Duration,
}

/// A part is a file, or else a command line. It runs in another folder, so each file that it names gets its whole path.
pub fn words(part: &Path) -> Vec<OsString> {
    let command = part.to_str().filter(|_| !part.is_file()).and_then(crate::shell::split);
    let words = command.filter(|words| !words.is_empty()).unwrap_or(vec![part.into()]);
    let whole = |word: &OsString| std::path::absolute(word).ok().filter(|path| path.is_file());
    words.into_iter().map(|word| whole(&word).map_or(word, Into::into)).collect()
}

/// No build starts once one has failed.
pub fn build_all(layout: &Layout, announce: Announce<'_>) -> Result<Vec<Part>, Stop> {
    let failure = OnceLock::new();
    let build = |(duty, path): (Duty, &PathBuf)| {
        failure.get().cloned().map_or(Ok(()), Err)?;
        Part::build(duty, path, layout, announce).inspect_err(|it| _ = failure.set(it.clone()))
    };
    let parts = threads::map(threads::cores(), layout.parts().collect(), build);

    // The generators come first, since the others need an input to be tried on.
    let stored =
        layout.fixed.iter().find(|case| !case.is_program).map(|case| cases::read(&case.path));
    let (mut input, mut fitted) = (stored.transpose()?, Vec::new());
    for part in parts.into_iter().collect::<Result<Vec<Part>, Stop>>()? {
        let origin = Origin::Generator { file: part.path.clone(), seed: 1 };
        let prints_inputs = matches!(part.duty, Duty::Generator | Duty::Printer);
        let given = input.as_deref().filter(|_| !prints_inputs).unwrap_or_default();
        let part = part.fitted(given, &origin, announce)?;
        input = input.or_else(|| prints_inputs.then(|| part.output("", &origin).ok())?);
        fitted.push(part);
    }
    Ok(fitted)
}

impl Part {
    fn build(duty: Duty, path: &Path, layout: &Layout, say: Announce<'_>) -> Result<Part, Stop> {
        let mut arguments = words(path);
        let file = PathBuf::from(&arguments[0]);
        let (mut setup, testlib) = (layout.metadata.setup_of(&file), find_testlib(&file));
        setup.include.extend(testlib.clone());
        // `bench` races the reference, so that is built as the user's programs are.
        setup.whole_program = duty != Duty::Reference;
        let program = match file.extension().and_then(|it| it.to_str()) {
            Some("sh") => Program::of_part("bash".into()),
            // Some folders have only C#, and the error for that says how to give it.
            Some(ending) if ending == "cs" || Language::of_source(&file).is_some() => {
                Program::of_source(arguments.remove(0).as_ref(), &setup, &|_| say(&shown(path)))
            }
            _ => Program::of_part(arguments.remove(0)),
        };
        let program = program.map_err(|stop| match stop {
            Stop::Failed(why) if testlib.is_none() && why.contains(TESTLIB) => {
                message!("part-needs-testlib", part = title(duty, path)).into()
            }
            Stop::Failed(why) => message!("part-not-built", part = title(duty, path), why).into(),
            stop => stop,
        })?;
        let limit = layout.metadata.limits(program.language).time;
        let timeout = LEAST_TIMEOUT.max(5 * limit.max(layout.limit.unwrap_or_default()));
        Ok(Part { duty, path: path.to_owned(), program, arguments, timeout })
    }

    fn fitted(self, input: &str, origin: &Origin, announce: Announce<'_>) -> Result<Part, Stop> {
        if self.duty == Duty::Checker {
            return Ok(self);
        }
        let request =
            &Request { input, arguments: &self.arguments_for(origin), timeout: self.timeout };
        let trial = Trial { request, expected: None, needs_output: self.duty != Duty::Validator };
        Ok(Part { program: self.program.fitted(trial, &|_| announce(&shown(&self.path)))?, ..self })
    }

    /// A generator's seed takes the place of each `{seed}`, or else comes last.
    fn arguments_for(&self, origin: &Origin) -> Vec<OsString> {
        let (Duty::Generator, Origin::Generator { seed, .. }) = (self.duty, origin) else {
            return self.arguments.clone();
        };
        let has_seed = |word: &OsString| word.to_string_lossy().contains(SEED);
        let last = (!self.arguments.iter().any(has_seed)).then(|| SEED.into());
        let filled = |word: OsString| {
            word.to_str().map(|it| it.replace(SEED, &seed.to_string())).map_or(word, Into::into)
        };
        self.arguments.iter().cloned().chain(last).map(filled).collect()
    }

    pub fn title(&self) -> Message {
        title(self.duty, &self.path)
    }

    pub fn run(&self, input: &str, more: &[OsString]) -> Result<Finished, Stop> {
        let arguments = &[&self.arguments, more].concat();
        self.program.run(&Request { input, arguments, timeout: self.timeout }, &|| false)
    }

    /// What it prints, if it ends well.
    pub fn output(&self, input: &str, origin: &Origin) -> Result<String, Stop> {
        let request =
            Request { input, arguments: &self.arguments_for(origin), timeout: self.timeout };
        let finished = self.program.run(&request, &|| false)?;
        // A validator of the ICPC format accepts with 42.
        let accepts = finished.code() == Some(42) && self.duty == Duty::Validator;
        let is_empty = self.duty == Duty::Generator && finished.output.trim_ascii().is_empty();
        match (finished.succeeded() || accepts) && !is_empty {
            true => Ok(crate::text::decoded(&finished.output)),
            false => Err(self.fault(&finished, origin)),
        }
    }

    pub fn fault(&self, finished: &Finished, origin: &Origin) -> Stop {
        let (part, crash) = (self.title(), self.program.crash(finished));
        let input = match (self.duty, origin) {
            (Duty::Generator, &Origin::Generator { seed, .. }) => message!("part-input-seed", seed),
            _ => described(origin),
        };
        let said = match crash.clone().and_then(|crash| crash.line.zip(crash.message)) {
            Some((Spelled { file, line, text }, said)) => {
                let place = message!("stress-at-line", said = clipped(&said, 200), file, line);
                format!("\n  {place}\n  {}", clipped(&text, 200))
            }
            None if finished.errors.is_empty() => String::new(),
            None => format!("\n  {}", last_words(finished)),
        };
        let refuses = self.duty == Duty::Validator && finished.code().is_some();
        let what = match (finished.ending, crash) {
            _ if refuses => message!("part-refuses", part, input),
            (_, Some(crash)) => message!("part-crashes", part, input, exit = crash.exit),
            (Ending::Exited(_), None) => message!("part-silent", part, input),
            (Ending::Flooded, _) => message!("part-floods", part, input),
            _ => message!("part-hangs", part, input, time = self.timeout),
        };
        not_your_fault(format!("{what}{said}"))
    }
}

fn title(duty: Duty, file: &Path) -> Message {
    match duty {
        Duty::Reference => message!("part-reference", file),
        Duty::Generator | Duty::Printer => message!("part-generator", file),
        Duty::Validator => message!("part-validator", file),
        Duty::Checker => message!("part-checker", file),
    }
}

pub fn not_your_fault(why: impl std::fmt::Display) -> Stop {
    Stop::Failed(format!("{why}\n{}", message!("part-not-your-fault")))
}

/// The last line of standard error or, without any, of the output.
pub fn last_words(finished: &Finished) -> String {
    let said =
        normalise(if finished.errors.is_empty() { &finished.output } else { &finished.errors });
    clipped(said.lines().next_back().unwrap_or_default(), 200)
}

pub fn described(origin: &Origin) -> Message {
    match origin {
        &Origin::Generator { ref file, seed } => message!("part-input-generated", file, seed),
        Origin::Fixed(file) | Origin::Saved(file) => message!("part-input-fixed", file),
        _ => message!("part-input-other"),
    }
}

/// The folder that has it: that of the source, or the one in which testcase-ac's repository keeps it. The path is
/// whole already, and MinGW cannot use a canonical one.
fn find_testlib(source: &Path) -> Option<PathBuf> {
    let shared = source.ancestors().map(|folder| folder.join("third_party/testlib"));
    let mut folders = source.parent().map(Path::to_owned).into_iter().chain(shared);
    folders.find(|folder| folder.join(TESTLIB).is_file())
}

#[test]
fn no_part_is_built_after_one_has_failed() {
    let (folder, mut layout) = (tempfile::tempdir().unwrap(), Layout::default());
    layout.generators = vec![folder.path().join("missing.rs"); threads::cores()];
    layout.generators.push(folder.path().join("last.rs"));
    std::fs::write(folder.path().join("last.rs"), "no Rust").unwrap();
    let built = build_all(&layout, &|name| panic!("{name} was built"));
    assert!(matches!(built, Err(Stop::Failed(why)) if why.contains("missing.rs")));
}
