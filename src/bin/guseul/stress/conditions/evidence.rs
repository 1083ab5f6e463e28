//! From runs to conditions: which fact best separates those that failed from those that passed.

use crate::games::{Clause, Facts};
use std::collections::BTreeMap;

/// No condition rests on fewer failing runs, or on fewer runs without it.
const LEAST_FAILING: usize = 12;
const LEAST_OTHERS: usize = 20;
const MOST_CONDITIONS: usize = 3;

pub struct Observation {
    pub facts: Facts,
    pub failed: bool,
    /// Whether the input was made afresh, rather than by changing one that failed.
    pub is_fresh: bool,
}

/// That a flag is set, or that a count is at least `least`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    clause: Clause,
    least: u64,
}

/// The two ways in which a condition can be strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// No run fails without it. What sets off a mistake is of this kind.
    Needed,
    /// Nearly every run fails with it. This is left for programs that fail in several ways.
    Enough,
}

/// How many runs failed, of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub failed: usize,
    pub runs: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    /// A clause that can follow "inputs where". Without one, the program fails on nearly everything.
    pub clause: Option<String>,
    pub inside: Share,
    pub outside: Share,
}

impl Condition {
    pub fn of(guesses: &[Guess], runs: &[&Observation]) -> Condition {
        let inside = Share::of(&having(runs, guesses));
        let words: Vec<String> = guesses.iter().map(Guess::words).collect();
        Condition {
            clause: Some(words.join(" and ")),
            inside,
            outside: Share::of(runs).without(inside),
        }
    }
}

impl Guess {
    pub fn holds(&self, facts: &Facts) -> bool {
        facts.get(&self.clause) >= self.least
    }

    fn is_count(&self) -> bool {
        self.clause.iter().any(|part| part.contains("{}"))
    }

    fn words(&self) -> String {
        let parts: Vec<&str> = self.clause.into_iter().filter(|part| !part.is_empty()).collect();
        let bound = format!("at least {}", indicatif::HumanCount(self.least));
        parts.join(" ").replace("{}", &bound)
    }
}

impl Share {
    pub fn of<'a>(runs: impl IntoIterator<Item = &'a &'a Observation>) -> Share {
        let add = |share: Share, run: &&Observation| Share {
            failed: share.failed + usize::from(run.failed),
            runs: share.runs + 1,
        };
        runs.into_iter().fold(Share::default(), add)
    }

    pub fn is_at_least(self, percent: usize) -> bool {
        self.failed * 100 >= self.runs * percent
    }

    fn without(self, part: Share) -> Share {
        Share { failed: self.failed - part.failed, runs: self.runs - part.runs }
    }

    /// The log-likelihood of these outcomes, if each run has the same chance to fail.
    fn likelihood(self) -> f64 {
        let term = |count: usize| {
            if count == 0 {
                0.0
            } else {
                count as f64 * (count as f64 / self.runs as f64).ln()
            }
        };
        term(self.failed) + term(self.runs - self.failed)
    }
}

/// The best guess for each fact, by how much it tells of the outcome, best first.
pub fn ranked(runs: &[&Observation], kind: Kind) -> Vec<Guess> {
    let all = Share::of(runs);
    let mut values: BTreeMap<Clause, Vec<(u64, bool)>> = BTreeMap::new();
    for run in runs {
        run.facts.iter().for_each(|(clause, value)| {
            values.entry(clause).or_default().push((value, run.failed))
        });
    }
    let best_bound = |(clause, mut values): (Clause, Vec<(u64, bool)>)| {
        values.sort_by(|one, other| other.cmp(one));
        let mut inside = Share::default();
        let bounds = values.chunk_by(|one, other| one.0 == other.0).filter_map(|equal| {
            inside.runs += equal.len();
            inside.failed += equal.iter().filter(|(_, failed)| *failed).count();
            let (guess, outside) = (Guess { clause, least: equal[0].0 }, all.without(inside));
            let gain = inside.likelihood() + outside.likelihood() - all.likelihood();
            // A count may pick its bound, so it fits by chance more easily. Every further word has to
            // be earned too, by runs that pass without it.
            let cost =
                if guess.is_count() { 3.0 } else { 0.0 } + clause.concat().len() as f64 / 6.0;
            let is_of_its_kind = match kind {
                Kind::Needed => outside.failed == 0,
                Kind::Enough => inside.is_at_least(95),
            };
            (is_of_its_kind && inside.failed * outside.runs > outside.failed * inside.runs)
                .then_some((gain - cost, guess))
        });
        bounds.max_by(|one, other| one.0.total_cmp(&other.0))
    };
    let mut guesses: Vec<(f64, Guess)> = values.into_iter().filter_map(best_bound).collect();
    guesses.sort_by(|one, other| other.0.total_cmp(&one.0));
    guesses.into_iter().map(|(_, guess)| guess).collect()
}

/// The best guess and, if many runs pass in spite of it, a second that tells those from the rest.
pub fn leading(runs: &[&Observation], kind: Kind) -> Vec<Guess> {
    let Some(&first) = ranked(runs, kind).first() else { return Vec::new() };
    let within = having(runs, &[first]);
    let before = Share::of(&within);
    let sharpens = |second: &Guess| {
        let left_out = before.without(Share::of(&having(&within, &[*second])));
        !before.is_at_least(85)
            && left_out.failed == 0
            && left_out.runs >= LEAST_FAILING.max((before.runs - before.failed) / 3)
    };
    match ranked(&within, Kind::Needed).first().copied().filter(sharpens) {
        // The second may say all that the first does.
        Some(second) if having(runs, &[second]).len() == having(&within, &[second]).len() => {
            vec![second]
        }
        second => [first].into_iter().chain(second).collect(),
    }
}

pub fn all_hold(guesses: &[Guess], facts: &Facts) -> bool {
    guesses.iter().all(|guess| guess.holds(facts))
}

pub fn having<'a>(runs: &[&'a Observation], guesses: &[Guess]) -> Vec<&'a Observation> {
    runs.iter().copied().filter(|run| all_hold(guesses, &run.facts)).collect()
}

/// The guesses that make up each condition for which the evidence is strong. Each further one explains
/// failures that are left, and there are none unless together they explain all. `usual` is a sample of
/// unrelated inputs.
pub fn conclusions(runs: &[&Observation], usual: &[Facts]) -> Vec<Vec<Guess>> {
    let (mut left, mut found) = (runs.to_vec(), Vec::new());
    while found.len() < MOST_CONDITIONS {
        let strong = |kind| {
            let guesses = leading(&left, kind);
            // A second fact is worth its words only if the two leave little to explain.
            let is_sharp = Share::of(&having(&left, &guesses)).is_at_least(95);
            let alone = || ranked(&left, kind).into_iter().take(1).collect();
            Some(if is_sharp { guesses } else { alone() })
                .filter(|guesses| is_strong(&left, guesses, kind, usual))
        };
        let Some(guesses) = strong(Kind::Needed).or_else(|| strong(Kind::Enough)) else { break };
        left.retain(|run| !all_hold(&guesses, &run.facts));
        found.push(guesses);
    }
    // What covers only some failures is most often a special case of a trigger that has no fact.
    if left.iter().any(|run| run.failed) {
        found.clear();
    }
    found
}

fn is_strong(runs: &[&Observation], guesses: &[Guess], kind: Kind, usual: &[Facts]) -> bool {
    let within = having(runs, guesses);
    let (all, inside) = (Share::of(runs), Share::of(&within));
    let outside = all.without(inside);
    let common =
        usual.iter().filter(|facts| all_hold(guesses, facts)).count() * 100 / usual.len().max(1);
    let separates = match kind {
        // Most mistakes show more often in larger games. Only a sharp bound is more than that.
        _ if guesses.iter().any(Guess::is_count) => inside.is_at_least(90) && outside.failed == 0,
        // What most inputs have is needed for any mistake to show, so it must fail more of them.
        Kind::Needed => inside.is_at_least(common.saturating_sub(15).max(35)),
        Kind::Enough => !outside.is_at_least(25) && inside.failed * 2 >= all.failed,
    };
    // Inputs that descend from one counterexample share much by chance, and unrelated ones do not.
    let fresh = Share::of(within.iter().filter(|run| run.is_fresh));
    let carries_over = fresh.runs < 4 || fresh.is_at_least(10);
    inside.failed >= LEAST_FAILING && outside.runs >= LEAST_OTHERS && separates && carries_over
}

#[cfg(test)]
mod tests {
    use super::*;
    use guseul::internal::Dice;

    /// Runs with five coins and a size, all at random.
    fn found(
        count: usize,
        mut fails: impl FnMut([bool; 5], usize, &mut Dice) -> bool,
    ) -> Vec<String> {
        let dice = &mut Dice::new(1, 0);
        let observe = |_| {
            let (coins, size, mut facts) =
                ([(); 5].map(|()| dice.chance(50)), dice.within(1..=20), Facts::default());
            coins
                .iter()
                .zip(["a", "b", "c", "d", "e"])
                .for_each(|(&coin, name)| facts.flag(coin, &[name]));
            facts.flag(coins[0] && coins[1], &["a", "with b"]);
            facts.flag(coins[2] || coins[3] || coins[4], &["c, d or e"]);
            facts.count(size, &["N is {}"]);
            Observation { facts, failed: fails(coins, size, dice), is_fresh: true }
        };
        let runs: Vec<Observation> = (0..count).map(observe).collect();
        let usual: Vec<Facts> = runs.iter().map(|run| run.facts.clone()).collect();
        let runs: Vec<&Observation> = runs.iter().collect();
        let words = |guesses: &Vec<Guess>| Condition::of(guesses, &runs).clause;
        conclusions(&runs, &usual).iter().filter_map(words).collect()
    }

    #[test]
    fn a_flag_a_bound_and_a_pair_are_found() {
        assert_eq!(found(200, |coins, _, dice| coins[2] && dice.chance(70)), ["c"]);
        assert_eq!(found(200, |_, size, _| size > 12), ["N is at least 13"]);
        assert_eq!(found(200, |coins, size, _| coins[0] && size > 4), ["a and N is at least 5"]);
        assert_eq!(found(200, |coins, size, _| coins[0] || size > 17), ["a", "N is at least 18"]);
    }

    #[test]
    fn a_special_case_of_the_trigger_is_not_given() {
        let mostly_with_b =
            |coins: [bool; 5], _, dice: &mut Dice| coins[0] && (coins[1] || dice.chance(2));
        assert_eq!(found(800, mostly_with_b), ["a"]);
        assert_eq!(found(200, |coins, _, dice| coins[0] || dice.chance(10)), [""; 0]);
    }

    #[test]
    fn what_most_inputs_have_must_fail_most_of_them() {
        let fails = |percent| {
            move |coins: [bool; 5], _, dice: &mut Dice| {
                coins[2..].contains(&true) && dice.chance(percent)
            }
        };
        assert_eq!(found(400, fails(60)), [""; 0]);
        assert_eq!(found(400, fails(90)), ["c, d or e"]);
    }

    #[test]
    fn chance_and_few_runs_give_no_condition() {
        assert_eq!(found(200, |_, _, dice| dice.chance(30)), [""; 0]);
        assert_eq!(
            found(200, |coins, _, dice| dice.chance(if coins[0] { 70 } else { 20 })),
            [""; 0]
        );
        assert_eq!(found(200, |_, size, dice| size > 8 && dice.chance(70)), [""; 0]);
        assert_eq!(found(400, |coins, _, dice| coins[2] && dice.chance(25)), [""; 0]);
        assert_eq!(found(16, |coins, _, _| coins[0]), [""; 0]);
    }
}
