//! What a judge would refuse in a source, even if its answers are right.

use super::{Judge, Refusal};
use crate::messages::Message;
use crate::runner::{line_at, regex, Language, Program, Source};
use guseul::internal::input::printable;

impl Judge {
    pub fn objections(&self, program: &Program) -> Option<Message> {
        let source = program.source()?;
        let refused: Vec<String> =
            self.refuses.iter().filter_map(|&refusal| refused(refusal, source, program)).collect();
        (!refused.is_empty()).then(|| {
            let (title, refused) = (self.title, refused.join("; and "));
            Message::verbatim(format!("Third parties report that {title} refuses {refused}."))
        })
    }
}

/// What `source` has of that kind, if anything.
fn refused(refusal: Refusal, source: &Source, program: &Program) -> Option<String> {
    let line_of = |pattern, text: &str| Some(line_at(text, regex(pattern).find(text)?.start()));
    match (refusal, program.language) {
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
            let line = program.newer_line?;
            Some(format!("features newer than C++14 (line {line})"))
        }
        (Refusal::NewerThanJava8, Language::Java) => {
            Some(format!("features newer than Java 8 (line {})", program.newer_line?))
        }
        _ => None,
    }
}
