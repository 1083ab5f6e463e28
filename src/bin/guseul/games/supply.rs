//! Where a game's inputs come from: its generators, sifted for features, within a judge's terms.
//!
//! A program runs some hundreds of times a second, and the engines hundreds of thousands. So each input is
//! picked from many candidates.

use super::hunted::{Depth, Hunted};
use super::BreachKind;
use crate::judge::Judge;
use crate::problem::{best_of, Drawn, Feature};
use guseul::internal::{Dice, Scale};

/// How many candidates may be looked through for one input, by [`Scale`].
pub const CANDIDATES: [usize; 5] = [3_000, 3_000, 150, 20, 32];

/// What an input is sifted for.
#[derive(Clone)]
pub struct Goal {
    /// It should have one of these, if there are any.
    pub wanted: Vec<Feature>,
    pub scale: Scale,
    pub profile: Option<&'static str>,
}

impl Goal {
    /// In case the table has a blind spot.
    pub fn anything(scale: Scale) -> Goal {
        Goal { wanted: Vec::new(), scale, profile: None }
    }

    /// A game in which slight damage shows in the answer.
    pub fn probing(wanted: Vec<Feature>, scale: Scale) -> Goal {
        Goal { wanted, scale, profile: Some(PROBING) }
    }

    pub fn is_probing(&self) -> bool {
        self.profile == Some(PROBING)
    }

    /// The same situation on a somewhat larger board may meet other mistakes.
    pub fn varied_scale(&self, dice: &mut Dice) -> Scale {
        Scale::ALL[self.scale as usize + usize::from(self.scale < Scale::Medium && dice.chance(25))]
    }
}

pub const PROBING: &str = "probing";

pub struct Supply<G: Hunted> {
    pub game: G,
    pub judge: &'static Judge,
    /// Whether the judge's promises are lifted.
    wild: bool,
    pub seed: u64,
    pub ruled_out: Vec<Feature>,
    /// One for each situation that is not ruled out, small before large.
    pub situations: Vec<Goal>,
    /// Those, and some without a situation, in the same order.
    round: Vec<Goal>,
}

impl<G: Hunted> Supply<G> {
    pub fn new(game: G, judge: &'static Judge, wild: bool, seed: u64) -> Supply<G> {
        let ruled_out = if wild { Vec::new() } else { game.ruled_out(judge) };
        let legal = G::TABLE.situations().into_iter().filter(|(it, _)| !ruled_out.contains(it));
        let mut situations: Vec<Goal> = legal
            .map(|(it, aim)| Goal {
                wanted: vec![it],
                scale: aim.scale,
                profile: Some(aim.profile),
            })
            .collect();
        situations.sort_by_key(|goal| goal.scale);
        let mut round = situations.clone();
        round.extend(Scale::ALL.into_iter().flat_map(|scale| vec![Goal::anything(scale); 3]));
        for scale in [Scale::Small, Scale::Medium] {
            round.extend(vec![Goal::probing(Vec::new(), scale); 6]);
        }
        round.sort_by_key(|goal| goal.scale);
        Supply { game, judge, wild, seed, ruled_out, situations, round }
    }

    pub fn breaches(&self, input: &G::Input) -> Vec<super::Breach> {
        let mut breaches = self.game.breaches(input, self.judge);
        breaches.retain(|breach| !self.wild || breach.kind == BreachKind::Limit);
        breaches
    }

    pub fn is_legal(&self, input: &G::Input) -> bool {
        self.breaches(input).is_empty()
    }

    /// One case that has a chance to meet `goal`. It may not be legal.
    pub fn candidate(&self, goal: &Goal, scale: Scale, dice: &mut Dice) -> G::Input {
        let is_lenient = self.wild || self.judge.name != self.game.judges()[0].name;
        let profile = goal.profile.filter(|_| goal.is_probing() || dice.chance(75));
        self.game.candidate(
            profile.unwrap_or(if is_lenient { "wild" } else { "mixed" }),
            scale,
            dice,
        )
    }

    pub fn any_goal(&self, largest: Scale, dice: &mut Dice) -> &Goal {
        &self.round[dice.below(self.round.partition_point(|goal| goal.scale <= largest))]
    }

    /// Input number `index` of those that follow the core set. They go round the goals.
    pub fn further(&self, index: u64, dice: &mut Dice) -> G::Input {
        const HASTE_OF_A_FILLER: usize = 200;
        let goal = &self.round[(index % self.round.len() as u64) as usize];
        let mut parts = vec![self.sift(goal, 1, dice)];
        while parts.len() < G::MOST_CASES {
            let part = self.sift(self.any_goal(Scale::Small, dice), HASTE_OF_A_FILLER, dice);
            parts.insert(dice.below(parts.len() + 1), part);
        }
        self.game.bundle(parts)
    }

    /// One legal case that meets `goal` or, failing that, the most eventful that came up.
    fn sift(&self, goal: &Goal, haste: usize, dice: &mut Dice) -> G::Input {
        let scale = goal.varied_scale(dice);
        let least = if goal.wanted.is_empty() { 3 } else { 1 };
        let best = best_of(least..=(CANDIDATES[scale as usize] / haste).max(least), |_, _| {
            let candidate =
                Some(self.candidate(goal, scale, dice)).filter(|it| self.is_legal(it))?;
            let features = self.game.features(&candidate, Depth::Situations);
            let fits = goal.wanted.iter().all(|&wanted| features.has(wanted));
            Some(Drawn { candidate, fits, merit: features.claims().count() })
        });
        best.map_or_else(|| self.any_legal(), |best| best.candidate)
    }

    /// For when no candidate was legal.
    pub fn any_legal(&self) -> G::Input {
        let cases = self.game.samples().into_iter().flat_map(|sample| self.game.cases(&sample));
        let [_, full] = self.game.extremes(&mut Dice::new(0, 0));
        cases.into_iter().find(|case| self.is_legal(case)).unwrap_or(full)
    }
}
