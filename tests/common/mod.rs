//! The stored inputs that several suites use.

use arbitrary::{Arbitrary, Unstructured};
use std::fs;
use std::path::{Path, PathBuf};

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn listing(folder: &str) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub struct Case {
    pub name: String,
    pub input: String,
    pub output: String,
}

/// The samples and the regression cases of one game.
pub fn cases(game: &str) -> Vec<Case> {
    let paths = [listing("samples"), listing("tests/cases")].concat();
    let case = |path: &PathBuf| {
        let name =
            path.file_name()?.to_str()?.strip_suffix(".in")?.strip_prefix(game)?[1..].to_owned();
        let read = |extension| fs::read_to_string(path.with_extension(extension)).unwrap();
        Some(Case { name, input: read("in"), output: read("out") })
    };
    let cases: Vec<Case> = paths.iter().filter_map(case).collect();
    assert!(cases.len() >= 3, "the cases of {game} are missing");
    cases
}

/// The minimised corpus of one fuzz target.
pub fn corpus_bytes(target: &str) -> Vec<Vec<u8>> {
    let corpus: Vec<Vec<u8>> = listing(&format!("tests/corpus/{target}"))
        .iter()
        .map(|path| fs::read(path).unwrap())
        .collect();
    assert!(!corpus.is_empty(), "the corpus of {target} is missing");
    corpus
}

pub fn corpus<T: for<'a> Arbitrary<'a>>(target: &str) -> Vec<T> {
    corpus_bytes(target)
        .iter()
        .map(|bytes| T::arbitrary(&mut Unstructured::new(bytes)).unwrap())
        .collect()
}
