//! The paths that a source's strings spell. They are only candidates: a run shows which of them matter.

use super::source::{regex, Source, Spelled};
use itertools::Itertools;
use std::ops::Range;
use std::path::Path;

/// A program may run or read what is in these, and keeps no file of its author's there.
const SYSTEM_FOLDERS: [&str; 8] = ["bin", "dev", "etc", "lib", "opt", "proc", "sys", "usr"];
const MOST_STRINGS: usize = 40;

/// Where a string of `source` has a path that leads out of the run's folder.
pub fn leading_outside(source: &Source) -> Vec<Range<usize>> {
    // A path that starts a string may have blanks. In a command, it ends at the first.
    let start = r#"(?:[A-Za-z]:[/\\]|\.\.[/\\]+\.\.|/[^\s/"'`])"#;
    let path = regex(&format!(r#"^["'`]+({start}[^"'`]*)|[\s<>=]({start}[^\s"'`;&|]*)"#));
    let leads_outside =
        |path: &str| match path.strip_prefix('/').and_then(|it| it.split('/').next()) {
            Some(top) if SYSTEM_FOLDERS.contains(&top) => false,
            // Otherwise it is the end of a longer path, as in `folder + "/res/input.txt"`, or no path at all.
            Some(top) => Path::new("/").join(top).exists() || path.matches('/').count() > 2,
            None => true,
        };
    let mut paths = Vec::new();
    for string in source.string_places() {
        for found in path.captures_iter(&source.text[string.clone()]) {
            let found = found.get(1).or(found.get(2)).filter(|it| leads_outside(it.as_str()));
            paths.extend(found.map(|it| string.start + it.start()..string.start + it.end()));
        }
    }
    paths
}

/// Each of those, in all `sources`.
pub fn outside(sources: &[Source]) -> impl Iterator<Item = Spelled> + '_ {
    sources.iter().flat_map(|it| leading_outside(it).into_iter().map(|place| it.spelled(place)))
}

/// The text of `source`, in which each of those is its file's plain name, or else the current folder.
pub fn made_plain(source: &Source) -> String {
    let mut text = source.text.clone();
    for place in leading_outside(source).into_iter().rev() {
        let path = &source.text[place.clone()];
        let (name, real) = (path.rsplit(['/', '\\']).next().unwrap_or(path), Path::new(path));
        let is_file = real.is_file() || has_extension(name) && !real.is_dir();
        text.replace_range(place, if is_file { name } else { "./" });
    }
    text
}

pub fn has_extension(name: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, end)| end.len() <= 4 && end.starts_with(char::is_alphabetic))
}

/// The names under which `sources` may look for a file: the likely ones, and then all.
pub fn candidates<'a>(sources: impl Iterator<Item = &'a Source>) -> [Vec<String>; 2] {
    let is_name = regex(r"^[^\s%{}<>|*?,;=][^%{}<>|*?,;=\n]{0,99}$");
    let words = sources.flat_map(Source::strings).map(|it| it.text).unique();
    let words = words.filter(|word| is_name.is_match(word) && !word.starts_with("/dev/"));
    let words = words.sorted_by_key(|word| (!has_extension(word), word.clone()));
    let words: Vec<String> = words.take(MOST_STRINGS).collect();
    let (files, others) = words.split_at(words.partition_point(|word| has_extension(word)));
    let mut likely: Vec<String> =
        files.iter().map(|it| it.trim_start_matches('/').to_owned()).collect();
    // As in `name + ".in"`, and `folder + "/" + file`.
    for (start, end) in others.iter().cartesian_product(files) {
        let between = if end.starts_with('.') { "" } else { "/" };
        likely.push(format!("{}{between}{end}", start.trim_start_matches('/')));
    }
    let all = [&likely, others].concat();
    [likely, all]
}

/// The string that spells most of the file `name`.
pub fn naming(sources: &[Source], name: &str) -> Option<Spelled> {
    let fits = |text: &str| text.len() > 1 && (name.ends_with(text) || text.ends_with(name));
    let strings = sources.iter().flat_map(Source::strings).filter(|it| fits(&it.text));
    strings.rev().max_by_key(|it| it.text.len())
}

#[test]
fn only_a_path_that_leads_outside_is_made_plain() {
    let plain = |text| made_plain(&Source::of_text(super::Language::Cpp, text));
    let files = r#"f("/Users/kim/내 폴더/in.txt", "C:\\a\\b.in", "../../x/y.txt")"#;
    assert_eq!(plain(files), r#"f("in.txt", "b.in", "y.txt")"#);
    let folders = r#"f("/Users/kim/algo", "D:/algo/"); system("rm -f /Users/kim/a.log && b")"#;
    assert_eq!(plain(folders), r#"f("./", "./"); system("rm -f a.log && b")"#);
    let harmless = r#"f("/UD", "/res/in.txt", "../in.txt", "/dev/stdin", "/usr/bin/env a", "a/b/c/d") // "/a/b/c""#;
    assert_eq!(plain(harmless), harmless);
}
