//! The folder of counterexamples.

use crate::cases;
use crate::games::Search;
use crate::stress::{Origin, Sequence, Trial};
use crate::{files, print};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The saved cases of this game, smallest first. Those that are bad or illegal are passed over, with
/// a word.
pub fn load<P: Search>(
    sequence: &Sequence<P>,
    folder: &Path,
    other_games: &[&str],
) -> Vec<Trial<P::Input>> {
    let mut paths = cases::scan(folder, other_games).unwrap_or_default();
    paths.sort_by_cached_key(|path| {
        let size = fs::metadata(path).map_or(0, |metadata| metadata.len());
        (size, !path.to_string_lossy().contains("-small"))
    });
    let load = |path: PathBuf| {
        let Some(input) = files::read(&path, |reader| sequence.puzzle.read(reader)) else {
            print::warning(format!("skipped {}", files::name(&path)));
            return None;
        };
        if !sequence.is_legal(&input) {
            let reasons: Vec<String> = sequence
                .puzzle
                .breaches(&input, sequence.judge)
                .into_iter()
                .map(|breach| breach.message)
                .collect();
            print::note(format!("skipped {}: {}", files::name(&path), reasons.join("; ")));
            return None;
        }
        let has_blank_at_end =
            |bytes: Vec<u8>| bytes.windows(2).any(|pair| pair == b" \n" || pair == b" \r");
        let has_trailing_blanks =
            P::HAS_TRAILING_BLANKS && fs::read(&path).is_ok_and(has_blank_at_end);
        Some(Trial { input, has_trailing_blanks, origin: Origin::Saved(path) })
    };
    paths.into_iter().filter_map(load).collect()
}

/// Saves under `stem` or, if that is taken, under a numbered name; unless the folder has this very
/// case already. `None` means an error, which has been printed.
pub fn save<P: Search>(
    puzzle: P,
    folder: &Path,
    stem: &str,
    trial: &Trial<P::Input>,
) -> Option<PathBuf> {
    let (text, output) = (trial.text(), puzzle.output(&puzzle.answers(&trial.input)));
    let holds = |path: &Path, text: &str| {
        fs::metadata(path).is_ok_and(|metadata| metadata.len() == text.len() as u64)
            && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
    };
    let is_this_case = |path: &PathBuf| {
        let is_of_this_game =
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(puzzle.name()));
        is_of_this_game && holds(path, &text) && holds(&path.with_extension("out"), &output)
    };
    if let Some(path) = cases::scan(folder, &[]).unwrap_or_default().into_iter().find(is_this_case)
    {
        return Some(path);
    }
    let stems =
        [stem.to_owned()].into_iter().chain((2_u64..).map(|number| format!("{stem}-{number}")));
    let mut attempts = stems.map(|stem| cases::save(folder, &stem, &text, &output));
    let saved = attempts.find(|saved| {
        !saved.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists)
    })?;
    saved
        .inspect_err(|error| {
            print::error(format!("cannot save the input in {}: {error}", print::shown(folder)))
        })
        .ok()
}
