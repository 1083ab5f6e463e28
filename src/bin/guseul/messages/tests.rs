//! The code and the two languages have the same messages, with the same arguments.

use super::{Locale, TEXTS};
use guseul::internal::{pinball::Pinball, Puzzle};
use guseul::marbles::Rules;
use itertools::Itertools;
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

type Signatures = BTreeMap<String, BTreeSet<String>>;

/// Ids that start so are worked out, and tested below or where that is done.
const WORKED_OUT: [&str; 6] = ["help-", "feature-", "fault-", "rule-", "profile-", "page-"];

fn defined(locale: Locale) -> Signatures {
    // Loading fails on bad syntax, and on an id that stands twice.
    locale.bundle();
    let entry = Regex::new(r"(?m)^([a-z][\w-]*) *=.*(?:\n+[ }].*)*").unwrap();
    let variable = Regex::new(r"\$([a-z]\w*)").unwrap();
    let text = TEXTS[locale as usize].join("\n");
    let variables = |text: &str| variable.captures_iter(text).map(|it| it[1].to_owned()).collect();
    entry.captures_iter(&text).map(|found| (found[1].to_owned(), variables(&found[0]))).collect()
}

/// All files under `path`, without their comments.
fn code(path: impl AsRef<Path>) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if let Ok(entries) = path.read_dir() {
        return entries.map(|entry| code(entry.unwrap().path())).collect();
    }
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).join("\n")
}

/// Each use of the macro `name`, with the names of its arguments.
fn used(name: &str) -> Vec<(String, BTreeSet<String>)> {
    let code = code("src");
    let token = Regex::new(r#""(?:\\.|[^"\\])*"|'[^'\\]'|,\s*(\w+)|[()\[\]{}]"#).unwrap();
    let call = |found: regex_lite::Captures<'_>| {
        let (mut depth, mut names) = (1, BTreeSet::new());
        for token in token.captures_iter(&code[found.get(0).unwrap().end()..]) {
            match &token[0] {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" if depth == 1 => break,
                ")" | "]" | "}" => depth -= 1,
                _ if depth == 1 => names.extend(token.get(1).map(|it| it.as_str().to_owned())),
                _ => {}
            }
        }
        (found[1].to_owned(), names)
    };
    let start = Regex::new(&format!(r#"\b{name}!\(\s*"([\w-]+)""#)).unwrap();
    start.captures_iter(&code).map(call).collect()
}

/// The library has its own English, and the English help is clap's.
#[test]
fn each_message_is_used_and_has_the_same_arguments_in_the_code_and_both_languages() {
    let [english, korean] = [Locale::English, Locale::Korean].map(defined);
    english.iter().for_each(|(id, names)| assert_eq!(korean.get(id), Some(names), "{id}"));
    let uses = [(used("message"), &english), (used("phrase"), &korean)];
    for (used, defined) in &uses {
        used.iter().for_each(|(id, names)| assert_eq!(defined.get(id), Some(names), "{id}"));
    }
    for id in korean.keys().filter(|id| !WORKED_OUT.iter().any(|start| id.starts_with(start))) {
        assert!(uses.iter().flat_map(|it| &it.0).any(|it| it.0 == *id), "nothing uses {id}");
    }
}

#[test]
fn the_page_uses_each_of_its_messages_and_gives_it_its_arguments() {
    let code = code("src/bin/guseul/replay/page") + &code("src/bin/guseul/games");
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
fn each_feature_fault_profile_and_rule_has_its_words_and_no_others_are_there() {
    use guseul::{marbles::Invalid::*, pinball::Invalid};
    let noting = ["marbles/features", "pinball/features", "pinball/shots"];
    let noting = noting.map(|file| code(format!("src/bin/guseul/games/{file}.rs"))).concat();
    let feature = Regex::new(r#""([A-Z]\w+)""#).unwrap();
    let mut ids = BTreeSet::new();
    ids.extend(feature.captures_iter(&noting).map(|it| format!("feature-{}", &it[1])));
    ids.extend(Rules::Marbles.faults().iter().map(|it| format!("fault-{}", it.name)));
    ids.extend(Pinball.faults().iter().map(|it| format!("fault-{}", it.name)));
    ids.extend(Rules::PROFILES.iter().map(|it| format!("profile-{}", it.name)));
    ids.extend(Pinball::PROFILES.iter().map(|it| format!("profile-{}", it.name)));
    let rules = [Size, EvenSize, MoveCount, Work, Colour, Centre];
    ids.extend(rules.map(|it| format!("rule-marbles-{it:?}")));
    let rules = [Invalid::Size, Invalid::Cell, Invalid::Wormhole];
    ids.extend(rules.map(|it| format!("rule-pinball-{it:?}")));
    let kinds = Regex::new("^(feature-[A-Z]|fault-|profile-|rule-marbles|rule-pinball)").unwrap();
    assert_eq!(ids, defined(Locale::Korean).into_keys().filter(|id| kinds.is_match(id)).collect());
}
