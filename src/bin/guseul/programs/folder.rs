//! Which file is which part of a problem, in the layout of testcase-ac or of `oj`.

use super::metadata::Metadata;
use crate::cases::Folders;
use crate::messages::{message, Message};
use crate::print::{shown, why};
use crate::runner::Language;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A part is a file, or a command with its arguments.
#[derive(Default)]
pub struct Layout {
    name: Option<String>,
    pub reference: Option<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub fixed: Vec<FixedCase>,
    pub metadata: Metadata,
    pub tolerance: Option<f64>,
    /// The user's `--limit`, and where an input is saved that stops a part.
    pub limit: Option<Duration>,
    pub out: PathBuf,
}

pub struct FixedCase {
    pub path: PathBuf,
    pub is_program: bool,
    pub answer: Option<PathBuf>,
}

/// FNV-1a, cut to 24 bits. It is part of the names of saved files, so no release may change it.
pub fn hash(texts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> u32 {
    let add = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    texts.into_iter().fold(0x811c_9dc5, |hash, text| text.as_ref().iter().fold(hash, add)) >> 8
}

impl Layout {
    pub fn of_folder(folder: &Path) -> Result<Layout, Message> {
        let unreadable =
            |path: &Path, why: Message| message!("problem-unreadable", file = shown(path), why);
        let entries = folder.read_dir().map_err(|error| unreadable(folder, why(&error)))?;
        let mut files: Vec<PathBuf> =
            entries.flatten().map(|entry| entry.path()).filter(|it| it.is_file()).collect();
        files.sort();
        let named = |start: &'static str| {
            let name =
                |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            files.iter().filter(move |path| name(path).starts_with(start)).cloned()
        };
        let sources = |start| {
            named(start).filter(|it| {
                Language::of_source(it).is_some() || it.extension() == Some("sh".as_ref())
            })
        };

        let mut folders = Folders::default();
        let stored = folders.inputs(folder).map_err(|error| unreadable(folder, why(&error)))?;
        let case = |path: PathBuf| FixedCase {
            answer: folders.answers(&path).pop(),
            is_program: false,
            path,
        };
        let mut fixed: Vec<FixedCase> = stored.into_iter().map(case).collect();
        fixed.sort_by_cached_key(|case| case.path.metadata().map_or(0, |about| about.len()));
        fixed.extend(sources("singlegen").map(|path| {
            let mut answer = path.clone().into_os_string();
            answer.push(".out");
            FixedCase {
                answer: Some(answer.into()).filter(|it: &PathBuf| it.is_file()),
                is_program: true,
                path,
            }
        }));

        let metadata = match named("metadata.y").next() {
            Some(path) => Metadata::read(&path).map_err(|why| unreadable(&path, why))?,
            None => Metadata::default(),
        };
        let whole = folder.canonicalize().map_err(|error| unreadable(folder, why(&error)))?;
        Ok(Layout {
            name: whole.file_name().map(|name| name.to_string_lossy().into_owned()),
            // One in a language that we cannot build gets an error of its own.
            reference: sources("correct").next().or(named("correct").next()),
            generators: sources("generator").collect(),
            validator: sources("validator.").next(),
            checker: sources("checker.").next(),
            fixed,
            metadata,
            ..Layout::default()
        })
    }

    /// Another problem may have the same names, so a hash of what makes and answers the inputs keeps their
    /// counterexamples apart.
    pub fn unique_name(&self) -> String {
        let parts = self.reference.iter().chain(&self.generators);
        let mut words: Vec<_> = parts.flat_map(|part| super::part::words(part)).collect();
        words.extend(
            self.fixed
                .iter()
                .filter(|_| self.reference.is_none())
                .map(|case| case.path.clone().into()),
        );
        let name = self.name.clone().or(words
            .first()
            .map(|it| Path::new(it).file_stem().unwrap_or_default().to_string_lossy().into()));
        let text = |word: std::ffi::OsString| {
            crate::files::start_of(word.as_ref(), 1 << 20).unwrap_or(word.into_encoded_bytes())
        };
        format!("{}-{:06x}", name.unwrap_or_default(), hash(words.into_iter().map(text)))
    }

    /// Fails if something is missing without which nothing could be tested.
    pub fn check(&self) -> Result<(), Message> {
        let lacks_answer = self.fixed.iter().find(|case| case.answer.is_none());
        let has_judge = self.reference.is_some() || self.checker.is_some();
        Err(match lacks_answer {
            _ if self.metadata.has_no_input && !has_judge => message!("problem-no-reference"),
            _ if self.generators.is_empty()
                && self.fixed.is_empty()
                && !self.metadata.has_no_input =>
            {
                message!("problem-no-inputs")
            }
            Some(case) if !has_judge => {
                message!("problem-no-answer-file", file = shown(&case.path))
            }
            _ if self.metadata.needs_checker
                && self.checker.is_none()
                && self.tolerance.is_none() =>
            {
                message!("problem-no-checker")
            }
            _ => return Ok(()),
        })
    }

    pub fn has_programs(&self) -> bool {
        let parts = [&self.reference, &self.validator, &self.checker];
        parts.iter().any(|part| part.is_some())
            || !self.generators.is_empty()
            || self.fixed.iter().any(|case| case.is_program)
    }
}
