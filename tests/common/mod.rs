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
        .map(|bytes| T::arbitrary_take_rest(Unstructured::new(bytes)).unwrap())
        .collect()
}

/// One move, in which a run of half the board explodes. Beside it lie ever deeper cascades, each of which
/// ends on the gap that the others have left.
pub fn beside_a_wide_gap(size: usize, is_gap_inside: bool) -> guseul::marbles::Game {
    use guseul::marbles::{Direction, Move, Rules};
    let capacity = size * size - 1;
    let mut line = vec![3; capacity / 2];
    for depth in 1.. {
        let colours = [if depth % 2 == 1 { 2 } else { 3 }, 1].into_iter().cycle().take(depth + 1);
        let half: Vec<u8> = colours.flat_map(|colour| [colour; 2]).collect();
        if line.len() + 2 * half.len() + 6 > capacity {
            break;
        }
        line.extend(half.iter().chain(half.iter().rev()));
    }
    if !is_gap_inside {
        line.reverse();
    }
    let line = [&[1, 2, 1], &line[..], &[1, 2, 1]].concat();
    let moves = vec![Move { direction: Direction::Left, reach: 1 }];
    guseul::internal::marbles::Unrolled { rules: Rules::Marbles, size, line, moves }.into_game()
}
