//! The judges: how each runs a program, and what each refuses.

mod refusals;

use crate::messages::{message, Message};
use crate::runner::{Language, Setup};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judge {
    /// As `--judge` takes it.
    pub name: &'static str,
    pub seconds: f64,
    /// Whether `seconds` is the judge's own figure, rather than a guess.
    pub seconds_known: bool,
    /// The stack limit in bytes, where it is small enough to matter.
    pub stack: Option<u64>,
    /// The memory limit in bytes, where it is known.
    pub memory: Option<u64>,
    /// The macros that C and C++ get, which are also Java's system properties.
    pub defines: &'static [&'static str],
    pub refuses: &'static [Refusal],
}

/// Something in a source for which a judge is said to refuse it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Language(Language),
    MoreKilobytesThan(usize),
    /// Even in a comment.
    ImportSys,
    PackageLine,
    ClassOtherThan(&'static str),
    /// Than this version of that language. The runner knows C++14, Java 8 and Python 3.7.
    NewerThan(Language, &'static str),
}

pub const BAEKJOON: Judge = Judge {
    name: "baekjoon",
    memory: Some(1024 << 20),
    defines: &["ONLINE_JUDGE", "BOJ"],
    refuses: &[Refusal::PackageLine, Refusal::ClassOtherThan("Main")],
    ..CODETEST
};
pub const CODETEST: Judge = Judge {
    name: "codetest",
    seconds: 1.0,
    seconds_known: true,
    stack: None,
    memory: None,
    defines: &["ONLINE_JUDGE"],
    refuses: &[],
};
pub const CODETREE: Judge = Judge { name: "codetree", seconds_known: false, ..CODETEST };
pub const SWEA: Judge = Judge {
    name: "swea",
    seconds: 3.0,
    seconds_known: true,
    stack: Some(1 << 20),
    memory: Some(256 << 20),
    defines: &["ONLINE_JUDGE"],
    refuses: &[
        Refusal::Language(Language::Rust),
        Refusal::Language(Language::JavaScript),
        Refusal::Language(Language::Kotlin),
        Refusal::Language(Language::Go),
        Refusal::MoreKilobytesThan(100),
        Refusal::ImportSys,
        Refusal::PackageLine,
        Refusal::ClassOtherThan("Solution"),
        Refusal::NewerThan(Language::Cpp, "C++14"),
        Refusal::NewerThan(Language::Java, "Java 8"),
        Refusal::NewerThan(Language::Python, "Python 3.7"),
    ],
};

impl Judge {
    pub fn title(&self) -> Message {
        message!("judge-title", name = self.name)
    }

    pub fn setup(&self) -> Setup {
        Setup {
            stack: self.stack,
            memory: self.memory,
            defines: self.defines,
            old_standards: self.refuses.iter().any(|it| matches!(it, Refusal::NewerThan(..))),
            ..Setup::default()
        }
    }

    /// SW Expert Academy gives Python five times as long, and that allowance is used for every judge.
    pub fn limit(&self, language: Language) -> Duration {
        Duration::from_secs_f64(self.seconds * if language == Language::Python { 5.0 } else { 1.0 })
    }

    /// What the judge is said really to give. On Baekjoon, slow languages get no extra time for this problem.
    pub fn real_limit(&self, language: Language) -> Duration {
        self.limit(if *self == BAEKJOON { Language::Unknown } else { language })
    }
}
