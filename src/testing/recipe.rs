//! How to ask a game for a random input.

use super::dice::Dice;

/// A named generator. Each game has `wild`, which mixes those listed before it, and `mixed`, of the legal
/// ones among them. A new profile goes after `wild`, so that seeds keep their meaning.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    pub name: &'static str,
    pub description: &'static str,
    /// Whether it keeps the strictest judge's promises.
    pub legal: bool,
}

impl std::fmt::Display for Profile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let remark = if self.legal { "" } else { " (may not be legal on the judge)" };
        write!(f, "{:<10} {}{remark}", self.name, self.description)
    }
}

impl Profile {
    /// Any of `profiles` but the two mixtures.
    pub fn any(profiles: &[Profile], dice: &mut Dice) -> &'static str {
        let mut names = std::iter::repeat_with(|| dice.pick(profiles).name);
        names.find(|name| !["mixed", "wild"].contains(name)).expect("there is no end to them")
    }

    /// The profile called `name`; for `mixed` and `wild`, one of those that they mix.
    pub fn resolve(
        profiles: &[Profile],
        name: &str,
        dice: &mut Dice,
    ) -> Result<&'static str, String> {
        let ingredients = profiles
            .iter()
            .filter(|profile| profile.name != "mixed")
            .take_while(|profile| profile.name != "wild");
        let choices: Vec<&Profile> = match name {
            "mixed" => ingredients.filter(|profile| profile.legal).collect(),
            "wild" => ingredients.collect(),
            _ => profiles.iter().filter(|profile| profile.name == name).collect(),
        };
        if choices.is_empty() {
            let lines: String = profiles.iter().map(|profile| format!("\n  {profile}")).collect();
            return Err(format!("there is no profile {name:?} for this game; it has:{lines}"));
        }
        Ok(dice.pick(&choices).name)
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
