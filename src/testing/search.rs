//! The search loop, and the account of what it reached.

use super::dice::Dice;
use super::{Counterexample, Tester};
use std::fmt;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

/// How long a search goes on if it finds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// This many inputs, so that one seed always gives one result. The default is 5,000.
    Inputs(u64),
    /// As many as fit this time.
    Time(Duration),
}

impl Default for Effort {
    fn default() -> Effort {
        Effort::Inputs(5_000)
    }
}

/// What the inputs of a search reached. It prints as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    inputs: u64,
    largest: Vec<(&'static str, u64)>,
}

impl Coverage {
    /// How many inputs passed.
    pub fn inputs(&self) -> u64 {
        self.inputs
    }

    /// The largest value of a measure, if the game has it. Both games have `"N"` and `"score"`,
    /// marbles also `"M"` and `"waves"` (in one move), and pinball `"T"`.
    pub fn largest(&self, measure: &str) -> Option<u64> {
        self.largest.iter().find(|(name, _)| *name == measure).map(|&(_, value)| value)
    }

    /// Adds what another search reached.
    pub fn merge(&mut self, other: &Coverage) {
        self.inputs += other.inputs;
        self.raise(&other.largest);
    }

    pub(crate) fn record(&mut self, measures: &[(&'static str, u64)]) {
        self.inputs += 1;
        self.raise(measures);
    }

    fn raise(&mut self, measures: &[(&'static str, u64)]) {
        for &(measure, value) in measures {
            match self.largest.iter_mut().find(|(name, _)| *name == measure) {
                Some((_, largest)) => *largest = value.max(*largest),
                None => self.largest.push((measure, value)),
            }
        }
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} input{}", self.inputs, if self.inputs == 1 { "" } else { "s" })?;
        for (index, (name, value)) in self.largest.iter().enumerate() {
            write!(f, "{}{name} {value}", if index == 0 { "; largest " } else { ", " })?;
        }
        Ok(())
    }
}

/// Tests what `draw` makes until one fails. Input k depends only on the seed and on k.
pub(crate) fn search<Input: Clone + Send>(
    tester: &Tester<'_, Input>,
    (seed, effort): (u64, Effort),
    draw: impl Fn(&mut Dice) -> Input,
) -> Result<Coverage, Box<Counterexample<Input>>> {
    let started = Instant::now();
    let goes_on = |&index: &u64| match effort {
        Effort::Inputs(count) => index < count,
        Effort::Time(time) => index == 0 || started.elapsed() < time,
    };
    (0..)
        .take_while(goes_on)
        .try_for_each(|index| tester.test(&draw(&mut Dice::new(seed, index))))?;
    Ok(tester.coverage())
}

/// One of `choices`, each as often as its weight says.
pub(crate) fn weighted<T: Copy>(choices: &[(usize, T)], dice: &mut Dice) -> T {
    let mut roll = dice.below(choices.iter().map(|(weight, _)| weight).sum());
    let mut rest = choices
        .iter()
        .skip_while(|(weight, _)| roll.checked_sub(*weight).map(|less| roll = less).is_some());
    rest.next().expect("the roll is below the sum").1
}

/// Any value of `range`, but often its upper limit, where mistakes live.
pub(crate) fn often_largest(range: RangeInclusive<usize>, dice: &mut Dice) -> usize {
    if dice.chance(30) {
        *range.end()
    } else {
        dice.within(range)
    }
}

/// Dice that depend on every byte that is left, so that any mutation by a fuzzer rolls them anew.
///
/// A fuzzer keeps the inputs that run the most code, which are the largest. If their size survived
/// mutation, it would soon run nothing else, at a few inputs a second.
#[cfg(feature = "arbitrary")]
pub(crate) fn dice_of(bytes: &arbitrary::Unstructured<'_>) -> Dice {
    let bytes = bytes.peek_bytes(bytes.len()).unwrap_or_default();
    let fnv = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    Dice::new(bytes.iter().fold(0xcbf2_9ce4_8422_2325, fnv), 0)
}
