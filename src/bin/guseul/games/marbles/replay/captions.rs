//! Each step in words.

use super::{Kind, Moment};
use guseul::marbles::reference::{Run, Step};

impl Moment<'_> {
    pub fn chapter(&self) -> String {
        match (self.stage.kind, self.stage.move_number) {
            (Kind::Start, 0) => "Start".to_owned(),
            (Kind::Start, number) => format!("After move {number}"),
            (_, number) => format!("Move {number} of {}", self.excerpt.moves_in_all),
        }
    }

    pub fn caption(&self) -> String {
        let Moment { before, line, points, .. } = *self;
        let (had, has) = (count_marbles(before), count_marbles(line));
        match self.step {
            None if self.excerpt.moves_in_all == 0 => {
                format!(
                    "The board has {}. The game has no moves, so its answer is 0.",
                    marbles(has)
                )
            }
            None => format!("The board has {}.", marbles(has)),
            Some(Step::Strike(next, _)) => {
                let direction = format!("{:?}", next.direction).to_lowercase();
                let scored =
                    if points == 0 { "no score".to_owned() } else { format!("scoring {points}") };
                let struck = marbles(had - has);
                format!("Strike {direction}, reach {}: {struck} struck, {scored}.", next.reach)
            }
            Some(Step::Roll) if before == line => "Roll: there is no gap to close.".to_owned(),
            Some(Step::Roll) => format!(
                "Roll: {} moved inward.",
                marbles(has - before.iter().take_while(|&&cell| cell != 0).count())
            ),
            Some(Step::Wave(runs)) => format!("Wave {}: {}.", self.stage.waves, wave(runs, points)),
            Some(Step::Split([])) => "Split: the board is empty.".to_owned(),
            Some(Step::Split(runs)) => {
                let overflow = match 2 * runs.len() - has {
                    0 => String::new(),
                    dropped => format!(" The last {dropped} do not fit."),
                };
                format!("Split: each run becomes its length and its colour, which makes {} marbles.{overflow}", 2 * runs.len())
            }
        }
    }
}

/// Counts by colour, as most programs do.
fn wave(runs: &[Run], points: u64) -> String {
    let mut counts = [0; 4];
    runs.iter().for_each(|run| counts[usize::from(run.colour)] += run.length);
    let (each, scores): (Vec<String>, Vec<String>) = (0..)
        .zip(counts)
        .filter(|&(_, count)| count > 0)
        .map(|(colour, count)| {
            (format!("{count} of colour {colour}"), (colour * count).to_string())
        })
        .unzip();
    let each = each.join(", ");
    let sum = if scores.len() > 1 { scores.join(" + ") + " = " } else { String::new() };
    match runs.len() {
        1 => format!("{each} explode, scoring {points}"),
        count => format!("{count} runs explode together ({each}), scoring {sum}{points}"),
    }
}

fn count_marbles(line: &[u8]) -> usize {
    line.iter().filter(|&&cell| cell != 0).count()
}

fn marbles(count: usize) -> String {
    format!("{count} marble{}", if count == 1 { "" } else { "s" })
}
