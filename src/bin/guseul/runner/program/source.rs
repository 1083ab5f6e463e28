//! A source file as text, and as code without its comments.

use super::Language;
use guseul::internal::input::decode_utf16;
use regex_lite::Regex;
use std::io::Read;
use std::ops::Range;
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
}

/// A string literal.
pub struct Literal {
    /// Where it stands in [`Source::code`].
    pub at: usize,
    /// What is between its quotes, in [`Source::text`].
    pub body: Range<usize>,
    pub is_raw: bool,
}

impl Source {
    pub fn read(path: &Path) -> Result<Source, String> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let language = Language::of_extension(&extension)?;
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
        let mut source = Source { folder, ..Source::of_text(language, &decode(&bytes, language)) };
        source.name = match language {
            Language::Java => source.java_names().0,
            Language::Cpp => "main.cpp".to_owned(),
            _ => format!("main.{extension}"),
        };
        Ok(source)
    }

    pub fn of_text(language: Language, text: &str) -> Source {
        Source { language, name: String::new(), text: text.to_owned(), folder: PathBuf::new() }
    }

    /// The text with each comment blanked and each string emptied to `""`, line for line; and the strings.
    pub fn code(&self) -> (String, Vec<Literal>) {
        // Group 1 marks a string as raw, and each later group is a way to write one.
        let (double, single) = (r#""((?:\\.|[^"\\\n])*)""#, r"'((?:\\.|[^'\\\n])*)'");
        let (comment, character) = (r"//[^\n]*|/\*.*?\*/", r"'(?:\\.|[^'\\\n])'");
        let pattern = match self.language {
            Language::Python => format!(
                r#"(?s)#[^\n]*|(\b(?i:[bf]?r|r[bf]))?(?:"""(.*?)"""|'''(.*?)'''|{double}|{single})"#
            ),
            Language::JavaScript => {
                format!(r"(?s){comment}|(String\.raw)?(?:`([^`]*)`|{double}|{single})")
            }
            _ => {
                format!(r##"(?s){comment}|{character}|(\br|\bR|\br#)?(?:\b"\((.*?)\)"|{double})"##)
            }
        };
        let (mut code, mut literals, mut copied) = (String::new(), Vec::new(), 0);
        for captures in regex(&pattern).captures_iter(&self.text) {
            let whole = captures.get(0).expect("group 0 is the match");
            code += &self.text[copied..whole.start()];
            copied = whole.end();
            if let Some(body) = captures.iter().skip(2).flatten().next() {
                let is_raw = captures.get(1).is_some();
                literals.push(Literal { at: code.len(), body: body.range(), is_raw });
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

/// The number of the line that `offset` is on.
pub fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_java_class_to_run() {
        let table = [
            ("class Solution { public static void main(String[] a) {} }", "Main.java", "Solution"),
            ("package 삼성.기출;\nclass P { }\npublic final class 핀볼_5650{ static class Q {} static void main(String[] a) {} }", "핀볼_5650.java", "삼성.기출.핀볼_5650"),
            ("// public class No\npublic class A<T> { public static class B { public static void main(String... a) {} } }", "A.java", "A$B"),
        ];
        for (text, file, class) in table {
            let names = Source::of_text(Language::Java, text).java_names();
            assert_eq!(names, (file.to_owned(), class.to_owned()));
        }
    }
}
