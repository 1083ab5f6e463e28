//! What to send: inputs that are sifted for rare situations.
//!
//! A program runs some hundreds of times a second, and the engines hundreds of thousands. So each trial
//! aims at one situation, and looks through many candidates for one in which it arises and bears on the
//! answer. Trial k depends only on the seed and on k.

use crate::games::{Judge, Search, Situations};
use guseul::internal::{Dice, Scale};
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
pub const CANDIDATES: [usize; 5] = [3_000, 3_000, 150, 20, 32];

/// What a trial is sifted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Situation(usize),
    /// A game in which slight damage shows in the answer.
    Probes(Scale),
    /// In case the lists have a blind spot.
    Nothing(Scale),
}

impl Aim {
    pub fn wanted(self) -> Situations {
        match self {
            Aim::Situation(index) => 1 << index,
            _ => 0,
        }
    }
}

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

    pub fn ruled_out(&self) -> Situations {
        if self.wild {
            0
        } else {
            self.puzzle.ruled_out(self.judge)
        }
    }

    /// The first legal witness of each known fault, without repeats.
    pub fn witnesses(&self) -> Vec<P::Input> {
        let mut inputs = Vec::new();
        for fault in self.puzzle.faults() {
            let legal = fault.witnesses.into_iter().find(|input| self.is_legal(input));
            inputs.extend(legal.filter(|input| !inputs.contains(input)));
        }
        inputs
    }

    /// The situations that are not ruled out, small before large.
    pub fn targets(&self) -> Vec<Aim> {
        let (all, ruled_out) = (0..self.puzzle.situations().len(), self.ruled_out());
        let mut aims: Vec<Aim> =
            all.map(Aim::Situation).filter(|aim| aim.wanted() & ruled_out == 0).collect();
        aims.sort_by_key(|&aim| self.scale(aim));
        aims
    }

    pub fn scale(&self, aim: Aim) -> Scale {
        match aim {
            Aim::Situation(index) => self.puzzle.situations()[index].scale,
            Aim::Probes(scale) | Aim::Nothing(scale) => scale,
        }
    }

    /// One case that has a chance to meet `aim`. It may not be legal.
    pub fn candidate(&self, aim: Aim, scale: Scale, dice: &mut Dice) -> P::Input {
        let is_lenient = self.wild || *self.judge != self.puzzle.judges()[0];
        let profile = match aim {
            Aim::Situation(index) if dice.chance(75) => self.puzzle.situations()[index].profile,
            Aim::Probes(_) => "probing",
            _ if is_lenient => "wild",
            _ => "mixed",
        };
        self.puzzle.candidate(profile, scale, dice)
    }

    /// Every aim of up to the `largest` scale, small before large.
    pub fn round(&self, largest: Scale) -> Vec<Aim> {
        let mut round = self.targets();
        round.extend(Scale::ALL.into_iter().flat_map(|scale| [Aim::Nothing(scale); 3]));
        round.extend(
            [Scale::Small, Scale::Medium].into_iter().flat_map(|scale| [Aim::Probes(scale); 6]),
        );
        round.retain(|&aim| self.scale(aim) <= largest);
        round.sort_by_key(|&aim| self.scale(aim));
        round
    }

    /// Trial number `index` of those that follow the core set, round after round.
    pub fn generated(&self, index: u64, largest: Scale) -> Trial<P::Input> {
        let (round, small) = (self.round(largest), self.round(Scale::Small));
        let aim = round[(index % round.len() as u64) as usize];
        let dice = &mut Dice::new(self.seed, index);
        let mut parts = vec![self.sift(aim, 1, dice)];
        while parts.len() < P::MOST_CASES {
            parts.insert(dice.below(parts.len() + 1), self.sift(dice.pick(&small), 200, dice));
        }
        self.trial(parts, dice)
    }

    pub fn trial(&self, parts: Vec<P::Input>, dice: &mut Dice) -> Trial<P::Input> {
        let has_trailing_blanks = P::HAS_TRAILING_BLANKS && dice.chance(25);
        Trial { input: self.puzzle.bundle(parts), has_trailing_blanks, origin: Origin::Generated }
    }

    /// One legal case that meets `aim` or, failing that, the most eventful that came up. A higher
    /// `haste` gives up sooner.
    pub fn sift(&self, aim: Aim, haste: usize, dice: &mut Dice) -> P::Input {
        let scale = self.varied_scale(aim, dice);
        let budget = if aim.wanted() != 0 { CANDIDATES[scale as usize] / haste } else { 2 };
        let mut best = None;
        for tried in 0.. {
            let candidate = self.candidate(aim, scale, dice);
            let seen = self.puzzle.situations_in(&candidate);
            let merit = (seen & aim.wanted() != 0, seen.count_ones());
            if best.as_ref().is_none_or(|(highest, _)| merit > *highest)
                && self.is_legal(&candidate)
            {
                best = Some((merit, candidate));
            }
            if best.as_ref().is_some_and(|((is_found, _), _)| *is_found || tried >= budget) {
                break;
            }
        }
        best.expect("the loop ends on a legal candidate").1
    }

    /// The same situation on a somewhat larger board may meet other mistakes.
    pub fn varied_scale(&self, aim: Aim, dice: &mut Dice) -> Scale {
        let scale = self.scale(aim);
        Scale::ALL[scale as usize + usize::from(scale < Scale::Medium && dice.chance(25))]
    }
}
