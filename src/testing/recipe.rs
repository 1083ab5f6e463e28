//! How to ask a game for a random input.

use super::dice::Dice;
use crate::input::{phrase, Phrase};

const MIXTURES: [&str; 2] = ["mixed", "wild"];

/// A named generator. Each game has `wild`, which mixes all others, and `mixed`, of the legal ones.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    pub name: &'static str,
    pub description: &'static str,
    /// Whether it keeps the strictest judge's promises.
    pub legal: bool,
}

pub const fn legal(name: &'static str, description: &'static str) -> Profile {
    Profile { name, description, legal: true }
}

pub const fn wild(name: &'static str, description: &'static str) -> Profile {
    Profile { name, description, legal: false }
}

impl Profile {
    /// Any of `profiles` but the two mixtures.
    pub fn any(profiles: &[Profile], dice: &mut Dice) -> &'static str {
        let mut names = std::iter::repeat_with(|| dice.pick(profiles).name);
        names.find(|name| !MIXTURES.contains(name)).expect("there is no end to them")
    }

    /// The profile called `name`; for `mixed` and `wild`, one of those that they mix.
    pub fn resolve(all: &[Profile], name: &str, dice: &mut Dice) -> Result<&'static str, Phrase> {
        let is_choice = |profile: &&Profile| match name {
            _ if MIXTURES.contains(&profile.name) => false,
            "mixed" => profile.legal,
            "wild" => true,
            _ => profile.name == name,
        };
        let choices: Vec<&Profile> = all.iter().filter(is_choice).collect();
        match choices[..] {
            [] => Err(phrase!("rule-profile", "this game has no such profile")),
            _ => Ok(dice.pick(&choices).name),
        }
    }
}

/// How large an input is, within the judge's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    Tiny,
    Small,
    Medium,
    Large,
    Largest,
}

impl Scale {
    pub const ALL: [Scale; 5] =
        [Scale::Tiny, Scale::Small, Scale::Medium, Scale::Large, Scale::Largest];
}

/// What to generate. The scale decides whatever is left open.
#[derive(Clone, Copy, Debug)]
pub struct Recipe<'a> {
    pub profile: &'a str,
    pub scale: Scale,
    pub size: Option<usize>,
    pub moves: Option<usize>,
    pub cases: Option<usize>,
}

impl Recipe<'_> {
    pub fn new(profile: &str, scale: Scale) -> Recipe<'_> {
        Recipe { profile, scale, size: None, moves: None, cases: None }
    }
}
