//! Whether the far end of the line affects the score.
//!
//! In most games it does not: each split pushes the outer marbles off the board before a strike gets
//! near them. A mistake there then stays hidden for hundreds of runs. So we damage the end of the line
//! ourselves, at each moment of a game, and see whether the score shows it.

use guseul::internal::marbles::{ray, Unrolled};
use guseul::marbles::{Game, Move, Rules};

/// The step that is about to happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Strike,
    FirstWave,
    LaterWave,
    SplitAfterWaves,
    SplitWithoutWaves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Lost,
    Doubled,
    Recoloured,
    /// Lost from a run that is about to explode, as when a scan stops short.
    LostFromFour,
    LostFromMore,
}

const DAMAGES: [Damage; 5] =
    [Damage::Lost, Damage::Doubled, Damage::Recoloured, Damage::LostFromFour, Damage::LostFromMore];
const PHASES: [Phase; 5] = [
    Phase::Strike,
    Phase::FirstWave,
    Phase::LaterWave,
    Phase::SplitAfterWaves,
    Phase::SplitWithoutWaves,
];

impl Damage {
    fn happens_in(self, phase: Phase) -> bool {
        phase == Phase::FirstWave || !matches!(self, Damage::LostFromFour | Damage::LostFromMore)
    }
}

/// A moment of a game at which damage to the last marble changes the final score.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    damage: Damage,
    /// How many moves are over.
    pub played: usize,
    pub phase: Phase,
    /// The free cells, less the fewest that there can be in this phase.
    pub room: usize,
}

impl Probe {
    /// There is one for each damage in each phase, in the first move or a later one, on a board that is
    /// full, nearly full or neither.
    fn bit(self) -> u128 {
        let kind = kinds().position(|kind| kind == (self.damage, self.phase));
        let fullness = usize::from(self.room > 0) + usize::from(self.room > 2);
        1 << ((kind.expect("it can happen") * 2 + self.played.min(1)) * 3 + fullness)
    }
}

fn kinds() -> impl Iterator<Item = (Damage, Phase)> {
    let all = DAMAGES.into_iter().flat_map(|damage| PHASES.map(|phase| (damage, phase)));
    all.filter(|&(damage, phase)| damage.happens_in(phase))
}

pub fn possible_probes() -> u128 {
    let mut bits = 0;
    for (damage, phase) in kinds() {
        // After a split, a strike at the first ring hits a length, which lies between two colours that
        // differ. So nothing explodes unless more marbles are struck.
        let is_calm = matches!(phase, Phase::Strike | Phase::SplitWithoutWaves);
        for (played, room) in [(0, 0), (0, 1), (0, 3), (usize::from(is_calm), 0), (1, 1), (1, 3)] {
            bits |= Probe { damage, played, phase, room }.bit();
        }
    }
    bits
}

pub fn probes_in(game: &Game) -> u128 {
    if game.size() > 15 {
        return 0;
    }
    // Nearly all probes lie in the first moves, and finding them in the rest would take long.
    let mut opening = Unrolled::of(game);
    opening.moves.truncate(8);
    probes(opening, &DAMAGES).into_iter().fold(0, |bits, probe| bits | probe.bit())
}

pub fn probes(game: Unrolled, damages: &[Damage]) -> Vec<Probe> {
    let Unrolled { rules, size, line, moves } = game;
    let mut states = vec![Line::new(rules, size, line)];
    for &next in &moves {
        states.push(states[states.len() - 1].after(next));
    }
    // Two games whose lines have become equal score alike from then on.
    let differs = |mut line: Line, mut played: usize| {
        while line.marbles != states[played].marbles && played < moves.len() {
            (line, played) = (line.after(moves[played]), played + 1);
        }
        line.score != states[played].score
    };

    let mut found = Vec::new();
    for (played, &next) in moves.iter().enumerate() {
        let mut look_at = |line: &Line, phase, least_room| {
            let room = (line.capacity - line.marbles.len()).saturating_sub(least_room);
            for &damage in damages.iter().filter(|damage| damage.happens_in(phase)) {
                let Some(mut damaged) = line.damaged(damage) else { continue };
                if phase == Phase::Strike {
                    damaged.strike(next);
                }
                if differs(damaged.settled(), played + 1) {
                    found.push(Probe { damage, played, phase, room });
                }
            }
        };
        let mut line = states[played].clone();
        look_at(&line, Phase::Strike, 0);
        line.strike(next);
        for wave in 0.. {
            let before = line.clone();
            let explodes = line.explode();
            let phase = match (explodes, wave) {
                (true, 0) => Phase::FirstWave,
                (true, 1 | 2) => Phase::LaterWave,
                // The waves of a deep cascade are all alike.
                (true, _) => continue,
                (false, 0) => Phase::SplitWithoutWaves,
                (false, _) => Phase::SplitAfterWaves,
            };
            look_at(&before, phase, if wave == 0 { 1 } else { 5 });
            if !explodes {
                break;
            }
        }
    }
    found
}

/// A game in progress that, unlike the engines, can be changed in the middle of a move.
#[derive(Clone)]
pub struct Line {
    rules: Rules,
    capacity: usize,
    marbles: Vec<u8>,
    score: u64,
}

impl Line {
    pub fn new(rules: Rules, size: usize, marbles: Vec<u8>) -> Line {
        Line { rules, capacity: size * size - 1, marbles, score: 0 }
    }

    pub fn after(&self, next: Move) -> Line {
        let mut line = self.clone();
        line.strike(next);
        line.settled()
    }

    pub fn last_marble_scores(&self, next: Move) -> bool {
        let shorter = self.damaged(Damage::Lost);
        shorter.is_some_and(|shorter| shorter.after(next).score != self.after(next).score)
    }

    /// `None` if that cannot happen to this line.
    fn damaged(&self, damage: Damage) -> Option<Line> {
        let mut line = self.clone();
        let last_run = self.marbles.chunk_by(u8::eq).next_back()?.len();
        let last = line.marbles.pop()?;
        match (damage, last_run) {
            (Damage::Lost, _) => {}
            (Damage::Doubled, _) => line.marbles.extend([last, last]),
            (Damage::Recoloured, _) => line.marbles.push(last % 3 + 1),
            (Damage::LostFromFour, 4) | (Damage::LostFromMore, 5..) => {}
            _ => return None,
        }
        Some(line)
    }

    fn strike(&mut self, next: Move) {
        for target in ray(next) {
            let struck = self.marbles.get_mut(target).map_or(0, std::mem::take);
            self.score += if self.rules == Rules::Tower { struck.into() } else { 0 };
        }
        self.marbles.retain(|&marble| marble != 0);
    }

    /// One wave. Returns whether anything exploded.
    fn explode(&mut self) -> bool {
        let before = self.score;
        for run in self.marbles.chunk_by_mut(u8::eq).filter(|run| run.len() >= 4) {
            self.score += run.len() as u64 * u64::from(run[0]);
            run.fill(0);
        }
        self.marbles.retain(|&marble| marble != 0);
        self.score > before
    }

    /// The rest of a move, from after its strike.
    fn settled(mut self) -> Line {
        while self.explode() {}
        let mut pairs = Vec::with_capacity(self.capacity);
        for run in self.marbles.chunk_by(u8::eq).take(self.capacity / 2) {
            pairs.extend([run.len() as u8, run[0]]);
        }
        Line { marbles: pairs, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::super::tail::aimed_at_the_tail;
    use super::*;
    use guseul::internal::{Dice, Scale};
    use guseul::marbles::reference;

    #[test]
    fn a_probe_before_the_first_strike_means_that_the_reference_misses_the_marble() {
        let (dice, mut found) = (&mut Dice::new(1, 0), 0);
        for rules in [Rules::Marbles, Rules::Tower].repeat(200) {
            let game = aimed_at_the_tail(rules, Scale::Small, dice);
            let mut shorter = Unrolled::of(&game);
            shorter.line.pop();
            let counts = reference::score(&game) != reference::score(&shorter.into_game());
            let is_first = |probe: &Probe| probe.played == 0 && probe.phase == Phase::Strike;
            assert_eq!(
                probes(Unrolled::of(&game), &[Damage::Lost]).iter().any(is_first),
                counts,
                "{game}"
            );
            found += usize::from(counts);
        }
        assert!(found > 50, "{found}");
    }
}
