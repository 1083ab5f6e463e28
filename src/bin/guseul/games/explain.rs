//! What a game offers to explain a mistake that is in no catalogue.

use super::Search;
use std::collections::BTreeMap;

pub trait Explain: Search {
    /// All that is true of `input` and might tell failing runs from passing ones. In a file of
    /// several cases, they are facts of the last.
    fn facts(self, input: &Self::Input) -> Facts;

    /// Where to look in a counterexample, given the `case` that went wrong, counted from 0.
    fn pointer(self, _input: &Self::Input, _case: usize, _symptom: Symptom) -> Option<Pointer> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    TooLow,
    TooHigh,
    Hang,
    Crash,
}

#[derive(Clone, Debug)]
pub struct Pointer {
    pub sentence: String,
    /// The options with which `guseul show` shows it.
    pub options: Vec<String>,
}

/// The parts of a clause that can follow "inputs where". That of a count has `{}` for its bound.
pub type Clause = [&'static str; 3];

/// A flag is a count of 1, and what is missing is 0.
#[derive(Clone, Debug, Default)]
pub struct Facts(BTreeMap<(usize, Clause), u64>);

/// A large board notes millions of facts. With their lengths first, few comparisons read any words.
fn key(clause: Clause) -> (usize, Clause) {
    (clause.iter().fold(0, |lengths, part| lengths << 8 | part.len()), clause)
}

impl Facts {
    pub fn flag(&mut self, is_true: bool, clause: &[&'static str]) {
        self.count(u64::from(is_true), clause);
    }

    /// Keeps the highest count that it is given.
    pub fn count(&mut self, count: impl TryInto<u64>, clause: &[&'static str]) {
        let count = count.try_into().unwrap_or(u64::MAX);
        if count > 0 {
            let clause = std::array::from_fn(|part| clause.get(part).copied().unwrap_or(""));
            let highest = self.0.entry(key(clause)).or_default();
            *highest = count.max(*highest);
        }
    }

    pub fn get(&self, clause: &Clause) -> u64 {
        self.0.get(&key(*clause)).copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Clause, u64)> + '_ {
        self.0.iter().map(|(&(_, clause), &count)| (clause, count))
    }

    /// Lowers each count to that of `other`.
    pub fn keep_common(&mut self, other: &Facts) {
        self.0.iter_mut().for_each(|((_, clause), count)| *count = other.get(clause).min(*count));
    }
}

/// For the parts of clauses.
pub const NUMERALS: [&str; 11] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

/// The pairs of directions that hold `way`. A loop or a table is often wrong for two of the four.
pub fn pairs_with(way: &'static str) -> impl Iterator<Item = &'static str> {
    ["up or down", "up or left", "up or right", "down or left", "down or right", "left or right"]
        .into_iter()
        .filter(move |pair| pair.contains(way))
}
