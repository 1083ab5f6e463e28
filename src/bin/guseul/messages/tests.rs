//! The code and the two languages have the same messages, with the same arguments.

use super::{Locale, Message, TEXTS};
use guseul::internal::{pinball::Pinball, Generate};
use guseul::marbles::Rules;
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

type Signatures = BTreeMap<String, BTreeSet<String>>;

/// Ids that start so are worked out, and tested where that is done.
const WORKED_OUT: [&str; 5] = ["feature-", "fault-", "rule-", "profile-", "page-"];

fn defined(locale: Locale) -> Signatures {
    // Loading fails on bad syntax, and on an id that stands twice.
    locale.bundle();
    let entry = Regex::new(r"(?m)^([a-z][\w-]*) *=.*(?:\n+[ }].*)*").unwrap();
    let variable = Regex::new(r"\$([a-z]\w*)").unwrap();
    let text = TEXTS[locale as usize].join("\n");
    let variables = |text: &str| variable.captures_iter(text).map(|it| it[1].to_owned()).collect();
    entry.captures_iter(&text).map(|found| (found[1].to_owned(), variables(&found[0]))).collect()
}

/// Each use of the macro under `path`, with the names of its arguments.
fn used(path: &Path) -> Vec<(String, BTreeSet<String>)> {
    if let Ok(entries) = path.read_dir() {
        return entries.flat_map(|entry| used(&entry.unwrap().path())).collect();
    }
    let text = std::fs::read_to_string(path).unwrap();
    let code: Vec<&str> =
        text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join("\n");
    let token = Regex::new(r#""(?:\\.|[^"\\])*"|'[^'\\]'|,\s*(\w+)|[()\[\]{}]"#).unwrap();
    let call = |found: regex_lite::Captures<'_>| {
        let (mut depth, mut names) = (1, BTreeSet::new());
        for token in token.captures_iter(&code[found.get(0).unwrap().end()..]) {
            match &token[0] {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" if depth == 1 => break,
                ")" | "]" | "}" => depth -= 1,
                _ => names
                    .extend(token.get(1).filter(|_| depth == 1).map(|it| it.as_str().to_owned())),
            }
        }
        (found[1].to_owned(), names)
    };
    Regex::new(r#"\bmessage!\(\s*"([\w-]+)""#).unwrap().captures_iter(&code).map(call).collect()
}

#[test]
fn both_languages_have_each_message_with_the_same_arguments() {
    let [english, korean] = [Locale::English, Locale::Korean].map(defined);
    // The English help is not in a message.
    for id in english.keys().chain(korean.keys()).filter(|id| !id.starts_with("help-")) {
        assert_eq!(english.get(id), korean.get(id), "{id}");
    }
}

#[test]
fn the_code_uses_each_message_and_gives_it_its_arguments() {
    let defined = defined(Locale::English);
    let used = used(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin/guseul"));
    for (id, names) in &used {
        assert_eq!(defined.get(id), Some(names), "{id}");
    }
    for id in defined.keys().filter(|id| !WORKED_OUT.iter().any(|start| id.starts_with(start))) {
        assert!(used.iter().any(|(used, _)| used == id), "nothing uses {id}");
    }
}

#[test]
fn the_page_uses_each_of_its_messages_and_gives_it_its_arguments() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin/guseul");
    let folders = ["replay/page", "games/marbles/replay", "games/pinball/replay"];
    let files = folders.iter().flat_map(|folder| root.join(folder).read_dir().unwrap());
    let files = files.map(|entry| entry.unwrap().path());
    let files = files.filter(|path| path.extension().is_some_and(|it| it == "js" || it == "html"));
    let code: String = files.map(|path| std::fs::read_to_string(path).unwrap()).collect();

    let call = Regex::new(r#"say\("([\w-]+)"(?:, \{([^}]*))?|\{\{([\w-]+)\}\}"#).unwrap();
    let mut defined = defined(Locale::English);
    defined.retain(|id, _| id.starts_with("page-"));
    let mut unused = defined.clone();
    for found in call.captures_iter(&code.replace("{{language}}", "")) {
        let id = format!("page-{}", found.get(1).or(found.get(3)).unwrap().as_str());
        let fields = found.get(2).into_iter().flat_map(|fields| fields.as_str().split(','));
        let names =
            fields.map(|field| field.split(':').next().unwrap().trim().to_owned()).collect();
        assert_eq!(defined.get(&id), Some(&names), "{id}");
        unused.remove(&id);
    }
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn each_known_fault_has_the_librarys_sentence() {
    fn sentences(puzzle: impl Generate) -> Vec<(String, &'static str)> {
        puzzle.faults().iter().map(|it| (format!("fault-{}", it.name), it.explanation)).collect()
    }
    let known = [sentences(Rules::Marbles), sentences(Pinball)].concat();
    for (id, explanation) in &known {
        assert_eq!(Message::new(id.clone()).english(), *explanation);
    }
    let defined = defined(Locale::English).into_keys().filter(|id| id.starts_with("fault-"));
    assert_eq!(defined.count(), known.len());
}
