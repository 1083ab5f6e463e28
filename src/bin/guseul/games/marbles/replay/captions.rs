//! Each step in words.

use super::{Moment, Stage, StepKind};
use crate::messages::{message, Message};
use crate::replay::way;
use guseul::marbles::reference::{Run, Step};
use itertools::Itertools;

impl Stage {
    /// As it prints, but in the user's language.
    pub fn name(self) -> Message {
        let Stage { kind, move_number: number, waves } = self;
        match kind {
            StepKind::Start => message!("step-start"),
            StepKind::Strike => message!("step-strike", number),
            StepKind::Roll if waves == 0 => message!("step-roll", number),
            StepKind::Roll => message!("step-roll-after-wave", number, wave = waves),
            StepKind::Wave => message!("step-wave", number, wave = waves),
            StepKind::Split => message!("step-split", number),
        }
    }
}

impl Moment<'_> {
    pub fn chapter(&self) -> Message {
        match (self.stage.kind, self.stage.move_number) {
            (StepKind::Start, 0) => message!("chapter-start"),
            (StepKind::Start, number) => message!("chapter-after-move", number),
            (_, number) => message!("chapter-move", number, moves = self.excerpt.moves_in_all),
        }
    }

    pub fn caption(&self) -> Message {
        let Moment { before, line, points, .. } = *self;
        let (had, has) = (count_marbles(before), count_marbles(line));
        match self.step {
            None if self.excerpt.moves_in_all == 0 => message!("caption-no-moves", count = has),
            None => message!("caption-start", count = has),
            Some(Step::Strike(next, _)) => {
                let (way, reach, count) = (way(next.direction), u32::from(next.reach), had - has);
                match points {
                    0 => message!("caption-strike", way, reach, count),
                    _ => message!("caption-scoring-strike", way, reach, count, points),
                }
            }
            Some(Step::Roll) if before == line => message!("caption-no-roll"),
            Some(Step::Roll) => {
                let stayed = before.iter().take_while(|&&cell| cell != 0).count();
                message!("caption-roll", count = has - stayed)
            }
            Some(Step::Wave(runs)) => wave(self.stage.waves, runs, points),
            Some(Step::Split([])) => message!("caption-empty-split"),
            Some(Step::Split(runs)) => match 2 * runs.len() - has {
                0 => message!("caption-split", count = has),
                dropped => message!("caption-long-split", count = has + dropped, dropped),
            },
        }
    }
}

/// Counts by colour, as most programs do.
fn wave(number: usize, runs: &[Run], points: u64) -> Message {
    let mut counts = [0; 4];
    runs.iter().for_each(|run| counts[usize::from(run.colour)] += run.length);
    let colours = || counts.into_iter().enumerate().filter(|&(_, count)| count > 0);
    let marbles =
        colours().map(|(colour, count)| message!("caption-of-colour", count, colour)).join(", ");
    let sum = colours().map(|(colour, count)| colour * count).join(" + ");
    let points = if colours().count() == 1 { sum } else { format!("{sum} = {points}") };
    match runs.len() {
        1 => message!("caption-one-run", wave = number, marbles, points),
        runs => message!("caption-runs", wave = number, runs, marbles, points),
    }
}

fn count_marbles(line: &[u8]) -> usize {
    line.iter().filter(|&&cell| cell != 0).count()
}
