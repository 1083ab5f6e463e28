//! What a game offers to those who hunt for mistakes: judges, generators, faults and situations.

use super::Puzzle;
use crate::dice::Dice;
use std::ops::RangeInclusive;

pub trait Search: Puzzle {
    /// The most cases that a judge's file holds.
    const MOST_CASES: usize;
    /// Up to this [`Puzzle::work`], any right program is well within the judge's time limit.
    const ORDINARY_WORK: u64;
    /// Whether the rows of the judge's real data end in a blank.
    const HAS_TRAILING_BLANKS: bool;

    /// The strictest comes first.
    fn judges(self) -> &'static [Judge];

    /// What `input` has that a program written for `judge` need not expect.
    fn breaches(self, input: &Self::Input, judge: &Judge) -> Vec<Breach>;

    fn samples(self) -> Vec<Self::Input>;

    fn profiles(self) -> &'static [Profile];

    /// The judge's typical input, and then its worst.
    fn workloads(self, dice: &mut Dice) -> Vec<Workload<Self::Input>>;

    /// Fails, in words, if the recipe asks for what the game or its limits do not allow.
    fn generate(self, recipe: &Recipe, dice: &mut Dice) -> Result<Self::Input, String>;

    /// Joins up to [`Search::MOST_CASES`] inputs into one file.
    fn bundle(self, parts: Vec<Self::Input>) -> Self::Input;

    /// Simpler inputs, the boldest cuts first. No chain of them is endless.
    fn shrink(self, input: &Self::Input) -> Box<dyn Iterator<Item = Self::Input>>;

    fn faults(self) -> Vec<Fault<Self::Input>>;

    /// Every situation that [`Search::situations_in`] knows.
    fn situations(self) -> &'static [Situation];

    /// The situations that arise in `input` and bear on its answer.
    fn situations_in(self, input: &Self::Input) -> Situations;

    /// Whether `input` keeps the judge's limits and, unless `wild`, its promises.
    fn is_legal(self, input: &Self::Input, judge: &Judge, wild: bool) -> bool {
        self.breaches(input, judge).iter().all(|breach| wild && breach.kind != BreachKind::Limit)
    }

    /// Like [`Search::generate`], but if the profile is a legal one, tries again while chance has
    /// broken a promise of the strictest judge.
    fn generate_as_promised(self, recipe: &Recipe, dice: &mut Dice) -> Result<Self::Input, String> {
        let legal =
            self.profiles().iter().any(|profile| profile.legal && profile.name == recipe.profile);
        let mut input = self.generate(recipe, dice)?;
        for _ in 0..if legal { 100 } else { 0 } {
            if self
                .breaches(&input, &self.judges()[0])
                .iter()
                .all(|breach| breach.kind == BreachKind::Limit)
            {
                break;
            }
            input = self.generate(recipe, dice)?;
        }
        Ok(input)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judge {
    /// As `--judge` takes it.
    pub name: &'static str,
    pub title: &'static str,
    pub seconds: f64,
    /// Whether `seconds` is the judge's own figure, rather than a guess.
    pub seconds_known: bool,
    /// The stack limit in bytes, where it is small enough to matter.
    pub stack: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    pub kind: BreachKind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BreachKind {
    /// A bound on a size or a count.
    Limit,
    /// Something that the judge rules out, or that its data appears never to have.
    Promise,
    /// Allowed, but right programs read the rules in two ways there.
    Ambiguity,
}

impl Breach {
    pub fn new(kind: BreachKind, message: &str) -> Breach {
        Breach { kind, message: message.to_owned() }
    }

    pub fn of_limit(name: &str, value: usize, allowed: RangeInclusive<usize>) -> Option<Breach> {
        let message =
            || format!("{name} is {value}, outside {} to {}", allowed.start(), allowed.end());
        (!allowed.contains(&value)).then(|| Breach { kind: BreachKind::Limit, message: message() })
    }
}

/// One file of the judge's largest size.
pub struct Workload<Input> {
    pub name: &'static str,
    pub description: String,
    /// Its cases, for [`Search::bundle`].
    pub parts: Vec<Input>,
}

/// A named generator. Each game has `mixed`, of the legal ones, and `wild`, of all.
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
    /// The profile called `name`; for `mixed` and `wild`, one of those that they mix.
    pub fn resolve(
        profiles: &[Profile],
        name: &str,
        dice: &mut Dice,
    ) -> Result<&'static str, String> {
        let wanted = |profile: &&Profile| match name {
            _ if matches!(profile.name, "mixed" | "wild") => false,
            "mixed" => profile.legal,
            "wild" => true,
            _ => profile.name == name,
        };
        let choice = dice.below(profiles.iter().filter(wanted).count());
        profiles.iter().filter(wanted).nth(choice).map(|profile| profile.name).ok_or_else(|| {
            let lines = profiles.iter().map(|profile| format!("\n  {profile}"));
            format!(
                "there is no profile {name:?} for this game; it has:{}",
                lines.collect::<String>()
            )
        })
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

/// A known way to get the game wrong.
pub struct Fault<Input> {
    pub name: &'static str,
    /// One sentence, addressed to someone whose program has the fault.
    pub explanation: &'static str,
    /// The smallest known input that exposes it and then, if that one is not legal on the strictest
    /// judge, the smallest known legal one.
    pub witnesses: Vec<Input>,
    pub answers: Box<Simulator<Input>>,
}

pub type Simulator<Input> = dyn Fn(&Input) -> Vec<i64> + Send + Sync;

impl<Input> Fault<Input> {
    /// `witnesses` has a line `name: input` for each.
    pub fn new<P: Puzzle<Input = Input>>(
        puzzle: P,
        (name, explanation): (&'static str, &'static str),
        witnesses: &str,
        answers: Box<Simulator<Input>>,
    ) -> Fault<Input> {
        let texts = witnesses.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
        let witnesses = texts.map(|text| puzzle.parse(text).expect("a witness is valid")).collect();
        Fault { name, explanation, witnesses, answers }
    }

    /// Whether this fault gets `input` wrong, given the `right` answers.
    pub fn is_exposed_by(&self, input: &Input, right: &[u64]) -> bool {
        !(self.answers)(input).into_iter().eq(right.iter().map(|&answer| answer as i64))
    }
}

/// Something at a boundary of the rules, where mistakes live.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    pub name: &'static str,
    /// The scale at which to look for it.
    pub scale: Scale,
    /// The profile that is most likely to bring it about.
    pub profile: &'static str,
}

/// A set of situations: bit k stands for entry k of [`Search::situations`].
pub type Situations = u128;

/// Declares an enum `Seen`, and the table `SITUATIONS` in the same order.
macro_rules! situations {
    ($($variant:ident, $scale:ident, $profile:literal, $name:literal;)*) => {
        #[derive(Clone, Copy)]
        enum Seen { $($variant,)* }

        impl Seen {
            fn when(self, happened: bool) -> $crate::puzzle::Situations {
                $crate::puzzle::Situations::from(happened) << self as u32
            }
        }

        pub const SITUATIONS: &[$crate::puzzle::Situation] = &[$($crate::puzzle::Situation {
            name: $name,
            scale: $crate::puzzle::Scale::$scale,
            profile: $profile,
        },)*];
    };
}
pub(crate) use situations;

/// Declares an enum `Mistake`, and the table `MISTAKES` of each with its name and sentence.
macro_rules! mistakes {
    ($($variant:ident, $name:literal, $explanation:literal;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        enum Mistake { $($variant,)* }

        const MISTAKES: &[(Mistake, (&str, &str))] = &[$((Mistake::$variant, ($name, $explanation)),)*];
    };
}
pub(crate) use mistakes;

/// The spans to cut from a list of `length`: all of it, then halves, quarters, and so on to singles.
pub fn cuts(length: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let widths =
        std::iter::successors(Some(length), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.flat_map(move |width| {
        (0..length).step_by(width.max(1)).rev().map(move |at| at..length.min(at + width))
    })
}
