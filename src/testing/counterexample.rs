//! An input on which an engine is wrong.

use super::Disagreement;
use std::fmt::{self, Debug, Display};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// What fits a terminal, in rows and in columns.
const SCREEN: (usize, usize) = (40, 200);

/// An input with the reference's answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case<Input> {
    /// It prints in the judge's format.
    pub input: Input,
    /// What a judge expects for it.
    pub output: String,
}

/// An input on which an engine and the reference part.
///
/// `{}` prints where they part, and then the whole input in the judge's format. `{:?}`, which is what
/// `unwrap` shows, prints the same, but leaves out an input that would not fit a screen.
#[derive(Clone)]
#[non_exhaustive]
pub struct Counterexample<Input> {
    /// The failing input.
    pub case: Case<Input>,
    /// Where the two part on it.
    pub disagreement: Disagreement,
    /// If a new engine gets the case right: an input that leaves state behind, which makes it fail.
    pub earlier: Option<Case<Input>>,
    /// Whether shrinking got to the end, where no simpler input fails.
    pub is_minimal: bool,
    pub(crate) game: &'static str,
}

impl<Input: Display> Counterexample<Input> {
    /// Writes `GAME-fuzz-HASH.in` and `.out` into `folder`, and returns the path of each `.in`. An
    /// earlier input gets a pair too, whose name sorts first.
    ///
    /// # Errors
    ///
    /// If the folder cannot be made, or a file cannot be written. No half-written file is left.
    pub fn save(&self, folder: impl AsRef<Path>) -> io::Result<Vec<PathBuf>> {
        let folder = folder.as_ref();
        fs::create_dir_all(folder)?;
        // The name comes from the content, so a file that it replaces held the same.
        let mut hasher = DefaultHasher::new();
        self.to_string().hash(&mut hasher);
        let stem = format!("{}-fuzz-{:012x}", self.game, hasher.finish() >> 16);
        let earlier = self.earlier.iter().map(|case| (format!("{stem}-earlier"), case));
        let save = |(stem, case): (String, &Case<Input>)| {
            write_whole(&folder.join(format!("{stem}.out")), &case.output)?;
            let path = folder.join(format!("{stem}.in"));
            write_whole(&path, &case.input.to_string()).map(|()| path)
        };
        earlier.chain([(stem.clone(), &self.case)]).map(save).collect()
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, screen: (usize, usize)) -> fmt::Result {
        let write_input = |f: &mut fmt::Formatter<'_>, heading: &str, input: &Input| {
            let text = input.to_string();
            let rows = text.lines().count();
            if rows <= screen.0 && text.lines().all(|line| line.len() <= screen.1) {
                return write!(f, "{heading}:\n{text}");
            }
            let header: Vec<&str> =
                text.lines().take_while(|line| line.len() < 12).take(2).collect();
            writeln!(f, "{heading} has {rows} lines, and starts with `{}`.", header.join(" / "))
        };
        writeln!(f, "{}", self.disagreement)?;
        if let Some(earlier) = &self.earlier {
            writeln!(
                f,
                "A new engine gets it right, so state is left over from an earlier input."
            )?;
            write_input(f, "The earlier input", &earlier.input)?;
        }
        let state = if self.is_minimal { "shrunk" } else { "not shrunk to the end" };
        write_input(f, &format!("The input ({}, {state})", self.game), &self.case.input)
    }
}

fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let part = path.with_extension(format!("{}.part", std::process::id()));
    let written = fs::write(&part, text).and_then(|()| fs::rename(&part, path));
    written.inspect_err(|_| _ = fs::remove_file(&part))
}

impl<Input: Display> Display for Counterexample<Input> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, (usize::MAX, usize::MAX))
    }
}

impl<Input: Display> Debug for Counterexample<Input> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, SCREEN)
    }
}

impl<Input: Display> std::error::Error for Counterexample<Input> {}
