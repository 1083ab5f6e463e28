//! A game's table of features.
//!
//! A row is a *family*, such as "a run of colour K explodes" for each K. Each feature stands once for each
//! of the game's *scopes*, such as "in a move after the first". Its words are the message
//! `feature-GAME-FAMILY`.

use super::features::{Claim, Feature, Features};
use crate::messages::Message;

#[derive(Clone, Copy)]
pub struct Family {
    pub id: &'static str,
    /// The lowest number that it takes, and how many.
    numbers: (usize, usize),
    words: &'static [&'static str],
    /// Whether a condition may put a bound on it. Otherwise it is a flag.
    pub is_count: bool,
    /// The scope in which the core set must have it. Such a feature is a *situation*.
    situation: Option<usize>,
}

pub const FLAG: Family =
    Family { id: "", numbers: (0, 1), words: &[""], is_count: false, situation: None };
pub const COUNT: Family = Family { is_count: true, ..FLAG };
pub const SITUATION: Family = FLAG.situation_in(0);

impl Family {
    pub const fn named(self, id: &'static str) -> Family {
        Family { id, ..self }
    }

    pub const fn numbers(self, first: usize, last: usize) -> Family {
        Family { numbers: (first, last + 1 - first), ..self }
    }

    pub const fn words(self, words: &'static [&'static str]) -> Family {
        Family { words, ..self }
    }

    pub const fn situation_in(self, scope: usize) -> Family {
        Family { situation: Some(scope), ..self }
    }

    pub const fn width(self) -> usize {
        self.numbers.1 * self.words.len()
    }

    /// The place within the family of the feature with that number, and that word's index.
    pub const fn place(self, number: usize, word: usize) -> usize {
        (number - self.numbers.0) * self.words.len() + word
    }
}

pub struct FeatureTable {
    pub game: &'static str,
    pub families: &'static [Family],
    /// How many features one scope has.
    pub width: usize,
    pub scopes: usize,
    /// Says of a feature's words that they hold within a scope.
    pub within: fn(Message, usize) -> Message,
}

impl FeatureTable {
    pub fn none(&self) -> Features {
        Features::none_of(self.scopes * self.width)
    }

    /// Its scope, its family, and its place in that.
    pub fn locate(&self, feature: Feature) -> (usize, &Family, usize) {
        let mut place = feature.0 % self.width;
        for family in self.families {
            if place < family.width() {
                return (feature.0 / self.width, family, place);
            }
            place -= family.width();
        }
        unreachable!("the width is that of all families")
    }

    pub fn words(&self, Claim { feature, least }: Claim) -> Message {
        let (scope, family, place) = self.locate(feature);
        let word = match family.words[place % family.words.len()] {
            "" => Message::verbatim(""),
            word => Message::new(format!("feature-word-{word}")),
        };
        let words = Message::new(format!("feature-{}-{}", self.game, family.id))
            .with("number", family.numbers.0 + place / family.words.len())
            .with("word", word)
            .with("least", least);
        (self.within)(words, scope)
    }

    /// A situation goes by the words of its first scope.
    pub fn name(&self, situation: Feature) -> Message {
        self.words(Claim { feature: Feature(situation.0 % self.width), least: 1 })
    }

    pub fn situations(&self) -> Vec<Feature> {
        let scopes = self.families.iter().flat_map(|family| vec![family.situation; family.width()]);
        scopes
            .enumerate()
            .filter_map(|(place, scope)| Some(Feature(scope? * self.width + place)))
            .collect()
    }
}

/// Declares the enum `Happening`, with a variant for each family, and the constants `FAMILIES` and `WIDTH`.
macro_rules! families {
    ($($name:ident = $family:expr;)*) => {
        #[derive(Clone, Copy)]
        pub enum Happening { $($name,)* }

        pub const FAMILIES: &[$crate::games::table::Family] = &[$($family.named(stringify!($name)),)*];
        /// Where each family starts, and then where the last ends.
        static STARTS: [usize; FAMILIES.len() + 1] = {
            let (mut starts, mut index) = ([0; FAMILIES.len() + 1], 0);
            while index < FAMILIES.len() {
                starts[index + 1] = starts[index] + FAMILIES[index].width();
                index += 1;
            }
            starts
        };
        pub const WIDTH: usize = STARTS[FAMILIES.len()];

        impl Happening {
            /// The one of its family with that number, and that word's index.
            #[inline]
            pub fn of(self, number: usize, word: usize) -> $crate::games::features::Feature {
                let family = self as usize;
                $crate::games::features::Feature(STARTS[family] + FAMILIES[family].place(number, word))
            }
        }

        impl From<Happening> for $crate::games::features::Feature {
            #[inline]
            fn from(event: Happening) -> Self {
                Self(STARTS[event as usize])
            }
        }
    };
}
pub(super) use families;

/// The four ways clockwise, and each two of them. A loop or a table is often wrong for two of the four.
pub const WAYS: &[&str] = &[
    "up",
    "right",
    "down",
    "left",
    "up-right",
    "up-down",
    "up-left",
    "right-down",
    "right-left",
    "down-left",
];

/// The indices in [`WAYS`] of one of the first four, and of the pairs that have it.
pub fn ways_with(way: usize) -> [usize; 4] {
    [[0, 4, 5, 6], [1, 4, 7, 8], [2, 5, 7, 9], [3, 6, 8, 9]][way]
}
