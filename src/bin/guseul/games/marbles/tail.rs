//! Games in which the far end of the line affects the score.
//!
//! In most games it does not: each split pushes the outer marbles off the board before a strike gets
//! near them. A mistake there then stays hidden for hundreds of runs. So we damage the end of the line
//! ourselves, at each moment of a game, and look for games in which the score shows it.

use super::neighbours::{any_move, extend};
use guseul::internal::marbles::{largest_size, ray, Unrolled};
use guseul::internal::{Dice, Generate, Recipe, Scale};
use guseul::marbles::{Direction, Game, Move, Rules};

/// The step that is about to happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Strike,
    FirstWave,
    LaterWave,
    SplitAfterWaves,
    SplitWithoutWaves,
}

#[derive(Clone, Copy)]
pub enum Damage {
    Lost,
    Doubled,
    Recoloured,
}

/// A moment of a game at which damage to the last marble changes the final score.
pub struct Probe {
    /// How many moves are over.
    pub played: usize,
    pub phase: Phase,
    /// The free cells, less the fewest that there can be in this phase.
    pub room: usize,
}

/// A bit for each damage in each phase, in the first move or later, by how full the board is.
pub fn probes_in(game: &Game) -> u128 {
    if game.size() > 15 {
        return 0;
    }
    // Nearly all probes lie in the first moves, and finding them in the rest would take long.
    let mut opening = Unrolled::of(game);
    opening.moves.truncate(8);
    let game = &opening.into_game();
    let mut bits = 0;
    for damage in [Damage::Lost, Damage::Doubled, Damage::Recoloured] {
        for Probe { played, phase, room } in probes(game, damage) {
            let fullness = [0, 2, game.size()].iter().filter(|&&most| room > most).count();
            bits |=
                1 << (((damage as usize * 5 + phase as usize) * 2 + played.min(1)) * 4 + fullness);
        }
    }
    bits
}

pub fn probes(game: &Game, damage: Damage) -> Vec<Probe> {
    let Unrolled { rules, size, line, moves } = Unrolled::of(game);
    let first = Line { rules, capacity: size * size - 1, marbles: line, score: 0 };
    let mut states = vec![first];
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
        let mut line = states[played].clone();
        let room = line.capacity - line.marbles.len();
        if differs(line.damaged(damage).after(next), played + 1) {
            found.push(Probe { played, phase: Phase::Strike, room });
        }
        line.strike(next);
        for wave in 0.. {
            let damaged = line.damaged(damage);
            let room =
                (line.capacity - line.marbles.len()).saturating_sub(if wave == 0 { 1 } else { 5 });
            let explodes = line.explode();
            let phase = match (explodes, wave) {
                (true, 0) => Phase::FirstWave,
                (true, _) => Phase::LaterWave,
                (false, 0) => Phase::SplitWithoutWaves,
                (false, _) => Phase::SplitAfterWaves,
            };
            // The waves of a deep cascade are all alike.
            if (wave < 3 || !explodes) && differs(damaged.settled(), played + 1) {
                found.push(Probe { played, phase, room });
            }
            if !explodes {
                break;
            }
        }
    }
    found
}

/// A board that is full or nearly so, with moves that are picked to make its last marble count.
pub fn aimed_at_the_tail(rules: Rules, scale: Scale, dice: &mut Dice) -> Game {
    let size =
        if scale <= Scale::Small { dice.pick(&[3, 5, 5, 5, 7, 7]) } else { dice.pick(&[7, 9, 11]) };
    let profile = dice.pick(&["triples", "triples", "chain", "chain", "cascade", "full"]);
    let recipe = Recipe { size: Some(size), moves: Some(1), ..Recipe::new(profile, scale) };
    let mut game = Unrolled::of(&rules.generate(&recipe, dice).expect("the recipe is valid"));
    let capacity = size * size - 1;
    let length = capacity - dice.pick(&[0, 0, 0, 1, 2, 3, size, size + 2]);
    extend(&mut game.line, length, &[1, 2, 2, 3, 3], dice);

    let first = Line { rules, capacity, marbles: game.line.clone(), score: 0 };
    let mut line = first.after(game.moves[0]);
    for _ in 0..dice.within(1..=4) {
        let tries = [(); 6].map(|()| any_move(size, dice));
        let next =
            tries.into_iter().find(|&next| line.last_marble_scores(next)).unwrap_or(tries[0]);
        game.moves.push(next);
        line = line.after(next);
    }
    game.into_game()
}

/// On the largest board, the first split ends just past the cell that the second move strikes.
pub fn far_tail(rules: Rules, dice: &mut Dice) -> Game {
    let size = largest_size(rules);
    let second = Move {
        direction: dice.pick(&[Direction::Up, Direction::Up, Direction::Right]),
        reach: size as u16 / 2,
    };
    let moves = vec![Move { direction: Direction::Left, reach: 1 }, second];
    let target = ray(second).last().expect("a strike has a target");
    let mut line = Vec::new();
    extend(&mut line, (target - 10) & !1, &[2], dice);
    let inner = line.len();
    for _ in 0..20 {
        line.truncate(inner);
        extend(&mut line, inner + dice.within(10..=16), &[1, 2, 3], dice);
        let first = Line { rules, capacity: size * size - 1, marbles: line.clone(), score: 0 };
        if first.after(moves[0]).last_marble_scores(second) {
            break;
        }
    }
    Unrolled { rules, size, line, moves }.into_game()
}

/// A game in progress that, unlike the engines, can be changed in the middle of a move.
#[derive(Clone)]
struct Line {
    rules: Rules,
    capacity: usize,
    marbles: Vec<u8>,
    score: u64,
}

impl Line {
    fn after(&self, next: Move) -> Line {
        let mut line = self.clone();
        line.strike(next);
        line.settled()
    }

    fn last_marble_scores(&self, next: Move) -> bool {
        self.after(next).score != self.damaged(Damage::Lost).after(next).score
    }

    fn damaged(&self, damage: Damage) -> Line {
        let mut line = self.clone();
        match (damage, line.marbles.pop()) {
            (Damage::Doubled, Some(last)) => line.marbles.extend([last, last]),
            (Damage::Recoloured, Some(last)) => line.marbles.push(last % 3 + 1),
            _ => {}
        }
        line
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
    use super::*;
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
            assert_eq!(probes(&game, Damage::Lost).iter().any(is_first), counts, "{game}");
            found += usize::from(counts);
        }
        assert!(found > 50, "{found}");
    }
}
