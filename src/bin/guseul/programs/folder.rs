//! Which file is which part of a problem, in the layout of testcase-ac or of `oj`.

use super::metadata::Metadata;
use super::part::Duty;
use crate::cases::{lower_case_name, Folders};
use crate::files::start_of;
use crate::messages::{message, Message};
use crate::runner::Language;
use itertools::Itertools;
use std::ffi::OsString;
use std::io;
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
            |error: io::Error| message!("problem-unreadable", file = folder, why = error);
        let entries = folder.read_dir().map_err(unreadable)?.flatten().map(|entry| entry.path());
        let files: Vec<PathBuf> = entries.filter(|path| path.is_file()).sorted().collect();
        let named = |start| files.iter().filter(move |it| lower_case_name(it).starts_with(start));
        let is_source = |it: &&PathBuf| {
            Language::of_source(it).is_some() || lower_case_name(it).ends_with(".sh")
        };
        let sources = |start: &'static str| named(start).filter(is_source).cloned();

        let (mut folders, mut fixed) = (Folders::default(), Vec::new());
        for path in folders.inputs(folder).map_err(unreadable)? {
            fixed.push(FixedCase { answer: folders.answers(&path).pop(), is_program: false, path });
        }
        fixed.sort_by_cached_key(|case| case.path.metadata().map_or(0, |about| about.len()));
        for path in sources("singlegen") {
            let name = lower_case_name(&path) + ".out";
            let answer = files.iter().find(|it| lower_case_name(it) == name).cloned();
            fixed.push(FixedCase { answer, is_program: true, path });
        }
        let read = |file: &PathBuf| {
            Metadata::read(file).map_err(|why| message!("problem-unreadable", file, why))
        };
        let whole = folder.canonicalize().map_err(unreadable)?;
        Ok(Layout {
            name: whole.file_name().map(|name| name.to_string_lossy().into_owned()),
            // One in a language that we cannot build gets an error of its own.
            reference: sources("correct").next().or(named("correct").next().cloned()),
            generators: sources("generator").collect(),
            validator: sources("validator.").next(),
            checker: sources("checker.").next(),
            fixed,
            metadata: named("metadata.y").next().map(read).transpose()?.unwrap_or_default(),
            ..Layout::default()
        })
    }

    /// Another problem may have the same names, so a hash of what makes and answers the inputs keeps their
    /// counterexamples apart.
    pub fn unique_name(&self) -> String {
        let parts = self.reference.iter().chain(&self.generators);
        let mut words: Vec<_> = parts.flat_map(|part| super::part::words(part)).collect();
        let fixed = self.fixed.iter().filter(|_| self.reference.is_none());
        words.extend(fixed.map(|case| case.path.clone().into()));
        let stem = words.first().and_then(|word| Path::new(word).file_stem());
        let name = self.name.clone().or(stem.map(|stem| stem.to_string_lossy().into()));
        let text = |it: OsString| start_of(it.as_ref(), 1 << 20).unwrap_or(it.into_encoded_bytes());
        format!("{}-{:06x}", name.unwrap_or_default(), hash(words.into_iter().map(text)))
    }

    /// Fails if something is missing without which nothing could be tested.
    pub fn check(&self) -> Result<(), Message> {
        let lacks_answer = self.fixed.iter().find(|case| case.answer.is_none());
        let has_judge = self.reference.is_some() || self.checker.is_some();
        let has_inputs = !self.generators.is_empty() || !self.fixed.is_empty();
        let compares_plainly = self.checker.is_none() && self.tolerance.is_none();
        Err(match lacks_answer {
            _ if self.metadata.has_no_input && !has_judge => message!("problem-no-reference"),
            _ if !has_inputs && !self.metadata.has_no_input => message!("problem-no-inputs"),
            Some(case) if !has_judge => message!("problem-no-answer-file", file = &case.path),
            _ if self.metadata.needs_checker && compares_plainly => message!("problem-no-checker"),
            _ => return Ok(()),
        })
    }

    /// Every program, the generators first.
    pub fn parts(&self) -> impl Iterator<Item = (Duty, &PathBuf)> {
        let printers = self.fixed.iter().filter(|case| case.is_program);
        itertools::chain!(
            self.generators.iter().map(|path| (Duty::Generator, path)),
            printers.map(|case| (Duty::Printer, &case.path)),
            self.reference.iter().map(|path| (Duty::Reference, path)),
            self.validator.iter().map(|path| (Duty::Validator, path)),
            self.checker.iter().map(|path| (Duty::Checker, path)),
        )
    }
}
