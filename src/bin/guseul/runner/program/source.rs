//! A source file as text, and as code without its comments.

use super::Language;
use guseul::internal::input::decode_utf16;
use regex_lite::Regex;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Far more than any judge takes.
const MOST_BYTES: u64 = 8 << 20;

#[derive(Clone, Debug)]
pub struct Source {
    pub language: Language,
    /// The name of its copy.
    pub name: String,
    pub text: String,
    /// Where the original is, for its local headers.
    pub folder: PathBuf,
    /// The language standard that it turned out to need.
    pub standard: Option<&'static str>,
}

/// A string literal, with the offset in [`Source::code`] at which it stands.
pub struct Literal {
    pub at: usize,
    pub value: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Source, String> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let (language, name) = match extension.as_str() {
            "c" => (Language::C, "main.c"),
            "cpp" | "cc" | "cxx" => (Language::Cpp, "main.cpp"),
            "rs" => (Language::Rust, "main.rs"),
            "java" => (Language::Java, "Main.java"),
            "py" => (Language::Python, "main.py"),
            _ => return Err(
                "expected a .cpp, .c, .rs, .java or .py file; any other program goes after `--`"
                    .to_owned(),
            ),
        };
        let mut bytes = Vec::new();
        let read = std::fs::File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|error| format!("cannot read it: {error}"))? as u64 > MOST_BYTES {
            return Err("a source may be at most 8 MiB".to_owned());
        }
        let folder = std::path::absolute(path)
            .ok()
            .and_then(|path| Some(path.parent()?.to_owned()))
            .unwrap_or_default();
        Ok(Source {
            language,
            name: name.to_owned(),
            text: decode(&bytes, language),
            folder,
            standard: None,
        })
    }

    /// The text with each comment blanked and each string emptied to `""`, line for line; and the strings.
    pub fn code(&self) -> (String, Vec<Literal>) {
        let pattern = match self.language {
            Language::Python => {
                r#"(?s)#[^\n]*|""".*?"""|'''.*?'''|(\b[rR])?(?:"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)')"#
            }
            _ => r#"(?s)//[^\n]*|/\*.*?\*/|'(?:\\.|[^'\\\n])'|(\br)?"((?:\\.|[^"\\\n])*)""#,
        };
        let (mut code, mut literals, mut copied) = (String::new(), Vec::new(), 0);
        for captures in regex(pattern).captures_iter(&self.text) {
            let whole = captures.get(0).expect("group 0 is the match");
            code += &self.text[copied..whole.start()];
            copied = whole.end();
            if let Some(body) = captures.get(2).or(captures.get(3)).map(|body| body.as_str()) {
                let is_raw = captures.get(1).is_some();
                literals.push(Literal {
                    at: code.len(),
                    value: if is_raw { body.to_owned() } else { body.replace(r"\\", r"\") },
                });
                code += "\"\"";
            }
            code.extend(
                [' ']
                    .into_iter()
                    .chain(whole.as_str().chars().filter(|&character| character == '\n')),
            );
        }
        (code + &self.text[copied..], literals)
    }

    /// For Java: the name that the file must have, and the class to run.
    pub fn java_names(&self) -> (String, String) {
        let (code, _) = self.code();
        let pattern = r"\bpackage\s+([^;]+);|(\bpublic\s+(?:[a-z]+\s+)*?)?\b(?:class|enum|interface|record)\s+([^\s<>{}();,./\\]+)|(\bvoid\s+main\s*\()|[{}]";
        let (mut package, mut public, mut main) = (String::new(), None, None);
        // For each open brace, the class that it opens, if any.
        let (mut open, mut declared): (Vec<Option<&str>>, _) = (Vec::new(), None);
        for captures in regex(pattern).captures_iter(&code) {
            if let Some(name) = captures.get(1) {
                package = name.as_str().split_whitespace().collect::<String>() + ".";
            } else if let Some(name) = captures.get(3) {
                declared = Some(name.as_str());
                public =
                    public.or(declared.filter(|_| open.is_empty() && captures.get(2).is_some()));
            } else if captures.get(4).is_some() {
                if main.is_none() || open.first() == Some(&public) {
                    main = Some(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
                }
            } else if &captures[0] == "{" {
                open.push(declared.take());
            } else {
                open.pop();
            }
        }
        let file = public.unwrap_or("Main");
        (format!("{file}.java"), package + main.as_deref().unwrap_or(file))
    }
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// Editors on Korean Windows save CP949 or UTF-16; the copy is always UTF-8.
fn decode(bytes: &[u8], language: Language) -> String {
    let bytes = decode_utf16(bytes);
    let text = match std::str::from_utf8(&bytes) {
        Ok(text) => text.trim_start_matches('\u{feff}').into(),
        Err(_) => encoding_rs::EUC_KR.decode(&bytes).0,
    };
    match language {
        Language::Python => regex(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+")
            .replace(&text, "${1}utf-8")
            .into_owned(),
        _ => text.into_owned(),
    }
}
