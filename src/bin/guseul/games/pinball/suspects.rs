//! Which shot to watch.
//!
//! An answer that is too low has lost the best shot. Any other failure may come from any shot, and the
//! best one may never touch the mistake. But whatever shrinking could not remove is needed to fail, so
//! the suspects are the shots that meet the most of it.

use super::facts::WAYS;
use crate::games::{Pointer, Symptom};
use guseul::pinball::reference::{Cell, Grid};
use guseul::pinball::{fast, Board, Shot};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// On a larger board, too much is left to single out a shot.
const LARGEST: usize = 30;
const MOST_SHOWN: usize = 3;

pub fn pointer(boards: &[Board], case: usize, symptom: Symptom) -> Option<Pointer> {
    let board = boards.get(case)?;
    let best = fast::best(board);
    let opening = match symptom {
        Symptom::TooLow => "The answer is too low, so the program loses the best shot or scores it short:",
        Symptom::TooHigh => "The answer is too high, so some shot scores more than it should, and it need not be the best.",
        Symptom::Hang => "The program hangs, perhaps on a shot that never ends.",
        Symptom::Crash => "The program crashes, perhaps in the middle of a shot.",
    };
    let (lead, shots) = match symptom {
        Symptom::TooLow => ("", vec![(best.shot?, best.score)]),
        _ => (" These meet the most of what shrinking could not remove:", suspects(board)),
    };
    let listed: Vec<String> =
        shots.iter().map(|&(shot, score)| format!("{} (scores {score})", name(shot))).collect();
    let mut options = Vec::new();
    if boards.len() > 1 {
        options.extend(["--case".to_owned(), (case + 1).to_string()]);
    }
    let Some(&(first, _)) = shots.first() else {
        return Some(Pointer { sentence: opening.to_owned(), options });
    };
    options.extend(["--shot".to_owned(), name(first)]);
    Some(Pointer { sentence: format!("{opening}{lead} {}.", listed.join("; ")), options })
}

/// Of those that meet as much, the highest score comes first, since it has the least to gain.
fn suspects(board: &Board) -> Vec<(Shot, u64)> {
    if board.size() > LARGEST {
        return Vec::new();
    }
    let grid = Grid::new(board);
    let rank = |shot| {
        let (mut met, mut steps) = (BTreeSet::new(), 0);
        let score = grid.shoot(shot, |step| {
            steps += 1;
            if !matches!(step.cell, Cell::Empty | Cell::Wall) {
                met.extend([step.place, step.exit]);
            }
        })?;
        Some(((Reverse(met.len()), Reverse(score), steps), (shot, score)))
    };
    let mut ranked: Vec<_> = grid.shots().filter_map(rank).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let most = ranked.first().map(|((met, ..), _)| *met).filter(|&Reverse(met)| met > 0);
    ranked
        .into_iter()
        .take_while(|((met, ..), _)| Some(*met) == most)
        .take(MOST_SHOWN)
        .map(|(_, shot)| shot)
        .collect()
}

/// As `--shot` takes it.
fn name(shot: Shot) -> String {
    format!("{},{},{}", shot.row + 1, shot.column + 1, WAYS[shot.direction as usize])
}
