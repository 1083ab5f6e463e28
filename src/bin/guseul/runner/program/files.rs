//! The files that a source opens, such as the `input.txt` of the judge's template.

use super::source::{regex, Source};
use guseul::internal::input::printable;
use std::fmt;
use std::path::{Component, Path, PathBuf};

/// A program runs this many folders deep, so that `../input.txt` is still inside its own.
const DEPTH: usize = 4;

pub fn home(folder: &Path) -> PathBuf {
    (0..DEPTH).fold(folder.to_owned(), |path, _| path.join("run"))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileUse {
    pub line: usize,
    pub name: String,
    pub writes: bool,
    /// Whether it stands under an `#if`, and so may not be compiled at all.
    pub is_conditional: bool,
}

impl FileUse {
    /// The path from [`home`], unless it leads out of the temporary folder.
    pub fn inside(&self) -> Option<&Path> {
        let path = Path::new(&self.name);
        let climb = |depth: usize, part| match part {
            Component::Normal(_) => Some(depth + 1),
            Component::CurDir => Some(depth),
            Component::ParentDir => depth.checked_sub(1),
            Component::RootDir | Component::Prefix(_) => None,
        };
        path.components().try_fold(DEPTH, climb).map(|_| path)
    }
}

impl fmt::Display for FileUse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.writes { "writes" } else { "reads" };
        write!(f, "line {} {verb} `{}`", self.line, printable(self.name.as_bytes()))
    }
}

const READERS: &str = r"f(?:re)?open(?:_s)?|open|i?fstream(?:\s+\w+)?|File(?:InputStream|Reader)?|Paths\.get|Path(?:\.of)?|read_to_string|getResourceAsStream";
const WRITERS: &str =
    r"ofstream(?:\s+\w+)?|File(?:OutputStream|Writer|::create)|Print(?:Stream|Writer)";

pub fn uses(source: &Source) -> Vec<FileUse> {
    let (code, literals) = source.code();
    let opens_any = regex(&format!(r"\b(?:{READERS}|{WRITERS})\s*[({{]")).is_match(&code);
    let opened_here = regex(&format!(r"\b(?:{READERS}|{WRITERS})\s*[({{]\s*(?:&\w+\s*,\s*)?$"));
    let (writer, looks_like_file) =
        (regex(&format!(r"\b(?:{WRITERS})\s*[({{]")), regex(r"(?i)\.(?:txt|inp?|out|dat)$"));
    let (conditional, is_write_mode) = (regex(r"(?m)^\s*#\s*(if|endif)"), regex(r"^[wa][bt+]*$"));

    let mut uses = Vec::new();
    for (index, literal) in literals.iter().enumerate() {
        let before = &code[..literal.at];
        let statement = before.rsplit([';', '\n']).next().unwrap_or_default();
        // A name may also reach the call through a variable, or be joined to a folder.
        let is_file = opened_here.is_match(statement)
            || opens_any && looks_like_file.is_match(&literal.value);
        let is_stream = literal.value.is_empty()
            || literal.value.starts_with("/dev/")
            || statement.trim_start().starts_with("#include");
        if !is_file || is_stream {
            continue;
        }
        let mode = literals
            .get(index + 1)
            .filter(|next| !code[literal.at..next.at].contains([')', ';', '\n']));
        let depth: i32 = conditional
            .captures_iter(before)
            .map(|found| if &found[1] == "if" { 1 } else { -1 })
            .sum();
        let writes = writer.is_match(statement)
            || mode.is_some_and(|mode| is_write_mode.is_match(&mode.value));
        // For writing, an unknown folder may be one of the user's, so the name stays as it is.
        let name = if writes { &literal.value } else { without_folder(statement, &literal.value) };
        uses.push(FileUse {
            line: before.matches('\n').count() + 1,
            name: name.to_owned(),
            writes,
            is_conditional: depth > 0,
        });
    }
    uses.dedup();
    uses
}

/// In `folder + "/input.txt"` and `f"{folder}/input.txt"`, the folder is most likely the program's own.
fn without_folder<'a>(statement: &str, name: &'a str) -> &'a str {
    match name.rsplit_once("}/") {
        Some((_, rest)) => rest,
        None if statement.trim_end().ends_with('+') => name.trim_start_matches('/'),
        None => name,
    }
}

#[cfg(test)]
mod tests {
    use super::super::Language::{self, Cpp, Java, Python, Rust};
    use super::*;

    fn source(language: Language, text: &str) -> Source {
        Source {
            language,
            name: String::new(),
            text: text.to_owned(),
            folder: PathBuf::new(),
            standard: None,
        }
    }

    #[test]
    fn finds_the_files_that_code_opens() {
        let table: &[(Language, &str, &[&str])] = &[
            (
                Cpp,
                "// freopen(\"a.txt\", \"r\", stdin);\n/* \n fopen(\"b\") */ puts(\"c.txt\");",
                &[],
            ),
            (
                Cpp,
                "char q = '\"';\nfreopen(\"in\", \"r\", stdin); freopen(\"out\", \"w\", stdout);",
                &["line 2 reads `in`", "line 2 writes `out`"],
            ),
            (
                Cpp,
                r#"freopen_s(&f, "C:\\a\\b", "r", stdin); std::ifstream in("c");"#,
                &[r"line 1 reads `C:\a\b`", "line 1 reads `c`"],
            ),
            (
                Java,
                r#"String p = "res/a.txt"; new PrintStream(new File("o"));"#,
                &["line 1 reads `res/a.txt`", "line 1 writes `o`"],
            ),
            (
                Python,
                "'''\nopen('a.txt')\n'''\n# open('b')\nopen('/dev/stdin')\nopen(r'c\\\\d', 'r')",
                &[r"line 6 reads `c\\d`"],
            ),
            (
                Python,
                "open(here + '/a.txt')\nopen(f'{here}/b.txt')\nopen(here + '/c.txt', 'w')",
                &["line 1 reads `a.txt`", "line 2 reads `b.txt`", "line 3 writes `/c.txt`"],
            ),
            (Python, "if exists('a.txt'): open('a.txt')", &["line 1 reads `a.txt`"]),
            (Rust, "fn f<'a>(x: &'a u8) { File::open(\"a\"); }", &["line 1 reads `a`"]),
        ];
        for &(language, text, expected) in table {
            assert_eq!(
                uses(&source(language, text)).iter().map(FileUse::to_string).collect::<Vec<_>>(),
                expected
            );
        }
    }

    #[test]
    fn only_paths_within_the_folder_are_supplied() {
        for (name, is_inside) in [
            ("a/b.txt", true),
            ("../../a", true),
            ("../../../../../a", false),
            ("a/../../../../../../b", false),
            ("/a", false),
        ] {
            let file =
                FileUse { line: 1, name: name.to_owned(), writes: false, is_conditional: false };
            assert_eq!(file.inside().is_some(), is_inside, "{name}");
        }
    }

    #[test]
    fn finds_the_java_class_to_run() {
        let table = [
            ("class Solution { public static void main(String[] a) {} }", "Main.java", "Solution"),
            ("package 삼성.기출;\nclass P { }\npublic final class 핀볼_5650{ static class Q {} static void main(String[] a) {} }", "핀볼_5650.java", "삼성.기출.핀볼_5650"),
            ("// public class No\npublic class A<T> { public static class B { public static void main(String... a) {} } }", "A.java", "A$B"),
        ];
        for (text, file, class) in table {
            assert_eq!(source(Java, text).java_names(), (file.to_owned(), class.to_owned()));
        }
    }
}
