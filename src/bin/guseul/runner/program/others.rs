//! The other files that a program is made of, as its compiler or its language finds them.

use super::super::process::{files_under, Stop};
use super::source::{regex, Source};
use super::toolchain::{Toolchain, FILES_READ};
use super::Language;
use crate::files::are_one;
use std::fs;
use std::path::{Path, PathBuf};

impl Toolchain {
    /// Those that the build took, or that a script will load.
    pub fn others(&self) -> Result<Vec<Source>, Stop> {
        let (main, folder) = (self.main(), &self.folder);
        let names: Vec<PathBuf> = match main.language {
            Language::C | Language::Cpp | Language::Rust => files_read(folder),
            Language::Java if self.takes_others => {
                let source =
                    |it: PathBuf| Some(it.strip_prefix(folder).ok()?.with_extension("java"));
                let others =
                    files_under(folder).filter_map(source).filter(|it| !it.ends_with(&main.name));
                others.map(|it| java_root(main).join(it)).collect()
            }
            Language::Python => {
                self.ask(include_str!("support/modules.py"))?.lines().map(PathBuf::from).collect()
            }
            Language::JavaScript => return Ok(required_by(main)),
            _ => Vec::new(),
        };
        Ok(names.iter().filter_map(|name| beside(main, name)).collect())
    }
}

/// The compiler lists them as a rule for `make`.
fn files_read(folder: &Path) -> Vec<PathBuf> {
    let rules = crate::text::decoded(&fs::read(folder.join(FILES_READ)).unwrap_or_default());
    let (rules, word) = (rules.replace("\\\n", " "), regex(r"(?:\\ |\S)+"));
    let words = word.find_iter(rules.lines().next().unwrap_or_default());
    let paths = words.map(|word| PathBuf::from(word.as_str().replace("\\ ", " ")));
    paths.filter(|path| path.is_absolute() && !path.ends_with("testlib.h")).collect()
}

/// Its copy has the same way from the main file as it has.
fn beside(main: &Source, name: &Path) -> Option<Source> {
    let mut other = Source::read(&main.folder().join(name), main.language).ok()?;
    if name.is_relative() {
        other.name = name.to_str()?.to_owned();
    }
    (other.path != main.path).then_some(other)
}

/// The folder in which the folders of its package start.
pub fn java_root(main: &Source) -> &Path {
    let package =
        main.java_names().1.rsplit_once('.').map(|(package, _)| package.replace('.', "/"));
    let depth =
        package.filter(|it| main.folder().ends_with(it)).map_or(0, |it| it.split('/').count());
    main.folder().ancestors().nth(depth).unwrap_or(main.folder())
}

/// Each string that is the relative path of a module.
fn required_by(main: &Source) -> Vec<Source> {
    let (mut all, mut next) = (vec![main.clone()], 0);
    let (is_relative, is_module) = (regex(r"^\.\.?/"), regex(r"\.(?:[cm]?js|json)$"));
    while let Some(source) = all.get(next).cloned() {
        for string in source.strings().iter().filter(|it| is_relative.is_match(&it.text)) {
            let names =
                ["", ".js", ".json", "/index.js"].map(|ending| string.text.clone() + ending);
            let mut names = names.iter().filter(|name| is_module.is_match(name));
            let module =
                names.find_map(|it| beside(main, &Path::new(&source.name).with_file_name(it)));
            all.extend(module.filter(|new| !all.iter().any(|it| are_one(&it.path, &new.path))));
        }
        next += 1;
    }
    all.split_off(1)
}
