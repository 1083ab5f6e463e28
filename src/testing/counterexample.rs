//! An input on which an engine is wrong.

use super::{Disagreement, Symptom};
use std::fmt::{self, Debug, Display};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// An input with the reference's answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case<Input> {
    /// In our games, it prints in the judge's format.
    pub input: Input,
    /// What a judge expects for it. It is empty if the reference panics.
    pub output: String,
}

/// An input on which an engine and the reference differ.
///
/// `{}` prints where they differ, and then the whole input. `{:?}`, which is what `unwrap` shows,
/// prints the same, but leaves out an input that would not fit a screen.
#[derive(Clone)]
#[non_exhaustive]
pub struct Counterexample<Input> {
    /// The failing input.
    pub case: Case<Input>,
    /// Where the two differ on it.
    pub disagreement: Disagreement,
    /// If a new engine gets the case right: an input that leaves state behind, which makes it fail.
    pub earlier: Option<Case<Input>>,
    /// Whether shrinking got to the end, where no simpler input fails.
    pub is_minimal: bool,
    /// False if a new engine gets the case right, also after any one of the 64 inputs before it.
    pub is_repeatable: bool,
    pub(super) name: &'static str,
    pub(super) print: fn(&Input) -> String,
    /// Where the tester saved it, or why it could not.
    pub(super) saved: Result<Vec<PathBuf>, String>,
}

impl<Input> Counterexample<Input> {
    /// Writes `GAME-fuzz-HASH.in` and `.out` into `folder`, and returns the path of each `.in`. An
    /// earlier input gets a pair too, whose name sorts first.
    ///
    /// # Errors
    ///
    /// If the folder cannot be made, or a file cannot be written. No half-written file is left.
    pub fn save(&self, folder: impl AsRef<Path>) -> io::Result<Vec<PathBuf>> {
        let folder = folder.as_ref();
        let mut hasher = DefaultHasher::new();
        for case in self.earlier.iter().chain([&self.case]) {
            ((self.print)(&case.input), &case.output).hash(&mut hasher);
        }
        let stem = format!("{}-fuzz-{:012x}", self.name, hasher.finish() >> 16);
        let earlier = self.earlier.iter().map(|case| (format!("{stem}-earlier"), case));
        let save = |(stem, case): (String, &Case<Input>)| {
            match save_pair(folder, &stem, &(self.print)(&case.input), &case.output) {
                // The name comes from the content, so that pair holds the same.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    Ok(folder.join(format!("{stem}.in")))
                }
                saved => saved,
            }
        };
        earlier.chain([(stem.clone(), &self.case)]).map(save).collect()
    }

    /// The name of its game.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Saves it if there is a folder, and notes the outcome for the report.
    pub(super) fn kept_in(mut self, folder: Option<&Path>) -> Self {
        if let Some(folder) = folder {
            self.saved = self.save(folder).map_err(|why| format!("{}: {why}", folder.display()));
        }
        self
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, is_brief: bool) -> fmt::Result {
        let input = |case: &Case<Input>| {
            let text = (self.print)(&case.input);
            let text = if is_brief && self.saved.is_ok() { abridged(text) } else { text };
            text.trim_end_matches('\n').to_owned()
        };
        writeln!(f, "{}", self.disagreement)?;
        if let Some(earlier) = &self.earlier {
            write!(f, "A new engine gets it right, ")?;
            writeln!(f, "so state is left over from an earlier input.")?;
            writeln!(f, "The earlier input:\n{}", input(earlier))?;
        }
        if !self.is_repeatable {
            writeln!(f, "A new engine gets it right, also after any one of the last inputs.")?;
        }
        let state = if self.is_minimal {
            "shrunk"
        } else if self.is_repeatable && *self.disagreement.symptom() != Symptom::Hangs {
            "shrunk until the time ran out"
        } else {
            "not shrunk"
        };
        writeln!(f, "The input ({}, {state}):\n{}", self.name, input(&self.case))?;
        match &self.saved {
            Ok(paths) => paths.iter().try_for_each(|it| writeln!(f, "Saved as {}", it.display())),
            Err(why) => writeln!(f, "It cannot be saved in {why}"),
        }
    }
}

/// `text`, or only its start if it does not fit a screen.
pub(super) fn abridged(text: String) -> String {
    if text.lines().map(|line| 1 + line.len() / 200).sum::<usize>() <= 40 {
        return text;
    }
    let start: String = text.chars().take(24).collect();
    format!("{} ... ({} bytes in all)", start.replace('\n', " / "), text.len())
}

/// Writes `stem.in` and `stem.out` in `folder`, both or neither, and returns the first. If either exists, it
/// fails with [`io::ErrorKind::AlreadyExists`] and leaves both as they were.
pub fn save_pair(folder: &Path, stem: &str, input: &str, output: &str) -> io::Result<PathBuf> {
    let write = |path: &Path, text: &str| {
        let mut file = fs::File::create_new(path)?;
        file.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(path))
    };
    fs::create_dir_all(folder).map_err(io::Error::other)?;
    let [input_path, output_path] = ["in", "out"].map(|it| folder.join(format!("{stem}.{it}")));
    // The input comes last: it is what makes a case, so no case is ever seen without its answer.
    write(&output_path, output)?;
    write(&input_path, input).inspect_err(|_| _ = fs::remove_file(&output_path))?;
    Ok(input_path)
}

impl<Input> Display for Counterexample<Input> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, false)
    }
}

impl<Input> Debug for Counterexample<Input> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, true)
    }
}

impl<Input> std::error::Error for Counterexample<Input> {}
