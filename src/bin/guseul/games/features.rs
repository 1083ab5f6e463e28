//! What an input does, such as "a run of five explodes". A condition is made of such *features*.
//!
//! Their words are in `features.ftl`. Those in which mistakes are common are *situations*, and the core set
//! has them all.

use crate::messages::{message, Locale, Message};
use rustc_hash::FxHashMap;

/// What features are wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Only the situations, which any case of a file may have.
    Situations,
    /// All that the last case has before its answer is settled.
    WrongAnswer,
    /// All that the last case has.
    Crash,
}

/// Where a feature holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Scope {
    /// In any move, or in every best shot: an answer is too low only if they all go wrong.
    #[default]
    Usual,
    BeforeLastMove,
    AfterFirstMove,
    /// In a move after which one marble fewer would change the final score.
    Tail,
    OneBestShot,
    AnyShot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Feature {
    pub name: &'static str,
    /// What tells it from others of that name, such as a colour or a direction.
    number: usize,
    word: &'static str,
    pub scope: Scope,
    /// Whether a condition may put a bound on it. Otherwise it is there or not.
    pub is_count: bool,
}

pub fn of(name: &'static str) -> Feature {
    Feature { name, ..Feature::default() }
}

impl From<&'static str> for Feature {
    fn from(name: &'static str) -> Feature {
        of(name)
    }
}

impl Feature {
    pub fn number(self, number: usize) -> Feature {
        Feature { number, ..self }
    }

    pub fn word(self, word: &'static str) -> Feature {
        Feature { word, ..self }
    }

    pub fn within(self, scope: Scope) -> Feature {
        Feature { scope, ..self }
    }

    pub fn is_among(self, names: &str) -> bool {
        names.split(' ').any(|name| name == self.name)
    }

    /// The simpler comes first.
    pub fn rank(self) -> impl Ord {
        let place = |kind, name| Locale::English.place_of(&format!("{kind}-{name}"));
        (self.scope, place("feature", self.name), self.number, place("feature-word", self.word))
    }
}

/// The four ways clockwise, and each two of them. A loop or a table is often wrong for two of the four.
pub const WAYS: &str =
    "up right down left up-right up-down up-left right-down right-left down-left";

/// `way` itself, and then the pairs that have it.
pub fn ways_with(way: &'static str) -> impl Iterator<Item = &'static str> {
    WAYS.split(' ').filter(move |ways| ways.contains(way))
}

/// How much an input has of each feature that it has.
#[derive(Clone, Debug, Default)]
pub struct Features(FxHashMap<Feature, usize>);

impl Features {
    #[inline]
    pub fn note(&mut self, feature: impl Into<Feature>, is_there: bool) {
        self.raise(feature.into(), is_there.into());
    }

    pub fn count(&mut self, feature: impl Into<Feature>, amount: usize) {
        self.raise(Feature { is_count: true, ..feature.into() }, amount);
    }

    #[inline]
    fn raise(&mut self, feature: Feature, amount: usize) {
        if amount > 0 {
            let highest = self.0.entry(feature).or_default();
            *highest = amount.max(*highest);
        }
    }

    pub fn note_all(&mut self, scope: Scope, other: &Features) {
        other.claims().for_each(|claim| self.raise(claim.feature.within(scope), claim.least));
    }

    /// Lowers each amount to that of `other`.
    pub fn keep_common(&mut self, other: &Features) {
        self.0.retain(|feature, own| other.0.get(feature).map(|&it| *own = it.min(*own)).is_some());
    }

    /// The strongest claim that holds of each feature, in no order.
    pub fn claims(&self) -> impl Iterator<Item = Claim> + '_ {
        self.0.iter().map(|(&feature, &least)| Claim { feature, least })
    }
}

/// That an input has at least so much of a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub feature: Feature,
    pub least: usize,
}

impl Claim {
    pub fn holds(self, features: &Features) -> bool {
        features.0.get(&self.feature) >= Some(&self.least)
    }

    pub fn words(self) -> Message {
        let Feature { name, number, word, scope, .. } = self.feature;
        let mut what = Message::new(format!("feature-{name}")).with("number", number);
        what = what.with("least", self.least);
        if !word.is_empty() {
            what = what.with("word", Message::new(format!("feature-word-{word}")));
        }
        match scope {
            Scope::Usual => what.with("shot", message!("scope-every-best")),
            Scope::BeforeLastMove => message!("scope-before-last", what),
            Scope::AfterFirstMove => message!("scope-after-first", what),
            Scope::Tail => message!("scope-tail", what),
            Scope::OneBestShot => what.with("shot", message!("scope-one-best")),
            Scope::AnyShot => what.with("shot", message!("scope-any-shot")),
        }
    }
}
