//! One program of a problem: building it, running it, and saying that it is at fault.

use super::Layout;
use crate::cases::{clipped, normalise};
use crate::messages::{message, Message};
use crate::print::{seconds, shown};
use crate::runner::{Ending, Finished, Language, Program, Request, Role, Stop, Trial};
use crate::stress::Origin;
use crate::threads;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

/// A friend's reference may be a plain search, so a part gets this long, or five times the problem's limit.
const LEAST_TIMEOUT: Duration = Duration::from_secs(10);
const TESTLIB: &str = "testlib.h";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Duty {
    Reference,
    Generator,
    Validator,
    Checker,
}

impl Duty {
    fn with(self, path: &Path) -> Message {
        let file = shown(path);
        match self {
            Duty::Reference => message!("part-reference", file),
            Duty::Generator => message!("part-generator", file),
            Duty::Validator => message!("part-validator", file),
            Duty::Checker => message!("part-checker", file),
        }
    }
}

pub struct Part {
    pub duty: Duty,
    pub path: PathBuf,
    pub program: Program,
    timeout: Duration,
}

/// No build starts once one has failed.
pub fn build_all(layout: &Layout, announce: &(dyn Fn(&str) + Sync)) -> Result<Vec<Part>, Stop> {
    let printers = layout.fixed.iter().filter(|case| case.is_program).map(|case| &case.path);
    let sources = (layout.reference.iter().map(|path| (Duty::Reference, path)))
        .chain(layout.validator.iter().map(|path| (Duty::Validator, path)))
        .chain(layout.checker.iter().map(|path| (Duty::Checker, path)))
        .chain(layout.generators.iter().chain(printers).map(|path| (Duty::Generator, path)));
    let failure = OnceLock::new();
    let build = |(duty, path): (Duty, &PathBuf)| match failure.get() {
        Some(stop) => Err(Stop::clone(stop)),
        None => {
            Part::build(duty, path, layout, announce).inspect_err(|it| _ = failure.set(it.clone()))
        }
    };
    let parts = threads::side_by_side(threads::cores(), sources.collect(), build);
    let (mut fitted, mut input) = (Vec::new(), None);
    // The generators come first, since the others need an input to be tried on.
    for part in parts.into_iter().collect::<Result<Vec<Part>, Stop>>()?.into_iter().rev() {
        let stored = || super::read(&layout.fixed.iter().find(|case| !case.is_program)?.path).ok();
        fitted.push(match part.duty {
            Duty::Generator => {
                let part = part.fitted("", &["1".into()], announce)?;
                input = input.or_else(|| part.output("", &["1".into()], &Origin::Generated).ok());
                part
            }
            Duty::Checker => part,
            _ => part.fitted(&stored().or(input.clone()).unwrap_or_default(), &[], announce)?,
        });
    }
    Ok(fitted)
}

impl Part {
    fn build(
        duty: Duty,
        path: &Path,
        layout: &Layout,
        announce: &(dyn Fn(&str) + Sync),
    ) -> Result<Part, Stop> {
        let mut setup = layout.setup_of(path);
        let testlib = find_testlib(path);
        setup.include.extend(testlib.clone());
        // `bench` races the reference, so that is built as the user's programs are.
        setup.whole_program = duty != Duty::Reference;
        let announce = &|_: &str| announce(&shown(path));
        let program =
            Program::of_source(path, &setup, Role::Part, announce).map_err(|stop| match stop {
                Stop::Failed(why) if testlib.is_none() && why.contains(TESTLIB) => {
                    message!("part-needs-testlib", part = duty.with(path)).into()
                }
                Stop::Failed(why) => message!("part-not-built", part = duty.with(path), why).into(),
                stop => stop,
            })?;
        let timeout = LEAST_TIMEOUT.max(layout.limits(Language::Unknown).time * 5);
        Ok(Part { duty, path: path.to_owned(), program, timeout })
    }

    fn fitted(
        self,
        input: &str,
        arguments: &[OsString],
        announce: &dyn Fn(&str),
    ) -> Result<Part, Stop> {
        let request = &Request { input, arguments, timeout: self.timeout };
        let trial = Trial { request, expected: None, needs_output: self.duty != Duty::Validator };
        Ok(Part { program: self.program.fitted(trial, &|_| announce(&shown(&self.path)))?, ..self })
    }

    pub fn run(&self, input: &str, arguments: &[OsString]) -> Result<Finished, Stop> {
        self.program.run(&Request { input, arguments, timeout: self.timeout }, &|| false)
    }

    /// What it prints, if it ends well.
    pub fn output(
        &self,
        input: &str,
        arguments: &[OsString],
        origin: &Origin,
    ) -> Result<String, Stop> {
        let finished = self.run(input, arguments)?;
        match finished.succeeded() {
            true => Ok(crate::text::decoded(&finished.output)),
            false => Err(self.fault(&finished, origin)),
        }
    }

    pub fn fault(&self, finished: &Finished, origin: &Origin) -> Stop {
        let (part, input) = (self.duty.with(&self.path), described(origin));
        let what = match (finished.ending, self.program.crash(finished)) {
            (Ending::Exited(status), _)
                if self.duty == Duty::Validator && status.code().is_some() =>
            {
                message!("part-refuses", part, input)
            }
            (_, Some(crash)) => {
                message!("part-crashes", part, input, exit = crash.exit)
            }
            (Ending::Flooded, _) => message!("part-floods", part, input),
            _ => message!("part-hangs", part, input, time = seconds(self.timeout)),
        };
        let errors = normalise(&finished.errors);
        let last_lines = errors.lines().skip(errors.lines().count().saturating_sub(4));
        let said: String = last_lines.map(|line| format!("\n  {}", clipped(line, 200))).collect();
        Stop::Failed(format!("{what}{said}\n{}", message!("part-not-your-fault")))
    }
}

pub fn described(origin: &Origin) -> Message {
    match origin {
        Origin::Generator { program, seed } => {
            message!("part-input-generated", file = shown(program), seed = seed.to_string())
        }
        Origin::Fixed(path) | Origin::Saved(path) => {
            message!("part-input-fixed", file = shown(path))
        }
        _ => message!("part-input-other"),
    }
}

/// The folder that has it: that of the source, or the one in which testcase-ac's repository keeps it.
fn find_testlib(source: &Path) -> Option<PathBuf> {
    let source = source.canonicalize().ok()?;
    let shared = source.ancestors().map(|folder| folder.join("third_party/testlib"));
    source
        .parent()
        .map(Path::to_owned)
        .into_iter()
        .chain(shared)
        .find(|it| it.join(TESTLIB).is_file())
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
