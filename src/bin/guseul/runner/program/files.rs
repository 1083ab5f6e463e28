//! Serving a source's files, and what the user is told of them.

use super::super::process::{Ending, Finished, Stop};
use super::source::regex;
use super::trial::{Grade, Trial, Tried};
use super::{paths, Program, Source};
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
    pub fn fitted(mut self, trial: Trial<'_>, announce: &dyn Fn(&str)) -> Result<Program, Stop> {
        let mut tried = trial.on(&self)?;
        let has_paths = self.source().is_some_and(|main| !paths::leading_outside(main).is_empty());
        if let Some(plain) =
            (has_paths && tried.grade < Grade::Right).then(|| self.with_plain_paths(announce))
        {
            match plain.and_then(|plain| Ok((trial.on(&plain)?, plain))) {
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
        let crash = self.crash(finished).filter(|_| self.home_is_its_own)?;
        let errors = crate::text::decoded(&finished.errors);
        let said = crash.message.or_else(|| Some(errors.trim_end().lines().last()?.to_owned()))?;
        regex(COMPLAINT).is_match(&said).then_some(said)
    }

    /// The error for such a run, which is no verdict on the algorithm.
    pub(super) fn stopped_by_a_file(&self, finished: &Finished) -> Option<Message> {
        let said = clipped(&self.complaint(finished)?, 300);
        Some(match self.crash(finished)?.line {
            Some(line) => {
                message!("files-stop-line", file = line.file, line = line.number.to_string(), said)
            }
            None => message!("files-stop", said),
        })
    }

    /// `None` if nothing shows that a file is to blame.
    fn obstacle(&self, tried: &Tried) -> Option<Message> {
        if let Some(stop) = self.stopped_by_a_file(&tried.finished) {
            return Some(stop);
        }
        let sources = self.sources();
        let named = |source: &Source| {
            let files = source
                .strings()
                .into_iter()
                .filter(|(_, it)| paths::has_extension(it) && !it.contains(' '));
            let mut all =
                paths::outside(source).into_iter().chain(files.filter(|_| !tried.takes_input));
            all.next().map(|(line, name)| (source.file(), line, name))
        };
        // A path of the main file has been tried as a plain name, and that gave no output either.
        let suspects = &sources[usize::from(tried.takes_input).min(sources.len())..];
        let data = tried
            .supplies
            .blanks
            .iter()
            .chain(&tried.supplies.inputs)
            .find_map(|it| paths::naming(sources, it));
        let (file, line, name) = data
            .map(|(it, line, name)| (it.file(), line, name))
            .or_else(|| suspects.iter().find_map(named))?;
        let has_ended =
            matches!(tried.finished.ending, Ending::Exited(status) if status.code().is_some());
        has_ended.then(|| {
            message!("files-unserved", file, line = line.to_string(), name = clipped(&name, 300))
        })
    }

    /// Each line that must not be submitted.
    fn remind(&mut self, tried: &Tried) {
        let (mut files, mut reminders, sources) =
            (Vec::<FileUse>::new(), Vec::new(), self.sources());
        let reads = tried.supplies.inputs.iter().map(|name| (name, false));
        for (name, writes) in reads.chain(tried.written.iter().map(|name| (name, true))) {
            let Some((source, line, string)) = paths::naming(sources, name) else { continue };
            let name = if string.len() > name.len() { string } else { name.clone() };
            let (file, number, shown) = (source.file(), line.to_string(), clipped(&name, 300));
            if writes {
                reminders.push(message!("files-writes", file, line = number, name = shown));
            // Such a program opens another file on the judge, which runs Linux.
            } else if !source.text.contains("/dev/stdin") {
                reminders.push(message!("files-reads", file, line = number, name = shown));
            }
            files.push(FileUse { line, name, writes });
        }
        for (source, (line, path)) in
            sources.iter().flat_map(|it| paths::outside(it).into_iter().map(move |path| (it, path)))
        {
            if files.iter().all(|used| used.line != line) {
                let (file, line) = (source.file(), line.to_string());
                reminders.push(message!("files-outside", file, line, path = clipped(&path, 300)));
            }
        }
        self.files = files;
        self.warnings.extend(reminders);
    }
}

/// Where the system confines nothing, a source with a path that leads outside is not run.
pub fn check_unconfined(sources: &[Source]) -> Result<(), Message> {
    let first = sources
        .iter()
        .find_map(|source| Some((source.file(), paths::outside(source).into_iter().next()?)));
    first.map_or(Ok(()), |(file, (line, path))| {
        Err(message!("files-unconfined", file, line = line.to_string(), path = clipped(&path, 300)))
    })
}
