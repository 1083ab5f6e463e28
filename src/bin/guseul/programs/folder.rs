//! Which file is which part of a problem, in the layout of testcase-ac or of `oj`.

use crate::cases::Folders;
use crate::messages::message;
use crate::print::{shown, why};
use crate::runner::{Language, Setup};
use crate::stress::Limits;
use std::path::{Path, PathBuf};
use std::time::Duration;
use yaml_rust2::{Yaml, YamlLoader};

const METADATA: &str = "metadata.yaml";

#[derive(Default)]
pub struct Layout {
    pub name: String,
    pub reference: Option<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub fixed: Vec<FixedCase>,
    pub has_no_input: bool,
    /// Only for a folder in the layout of testcase-ac.
    metadata: Option<Yaml>,
    /// Whether it is one of Baekjoon's problems there, which give some languages more time and memory.
    has_allowances: bool,
}

pub struct FixedCase {
    pub path: PathBuf,
    pub is_program: bool,
    pub answer: Option<PathBuf>,
}

impl Layout {
    pub fn of_folder(folder: &Path) -> Result<Layout, String> {
        let unreadable = |path: &Path, why: &dyn ToString| {
            message!("problem-unreadable", file = shown(path), why = why.to_string()).to_string()
        };
        let entries = folder.read_dir().map_err(|error| unreadable(folder, &why(&error)))?;
        let files = entries.flatten().filter(|entry| entry.path().is_file());
        let mut names: Vec<String> =
            files.filter_map(|it| it.file_name().into_string().ok()).collect();
        names.sort();
        let existing = |name: String| names.contains(&name).then(|| folder.join(name));
        let sources = |role: &'static str| {
            let paths =
                names.iter().filter(move |it| it.starts_with(role)).map(|it| folder.join(it));
            paths.filter(|path| Language::of_source(path).is_some())
        };

        let mut folders = Folders::default();
        let stored = folders.inputs(folder).map_err(|error| unreadable(folder, &why(&error)))?;
        let case = |path: PathBuf| FixedCase {
            answer: folders.answers(&path).pop(),
            is_program: false,
            path,
        };
        let mut fixed: Vec<FixedCase> = stored.into_iter().map(case).collect();
        fixed.sort_by_cached_key(|case| case.path.metadata().map_or(0, |about| about.len()));
        fixed.extend(sources("singlegen").map(|path| FixedCase {
            answer: existing(format!("{}.out", path.file_name().unwrap_or_default().display())),
            is_program: true,
            path,
        }));

        let reference = sources("correct").next();
        let metadata = match existing(METADATA.to_owned()) {
            Some(path) => {
                let text =
                    super::clean(&std::fs::read(&path).map_err(|it| unreadable(&path, &why(&it)))?);
                let documents =
                    YamlLoader::load_from_str(&text).map_err(|it| unreadable(&path, &it))?;
                Some(documents.into_iter().next().unwrap_or(Yaml::Null))
            }
            None => reference.as_ref().map(|_| Yaml::Null),
        };
        for key in ["timeLimitMs", "memoryLimitMb"] {
            let value = metadata.as_ref().map_or(&Yaml::BadValue, |metadata| &metadata[key]);
            if !matches!(value, Yaml::BadValue | Yaml::Integer(1..=10_000_000)) {
                return Err(unreadable(
                    &folder.join(METADATA),
                    &message!("problem-bad-limit", key),
                ));
            }
        }
        let whole = folder.canonicalize().map_err(|error| unreadable(folder, &why(&error)))?;
        Ok(Layout {
            name: whole.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            reference,
            generators: sources("generator").collect(),
            validator: sources("validator.").next(),
            checker: sources("checker.").next(),
            fixed,
            has_no_input: metadata
                .as_ref()
                .is_some_and(|it| it["outputOnly"] == Yaml::Boolean(true)),
            has_allowances: whole.parent().is_some_and(|parent| parent.ends_with("boj")),
            metadata,
        })
    }

    /// A problem of no folder goes by its reference. Tomorrow's may have the same file name, so a hash
    /// of the text (FNV-1a, which no release may change) keeps their counterexamples apart.
    pub fn named_after(reference: &Path) -> Layout {
        let add = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let hash = std::fs::read(reference).unwrap_or_default().iter().fold(0x811c_9dc5, add);
        let name =
            format!("{}-{:04x}", reference.file_stem().unwrap_or_default().display(), hash >> 16);
        Layout { name, ..Layout::default() }
    }

    /// Fails if something is missing without which no output could be judged.
    pub fn check(&self) -> Result<(), String> {
        let lacks_answer = self.fixed.iter().find(|case| case.answer.is_none());
        let lack = match (&self.reference, lacks_answer) {
            _ if self.generators.is_empty() && self.fixed.is_empty() && !self.has_no_input => {
                message!("problem-no-inputs")
            }
            (None, _) if !self.generators.is_empty() || self.has_no_input => {
                message!("problem-no-reference")
            }
            (None, Some(case)) => message!("problem-no-answer-file", file = shown(&case.path)),
            _ if self.checker.is_none() && *self.about("isSpecialJudge") == Yaml::Boolean(true) => {
                message!("problem-no-checker")
            }
            _ => return Ok(()),
        };
        Err(lack.into())
    }

    pub fn has_programs(&self) -> bool {
        let parts = [&self.reference, &self.validator, &self.checker];
        parts.iter().any(|part| part.is_some()) || self.fixed.iter().any(|case| case.is_program)
    }

    fn about(&self, key: &str) -> &Yaml {
        self.metadata.as_ref().map_or(&Yaml::BadValue, |metadata| &metadata[key])
    }

    pub fn limits(&self, language: Language) -> Limits {
        // A factor and an addition for the milliseconds, and the same for the megabytes.
        let (time, memory) = match language {
            _ if self.metadata.is_some() && !self.has_allowances => ((1, 0), (1, 0)),
            Language::Python => ((3, 2_000), (2, 32)),
            Language::JavaScript => ((3, 2_000), (2, 0)),
            Language::Java | Language::Kotlin => ((2, 1_000), (2, 16)),
            Language::Go => ((1, 2_000), (1, 512)),
            Language::Rust => ((1, 0), (1, 16)),
            _ => ((1, 0), (1, 0)),
        };
        let limit = |key, usual, (factor, addition): (u64, u64)| {
            self.about(key).as_i64().map_or(usual, i64::unsigned_abs) * factor + addition
        };
        let memory = self.metadata.as_ref().map(|_| limit("memoryLimitMb", 256, memory) << 20);
        Limits {
            time: Duration::from_millis(limit("timeLimitMs", 2_000, time)),
            setup: Setup { memory, ..self.setup_of(Path::new("")) },
            judge: None,
        }
    }

    /// How a part is built. The metadata may name its language.
    pub(super) fn setup_of(&self, path: &Path) -> Setup {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let tag = self.about("codes")[&*name].as_str();
        let version =
            tag.and_then(|tag| tag.strip_prefix("cpp")).or(self.metadata.as_ref().map(|_| "23"));
        Setup {
            defines: &["ONLINE_JUDGE", "BOJ"],
            standard: version.map(|version| format!("-std=gnu++{version}")),
            pypy: tag == Some("pypy3"),
            ..Setup::default()
        }
    }
}
