//! A source file as text, and as code without its comments and strings.

use super::language::{all_extensions, extension, Language};
use crate::messages::{message, Message};
use crate::print::shown;
use regex_lite::{Captures, Regex};
use serde_json::Value;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// Far more than any judge takes.
const MOST_BYTES: u64 = 8 << 20;

/// Some text of a source, with its file's name and its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelled {
    pub file: String,
    pub line: usize,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Source {
    pub language: Language,
    /// Where the original is, in full.
    pub path: PathBuf,
    /// Where its copy is, from the folder of the build.
    pub name: String,
    pub text: String,
    /// How the text differs from the file.
    pub changes: Vec<Message>,
    code: OnceLock<String>,
}

impl Source {
    /// A program's main file.
    pub fn read_main(path: &Path) -> Result<Source, Message> {
        let unknown =
            || message!("source-unknown-kind", file = path, extensions = all_extensions());
        let language = Language::of_source(path).ok_or_else(unknown)?;
        let source = Source::read(path, language)?;
        let mut name = match language {
            Language::Java => source.java_names().0,
            Language::Cpp => "main.cpp".to_owned(),
            Language::Python => "main.py".to_owned(),
            _ => format!("main.{}", extension(path)),
        };
        let is_taken = name != source.file() && source.folder().join(&name).exists();
        if is_taken && !language.is_c_or_cpp() && language != Language::Java {
            // That other file may be a module of this one.
            name.insert_str(0, "the_");
        }
        Ok(Source { name, ..source })
    }

    pub fn read(path: &Path, language: Language) -> Result<Source, Message> {
        let unreadable = |error: std::io::Error| message!("source-unreadable", file = path, error);
        let bytes = crate::files::start_of(path, MOST_BYTES + 1).map_err(unreadable)?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(message!("source-too-long", file = path));
        }
        let mut source = Source::of_text(language, "");
        source.name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        source.path = std::path::absolute(path).map_err(unreadable)?;
        source.decode(&bytes);
        if extension(path) == "ipynb" {
            source.join_cells().ok_or(message!("source-not-a-notebook", file = path))?;
        }
        Ok(source)
    }

    pub fn of_text(language: Language, text: &str) -> Source {
        Source { language, text: text.to_owned(), ..Source::default() }
    }

    /// The original's name, for people.
    pub fn file(&self) -> String {
        shown(self.path.file_name().unwrap_or_default())
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Editors on Korean Windows save CP949 or UTF-16; the copy is always UTF-8.
    fn decode(&mut self, bytes: &[u8]) {
        let (text, encoding) = crate::text::decode(bytes);
        self.text = text;
        self.changes.extend(match (encoding.name(), self.file()) {
            ("UTF-8", _) => None,
            ("UTF-16LE" | "UTF-16BE", file) => Some(message!("source-utf16", file)),
            (_, file) => Some(message!("source-cp949", file)),
        });
        if self.language == Language::Python && !self.changes.is_empty() {
            let declaration = regex(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+");
            self.text = declaration.replace(&self.text, "${1}utf-8").into_owned();
        }
    }

    /// Makes one program of a notebook's code cells. What only Jupyter understands is left out.
    fn join_cells(&mut self) -> Option<()> {
        let notebook: Value = serde_json::from_str(&self.text).ok()?;
        let other_language = regex(r"\A\s*%%(?:\w*file|bash|sh|script|html|markdown|js)\b");
        let mut text = String::new();
        for cell in notebook["cells"].as_array()?.iter().filter(|it| it["cell_type"] == "code") {
            let cell: String = match &cell["source"] {
                Value::Array(lines) => lines.iter().map(Value::as_str).collect::<Option<_>>()?,
                whole => whole.as_str()?.to_owned(),
            };
            let mark = if other_language.is_match(&cell) { "# " } else { "" };
            text.extend(cell.lines().flat_map(|line| [mark, line, "\n"]));
        }
        let code = Source::of_text(self.language, &text).code().to_owned();
        let magic = regex(r"(?m)^[ \t]*(%time |%%?[a-z].*|![a-z].*)");
        let magics: Vec<_> = magic.captures_iter(&code).filter_map(|it| it.get(1)).collect();
        for found in magics.iter().rev() {
            // Inside brackets, such a line goes on with an expression.
            let count = |brackets| code[..found.start()].matches::<[char; 3]>(brackets).count();
            if count(['(', '[', '{']) == count([')', ']', '}']) {
                let instead = if found.as_str() == "%time " { "" } else { "pass" };
                text.replace_range(found.range(), instead);
            }
        }
        self.text = text;
        self.changes.push(message!("source-notebook", file = self.file()));
        Some(())
    }

    /// The text, byte for byte, with blanks in place of each comment and `"` in place of each string.
    pub fn code(&self) -> &str {
        let (double, single) = (r#""(?:\\.|[^"\\\n])*""#, r"'(?:\\.|[^'\\\n])*'");
        let (comment, character) = (r"//[^\n]*|/\*.*?\*/", r"'(?:\\.|[^'\\\n])'");
        let (long, raw) = (r#"""".*?"""|`[^`]*`"#, r##"\bR"\(.*?\)"|\br#".*?"#|\br"[^"]*""##);
        let pattern = match self.language {
            Language::Python => format!(r"(?s)#[^\n]*|({long}|'''.*?'''|{double}|{single})"),
            Language::JavaScript => format!(r"(?s){comment}|({long}|{double}|{single})"),
            _ => format!(r"(?s){comment}|{character}|({long}|{raw}|{double})"),
        };
        let blank = |found: &Captures<'_>| -> String {
            let filler = if found.get(1).is_some() { '"' } else { ' ' };
            found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { filler }).collect()
        };
        self.code.get_or_init(|| regex(&pattern).replace_all(&self.text, blank).into_owned())
    }

    /// Where each string is, with its quotes.
    pub fn string_places(&self) -> Vec<Range<usize>> {
        regex(r#""+"#).find_iter(self.code()).map(|found| found.range()).collect()
    }

    /// What each string holds.
    pub fn strings(&self) -> Vec<Spelled> {
        self.string_places().into_iter().map(|place| self.spelled(place)).collect()
    }

    /// The text at `place`, which is a string or a part of one.
    pub fn spelled(&self, place: Range<usize>) -> Spelled {
        let text = self.text[place.clone()].trim_matches(['"', '\'', '`']).replace(r"\\", r"\");
        Spelled { file: self.file(), line: line_at(&self.text, place.start), text }
    }

    pub fn with_text(&self, text: String) -> Source {
        Source { text, code: OnceLock::new(), ..self.clone() }
    }

    /// The first line whose code has `pattern`.
    pub fn line_with(&self, pattern: &str) -> Option<usize> {
        Some(line_at(self.code(), regex(pattern).find(self.code())?.start()))
    }

    /// For Java: the name that the file must have, and the class to run.
    pub fn java_names(&self) -> (String, String) {
        let pattern = r"\bpackage\s+([^;]+);|(\bpublic\s+(?:[a-z]+\s+)*?)?\b(?:class|enum|interface|record)\s+([^\s<>{}();,./\\]+)|(\bvoid\s+main\s*\()|[{}]";
        let (mut package, mut public, mut main) = (String::new(), None, None);
        // For each open brace, the class that it opens, if any.
        let (mut open, mut declared): (Vec<Option<&str>>, _) = (Vec::new(), None);
        for captures in regex(pattern).captures_iter(self.code()) {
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
