//! What a judge would refuse in a source, even if its answers are right.

use super::build::Built;
use super::diagnostics::visual_studio_only;
use super::source::{line_at, regex, Source};
use super::toolchain::{CPP_14, JAVA_8};
use super::Language;
use crate::games::{Judge, Refusal};
use guseul::internal::input::printable;

pub fn warnings(source: &Source, built: &Built, judge: &Judge) -> Vec<String> {
    let mut warnings: Vec<String> = built.missing_headers.iter().map(ToString::to_string).collect();
    warnings.extend(visual_studio_only(source));
    if built.dialect.language != source.language {
        warnings.push("The file is named .c, but builds only as C++. Submit it as C++.".to_owned());
    }
    let refused: Vec<String> =
        judge.refuses.iter().filter_map(|&refusal| refused(refusal, source, built)).collect();
    if !refused.is_empty() {
        let (title, refused) = (judge.title, refused.join("; and "));
        warnings.push(format!("Third parties report that {title} refuses {refused}."));
    }
    warnings
}

/// What `source` has of that kind, if anything.
fn refused(refusal: Refusal, source: &Source, built: &Built) -> Option<String> {
    let line_of = |pattern, text: &str| Some(line_at(text, regex(pattern).find(text)?.start()));
    let error_in = |standard| {
        let (_, messages) =
            built.failures.iter().find(|(dialect, _)| dialect.standard == standard)?;
        messages.errors().next()
    };
    match (refusal, built.dialect.language) {
        (Refusal::Language(refused), language) if refused == language => {
            Some(language.title().to_owned())
        }
        (Refusal::MoreKilobytesThan(most), _) if source.text.len() > most << 10 => {
            Some(format!("a source of over {most} KB"))
        }
        (Refusal::ImportSys, Language::Python) => {
            let line = line_of(
                r"\b(?:import[ \t]+(?:[\w.]+[ \t]*,[ \t]*)*sys\b|from sys import)",
                &source.text,
            )?;
            Some(format!("`import sys`, even in a comment (line {line})"))
        }
        (Refusal::PackageLine, Language::Java) => {
            Some(format!("a `package` line (line {})", line_of(r"\bpackage\s", &source.code().0)?))
        }
        (Refusal::ClassOtherThan(wanted), Language::Java) => {
            let (_, class) = source.java_names();
            let class = printable(class.rsplit('.').next()?.as_bytes());
            (class != wanted)
                .then(|| format!("a main class other than `{wanted}` (here `{class}`)"))
        }
        (Refusal::NewerThanCpp14, Language::Cpp) => {
            // GCC and Clang let some newer features pass with a warning.
            let is_newer = regex(r"only available with .?-std=|is a C\+\+(?:17|2\w) extension");
            let passed = || built.messages.warnings().find(|(_, text)| is_newer.is_match(text));
            let (line, _) = error_in(CPP_14).or_else(passed)?;
            Some(format!("features newer than C++14 (line {line})"))
        }
        (Refusal::NewerThanJava8, Language::Java) => {
            Some(format!("features newer than Java 8 (line {})", error_in(JAVA_8)?.0))
        }
        _ => None,
    }
}
