//! The shots as data for `scene.js`.

use super::against::{self, WrongShot};
use super::{chosen, spelled, Board, Cases, Showing};
use crate::messages::message;
use crate::replay::{check_page_size, View};
use guseul::pinball::reference::Cell;
use serde_json::{json, Value};

pub fn data(cases: &Cases, view: &View) -> Result<Value, String> {
    let finding =
        view.trace.as_deref().map(|trace| against::compare(cases, trace)).transpose()?.flatten();
    let wrong = finding.as_ref().map_or(&[][..], |finding| &finding.wrong);
    let wrong_case = finding.as_ref().and_then(against::ShotCheck::case);
    let shown =
        cases_data(&chosen(cases, view)?, view, wrong).or_else(|problem| match wrong_case {
            Some(case) => cases_data(&[(case, &cases.0[case - 1])], view, wrong),
            None => Err(problem),
        })?;
    let summary = finding.as_ref().map(|finding| finding.summary().to_string());
    // `json!` would copy the cases.
    let mut data = json!({ "finding": summary, "wrongCase": wrong_case });
    data["cases"] = shown.into();
    Ok(data)
}

fn cases_data(
    boards: &[(usize, &Board)],
    view: &View,
    wrong: &[WrongShot],
) -> Result<Vec<Value>, String> {
    let largest =
        boards.iter().map(|(_, board)| board.size()).max().ok_or(message!("show-no-case"))?;
    let narrowing = (boards.len() > 1 && view.trace.is_none()).then_some("--case");
    // A case has a caption and a place in the menu, so it counts as at least 1,000 cells.
    let mut cells = boards.iter().map(|(_, board)| board.cells().len().max(1_000) as u64).sum();
    let mut cases = Vec::new();
    check_page_size(largest, cells, narrowing)?;
    for &(number, board) in boards {
        let wrong: Vec<&WrongShot> = wrong.iter().filter(|wrong| wrong.case == number).collect();
        let shot = wrong.first().map(|first| spelled(first.shot)).or(view.shot.clone());
        let showing = Showing::of(number, board, &View { shot, ..View::default() })?;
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
        let wrong_data = |&&WrongShot { shot, printed, .. }: &&WrongShot| json!({ "place": (shot.row, shot.column), "direction": shot.direction as u8, "printed": printed });
        let scores = showing.starts().flat_map(|(_, scores)| scores).map(|score| score.to_string());
        cases.push(json!({
            "number": number,
            "size": board.size(),
            "cells": board.cells().iter().map(|&cell| char::from((b'b' as i8 + cell) as u8)).collect::<String>(),
            // As one text, since a JSON value takes 32 bytes of memory.
            "scores": scores.collect::<Vec<_>>().join(" "),
            "wrong": wrong.iter().map(wrong_data).collect::<Vec<_>>(),
            "best": showing.best,
            "introduction": showing.introduction().to_string(),
            "start": showing.shot.map(|shot| (shot.row, shot.column)),
            "path": path,
            "exits": exits,
        }));
    }
    check_page_size(largest, cells, narrowing)?;
    Ok(cases)
}
