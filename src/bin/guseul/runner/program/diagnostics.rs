//! What a compiler's messages mean for the user.

use super::super::process::Finished;
use super::source::{regex, Source};
use guseul::internal::input::printable;
use itertools::Itertools;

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

/// A compiler's output.
#[derive(Default)]
pub struct Diagnostics(Vec<Diagnostic>);

/// One line of it.
struct Diagnostic {
    text: String,
    /// The line of the user's source that it is about. For one about a header, the line that led there.
    line: Option<usize>,
}

impl Diagnostics {
    /// The user's own file takes the place of the copy that the compiler names.
    pub fn of(finished: &Finished, source: &Source) -> Diagnostics {
        let said = crate::text::decoded(&[&finished.output[..], &finished.errors].concat());
        let copy =
            regex(&format!(r#"(?m)(^|[\s"])(?:\./)?{}\b"#, regex_lite::escape(&source.name)));
        let own = |found: &regex_lite::Captures<'_>| found[1].to_owned() + &source.file();
        Diagnostics::parse(&copy.replace_all(&said, own), &source.file())
    }

    fn parse(said: &str, name: &str) -> Diagnostics {
        let place = regex(&format!(r"{}:(\d+)", regex_lite::escape(name)));
        let mut line = None;
        let read = |text: &str| {
            let text = printable(text.trim_end().as_bytes());
            line = place.captures(&text).and_then(|found| found[1].parse().ok()).or(line);
            Diagnostic { text, line }
        };
        Diagnostics(said.trim_end().split('\n').map(read).collect())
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

    /// What `pattern` first matches, within a line.
    pub fn find(&self, pattern: &str) -> Option<&str> {
        let pattern = regex(pattern);
        self.0.iter().find_map(|it| Some(pattern.find(&it.text)?.as_str()))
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
        self.warnings().filter_map(real).unique_by(|&(line, _)| line).sorted().collect()
    }
}

#[test]
fn keeps_the_warnings_that_point_at_bugs() {
    let output = "\
main.cpp:9:5: warning: unused variable ‘x’ [-Wunused-variable]
main.cpp:7:1: warning: no return statement in function returning non-void [-Wreturn-type]
main.cpp:7:9: warning: ‘k’ is used uninitialized [-Wuninitialized]
    inlined from ‘int main()’ at main.cpp:3:11:
/usr/include/string.h:59:33: warning: ‘memset’ writing 8 bytes into 4 [-Wstringop-overflow=]
main.cpp:8:7: warning: suggest parentheses around ‘&&’ within ‘||’ [-Wparentheses]";
    let bugs = [
        (3, "‘memset’ writing 8 bytes into 4"),
        (7, "no return statement in function returning non-void"),
    ];
    assert_eq!(Diagnostics::parse(output, "main.cpp").real_bugs(), bugs);
}
