//! The other files that a program is made of. Python finds its own while it runs.

use super::diagnostics::Diagnostics;
use super::source::{regex, Source};
use super::Language;
use std::fs;
use std::path::{Path, PathBuf};

/// `main` and the Rust or JavaScript modules that it loads. Their copies lie as the originals do.
pub fn with_modules(main: Source) -> Vec<Source> {
    let real = |path: &Path| fs::canonicalize(path).unwrap_or_default();
    let (mut places, mut sources) = (vec![real(main.folder()).join(&main.name)], vec![main]);
    let mut next = 0;
    while let Some(source) = sources.get(next) {
        let language = source.language;
        for place in modules(source, next == 0).iter().map(|path| real(path)) {
            if let (false, Ok(module)) = (places.contains(&place), Source::read(&place, language)) {
                places.push(place);
                sources.push(module);
            }
        }
        next += 1;
    }
    let holds_all = |folder: &&Path| places.iter().all(|place| place.starts_with(folder));
    let top = places[0].ancestors().skip(1).find(holds_all).map_or(0, |it| it.iter().count());
    for (source, place) in sources.iter_mut().zip(&places) {
        let parts: Vec<_> = place.iter().skip(top).map(|part| part.to_string_lossy()).collect();
        source.name = parts.join("/");
    }
    sources
}

fn modules(source: &Source, is_main: bool) -> Vec<PathBuf> {
    let (pattern, endings): (_, &[&str]) = match source.language {
        Language::Rust => {
            (r#"\bmod\s+(\w+)\s*;|(?:path\s*=|include!\s*\()\s*"(.+?)""#, &[".rs", "/mod.rs", ""])
        }
        Language::JavaScript => (
            r#"\b(?:require|from|import)\s*\(?\s*["'`](\.\.?/.+?)["'`]"#,
            &["", ".js", ".json", "/index.js"],
        ),
        _ => return Vec::new(),
    };
    let find = |found: regex_lite::Captures<'_>| {
        let is_code = source.code().as_bytes()[found.get(0)?.start()].is_ascii_alphabetic();
        let (whole, [name]) = found.extract();
        let is_nested = whole.starts_with("mod") && !is_main && source.file() != "mod.rs";
        let folder =
            if is_nested { source.path.with_extension("") } else { source.folder().to_owned() };
        let mut paths = endings.iter().map(|ending| folder.join(format!("{name}{ending}")));
        paths.find(|path| is_code && path.is_file())
    };
    regex(pattern).captures_iter(&source.text).filter_map(find).collect()
}

/// A Java, Kotlin or Go file that declares a name which the compiler missed. No other is taken, since
/// a folder of exercises has many a `Queue.java`.
pub fn declaring_a_missed_name(sources: &[Source], said: &Diagnostics) -> Option<Source> {
    let (main, language) = (&sources[0], sources[0].language);
    let names = said.find(r"(?:symbol: +\w+ |[uU]nresolved reference:? '?|undefined: )(\w+)");
    let import = regex(r"\bimport\s+([\w.]+)\s*;");
    let mut paths: Vec<PathBuf> =
        main.folder().read_dir().ok()?.flatten().map(|entry| entry.path()).collect();
    for found in sources.iter().flat_map(|source| import.captures_iter(&source.text)) {
        let file = found[1].replace('.', "/") + ".java";
        paths.extend(main.folder().ancestors().map(|top| top.join(&file)));
    }
    paths.retain(|path| {
        Language::of_source(path) == Some(language) && sources.iter().all(|it| it.path != *path)
    });
    let is_named = |path: &Path| names.iter().any(|name| path.file_stem() == Some(name.as_ref()));
    paths.sort_by_key(|path| (!is_named(path), path.clone()));

    let kinds = "class|interface|enum|record|object|fun|val|var|func|type|const";
    let declaration = regex(&format!(r"(?m)^(?:\w+ )*(?:{kinds}) (?:{})\b", names.join("|")));
    let is_wanted = |other: &Source| {
        declaration.is_match(&other.text)
            && (is_named(&other.path) || other.line_with(r"\bmain\s*\(").is_none())
    };
    let others = paths.iter().filter(|_| !names.is_empty());
    let mut found = others.filter_map(|path| Source::read(path, language).ok()).find(is_wanted)?;
    // The main file of Java may have taken the name.
    found.name = if language == Language::Java { "own/" } else { "" }.to_owned() + &found.file();
    Some(found)
}

/// Every header that `main` may include from its own folder or from `folders`, under any `#if`.
pub fn headers(main: &Source, folders: &[PathBuf]) -> Vec<Source> {
    let include = regex(r#"^\s*#\s*include\s*(["<])(.+?)[">]"#);
    let included = |source: &Source| {
        let find = |line| {
            let (_, [quote, name]) = include.captures(line)?.extract();
            let near = [source.folder(), main.folder()].into_iter().filter(|_| quote == "\"");
            let all = near.chain(folders.iter().map(PathBuf::as_path));
            fs::canonicalize(all.map(|it| it.join(name)).find(|path| path.is_file())?).ok()
        };
        source.text.lines().filter(|line| line.contains("include")).filter_map(find).collect()
    };
    let (mut headers, mut waiting): (Vec<Source>, Vec<PathBuf>) = (Vec::new(), included(main));
    while let Some(path) = waiting.pop() {
        let is_new = headers.iter().all(|header| header.path != path);
        if let Some(header) = is_new.then(|| Source::read(&path, main.language).ok()).flatten() {
            waiting.extend::<Vec<_>>(included(&header));
            headers.push(header);
        }
    }
    headers
}
