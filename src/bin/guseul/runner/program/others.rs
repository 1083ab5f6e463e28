//! The other files that a program is made of, as its compiler or its language finds them.

use super::super::process::{files_under, Stop};
use super::source::{regex, Source};
use super::toolchain::{self, Toolchain, FILES_READ};
use super::Language;
use std::fs;
use std::path::{Path, PathBuf};

impl Toolchain {
    /// Those that the build in `folder` took, or that a script will load.
    pub fn others(&self, folder: &Path) -> Result<Vec<Source>, Stop> {
        let main = self.main();
        let names: Vec<PathBuf> = match main.language {
            Language::C | Language::Cpp | Language::Rust => {
                let rule =
                    crate::text::decoded(&fs::read(folder.join(FILES_READ)).unwrap_or_default());
                let rule = rule.replace("\\\n", " ");
                let words = regex(r"(?:\\ |\S)+")
                    .find_iter(rule.lines().next().unwrap_or_default())
                    .map(|it| PathBuf::from(it.as_str().replace("\\ ", " ")))
                    .collect::<Vec<_>>();
                words
                    .into_iter()
                    .filter(|path| path.is_absolute() && !path.ends_with("testlib.h"))
                    .collect()
            }
            Language::Java => {
                let source_of =
                    |class: PathBuf| Some(class.strip_prefix(folder).ok()?.with_extension("java"));
                let sources = files_under(folder).into_iter().filter_map(source_of);
                let is_main = |source: &PathBuf| source.ends_with(&main.name);
                sources
                    .filter(|it| self.takes_others && !is_main(it))
                    .map(|it| java_root(main).join(it))
                    .collect()
            }
            Language::Python => {
                let script =
                    toolchain::words(&["-c", include_str!("support/modules.py"), &main.name]);
                let command =
                    [vec![self.interpreter.path.clone()], script, vec![main.folder().into()]]
                        .concat();
                crate::text::decoded(&toolchain::run(&command, folder)?.output)
                    .lines()
                    .map(PathBuf::from)
                    .collect()
            }
            Language::JavaScript => return Ok(required_by(main)),
            _ => return Ok(if self.takes_others { without_main_beside(main) } else { Vec::new() }),
        };
        Ok(names.iter().filter_map(|name| beside(main, name)).collect())
    }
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

/// In Go and Kotlin, all files of a folder make a program. Those with a `main` are other exercises.
pub fn without_main_beside(main: &Source) -> Vec<Source> {
    let paths = main.folder().read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let others = paths.filter(|path| Language::of_source(path) == Some(main.language));
    others
        .filter_map(|path| beside(main, &path))
        .filter(|it| it.line_with(r"\bmain\s*\(").is_none())
        .collect()
}

/// Each string that is the relative path of a module.
fn required_by(main: &Source) -> Vec<Source> {
    let (mut all, mut next) = (vec![main.clone()], 0);
    while let Some(source) = all.get(next).cloned() {
        for (_, string) in source
            .strings()
            .into_iter()
            .filter(|(_, it)| it.starts_with("./") || it.starts_with("../"))
        {
            let names = ["", ".js", ".json", "/index.js"]
                .map(|ending| Path::new(&source.name).with_file_name(format!("{string}{ending}")));
            let is_module = |name: &&PathBuf| {
                Language::of_source(name) == Some(main.language)
                    || name.extension() == Some("json".as_ref())
            };
            let module = names.iter().filter(is_module).find_map(|name| beside(main, name));
            let is_new = |module: &Source| {
                all.iter().all(|it| !crate::files::are_one(&it.path, &module.path))
            };
            let module = module.filter(is_new);
            all.extend(module);
        }
        next += 1;
    }
    all.split_off(1)
}
