//! The folder that a source runs in: what is put there, and what the run leaves.

use super::super::super::process::{files_under, read_output, Finished};
use super::super::Request;
use super::flat;
use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Beside the folder, the helpers list the paths that were opened, and the user's Python modules.
const OPENED: &str = "opened";
const IMPORTED: &str = "imported";

/// What earlier runs have shown a program to need.
#[derive(Clone, Default, PartialEq)]
pub struct Supplies {
    /// The names under which it looks for its input.
    inputs: BTreeSet<String>,
    /// Those that it writes, but only if they exist, as `fstream` does.
    blanks: BTreeSet<String>,
    /// The file that had the right answers.
    answers: Option<String>,
}

pub struct Home<'a> {
    folder: PathBuf,
    input: &'a str,
    pub supplies: Supplies,
    /// The copies of the files that its arguments name.
    arguments: Vec<String>,
}

impl<'a> Home<'a> {
    /// Nothing that an earlier run left in `top` stays.
    pub fn furnish(top: &Path, request: &Request<'a>, supplies: Supplies) -> io::Result<Home<'a>> {
        let input = request.input;
        let mut home = Home { folder: top.join("home"), input, supplies, arguments: Vec::new() };
        for entry in fs::read_dir(&home.folder).into_iter().flatten().flatten() {
            _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
        _ = fs::remove_file(top.join(OPENED));
        fs::create_dir_all(&home.folder)?;
        let inputs = home.supplies.inputs.iter().map(|name| (name, input));
        for (name, text) in inputs.chain(home.supplies.blanks.iter().map(|name| (name, ""))) {
            match fs::write(home.path(name), text) {
                Err(error)
                    if [ErrorKind::StorageFull, ErrorKind::QuotaExceeded]
                        .contains(&error.kind()) =>
                {
                    return Err(error)
                }
                // A name that cannot be a file fails in the program too, which tells the user more.
                _ => {}
            }
        }
        // A checker opens the files that its arguments name.
        for path in request.arguments.iter().map(Path::new).filter(|path| path.is_file()) {
            let name = flat(&path.to_string_lossy());
            fs::copy(path, home.path(&name))?;
            home.arguments.push(name);
        }
        Ok(home)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn was_supplied(&self, name: &str) -> bool {
        self.supplies.inputs.contains(name)
    }

    fn listed(&self, list: &str) -> Vec<String> {
        let bytes = fs::read(self.folder.with_file_name(list)).unwrap_or_default();
        let (text, mut seen) = (String::from_utf8_lossy(&bytes), BTreeSet::new());
        text.lines().filter(|path| seen.insert(flat(path))).map(str::to_owned).collect()
    }

    /// The paths as the program gave them, apart from devices.
    pub fn opened(&self) -> Vec<String> {
        let is_device =
            |path: &String| cfg!(unix) && ["/dev/", "/proc/"].iter().any(|it| path.starts_with(it));
        self.listed(OPENED).into_iter().filter(|path| !is_device(path)).collect()
    }

    pub fn imported(&self) -> Vec<String> {
        self.listed(IMPORTED)
    }

    /// The files that the run created or changed.
    pub fn written(&self) -> Vec<String> {
        let is_input = |name: &String| {
            self.was_supplied(name)
                && fs::read(self.path(name)).is_ok_and(|it| it == self.input.as_bytes())
        };
        let name =
            |path: &PathBuf| Some(path.strip_prefix(&self.folder).ok()?.to_str()?.to_owned());
        let mut names: Vec<String> = files_under(&self.folder).iter().filter_map(name).collect();
        names.retain(|name| !is_input(name) && !self.arguments.contains(name));
        names.sort();
        names
    }

    /// What the run needed. A file that it could do without stays missing, as it is on the judge.
    pub fn needs(&self, finished: &Finished) -> Supplies {
        let mut needs = self.supplies.clone();
        let is_silent = finished.succeeded() && finished.output.is_empty();
        if self.input.is_empty() || finished.has_read_input && !is_silent {
            return needs;
        }
        let written = self.written();
        let missing =
            self.opened().into_iter().map(|it| flat(&it)).filter(|it| !self.path(it).exists());
        let has_read_device = self.listed(OPENED).iter().any(|it| cfg!(unix) && it == "/dev/stdin");
        if !finished.has_read_input && !has_read_device {
            needs.inputs.extend(missing.filter(|name| !self.supplies.blanks.contains(name)));
        } else if is_silent && written.is_empty() {
            needs.blanks.extend(missing);
        }
        // Of several that were missing, one that it then changed is not the input.
        for name in written {
            if needs.inputs.len() > 1 && needs.inputs.remove(&name) {
                needs.blanks.insert(name);
            }
        }
        needs
    }

    /// Notes the shortest file that ends with the `expected` output.
    pub fn find_answers(&mut self, expected: &str, most_output: u64) {
        let expected: Vec<&str> = expected.split_whitespace().collect();
        let length_if_right = |name: String| {
            let text = String::from_utf8(read_output(&self.path(&name), most_output).ok()?).ok()?;
            let words: Vec<&str> = text.split_whitespace().collect();
            (!expected.is_empty() && words.ends_with(&expected)).then_some((text.len(), name))
        };
        self.supplies.answers =
            self.written().into_iter().filter_map(length_if_right).min().map(|it| it.1);
    }

    /// For a run that printed nothing: what it wrote to the file that most likely has its answers.
    pub fn output(&self, most_output: u64) -> Vec<u8> {
        let rank = |name: &String| {
            let has =
                |words: [&str; 3]| words.iter().any(|word| name.to_lowercase().contains(word));
            (!has(["debug", "log", "err"]), has(["out", "ans", "res"]))
        };
        let name =
            self.supplies.answers.clone().or_else(|| self.written().into_iter().max_by_key(rank));
        name.and_then(|name| read_output(&self.path(&name), most_output).ok()).unwrap_or_default()
    }
}
