//! The folder of counterexamples.

use super::{Attempt, Case, Event, Origin, Session, Verdict};
use crate::cases::Folders;
use crate::runner::{regex, Stop};
use crate::{files, print};
use guseul::internal::{input::MAX_BYTES, save_pair};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

impl Session<'_> {
    /// Smallest first.
    fn saved_files(&self) -> Vec<PathBuf> {
        let mut paths = Folders::default().inputs(self.settings.folder).unwrap_or_default();
        paths.retain(|path| self.problem.is_own(path));
        paths.sort_by_cached_key(|path| path.metadata().map_or(0, |metadata| metadata.len()));
        paths
    }

    pub fn load_saved(&self) -> Result<Vec<Case>, Stop> {
        let mut saved = Vec::new();
        for file in self.saved_files() {
            let case = match files::start_of(&file, MAX_BYTES as u64 + 1) {
                Ok(bytes) => self.problem.case(&bytes)?,
                Err(error) => Err(print::why(&error)),
            };
            match case {
                Ok(case) => saved.push(Case { origin: Origin::Saved(file), ..case }),
                Err(why) => (self.hear)(Event::Skipped { file, why }),
            }
        }
        Ok(saved)
    }

    /// Saves under the usual name or, if that is taken, under a numbered one; unless the folder has this
    /// very case already. `None` means an error, which has been reported.
    pub fn save(&self, suffix: &str, attempt: &Attempt) -> Result<Option<PathBuf>, Stop> {
        let (Attempt { case, verdict, .. }, folder) = (attempt, self.settings.folder);
        if matches!(verdict, Verdict::WrongAnswer(_)) && !crate::runner::is_interrupted() {
            self.problem.confirm(case)?;
        }
        let holds = |path: &Path, text: &str| {
            files::start_of(path, text.len() as u64 + 1).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        let is_it = |path: &PathBuf| {
            holds(path, &case.input) && holds(&path.with_extension("out"), &case.expected)
        };
        if let Some(path) = self.saved_files().into_iter().find(is_it) {
            return Ok(Some(path));
        }
        let stem = format!("{}-{}{suffix}", self.problem.name(), self.settings.seed);
        for stem in [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")))
        {
            match save_pair(folder, &stem, &case.input, &case.expected) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                saved => return Ok(saved.map_err(|error| (self.hear)(Event::Lost(error))).ok()),
            }
        }
        Ok(None)
    }
}

/// The whole stem counts, since one problem's name may be the start of another's.
pub fn is_named_for(problem: &str, saved: &Path) -> bool {
    let (stem, ending) =
        (saved.file_stem().unwrap_or_default(), regex(r"^-\d+(?:-[a-z]+)?(?:-\d+)?$"));
    stem.to_string_lossy().strip_prefix(problem).is_some_and(|rest| ending.is_match(rest))
}

#[test]
fn a_problem_does_not_take_the_cases_of_one_with_a_longer_name() {
    let is_ours = |ending| is_named_for("problem-sum", format!("problem-sum{ending}.in").as_ref());
    assert_eq!(["-7", "-7-2", "-7-small", "-7-sanitizer-2"].map(is_ours), [true; 4]);
    assert_eq!(["s-7", "-two-7", "-2-7-small"].map(is_ours), [false; 3]);
}
