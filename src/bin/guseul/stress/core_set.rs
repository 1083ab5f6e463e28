//! The inputs that every whole search runs, however slow the machine.
//!
//! After the samples, the empty board and the full one, each is picked for what those before it have
//! covered least: situations, probes and known faults. They depend only on the seed.

use super::trials::{Aim, CANDIDATES};
use super::{Origin, Sequence, Trial};
use crate::games::Search;
use guseul::internal::{Dice, Fault, Scale};
use std::collections::VecDeque;

/// Apart from the streams of the trials that follow.
const STREAM: u64 = u64::MAX;
/// How many candidates are compared even if the first meets the aim, by [`Scale`].
const LEAST_CANDIDATES: [usize; 5] = [120, 120, 12, 3, 3];
/// How many are compared for each further case of a file.
const FILLER_CANDIDATES: usize = 16;
/// A situation that needs more than ordinary work gets up to this many times as much.
const HEAVIEST: u64 = 4;

pub struct CoreSet<P: Search> {
    sequence: Sequence<P>,
    dice: Dice,
    /// The user's saved cases add to the set, and change nothing in it.
    saved: u64,
    fixed: VecDeque<Trial<P::Input>>,
    made: usize,
    coverage: Coverage,
    /// Those with a legal witness that no input has exposed yet.
    unexposed: Vec<Fault<P::Input>>,
}

/// How often each situation and each probe has occurred, and how often each situation was aimed at.
#[derive(Clone)]
struct Coverage {
    situations: [u32; 128],
    probes: [u32; 128],
    aims: [u32; 128],
}

impl<P: Search> CoreSet<P> {
    pub fn new(sequence: Sequence<P>, saved: Vec<Trial<P::Input>>) -> CoreSet<P> {
        let (puzzle, mut dice) = (sequence.puzzle, Dice::new(sequence.seed, STREAM));
        let legal = |inputs: Vec<P::Input>, origin: Origin| {
            let inputs = inputs.into_iter().filter(|input| sequence.is_legal(input));
            inputs.map(move |input| Trial::clean(input, origin.clone()))
        };
        let count = saved.len() as u64;
        let extremes = legal(puzzle.extremes(&mut dice).into(), Origin::Known);
        let fixed = legal(puzzle.samples(), Origin::Sample).chain(saved).chain(extremes).collect();
        let mut unexposed = puzzle.faults();
        unexposed
            .iter_mut()
            .for_each(|fault| fault.witnesses.retain(|input| sequence.is_legal(input)));
        unexposed.retain(|fault| !fault.witnesses.is_empty());
        let coverage = Coverage { situations: [0; 128], probes: [0; 128], aims: [0; 128] };
        CoreSet { sequence, dice, saved: count, fixed, made: 0, coverage, unexposed }
    }

    /// It grows in the rare event that the usual number of runs leaves something out.
    pub fn size(&self) -> u64 {
        self.saved + P::CORE_RUNS.max(self.made + usize::from(self.is_wanting())) as u64
    }

    fn is_wanting(&self) -> bool {
        let is_missing = |aim: &Aim| self.coverage.count(*aim) == 0;
        self.made < 2 * P::CORE_RUNS
            && (!self.unexposed.is_empty()
                || self.missing_probes() != 0
                || self.sequence.targets().iter().any(is_missing))
    }

    fn missing_probes(&self) -> u128 {
        let unseen = |&bit: &usize| self.coverage.probes[bit] == 0;
        bits(self.sequence.puzzle.possible_probes()).filter(unseen).map(|bit| 1 << bit).sum()
    }

    fn make(&mut self) -> Trial<P::Input> {
        const UNAIMED: [Scale; 4] = [Scale::Largest, Scale::Medium, Scale::Small, Scale::Large];
        let (turn, lap) = (self.made % 4, self.made / 4);
        // By then, the faults that ordinary inputs expose are out of the way.
        let witness = self
            .unexposed
            .first()
            .filter(|_| turn == 2 && lap >= 3)
            .map(|fault| fault.witnesses[0].clone());
        if let Some(witness) = witness {
            return Trial::clean(witness, Origin::Known);
        }
        let targets = self.sequence.targets();
        let aim = match turn {
            // The rare probes are far commoner on small boards.
            1 if self.missing_probes() != 0 => Aim::Probes(Scale::Tiny),
            1 => Aim::Probes([Scale::Small, Scale::Medium][lap % 2]),
            3 => Aim::Nothing(UNAIMED[lap % 4]),
            _ => self.coverage.take_aim(&targets),
        };
        let scale = self.sequence.varied_scale(aim, &mut self.dice);
        let mut coverage = self.coverage.clone();
        let counts = (LEAST_CANDIDATES[scale as usize], CANDIDATES[scale as usize] * 2);
        let mut parts = vec![self.pick(aim, scale, counts, &mut coverage)];

        let small: Vec<Aim> =
            targets.into_iter().filter(|&aim| self.sequence.scale(aim) <= Scale::Small).collect();
        // Further cases must not turn ordinary work into more.
        let has_room = self.sequence.puzzle.work(&parts[0]) <= P::ORDINARY_WORK / 2;
        while has_room && parts.len() < P::MOST_CASES {
            let aim = coverage.take_aim(&small);
            let scale = self.sequence.varied_scale(aim, &mut self.dice).min(Scale::Small);
            let part =
                self.pick(aim, scale, (FILLER_CANDIDATES / 4, FILLER_CANDIDATES), &mut coverage);
            parts.insert(self.dice.below(parts.len() + 1), part);
        }
        self.sequence.trial(parts, &mut self.dice)
    }

    /// The case that meets `aim` and adds the most to `coverage`, among `least` to `most` candidates.
    fn pick(
        &mut self,
        aim: Aim,
        scale: Scale,
        (least, most): (usize, usize),
        coverage: &mut Coverage,
    ) -> P::Input {
        let new_probes = if matches!(aim, Aim::Probes(_)) { self.missing_probes() } else { 0 };
        let (sequence, puzzle, dice) = (self.sequence, self.sequence.puzzle, &mut self.dice);
        // Whether `input` meets the aim, and what it covers. What cannot decide that is left out.
        let assess = |input: &P::Input| {
            if new_probes != 0 {
                let probes = puzzle.probes_in(input);
                return (probes & new_probes != 0, 0, probes);
            }
            let seen = puzzle.situations_in(input);
            let is_met = seen & aim.wanted() == aim.wanted();
            (is_met, seen, if is_met { puzzle.probes_in(input) } else { 0 })
        };
        let most_work = P::ORDINARY_WORK * if aim.wanted() == 0 { 1 } else { HEAVIEST };
        let mut best: Option<((bool, bool, f64), P::Input)> = None;
        for tried in 1.. {
            let candidate = match &best {
                Some((_, input))
                    if scale <= Scale::Small && tried > least / 2 && dice.chance(50) =>
                {
                    puzzle.neighbour(input, dice)
                }
                _ => sequence.candidate(aim, scale, dice),
            };
            let work = puzzle.work(&candidate);
            if work > most_work || !sequence.is_legal(&candidate) {
                continue;
            }
            let (is_met, seen, probes) = assess(&candidate);
            let merit = (is_met, work <= P::ORDINARY_WORK, coverage.gain(seen, probes));
            if best.as_ref().is_none_or(|(highest, _)| merit > *highest) {
                best = Some((merit, candidate));
            }
            if best
                .as_ref()
                .is_some_and(|((is_met, ..), _)| tried >= if *is_met { least } else { most })
            {
                break;
            }
        }
        let (_, mut input) = best.expect("the loop ends on a legal candidate");
        if scale <= Scale::Medium && dice.chance(75) {
            let longer = puzzle.prolonged(input.clone(), dice);
            if sequence.is_legal(&longer) && assess(&longer).0 {
                input = longer;
            }
        }
        coverage.add(puzzle, &input);
        input
    }
}

impl<P: Search> Iterator for CoreSet<P> {
    type Item = Trial<P::Input>;

    fn next(&mut self) -> Option<Trial<P::Input>> {
        let trial = match self.fixed.pop_front() {
            Some(trial) if matches!(trial.origin, Origin::Saved(_)) => return Some(trial),
            Some(trial) => trial,
            None if self.made < P::CORE_RUNS || self.is_wanting() => self.make(),
            None => return None,
        };
        let (puzzle, input) = (self.sequence.puzzle, &trial.input);
        self.made += 1;
        self.coverage.add(puzzle, input);
        // The faults are plain simulations, and there are dozens.
        if !self.unexposed.is_empty() && puzzle.work(input) <= P::ORDINARY_WORK / 10 {
            let right = puzzle.answers(input);
            self.unexposed.retain(|fault| !fault.is_exposed_by(input, &right));
        }
        Some(trial)
    }
}

impl Coverage {
    fn add<P: Search>(&mut self, puzzle: P, input: &P::Input) {
        bits(puzzle.situations_in(input)).for_each(|bit| self.situations[bit] += 1);
        bits(puzzle.probes_in(input)).for_each(|bit| self.probes[bit] += 1);
    }

    /// What is new is worth the most, but a second and a third time may meet another mistake.
    fn gain(&self, situations: u128, probes: u128) -> f64 {
        let counts = bits(situations)
            .map(|bit| self.situations[bit])
            .chain(bits(probes).map(|bit| self.probes[bit]));
        counts.map(|count| 1.0 / f64::from((count + 1) * (count + 1))).sum()
    }

    fn count(&self, aim: Aim) -> u32 {
        self.situations[aim.wanted().trailing_zeros() as usize]
    }

    /// The least covered of `targets`. A failed aim counts too, so that none takes all the turns.
    fn take_aim(&mut self, targets: &[Aim]) -> Aim {
        let bit = |aim: Aim| aim.wanted().trailing_zeros() as usize;
        let need = |&aim: &Aim| 2 * self.count(aim) + self.aims[bit(aim)];
        let aim = targets.iter().copied().min_by_key(need).expect("a game has situations");
        self.aims[bit(aim)] += 1;
        aim
    }
}

fn bits(set: u128) -> impl Iterator<Item = usize> {
    (0..128).filter(move |bit| set >> bit & 1 == 1)
}
