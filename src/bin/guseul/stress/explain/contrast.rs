//! The passing input that is nearest to the counterexample, and what differs between their games.

use super::study::Study;
use crate::messages::Message;
use crate::problem::{Case, Claim};
use crate::runner::Stop;

const NEIGHBOURS: usize = 24;
const MOST_DIFFERENCES: usize = 3;

pub struct Contrast {
    pub failing: String,
    pub passing: Case,
    /// What only the failing game has, the most suspect first.
    pub differences: Vec<Message>,
}

impl Study<'_> {
    pub fn contrast(&mut self) -> Result<Option<Contrast>, Stop> {
        let failing = &self.failure.case.input;
        let mut near: Vec<String> =
            (0..20 * NEIGHBOURS).map(|_| self.extras.neighbour(failing, &mut self.dice)).collect();
        near.sort_by_cached_key(|input| (distance(failing, input), input.clone()));
        near.dedup();
        let tests =
            near.iter().filter_map(|input| self.described(input)).take(NEIGHBOURS).collect();
        match self.run(tests) {
            Ok(()) | Err(Stop::Abandoned) => {}
            Err(stop) => return Err(stop),
        }

        // A count differs between any two games, so only flags are given.
        let evidence = &self.evidence;
        let flags: Vec<Claim> = evidence.runs[0]
            .features
            .claims()
            .filter(|it| (evidence.is_count)(it.feature) == Some(false))
            .collect();
        let lacking = |index: usize| {
            flags.iter().copied().filter(move |it| !it.holds(&evidence.runs[index].features))
        };
        // One in which little else changes says the most, and one in which no feature does says nothing.
        let nearest = self.passing.iter().min_by_key(|(case, index)| {
            let count = lacking(*index).count();
            (count == 0, distance(failing, &case.input), count)
        });
        let Some((passing, index)) = nearest else { return Ok(None) };
        let mut differences: Vec<Claim> = lacking(*index).collect();
        // What many failing runs have and few passing ones.
        differences.sort_by_cached_key(|&claim| {
            let share = evidence.share_with(&[claim]);
            share.passed() as isize - 2 * share.failed as isize
        });
        // The same thing within a narrower scope would only repeat it.
        differences.dedup_by_key(|&mut claim| evidence.share_with(&[claim]));
        let differences = differences
            .into_iter()
            .take(MOST_DIFFERENCES)
            .map(|it| self.extras.words(it))
            .collect();
        Ok(Some(Contrast { failing: failing.clone(), passing: passing.clone(), differences }))
    }
}

/// How many numbers differ.
fn distance(one: &str, other: &str) -> usize {
    let [one, other] = [one, other].map(|text| text.split_whitespace().collect::<Vec<_>>());
    one.iter().zip(&other).filter(|(one, other)| one != other).count()
        + one.len().abs_diff(other.len())
}
