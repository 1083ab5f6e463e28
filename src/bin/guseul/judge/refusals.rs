//! What a judge would refuse in a source, even if its answers are right.

use super::{Judge, Refusal};
use crate::messages::{message, Message};
use crate::runner::{line_at, regex, Language, Program, Source};
use guseul::internal::input::printable;

impl Judge {
    pub fn objections(&self, program: &Program) -> Option<Message> {
        let source = program.source()?;
        let all = self.refuses.iter().filter_map(|&refusal| refused(refusal, source, program));
        let all = all.reduce(|first, second| message!("refused-both", first, second))?;
        Some(message!("refused", judge = self.title(), what = all))
    }
}

/// What `source` has of that kind, if anything.
fn refused(refusal: Refusal, source: &Source, program: &Program) -> Option<Message> {
    match (refusal, program.language) {
        (Refusal::Language(refused), language) if refused == language => {
            Some(Message::verbatim(language.title()))
        }
        (Refusal::MoreKilobytesThan(most), _) if source.text.len() > most << 10 => {
            Some(message!("refused-size", kilobytes = most))
        }
        (Refusal::ImportSys, Language::Python) => {
            let import = regex(r"\b(?:import[ \t]+(?:[\w.]+[ \t]*,[ \t]*)*sys\b|from sys import)");
            let line = line_at(&source.text, import.find(&source.text)?.start());
            Some(message!("refused-import-sys", line))
        }
        (Refusal::PackageLine, Language::Java) => {
            Some(message!("refused-package", line = source.line_with(r"\bpackage\s")?))
        }
        (Refusal::ClassOtherThan(wanted), Language::Java) => {
            let (_, class) = source.java_names();
            let class = printable(class.rsplit('.').next()?.as_bytes());
            (class != wanted).then(|| message!("refused-class", wanted, class))
        }
        (Refusal::NewerThan(refused, version), language) if refused == language => {
            Some(message!("refused-newer", version, line = program.newer_line?))
        }
        _ => None,
    }
}
