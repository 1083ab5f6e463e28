//! What a compiler's messages mean for the user.

use super::super::process::Finished;
use super::source::{line_at, regex, Source};
use super::Language;
use crate::messages::{message, Message};
use guseul::internal::input::printable;

const EXCERPT_LINES: usize = 40;

/// The warnings of GCC and Clang that are seldom a matter of style.
const REAL_BUGS: &str = "return-type array-bounds uninitialized maybe-uninitialized \
    sometimes-uninitialized aggressive-loop-optimizations stringop-overflow fortify-source format \
    div-by-zero division-by-zero overflow integer-overflow sequence-point unsequenced \
    infinite-recursion return-local-addr return-stack-address sizeof-pointer-memaccess \
    sizeof-array-argument memset-elt-size memset-transposed-args bool-compare unused-comparison \
    tautological-compare";
/// Their flags also cover mere style.
const REAL_BUG_PHRASES: [&str; 3] =
    ["assignment used as truth value", "assignment as a condition", "statement has no effect"];

/// Names that Visual Studio and Xcode give through other headers, and g++ does not.
const HEADERS: [(&str, &str); 9] = [
    ("cstring", "memset memcpy memmove memcmp strlen strcmp strcpy strcat"),
    ("cstdio", "printf scanf puts getchar putchar freopen setbuf stdin stdout"),
    ("cstdlib", "malloc calloc free exit atoi qsort"),
    ("cmath", "sqrt pow fabs floor ceil abs"),
    ("climits", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN"),
    ("cstdint", "int8_t uint8_t int32_t uint32_t int64_t uint64_t"),
    (
        "algorithm",
        "max min sort max_element min_element reverse fill find count copy remove unique",
    ),
    ("tuple", "tuple tie make_tuple"),
    ("vector", "vector"),
];

/// A compiler's output.
pub struct Diagnostics(Vec<Diagnostic>);

/// One line of it.
struct Diagnostic {
    text: String,
    /// The line of the user's source that it is about. For one about a header, the line that led there.
    line: Option<usize>,
}

pub struct MissingHeader {
    pub header: String,
    name: String,
    line: usize,
}

impl MissingHeader {
    pub fn warning(&self) -> Message {
        let MissingHeader { header, name, line } = self;
        message!("build-missing-header", line = line.to_string(), name, header)
    }
}

impl Diagnostics {
    /// `name` is what the compiler knows the source by.
    pub fn of(finished: &Finished, name: &str) -> Diagnostics {
        Diagnostics::parse(&[&finished.output[..], &finished.errors].concat(), name)
    }

    fn parse(bytes: &[u8], name: &str) -> Diagnostics {
        let place = regex(&format!(r"{}:(\d+)", regex_lite::escape(name)));
        let mut line = None;
        let read = |bytes: &[u8]| {
            let text = printable(bytes.trim_ascii_end());
            line = place.captures(&text).and_then(|found| found[1].parse().ok()).or(line);
            Diagnostic { text, line }
        };
        Diagnostics(bytes.trim_ascii_end().split(|&byte| byte == b'\n').map(read).collect())
    }

    /// What follows `marker`, with the source's line.
    fn marked(&self, marker: &'static str) -> impl Iterator<Item = (usize, &str)> {
        self.0.iter().filter_map(move |it| Some((it.line?, it.text.split_once(marker)?.1)))
    }

    pub fn errors(&self) -> impl Iterator<Item = (usize, &str)> {
        self.marked(" error: ")
    }

    pub fn warnings(&self) -> impl Iterator<Item = (usize, &str)> {
        self.marked(": warning: ")
    }

    /// The first group of each line that has `pattern`.
    pub fn find(&self, pattern: &str) -> Vec<String> {
        let pattern = regex(pattern);
        self.0.iter().filter_map(|it| Some(pattern.captures(&it.text)?[1].to_owned())).collect()
    }

    /// The lines that say why a build failed, each after a line break.
    pub fn excerpt(&self) -> String {
        let position = |marker| self.0.iter().position(|it| it.text.contains(marker));
        let start = match (position(": warning: "), position(" error: ")) {
            (Some(warning), Some(error)) if warning < error => error,
            _ => 0,
        };
        self.0[start..].iter().take(EXCERPT_LINES).flat_map(|it| ["\n", &it.text]).collect()
    }

    /// One for each line at most.
    pub fn real_bugs(&self) -> Vec<(usize, &str)> {
        let flagged = regex(r"^(.*) \[-W([\w+-]+)=?\d*\]$");
        let real = |(line, text)| {
            let (_, [text, flag]) = flagged.captures(text)?.extract();
            let is_real = REAL_BUGS.split(' ').any(|real| real == flag)
                || REAL_BUG_PHRASES.iter().any(|phrase| text.contains(phrase));
            is_real.then_some((line, text))
        };
        let mut bugs: Vec<(usize, &str)> = self.warnings().filter_map(real).collect();
        bugs.sort_by_key(|&(line, _)| line);
        bugs.dedup_by_key(|&mut (line, _)| line);
        bugs
    }

    pub fn missing_headers(&self, language: Language) -> Vec<MissingHeader> {
        let unknown = regex(concat!(
            r"^[‘'](\w+)[’'] (?:was not declared|is not a member of .std|does not name|undeclared)",
            r"|(?:undeclared identifier|no \w+ named|function|type name) [‘'](\w+)[’']",
        ));
        let mut missing: Vec<MissingHeader> = Vec::new();
        for (line, text) in self.errors() {
            let Some(found) = unknown.captures(text) else { continue };
            let (_, [name]) = found.extract();
            let known = HEADERS.iter().find(|(_, names)| names.split(' ').any(|it| it == name));
            let header = known.and_then(|(header, _)| match language {
                Language::Cpp => Some(header.to_string()),
                Language::C => Some(format!("{}.h", header.strip_prefix('c')?)),
                _ => None,
            });
            if let Some(header) = header.filter(|new| missing.iter().all(|it| it.header != *new)) {
                missing.push(MissingHeader { header, name: name.to_owned(), line });
            }
        }
        missing
    }
}

/// A sentence on the first thing in a C or C++ source that only Microsoft's compiler has.
pub fn visual_studio_only(source: &Source) -> Option<Message> {
    let code = source.code();
    let pattern = r"\b(?:(f?s?scanf|f?s?printf|fopen|freopen|memcpy|strcpy|strcat)_s|__int64)\b";
    // A source that mentions it to the preprocessor has thought of that.
    let is_handled =
        regex(&format!(r"#\s*(?:define\s+{pattern}|if.*_(?:MSC_VER|WIN32))")).is_match(code);
    let found =
        regex(pattern).captures(code).filter(|_| source.language.is_c_or_cpp() && !is_handled)?;
    let (line, instead) =
        (line_at(code, found.get(0)?.start()), found.get(1).map_or("long long", |it| it.as_str()));
    Some(message!("build-visual-studio", name = &found[0], line = line.to_string(), instead))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_warnings_that_point_at_bugs() {
        let output = "\
main.cpp:9:5: warning: unused variable ‘x’ [-Wunused-variable]
main.cpp:7:1: warning: no return statement in function returning non-void [-Wreturn-type]
main.cpp:7:9: warning: ‘k’ is used uninitialized [-Wuninitialized]
    inlined from ‘int main()’ at main.cpp:3:11:
/usr/include/string.h:59:33: warning: ‘memset’ writing 8 bytes into 4 [-Wstringop-overflow=]
main.cpp:8:7: warning: suggest parentheses around ‘&&’ within ‘||’ [-Wparentheses]";
        assert_eq!(
            Diagnostics::parse(output.as_bytes(), "main.cpp").real_bugs(),
            [
                (3, "‘memset’ writing 8 bytes into 4"),
                (7, "no return statement in function returning non-void")
            ]
        );
    }
}
