//! Which files are inputs, and which answer files go with each, by the names that people give them.

use itertools::Itertools;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

const INPUT_WORDS: &str = "input inputs in 입력";
const ANSWER_WORDS: &str =
    "out output outputs ans answer answers expected expected_output 출력 정답 답";
/// Extensions that say nothing of a file's part. `input.py` is no input.
const NEUTRAL_EXTENSIONS: &str = "txt csv tsv dat";

/// Lists each folder once, and finds names in it whatever their case.
#[derive(Default)]
pub struct Folders(HashMap<PathBuf, HashMap<String, Vec<OsString>>>);

impl Folders {
    /// The inputs of `folder`, in order.
    pub fn inputs(&mut self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<io::Result<Vec<PathBuf>>>()?;
        paths.retain(|path| self.is_input(path) && may_be_read(path));
        paths.sort();
        Ok(paths)
    }

    fn is_input(&mut self, path: &Path) -> bool {
        let name = lower_case_name(path);
        let (stem, extension) = split(&name);
        let is_data = is_among(extension, NEUTRAL_EXTENSIONS)
            || extension.bytes().all(|it| it.is_ascii_digit());
        let may_be_input = is_data && last_word(stem, ANSWER_WORDS).is_none();
        let says_so = last_word(stem, "input 입력").is_some()
            || stem.starts_with("testcase")
            || name.contains(".in.");
        // A word as common as `in`, or none at all, makes an input only if it has an answer that
        // does not belong to a NAME.in.
        let mut has_answer =
            || !path.with_extension("in").exists() && !self.answers(path).is_empty();
        is_among(extension, INPUT_WORDS) || may_be_input && (says_so || has_answer())
    }

    /// Every answer file of `input`: beside it, or in `output/` if it is in `input/`.
    pub fn answers(&mut self, input: &Path) -> Vec<PathBuf> {
        let (name, folder) = (lower_case_name(input), input.parent().unwrap_or(input));
        let mut names = answer_names(&name);
        let mut found = self.find(folder, &names, input);
        if found.is_empty() && is_among(&lower_case_name(folder), INPUT_WORDS) {
            names.push(name);
            let others = ANSWER_WORDS.split(' ').map_into().collect_vec();
            for other in self.find(folder.parent().unwrap_or(folder), &others, folder) {
                found.extend(self.find(&other, &names, input));
            }
        }
        found.retain(|path| path != input && may_be_read(path));
        found.into_iter().sorted().dedup().collect()
    }

    /// Where names differ only in case, the one that is spelled most like `like` is taken.
    fn find(&mut self, folder: &Path, names: &[String], like: &Path) -> Vec<PathBuf> {
        let listing = self.0.entry(folder.to_owned()).or_insert_with(|| list(folder));
        let like = like.file_name().unwrap_or_default().as_encoded_bytes();
        let likeness = |name: &&OsString| {
            let same = name.as_encoded_bytes().iter().zip(like).filter(|(one, other)| one == other);
            same.count()
        };
        let spelled = |name| listing.get(name)?.iter().max_by_key(likeness);
        names.iter().filter_map(spelled).map(|name| folder.join(name)).collect()
    }
}

/// Opening a named pipe would block. A broken link stays, to be reported.
fn may_be_read(path: &Path) -> bool {
    path.metadata().map_or(true, |about| about.is_file())
}

fn list(folder: &Path) -> HashMap<String, Vec<OsString>> {
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    entries.map(|entry| (lower_case_name(&entry.path()), entry.file_name())).into_group_map()
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').contains(&word)
}

pub fn lower_case_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn split(name: &str) -> (&str, &str) {
    name.rsplit_once('.').unwrap_or((name, ""))
}

/// The text before and after the last of `words` in `stem`. A short word must stand alone, since
/// `main` is no `in`; a long one may be part of `sampleInput`.
fn last_word<'a>(stem: &'a str, words: &str) -> Option<(&'a str, &'a str)> {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    words.split(' ').find_map(|word| {
        let mut places =
            stem.rmatch_indices(word).map(|(at, _)| (&stem[..at], &stem[at + word.len()..]));
        places.find(|(before, after)| {
            !after.starts_with(is_letter) && (word.len() > 3 || !before.ends_with(is_letter))
        })
    })
}

/// In lower case, as `name` is.
fn answer_names(name: &str) -> Vec<String> {
    let (stem, extension) = split(name);
    let mut names = Vec::new();
    for word in ANSWER_WORDS.split(' ') {
        names.extend([format!("{stem}.{word}"), format!("{stem}.{word}.txt")]);
        if let Some((before, after)) = last_word(stem, INPUT_WORDS) {
            let other = format!("{before}{word}{after}");
            let kept = Some(extension).filter(|extension| !is_among(extension, INPUT_WORDS));
            let extensions = ["txt", "out", "ans"].into_iter().chain(kept);
            names.extend(extensions.map(|extension| format!("{other}.{extension}")));
            names.push(other);
        }
    }
    names
}
