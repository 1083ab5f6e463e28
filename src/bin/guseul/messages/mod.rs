//! Every sentence for people, in English and in Korean. The texts are Fluent files in `en/` and `ko/`.
//!
//! A [`Message`] is a value until it is printed. So JSON can have it in English while the screen has it in
//! Korean, and no decision can depend on its wording.

#[cfg(test)]
mod tests;

use crate::print::shown;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use guseul::internal::{input::Phrase, Fault};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{fmt, io};

/// `message!("skipped-file", file, count = 3)`, where `file` stands for `file = file`, as in a struct.
/// A test checks each use against both languages.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::Message::new($id)
            $(.with(stringify!($name), message!(@value $name $(= $value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
}
pub(crate) use message;

macro_rules! catalogue {
    ($($file:literal)*) => {
        [[$(include_str!(concat!("en/", $file, ".ftl"))),*], [$(include_str!(concat!("ko/", $file, ".ftl"))),*]]
    };
}

/// By [`Locale`].
const TEXTS: [[&str; 12]; 2] = catalogue!(
    "common" "help" "commands" "input" "replay" "library" "runner" "problem" "stress" "features" "bench"
    "fuzz"
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
    Korean,
}

impl Locale {
    /// That of `GUSEUL_LANG`, or else the system's.
    pub fn of_user() -> Locale {
        static CHOSEN: LazyLock<Locale> = LazyLock::new(|| {
            let wanted = std::env::var("GUSEUL_LANG").ok().filter(|name| !name.is_empty());
            let name = wanted.or_else(sys_locale::get_locale).unwrap_or_default().to_lowercase();
            match name.split(['-', '_', '.']).next() {
                Some("ko") => Locale::Korean,
                _ => Locale::English,
            }
        });
        *CHOSEN
    }

    pub fn code(self) -> &'static str {
        ["en", "ko"][self as usize]
    }

    pub fn has(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// Where a message stands among all.
    pub fn place_of(self, id: &str) -> Option<(usize, usize)> {
        let start = format!("\n{id} =");
        (0..).zip(TEXTS[self as usize]).find_map(|(file, text)| Some((file, text.find(&start)?)))
    }

    /// Those that start with `prefix`.
    fn ids(self, prefix: &'static str) -> impl Iterator<Item = &'static str> {
        let lines = TEXTS[self as usize].into_iter().flat_map(str::lines);
        lines.filter(move |line| line.starts_with(prefix)).filter_map(|line| line.split(' ').next())
    }

    /// The replay page's messages, without `page-`. Each argument is left in its text as `{$name}`.
    pub fn page_texts(self) -> BTreeMap<&'static str, String> {
        let text = |id: &'static str| {
            let pattern = self.bundle().get_message(id)?.value()?;
            let text = self.bundle().format_pattern(pattern, None, &mut Vec::new());
            Some((id.strip_prefix("page-")?, text.into_owned()))
        };
        self.ids("page-").filter_map(text).collect()
    }

    /// Each is read when its first message is wanted, so a run that says nothing pays nothing.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
            [LazyLock::new(|| Locale::English.load()), LazyLock::new(|| Locale::Korean.load())];
        &BUNDLES[self as usize]
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let mut bundle =
            FluentBundle::new_concurrent(vec![self.code().parse().expect("a language")]);
        // The marks that isolate an argument show as boxes in a terminal.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| {
            let FluentValue::Number(number) = value else { return None };
            Some(indicatif::HumanCount(number.value as u64).to_string())
        }));
        let texts =
            FluentResource::try_new(TEXTS[self as usize].join("\n")).expect("the texts parse");
        bundle.add_resource(texts).expect("no message stands twice");
        bundle
    }
}

/// It prints in the user's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
    /// What comes from the library has its English with it.
    english: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// It is printed with commas, and can choose a plural.
    Count(u64),
    Text(String),
    Message(Message),
}

impl Message {
    /// For an id that is worked out. Its owner must test that it exists; others use [`message!`].
    pub fn new(id: impl Into<Cow<'static, str>>) -> Message {
        Message { id: id.into(), arguments: Vec::new(), english: None }
    }

    pub fn of_library(id: String, english: &str) -> Message {
        Message { english: Some(english.to_owned()), ..Message::new(id) }
    }

    pub fn of_fault<Input>(fault: &Fault<Input>) -> Message {
        Message::of_library(format!("fault-{}", fault.name), fault.explanation)
    }

    /// Text that is the same in every language.
    pub fn verbatim(text: impl Into<String>) -> Message {
        Message::of_library(String::new(), &text.into())
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Message {
        // These numbers are typed again or looked for, so they get no commas.
        let is_bare = ["line", "column", "row", "seed", "score", "points"].contains(&name);
        self.arguments.push(match value.into() {
            Argument::Count(number) if is_bare => (name, number.to_string().into()),
            value => (name, value),
        });
        self
    }

    /// For what programs read.
    pub fn english(&self) -> String {
        self.in_locale(Locale::English)
    }

    pub fn in_locale(&self, locale: Locale) -> String {
        let is_given = locale == Locale::English || self.id.is_empty();
        if let Some(english) = self.english.as_ref().filter(|_| is_given) {
            return english.clone();
        }
        let bundle = locale.bundle();
        let value = |argument: &Argument| match argument {
            Argument::Count(count) => FluentValue::from(*count),
            Argument::Text(text) => text.clone().into(),
            Argument::Message(message) => message.in_locale(locale).into(),
        };
        let arguments: FluentArgs<'_> =
            self.arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        let pattern = bundle.get_message(&self.id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|it| bundle.format_pattern(it, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{self:?} in {locale:?}: {errors:?}");
        text.unwrap_or(Cow::Borrowed(&self.id)).into_owned()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.in_locale(Locale::of_user()))
    }
}

impl From<&Phrase> for Message {
    fn from(Phrase { id, english, arguments }: &Phrase) -> Message {
        let message = Message::of_library(id.clone(), english);
        arguments.iter().fold(message, |it, (name, value)| it.with(name, Message::from(value)))
    }
}

impl From<Message> for String {
    fn from(message: Message) -> String {
        message.to_string()
    }
}

macro_rules! arguments {
    ($($from:ty => |$value:ident| $argument:expr;)*) => { $(
        impl From<$from> for Argument {
            fn from($value: $from) -> Argument {
                $argument
            }
        }
    )* };
}

arguments! {
    u32 => |count| Argument::Count(count.into());
    u64 => |count| Argument::Count(count);
    usize => |count| Argument::Count(count as u64);
    &str => |text| Argument::Text(text.to_owned());
    &String => |text| Argument::Text(text.clone());
    String => |text| Argument::Text(text);
    &Path => |path| Argument::Text(shown(path));
    &PathBuf => |path| Argument::Text(shown(path));
    Duration => |time| Argument::Message(crate::print::seconds(time));
    io::Error => |error| Argument::Message(crate::print::why(&error));
    Message => |message| Argument::Message(message);
}
