//! The languages, and what differs between them apart from their commands.

use std::ffi::OsString;
use std::path::Path;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    #[default]
    Unknown,
}

/// Each with its name, and its extensions.
const LANGUAGES: [(Language, &str, &[&str]); 8] = [
    (Language::Cpp, "C++", &["cpp", "cc", "cxx"]),
    (Language::C, "C", &["c"]),
    (Language::Rust, "Rust", &["rs"]),
    (Language::Java, "Java", &["java"]),
    (Language::Kotlin, "Kotlin", &["kt"]),
    (Language::Go, "Go", &["go"]),
    (Language::Python, "Python", &["py", "ipynb"]),
    (Language::JavaScript, "JavaScript", &["js", "cjs", "mjs"]),
];

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn all_extensions() -> String {
    LANGUAGES.map(|(_, _, extensions)| format!(".{}", extensions.join(", ."))).join(", ")
}

impl Language {
    pub fn of_source(path: &Path) -> Option<Language> {
        let extension = extension(path);
        let found = LANGUAGES.iter().find(|(_, _, all)| all.contains(&extension.as_str()));
        found.map(|&(language, ..)| language)
    }

    pub fn of_command(arguments: &[OsString]) -> Language {
        let of_word = |word: &OsString| {
            let name = Path::new(word).file_name()?.to_str()?.trim_end_matches(".exe");
            if name.starts_with("python") || name.starts_with("pypy") || name.ends_with(".py") {
                return Some(Language::Python);
            }
            ["java", "kotlin"].contains(&name).then_some(Language::Java)
        };
        arguments.iter().find_map(of_word).unwrap_or(Language::Unknown)
    }

    pub fn title(self) -> &'static str {
        LANGUAGES.iter().find(|(language, ..)| *language == self).map_or("", |(_, title, _)| title)
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }

    /// Whether it runs on the system's own stack. Go makes its own.
    pub(super) fn is_native(self) -> bool {
        self.is_c_or_cpp() || self == Language::Rust
    }

    pub(super) fn is_on_jvm(self) -> bool {
        matches!(self, Language::Java | Language::Kotlin)
    }

    pub(super) fn is_script(self) -> bool {
        matches!(self, Language::Python | Language::JavaScript)
    }
}
