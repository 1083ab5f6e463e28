//! The languages, and what differs between them apart from their commands.

use std::ffi::OsString;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Kotlin,
    Go,
    Python,
    JavaScript,
    /// Of a command that does not tell.
    Unknown,
}

/// Each with its name, and its extensions.
const LANGUAGES: [(Language, &str, &[&str]); 6] = [
    (Language::Cpp, "C++", &["cpp", "cc", "cxx"]),
    (Language::C, "C", &["c"]),
    (Language::Rust, "Rust", &["rs"]),
    (Language::Java, "Java", &["java"]),
    (Language::Python, "Python", &["py"]),
    (Language::JavaScript, "JavaScript", &["js", "cjs", "mjs"]),
];

impl Language {
    pub fn of_source(path: &Path) -> Option<Language> {
        Language::of_extension(&path.extension()?.to_string_lossy().to_lowercase()).ok()
    }

    pub(super) fn of_extension(extension: &str) -> Result<Language, String> {
        let found = LANGUAGES.iter().find(|(_, _, extensions)| extensions.contains(&extension));
        found.map(|&(language, ..)| language).ok_or_else(|| {
            let [others @ .., last] = LANGUAGES.map(|(_, _, extensions)| extensions[0]);
            let others = others.join(", .");
            format!("expected a .{others} or .{last} file; any other program goes after `--`")
        })
    }

    pub fn of_command(arguments: &[OsString]) -> Language {
        let of_word = |word: &OsString| {
            let name = Path::new(word).file_name()?.to_str()?.trim_end_matches(".exe");
            if name.starts_with("python") || name.starts_with("pypy") || name.ends_with(".py") {
                Some(Language::Python)
            } else {
                ["java", "kotlin"].contains(&name).then_some(Language::Java)
            }
        };
        arguments.iter().find_map(of_word).unwrap_or(Language::Unknown)
    }

    pub fn title(self) -> &'static str {
        LANGUAGES.iter().find(|(language, ..)| *language == self).map_or("", |(_, title, _)| title)
    }

    pub(super) fn is_c_or_cpp(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }

    pub(super) fn is_native(self) -> bool {
        self.is_c_or_cpp() || self == Language::Rust
    }

    pub(super) fn is_script(self) -> bool {
        matches!(self, Language::Python | Language::JavaScript)
    }
}
