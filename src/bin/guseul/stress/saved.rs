//! The folder of counterexamples.

use super::{Event, Session};
use crate::problem::{Case, Origin};
use crate::runner::{regex, Stop};
use crate::{cases, files, print};
use guseul::internal::input::MAX_BYTES;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

impl Session<'_> {
    /// The saved cases of this problem, smallest first. A game also takes files that people have put there.
    pub fn load_saved(&self) -> Result<Vec<Case>, Stop> {
        let mut paths = cases::scan(self.settings.folder, self.settings.others).unwrap_or_default();
        paths.retain(|path| self.problem.extras().is_some() || self.is_ours(path));
        paths.sort_by_cached_key(|path| {
            let size = fs::metadata(path).map_or(0, |metadata| metadata.len());
            (size, !path.to_string_lossy().contains("-small"))
        });
        let mut saved = Vec::new();
        for file in paths {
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

    fn is_ours(&self, path: &Path) -> bool {
        is_saved_for(&self.problem.name(), &path.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// Saves under the usual name or, if that is taken, under a numbered one; unless the folder has this
    /// very case already. `None` means an error, which has been reported.
    pub fn save(&self, suffix: &str, case: &Case) -> Result<Option<PathBuf>, Stop> {
        // Nobody is told that they are wrong on the word of the fast engine alone.
        self.problem.extras().map_or(Ok(()), |extras| extras.confirm(case))?;
        let holds = |path: &Path, text: &str| {
            fs::metadata(path).is_ok_and(|metadata| metadata.len() == text.len() as u64)
                && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        let is_this_case = |path: &PathBuf| {
            self.is_ours(path)
                && holds(path, &case.input)
                && holds(&path.with_extension("out"), &case.expected)
        };
        let folder = self.settings.folder;
        if let Some(path) =
            cases::scan(folder, &[]).unwrap_or_default().into_iter().find(is_this_case)
        {
            return Ok(Some(path));
        }
        let stem = format!("{}-{}{suffix}", self.problem.name(), self.settings.seed);
        for number in 1_u64.. {
            let stem = if number == 1 { stem.clone() } else { format!("{stem}-{number}") };
            match cases::save(folder, &stem, &case.input, &case.expected) {
                Ok(path) => return Ok(Some(path)),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => {
                    (self.hear)(Event::Lost(error));
                    break;
                }
            }
        }
        Ok(None)
    }
}

/// The whole stem counts, since one problem's name may be the start of another's.
fn is_saved_for(problem: &str, stem: &str) -> bool {
    let ending = regex(r"^-\d+(?:-[a-z]+)?(?:-\d+)?$");
    stem.strip_prefix(problem).is_some_and(|rest| ending.is_match(rest))
}

#[test]
fn a_problem_does_not_take_the_cases_of_one_with_a_longer_name() {
    let is_ours = |ending| is_saved_for("problem-sum", &format!("problem-sum{ending}"));
    assert_eq!(["-7", "-7-2", "-7-small", "-7-sanitizer-2"].map(is_ours), [true; 4]);
    assert_eq!(["s-7", "-two-7", "-2-7-small"].map(is_ours), [false; 3]);
}
