//! The shots as data for `scene.js`.

use super::{Board, Showing};
use crate::replay::{check_page_size, View};
use guseul::pinball::reference::Cell;
use serde_json::{json, Value};

pub fn data(boards: &[(usize, &Board)], view: &View) -> Result<Value, String> {
    let largest = boards
        .iter()
        .map(|(_, board)| board.size())
        .max()
        .ok_or("the input has no case to show")?;
    let narrowing = (boards.len() > 1).then_some("--case");
    // A case has a caption and a place in the menu, so it counts as at least 1,000 cells.
    let mut cells = boards.iter().map(|(_, board)| board.cells().len().max(1_000) as u64).sum();
    let mut cases = Vec::new();
    check_page_size(largest, cells, narrowing)?;
    for &(number, board) in boards {
        let showing = Showing::of(number, board, view)?;
        // A letter for each step: the heading on arriving, as a capital if the step scores.
        let (mut path, mut exits, mut score) = (String::new(), Vec::new(), 0);
        if let Some(shot) = showing.shot {
            showing.grid.shoot(shot, |step| {
                let letters = if step.score > score { b"URDL" } else { b"urdl" };
                path.push(letters[step.arriving as usize].into());
                exits.extend(matches!(step.cell, Cell::Wormhole(_)).then_some(step.exit));
                score = step.score;
            });
        }
        cells += path.len() as u64;
        cases.push(json!({
            "number": number,
            "size": board.size(),
            "cells": board.cells().iter().map(|&cell| char::from((b'b' as i8 + cell) as u8)).collect::<String>(),
            "heat": showing.starts().map(|(_, scores)| scores.into_iter().max()).collect::<Vec<_>>(),
            "best": showing.best,
            "introduction": showing.introduction(),
            "start": showing.shot.map(|shot| (shot.row, shot.column)),
            "path": path,
            "exits": exits,
        }));
    }
    check_page_size(largest, cells, narrowing)?;
    Ok(cases.into())
}
