//! The inputs that every whole search runs, however slow the machine.
//!
//! After the samples, the empty board and the full one, each is picked for the features that those before
//! it have had least. That a known fault shows is a feature too. They depend only on the seed.

use super::hunted::{Depth, Hunted};
use super::supply::{Goal, Supply, CANDIDATES};
use crate::problem::{best_of, Drawn, Feature, Features, Origin};
use guseul::internal::{Dice, Fault, Scale};
use std::collections::BTreeMap;

/// Apart from the streams of the inputs that follow.
const STREAM: u64 = u64::MAX;
/// How many candidates are compared even if the first meets the goal, by [`Scale`].
const LEAST_CANDIDATES: [usize; 5] = [120, 120, 12, 3, 3];
/// How many are compared for each further case of a file.
const FILLER_CANDIDATES: usize = 16;
/// A situation that needs more than ordinary work gets up to this many times as much.
const HEAVIEST: u64 = 4;

pub struct CoreSet<G: Hunted> {
    dice: Dice,
    /// The samples and the extremes that are still to come, the last first.
    fixed: Vec<(G::Input, Origin)>,
    pub made: Vec<(G::Input, Origin)>,
    /// How often each situation and each probe has occurred.
    counts: Counts,
    /// How often each situation was the goal, so that none takes all the turns.
    tries: BTreeMap<Feature, u32>,
    probes: Vec<Feature>,
    /// The known faults that have not shown yet, and that can on a legal input.
    unexposed: Vec<Fault<G::Input>>,
}

#[derive(Clone)]
struct Counts(Vec<(Feature, u32)>);

impl<G: Hunted> CoreSet<G> {
    pub fn new(supply: &Supply<G>) -> CoreSet<G> {
        let (game, mut dice) = (supply.game, Dice::new(supply.seed, STREAM));
        let samples = game.samples().into_iter().map(|input| (input, Origin::Sample));
        let extremes = game.extremes(&mut dice).map(|input| (input, Origin::Known));
        let fixed =
            samples.chain(extremes).filter(|(input, _)| supply.is_legal(input)).rev().collect();
        let mut unexposed = game.faults();
        unexposed.retain_mut(|fault| {
            fault.witnesses.retain(|input| supply.is_legal(input));
            !fault.witnesses.is_empty()
        });
        let (situations, probes) =
            (supply.situations.iter().map(|goal| goal.wanted[0]), game.probes());
        let counts = Counts(situations.chain(probes.clone()).map(|feature| (feature, 0)).collect());
        CoreSet { dice, fixed, made: Vec::new(), counts, tries: BTreeMap::new(), probes, unexposed }
    }

    /// It grows in the rare event that the usual number of runs leaves something out.
    pub fn size(&self) -> usize {
        let is_wanting =
            !self.unexposed.is_empty() || self.counts.0.iter().any(|&(_, count)| count == 0);
        (self.made.len() + usize::from(is_wanting)).clamp(G::CORE_RUNS, 2 * G::CORE_RUNS)
    }

    /// Adds the next input to those that are made.
    pub fn grow(&mut self, supply: &Supply<G>) {
        let (input, origin) = self.fixed.pop().unwrap_or_else(|| self.make(supply));
        self.counts.add(&supply.game.features(&input, Depth::Probes));
        // The faults are plain simulations, and there are dozens.
        if !self.unexposed.is_empty() && supply.game.work(&input) <= G::ORDINARY_WORK / 10 {
            let right = supply.game.answers(&input);
            self.unexposed.retain(|fault| !fault.is_exposed_by(&input, &right));
        }
        self.made.push((input, origin));
    }

    fn make(&mut self, supply: &Supply<G>) -> (G::Input, Origin) {
        const UNAIMED: [Scale; 4] = [Scale::Largest, Scale::Medium, Scale::Small, Scale::Large];
        let (turn, lap) = (self.made.len() % 4, self.made.len() / 4);
        let mut counts = self.counts.clone();
        let missing: Vec<Feature> =
            self.probes.iter().copied().filter(|&it| counts.of(it) == 0).collect();
        let goal = match (turn, self.unexposed.first()) {
            // By then, the faults that ordinary inputs expose are out of the way.
            (2, Some(fault)) if lap >= 3 => return (fault.witnesses[0].clone(), Origin::Known),
            // The rare probes are far commoner on small boards.
            (1, _) if !missing.is_empty() => Goal::probing(missing, Scale::Tiny),
            (1, _) => Goal::probing(missing, [Scale::Small, Scale::Medium][lap % 2]),
            (3, _) => Goal::anything(UNAIMED[lap % 4]),
            _ => self.neediest(supply, Scale::Largest, &counts),
        };
        let scale = goal.varied_scale(&mut self.dice);
        let draws = LEAST_CANDIDATES[scale as usize]..=2 * CANDIDATES[scale as usize];
        let mut parts = vec![self.pick(supply, &goal, scale, draws, &mut counts)];

        // Further cases must not turn ordinary work into more.
        let tries = self.tries.clone();
        let has_room = supply.game.work(&parts[0]) <= G::ORDINARY_WORK / 2;
        while has_room && parts.len() < G::MOST_CASES {
            let goal = self.neediest(supply, Scale::Small, &counts);
            let scale = goal.varied_scale(&mut self.dice).min(Scale::Small);
            let part = self.pick(
                supply,
                &goal,
                scale,
                FILLER_CANDIDATES / 4..=FILLER_CANDIDATES,
                &mut counts,
            );
            parts.insert(self.dice.below(parts.len() + 1), part);
        }
        // The tries of the further cases are too hasty to count beyond this file.
        self.tries = tries;
        (supply.game.bundle(parts), Origin::Generated)
    }

    fn neediest(&mut self, supply: &Supply<G>, largest: Scale, counts: &Counts) -> Goal {
        let need = |goal: &&Goal| {
            2 * counts.of(goal.wanted[0]) + self.tries.get(&goal.wanted[0]).unwrap_or(&0)
        };
        let goals = supply.situations.iter().filter(|goal| goal.scale <= largest);
        let goal = goals.min_by_key(need).expect("a game has small situations");
        *self.tries.entry(goal.wanted[0]).or_default() += 1;
        goal.clone()
    }

    /// The case that meets `goal` and adds the most to `counts`.
    fn pick(
        &mut self,
        supply: &Supply<G>,
        goal: &Goal,
        scale: Scale,
        draws: std::ops::RangeInclusive<usize>,
        counts: &mut Counts,
    ) -> G::Input {
        let (game, dice) = (supply.game, &mut self.dice);
        let is_situation = !goal.wanted.is_empty() && !goal.is_probing();
        let most_work = G::ORDINARY_WORK * if is_situation { HEAVIEST } else { 1 };
        let fits = |features: &Features| {
            goal.wanted.is_empty() || goal.wanted.iter().any(|&it| features.has(it))
        };
        let assess = |candidate: G::Input| {
            let work = game.work(&candidate);
            if work > most_work || !supply.is_legal(&candidate) {
                return None;
            }
            // Probes take long to find, so one that misses its situation is spared them.
            let quick = is_situation.then(|| game.features(&candidate, Depth::Situations));
            let features = quick
                .filter(|it| !fits(it))
                .unwrap_or_else(|| game.features(&candidate, Depth::Probes));
            let merit = (work <= G::ORDINARY_WORK, counts.gain(&features));
            Some(Drawn { candidate, fits: fits(&features), merit })
        };
        let fresh_draws = draws.start() / 2;
        let best = best_of(draws, |number, best| match best {
            Some(best) if scale <= Scale::Small && number >= fresh_draws && dice.chance(50) => {
                assess(game.neighbour(best, dice))
            }
            _ => assess(supply.candidate(goal, scale, dice)),
        });
        let mut input = best.map_or_else(|| supply.any_legal(), |best| best.candidate);
        if scale <= Scale::Medium && dice.chance(75) {
            let longer = assess(game.prolonged(input.clone(), dice)).filter(|longer| longer.fits);
            input = longer.map_or(input, |longer| longer.candidate);
        }
        if G::MOST_CASES > 1 {
            counts.add(&game.features(&input, Depth::Probes));
        }
        input
    }
}

impl Counts {
    fn of(&self, feature: Feature) -> u32 {
        self.0.iter().find(|&&(other, _)| other == feature).map_or(0, |&(_, count)| count)
    }

    fn add(&mut self, features: &Features) {
        self.0.iter_mut().for_each(|(feature, count)| *count += u32::from(features.has(*feature)));
    }

    /// What is new is worth the most, but a second and a third time may meet another mistake.
    fn gain(&self, features: &Features) -> f64 {
        let had = self.0.iter().filter(|&&(feature, _)| features.has(feature));
        had.map(|&(_, count)| 1.0 / f64::from((count + 1) * (count + 1))).sum()
    }
}
