//! Whether the far end of the line affects the score.
//!
//! In most games it does not: each split pushes the outer marbles off the board before a strike gets
//! near them. A mistake there then stays hidden for hundreds of runs. So we damage the end of the line
//! ourselves, at each moment of a game. Each damage and moment at which the score shows it is a *probe*.

use super::plain::{PlainGame, Timeline};
use super::table::Happening::*;
use crate::problem::{Feature, Features};

/// The step that is about to happen.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Strike,
    FirstWave,
    LaterWave,
    SplitAfterWaves,
    SplitWithoutWaves,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Damage {
    Lost,
    Doubled,
    Recoloured,
    /// Lost from a run that is about to explode, as when a scan stops short.
    LostFromFour,
    LostFromMore,
}

pub const DAMAGES: [Damage; 5] =
    [Damage::Lost, Damage::Doubled, Damage::Recoloured, Damage::LostFromFour, Damage::LostFromMore];

impl Damage {
    fn happens_in(self, phase: Phase) -> bool {
        phase == Phase::FirstWave || !matches!(self, Damage::LostFromFour | Damage::LostFromMore)
    }

    /// `None` if it cannot happen to this line.
    fn done_to(self, game: &PlainGame) -> Option<PlainGame> {
        let last_run = game.marbles.chunk_by(u8::eq).next_back()?;
        let mut damaged = game.without_last_marble()?;
        match (self, last_run.len()) {
            (Damage::Doubled, _) => damaged.marbles.extend([last_run[0]; 2]),
            (Damage::Recoloured, _) => damaged.marbles.push(last_run[0] % 3 + 1),
            (Damage::Lost, _) | (Damage::LostFromFour, 4) | (Damage::LostFromMore, 5..) => {}
            _ => return None,
        }
        Some(damaged)
    }

    /// There is one in the first move and one in any later, on a board that is full, nearly full or neither.
    fn probe(self, phase: Phase, played: usize, room: usize) -> Feature {
        let fullness = usize::from(room > 0) + usize::from(room > 2);
        Probe.of(((self as usize * 5 + phase as usize) * 2 + played.min(1)) * 3 + fullness, 0)
    }
}

pub fn possible() -> Vec<Feature> {
    use Phase::*;
    let mut probes = Vec::new();
    for phase in [Strike, FirstWave, LaterWave, SplitAfterWaves, SplitWithoutWaves] {
        // After a split, a strike at the first ring hits a length, which lies between two colours that
        // differ. So nothing explodes unless more marbles are struck.
        let is_calm = matches!(phase, Strike | SplitWithoutWaves);
        let moments = [(0, 0), (0, 1), (0, 3), (1, 1), (1, 3), (1, 0)];
        for damage in DAMAGES.into_iter().filter(|damage| damage.happens_in(phase)) {
            let moments = moments.into_iter().take(5 + usize::from(is_calm));
            probes.extend(moments.map(|(played, room)| damage.probe(phase, played, room)));
        }
    }
    probes
}

pub fn note(features: &mut Features, history: &Timeline<'_>, damages: &[Damage]) {
    for (played, &next) in history.moves.iter().enumerate() {
        // `room` is the free cells, minus the fewest that there can be in the phase.
        let mut look_at = |game: &PlainGame, phase, least_room| {
            let room = (game.capacity - game.marbles.len()).saturating_sub(least_room);
            for &damage in damages.iter().filter(|damage| damage.happens_in(phase)) {
                let probe = damage.probe(phase, played, room);
                let Some(mut damaged) = damage.done_to(game).filter(|_| !features.has(probe))
                else {
                    continue;
                };
                if phase == Phase::Strike {
                    damaged.strike(next);
                }
                if history.would_differ(damaged.settled(), played + 1) {
                    features.note(probe, true);
                    if damage == Damage::Lost {
                        note_in_words(features, phase, played == 0, room == 0);
                    }
                }
            }
        };
        let mut game = history.states[played].clone();
        look_at(&game, Phase::Strike, 0);
        game.strike(next);
        for wave in 0.. {
            let before = game.clone();
            let explodes = !game.explode().is_empty();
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
}

fn note_in_words(features: &mut Features, phase: Phase, is_first: bool, is_full: bool) {
    let is_whole = phase == Phase::Strike;
    features.note(LastMarbleCounts, true);
    features.note(LastCellCounts, is_whole && is_full);
    features.note(FirstLastCellCounts, is_whole && is_full && is_first);
    features.note(SplitLastCellCounts, is_whole && is_full && !is_first);
    features.note(SplitLastMarbleCounts, is_whole && !is_first);
    features.note(LastAfterWaveCounts, matches!(phase, Phase::LaterWave | Phase::SplitAfterWaves));
}

#[test]
fn a_probe_before_the_first_strike_means_that_the_reference_misses_the_marble() {
    use guseul::internal::{marbles::Unrolled, Dice, Scale};
    use guseul::marbles::{reference, Rules};
    let (dice, mut found) = (&mut Dice::new(1, 0), 0);
    for rules in [Rules::Marbles, Rules::Tower].repeat(200) {
        let game = super::tail::aimed_at_the_tail(rules, Scale::Small, dice);
        let (mut shorter, mut features) =
            (Unrolled::of(&game), Features::none_of(super::table::WIDTH));
        note(&mut features, &Timeline::of(&shorter), &[Damage::Lost]);
        shorter.line.pop();
        let counts = reference::score(&game) != reference::score(&shorter.into_game());
        let has_probe = (0..4).any(|room| features.has(Damage::Lost.probe(Phase::Strike, 0, room)));
        assert_eq!(has_probe, counts, "{game}");
        found += usize::from(counts);
    }
    assert!(found > 50, "{found}");
}
