//! From runs to a condition: the rules, apart from the runs themselves.

use super::super::features::{Claim, Features};

/// A condition rests on this many failing runs, and on this many more that tried to refute it.
const FAILURES: usize = 12;
pub const REFUTATIONS: usize = 60;

pub struct Observation {
    pub features: Features,
    /// Whether it failed in the way of the counterexample.
    pub failed: bool,
}

/// How many runs failed, of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub failed: usize,
    pub runs: usize,
}

impl Share {
    pub fn of<'a>(runs: impl IntoIterator<Item = &'a Observation>) -> Share {
        let failures: Vec<bool> = runs.into_iter().map(|run| run.failed).collect();
        Share { failed: failures.iter().filter(|&&failed| failed).count(), runs: failures.len() }
    }

    pub fn fraction(self) -> f64 {
        self.failed as f64 / self.runs.max(1) as f64
    }
}

pub struct Evidence {
    pub runs: Vec<Observation>,
}

pub fn all_hold(claims: &[Claim], features: &Features) -> bool {
    claims.iter().all(|claim| claim.holds(features))
}

impl Evidence {
    pub fn share_with(&self, claims: &[Claim]) -> Share {
        Share::of(self.runs.iter().filter(|run| all_hold(claims, &run.features)))
    }

    /// The *suspects*: all that every failing run has. Those that the fewest passing runs have come first.
    pub fn suspects(&self) -> Vec<Claim> {
        let mut failing = self.runs.iter().filter(|run| run.failed).map(|run| &run.features);
        let mut common = failing.next().cloned().unwrap_or_default();
        failing.for_each(|features| common.keep_common(features));
        let mut suspects: Vec<Claim> = common.claims().collect();
        suspects.sort_by_cached_key(|&claim| (self.doubt(&[claim]), claim.feature.rank()));
        suspects
    }

    /// The passing runs that have `claims`. A count picks its own bound, and so fits by chance more easily.
    fn doubt(&self, claims: &[Claim]) -> usize {
        let Share { failed, runs } = self.share_with(claims);
        match claims[claims.len() - 1].feature.is_count {
            true => (runs - failed) * 3 / 2 + 2,
            false => runs - failed,
        }
    }

    /// The first suspect, with a second if that accounts for nearly all runs that pass in spite of it.
    pub fn leading(&self, suspects: &[Claim]) -> Vec<Claim> {
        let Some(&first) = suspects.first() else { return Vec::new() };
        let is_other = |it: &&Claim| it.feature.within(first.feature.scope) != first.feature;
        let pairs = suspects[1..].iter().filter(is_other).map(|&second| vec![first, second]);
        let pair = pairs.min_by_key(|pair| self.doubt(pair));
        let is_sharp = |pair: &Vec<Claim>| self.doubt(pair) * 5 + FAILURES <= self.doubt(&[first]);
        pair.filter(is_sharp).unwrap_or(vec![first])
    }

    /// Whether `claims` say something. What most inputs have is needed for any mistake to show, so the
    /// commoner they are among `usual` inputs, the more of the runs with them must fail.
    pub fn are_telling(&self, claims: &[Claim], usual: &[Features]) -> bool {
        let common = usual.iter().filter(|it| all_hold(claims, it)).count() as f64
            / usual.len().max(1) as f64;
        let share = self.share_with(claims);
        share.failed >= FAILURES && share.fraction() >= (0.85 * common).max(1.0 / 3.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use guseul::internal::Dice;

    /// Random runs. Five features are coins, one is the first two together, one any of the last three, and one a size.
    fn found(count: usize, mut fails: impl FnMut([bool; 5], usize, &mut Dice) -> bool) -> String {
        let dice = &mut Dice::new(1, 0);
        let observe = |_| {
            let (coins, size) = ([(); 5].map(|()| dice.chance(50)), dice.within(1..=20));
            let mut features = Features::default();
            "a b c d e".split(' ').zip(coins).for_each(|(name, coin)| features.note(name, coin));
            features.note("both", coins[0] && coins[1]);
            features.note("any", coins[2..].contains(&true));
            features.count("size", size);
            Observation { features, failed: fails(coins, size, dice) }
        };
        let evidence = Evidence { runs: (0..count).map(observe).collect() };
        let usual: Vec<Features> = evidence.runs.iter().map(|run| run.features.clone()).collect();
        let claims = evidence.leading(&evidence.suspects());
        let telling = claims.iter().filter(|_| evidence.are_telling(&claims, &usual));
        telling.map(|claim| format!("{}{}", claim.feature.name, claim.least)).collect()
    }

    #[test]
    fn a_flag_a_bound_and_a_pair_are_found() {
        assert_eq!(found(200, |coins, _, dice| coins[2] && dice.chance(70)), "c1");
        assert_eq!(found(200, |_, size, _| size > 12), "size13");
        assert_eq!(found(400, |coins, size, _| coins[0] && size > 4), "a1size5");
    }

    #[test]
    fn a_special_case_of_the_trigger_is_not_given() {
        assert_eq!(found(800, |coins, _, dice| coins[0] && (coins[1] || dice.chance(2))), "a1");
        assert_eq!(found(200, |coins, _, dice| coins[0] || dice.chance(10)), "");
    }

    #[test]
    fn what_most_inputs_have_must_fail_most_of_them() {
        let fails = |percent| {
            move |coins: [bool; 5], _, dice: &mut Dice| {
                coins[2..].contains(&true) && dice.chance(percent)
            }
        };
        assert_eq!(found(400, fails(60)), "");
        assert_eq!(found(400, fails(90)), "any1");
    }

    #[test]
    fn chance_and_few_runs_give_no_condition() {
        assert_eq!(found(200, |_, _, dice| dice.chance(30)), "");
        assert_eq!(found(200, |coins, _, dice| dice.chance(if coins[0] { 70 } else { 20 })), "");
        assert_eq!(found(400, |coins, _, dice| coins[2] && dice.chance(25)), "");
        assert_eq!(found(16, |coins, _, _| coins[0]), "");
    }
}
