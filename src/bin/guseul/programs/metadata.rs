//! What a folder's `metadata.yaml` says, as testcase-ac reads it.

use crate::messages::{message, Message};
use crate::print::why;
use crate::runner::{regex, Language, Setup};
use crate::stress::Limits;
use std::path::Path;
use std::time::Duration;
use yaml_rust2::scanner::{Scanner, TokenType};
use yaml_rust2::{Yaml, YamlLoader};

const MOST_BYTES: usize = 64 << 10;
const LIMITS: [&str; 2] = ["timeLimitMs", "memoryLimitMb"];

#[derive(Default)]
pub struct Metadata {
    yaml: Option<Yaml>,
    pub has_no_input: bool,
    pub needs_checker: bool,
}

impl Metadata {
    pub fn read(path: &Path) -> Result<Metadata, Message> {
        let bytes = crate::files::start_of(path, MOST_BYTES as u64 + 1).map_err(|it| why(&it))?;
        let text = crate::text::decoded(&bytes);
        // A few aliases can stand for gigabytes.
        let has_alias = || Scanner::new(text.chars()).any(|it| matches!(it.1, TokenType::Alias(_)));
        if bytes.len() > MOST_BYTES || has_alias() {
            return Err(message!("problem-huge-metadata"));
        }
        let documents =
            YamlLoader::load_from_str(&text).map_err(|it| Message::verbatim(it.to_string()))?;
        let yaml = documents.into_iter().next().unwrap_or(Yaml::Hash(Default::default()));
        for (key, value) in yaml.as_hash().ok_or(message!("problem-no-keys"))? {
            let key = key.as_str().unwrap_or_default();
            if LIMITS.contains(&key) && !matches!(value, Yaml::Integer(0..=10_000_000)) {
                return Err(message!("problem-bad-limit", key));
            } else if !LIMITS.contains(&key) && regex("(?i)limit|time|mem").is_match(key) {
                return Err(message!("problem-bad-key", key = crate::cases::quoted(key)));
            }
        }
        let [has_no_input, needs_checker] =
            ["outputOnly", "isSpecialJudge"].map(|key| yaml[key] == Yaml::Boolean(true));
        Ok(Metadata { yaml: Some(yaml), has_no_input, needs_checker })
    }

    fn about(&self, key: &str) -> &Yaml {
        self.yaml.as_ref().map_or(&Yaml::BadValue, |yaml| &yaml[key])
    }

    /// Baekjoon gives some languages more time and memory, and so do we where no judge is named.
    pub fn limits(&self, language: Language) -> Limits {
        let is_elsewhere =
            self.about("externalLink").as_str().is_some_and(|link| !link.contains("acmicpc.net"));
        // A factor and an addition for the milliseconds, and the same for the megabytes.
        let (time, memory) = match language {
            _ if is_elsewhere => ((1, 0), (1, 0)),
            Language::Python => ((3, 2_000), (2, 128)),
            Language::JavaScript => ((3, 2_000), (2, 0)),
            Language::Java | Language::Kotlin => ((2, 1_000), (2, 16)),
            Language::Go => ((1, 2_000), (1, 512)),
            Language::Rust => ((1, 0), (1, 16)),
            _ => ((1, 0), (1, 0)),
        };
        let limit = |key, usual, (factor, addition): (u64, u64)| {
            self.about(key).as_i64().filter(|&it| it > 0).map_or(usual, i64::unsigned_abs) * factor
                + addition
        };
        let memory = self.yaml.as_ref().map(|_| limit(LIMITS[1], 256, memory).max(64) << 20);
        let setup = Setup { memory, defines: &["ONLINE_JUDGE", "BOJ"], ..Setup::default() };
        Limits { time: Duration::from_millis(limit(LIMITS[0], 2_000, time)), setup, judge: None }
    }

    /// How a part is built. With `FOR_LINUX`, testlib takes our line ends on Windows too.
    pub fn setup_of(&self, path: &Path) -> Setup {
        let tag =
            self.about("codes")[&*path.file_name().unwrap_or_default().to_string_lossy()].as_str();
        let version =
            tag.and_then(|tag| tag.strip_prefix("cpp")).or(self.yaml.as_ref().map(|_| "23"));
        Setup {
            defines: &["ONLINE_JUDGE", "BOJ", "FOR_LINUX"],
            standard: version.map(|version| format!("-std=gnu++{version}")),
            pypy: tag == Some("pypy3"),
            is_cached: true,
            ..Setup::default()
        }
    }
}
