//! Serving a source's files, and what the user is told of them.

use super::super::process::{Finished, Stop};
use super::source::{regex, Spelled};
use super::trial::{Grade, Trial, Tried};
use super::{paths, Announce, Program, Source, Supplies, Toolchain};
use crate::cases::clipped;
use crate::messages::{message, Message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileUse {
    pub line: usize,
    pub name: String,
    pub writes: bool,
}

/// How each language and system says that a file or a module is missing, or may not be written.
const COMPLAINT: &str = concat!(
    r"(?i)permission ?(?:denied|error)|access ?(?:is )?denied|not permitted|EACCES|EPERM|액세스가 거부",
    r"|no ?such ?file|(?:file|module)NotFound|ENOENT|not ?a ?directory|cannot find (?:the|module)|찾을 수 없",
);

impl Program {
    /// Gives the program the files that `trial` shows it to need. If a path leads outside and it is not
    /// right, a copy with plain names may take its place.
    pub fn fitted(mut self, trial: Trial<'_>, announce: Announce<'_>) -> Result<Program, Stop> {
        let mut tried = trial.on(&self)?;
        let has_paths = self.source().is_some_and(|main| !paths::leading_outside(main).is_empty());
        if has_paths && tried.grade < Grade::Right {
            let plain =
                |it: &mut Toolchain| it.copy = it.copy.with_text(paths::made_plain(it.main()));
            match self.clone().rebuilt(plain, announce).and_then(|it| Ok((trial.on(&it)?, it))) {
                Ok(better) if better.0.grade > tried.grade => (tried, self) = better,
                Err(Stop::Interrupted) => return Err(Stop::Interrupted),
                _ => {}
            }
        }
        if let Some(obstacle) = self.obstacle(&tried).filter(|_| tried.grade == Grade::Unserved) {
            return Err(obstacle.into());
        }
        self.remind(&tried);
        Ok(Program { supplies: tried.supplies, ..self })
    }

    /// What a run that failed said last, if that was of a file.
    pub(super) fn complaint(&self, finished: &Finished) -> Option<String> {
        let crash = self.crash(finished).filter(|_| self.homes.is_some())?;
        let errors = crate::text::decoded(&finished.errors);
        let said = crash.message.or_else(|| Some(errors.trim_end().lines().last()?.to_owned()))?;
        regex(COMPLAINT).is_match(&said).then_some(said)
    }

    /// The error for such a run, which is no verdict on the algorithm.
    pub(super) fn stopped_by_a_file(&self, finished: &Finished) -> Option<Message> {
        let said = clipped(&self.complaint(finished)?, 300);
        Some(match self.crash(finished)?.line {
            Some(Spelled { file, line, .. }) => message!("files-stop-line", file, line, said),
            None => message!("files-stop", said),
        })
    }

    /// `None` if nothing shows that a file is to blame.
    fn obstacle(&self, tried: &Tried) -> Option<Message> {
        if let Some(stop) = self.stopped_by_a_file(&tried.finished) {
            return Some(stop);
        }
        // A path of the main file has been tried as a plain name, and that gave no output either.
        let (sources, Supplies { blanks, inputs, .. }) = (self.sources(), &tried.supplies);
        let suspects = sources.get(usize::from(tried.takes_input)..).unwrap_or_default();
        let is_name = |it: &Spelled| paths::has_extension(&it.text) && !it.text.contains(' ');
        let names = suspects.iter().flat_map(Source::strings).filter(is_name);
        let names = names.filter(|_| !tried.takes_input);
        let data = blanks.iter().chain(inputs).filter_map(|name| paths::naming(sources, name));
        let Spelled { file, line, text } =
            data.chain(paths::outside(suspects)).chain(names).next()?;
        let name = clipped(&text, 300);
        tried.finished.code().map(|_| message!("files-unserved", file, line, name))
    }

    /// Each line that must not be submitted.
    fn remind(&mut self, tried: &Tried) {
        let sources = self.toolchain.as_ref().map_or(&[][..], |toolchain| &toolchain.sources);
        // Such a program opens another file on the judge, which runs Linux.
        let asks_the_system = sources.iter().any(|source| source.text.contains("/dev/stdin"));
        let reads = tried.supplies.inputs.iter().map(|name| (name, false));
        for (name, writes) in reads.chain(tried.written.iter().map(|name| (name, true))) {
            let Some(Spelled { file, line, text }) = paths::naming(sources, name) else { continue };
            let name = if text.len() > name.len() { &text } else { name };
            self.files.push(FileUse { line, name: name.clone(), writes });
            self.warnings.extend(match clipped(name, 300) {
                name if writes => Some(message!("files-writes", file, line, name)),
                name => (!asks_the_system).then(|| message!("files-reads", file, line, name)),
            });
        }
        for Spelled { file, line, text } in paths::outside(sources) {
            let warning = message!("files-outside", file, line, path = clipped(&text, 300));
            self.warnings.extend(self.files.iter().all(|it| it.line != line).then_some(warning));
        }
    }
}

/// Where the system confines nothing, a source with a path that leads outside is not run.
pub fn check_unconfined(sources: &[Source]) -> Result<(), Message> {
    let Some(Spelled { file, line, text }) = paths::outside(sources).next() else { return Ok(()) };
    Err(message!("files-unconfined", file, line, path = clipped(&text, 300)))
}
