//! What to send: known inputs first, and then generated ones that are sifted for rare situations.
//!
//! A program runs some hundreds of times a second, and the engines hundreds of thousands. So each trial
//! aims at one situation, and looks through many candidates for one in which it arises and bears on the
//! answer. Trial k depends only on the seed and on k.

use crate::games::{Judge, Search, Situations};
use guseul::internal::Dice;
use guseul::internal::{Recipe, Scale};
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Sample,
    Saved(PathBuf),
    /// The witness of a known fault.
    Known,
    Generated,
}

#[derive(Clone, Debug)]
pub struct Trial<Input> {
    pub input: Input,
    /// Whether each row ends in a blank, as in the judge's real data.
    pub has_trailing_blanks: bool,
    pub origin: Origin,
}

impl<Input: ToString> Trial<Input> {
    pub fn clean(input: Input, origin: Origin) -> Trial<Input> {
        Trial { input, has_trailing_blanks: false, origin }
    }

    pub fn text(&self) -> String {
        let text = self.input.to_string();
        if !self.has_trailing_blanks {
            return text;
        }
        text.lines()
            .flat_map(|line| [line, if line.contains(' ') { " \n" } else { "\n" }])
            .collect()
    }
}

/// How many candidates a trial may look through, by [`Scale`].
const CANDIDATES: [usize; 5] = [3_000, 3_000, 150, 20, 32];
/// A slow program may never get to the end of a round, so the first situations of the largest size
/// take these places in it.
const EARLY_LOOKS: [usize; 3] = [4, 8, 12];
/// A situation that has turned up this often, but never in a legal input, is ruled out by the judge.
/// The sifting gives up at five times as many.
const ILLEGAL_FINDS: usize = 5;

#[derive(Clone, Copy)]
pub struct Sequence<P: Search> {
    pub puzzle: P,
    pub judge: &'static Judge,
    /// Whether the judge's promises are lifted.
    pub wild: bool,
    pub seed: u64,
}

impl<P: Search> Sequence<P> {
    pub fn is_legal(&self, input: &P::Input) -> bool {
        self.puzzle.is_legal(input, self.judge, self.wild)
    }

    /// The legal ones among the samples, the `saved` cases and the faults' witnesses.
    pub fn known(&self, saved: Vec<Trial<P::Input>>) -> Vec<Trial<P::Input>> {
        let samples =
            self.puzzle.samples().into_iter().map(|input| Trial::clean(input, Origin::Sample));
        let witnesses = self.puzzle.faults().into_iter().flat_map(|fault| fault.witnesses);
        let mut known: Vec<Trial<P::Input>> = Vec::new();
        for trial in
            samples.chain(saved).chain(witnesses.map(|input| Trial::clean(input, Origin::Known)))
        {
            let is_new = !known.iter().any(|other| {
                other.input == trial.input && other.has_trailing_blanks == trial.has_trailing_blanks
            });
            if is_new && self.is_legal(&trial.input) {
                known.push(trial);
            }
        }
        known
    }

    /// Generated trial number `index`, among those of up to the `largest` scale. Each round of them
    /// aims at every situation once, mostly small before large. Adds to `ruled_out` what it finds to be so.
    pub fn generated(
        &self,
        index: u64,
        largest: Scale,
        ruled_out: &mut Situations,
    ) -> Trial<P::Input> {
        let situations = self.puzzle.situations();
        // Some trials aim at nothing, in case the list of situations has a blind spot.
        let unaimed = Scale::ALL.into_iter().flat_map(|scale| [(scale, None); 3]);
        let aimed = situations
            .iter()
            .enumerate()
            .map(|(target, situation)| (situation.scale, Some(target)));
        let mut round: Vec<_> =
            aimed.chain(unaimed).filter(|&(scale, _)| scale <= largest).collect();
        round.sort_by_key(|&(scale, _)| scale);
        let first_largest = round.partition_point(|&(scale, _)| scale < Scale::Largest);
        for (from, to) in (first_largest..round.len()).zip(EARLY_LOOKS) {
            round[to..=from].rotate_right(1);
        }
        let (scale, target) = round[(index % round.len() as u64) as usize];

        let dice = &mut Dice::new(self.seed, index);
        let mut parts = vec![self.sift(scale, target, 1, dice, ruled_out)];
        let cases = if scale <= Scale::Small {
            dice.pick(&[1, 3, 20, usize::MAX, usize::MAX])
        } else {
            dice.within(1..=4)
        };
        round.retain(|&(scale, _)| scale <= Scale::Small);
        while parts.len() < cases.min(P::MOST_CASES) {
            let (scale, target) = dice.pick(&round);
            parts
                .insert(dice.below(parts.len() + 1), self.sift(scale, target, 50, dice, ruled_out));
        }
        let has_trailing_blanks = P::HAS_TRAILING_BLANKS && dice.chance(25);
        Trial { input: self.puzzle.bundle(parts), has_trailing_blanks, origin: Origin::Generated }
    }

    /// One legal case in which `target` arises or, failing that, the most eventful that came up.
    /// A higher `haste` gives up sooner.
    fn sift(
        &self,
        scale: Scale,
        target: Option<usize>,
        haste: usize,
        dice: &mut Dice,
        ruled_out: &mut Situations,
    ) -> P::Input {
        // The same situation on a somewhat larger board may meet other mistakes.
        let scale = if scale < Scale::Medium && dice.chance(25) {
            Scale::ALL[scale as usize + 1]
        } else {
            scale
        };
        let wanted: Situations = target.map_or(0, |target| 1 << target);
        let budget = if target.is_some() { CANDIDATES[scale as usize] / haste } else { 2 };
        let any_profile =
            if self.wild || *self.judge != self.puzzle.judges()[0] { "wild" } else { "mixed" };
        let (mut best, mut illegal_finds) = (None, 0);
        for tried in 0.. {
            let profile = match target {
                Some(target) if tried < budget && dice.chance(75) => {
                    self.puzzle.situations()[target].profile
                }
                _ => any_profile,
            };
            let recipe = Recipe { cases: Some(1), ..Recipe::new(profile, scale) };
            let candidate = self.puzzle.generate(&recipe, dice).expect("the recipe is valid");
            let seen = self.puzzle.situations_in(&candidate);
            let merit = (seen & wanted != 0, seen.count_ones());
            if best.as_ref().is_none_or(|(highest, _)| merit > *highest) {
                if self.is_legal(&candidate) {
                    best = Some((merit, candidate));
                } else if merit.0 {
                    illegal_finds += 1;
                }
            }
            let gives_up = tried >= budget || illegal_finds >= 5 * ILLEGAL_FINDS;
            if best.as_ref().is_some_and(|((is_found, _), _)| *is_found || gives_up) {
                break;
            }
        }
        let ((is_found, _), input) = best.expect("the loop ends on a legal candidate");
        if !is_found && illegal_finds >= ILLEGAL_FINDS {
            *ruled_out |= wanted;
        }
        input
    }
}
