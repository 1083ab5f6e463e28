//! The steps as data for `scene.js`.

use super::Excerpt;
use crate::replay::check_page_size;
use guseul::internal::Puzzle;
use guseul::marbles::reference::{spiral, Step};
use serde_json::{json, Value};

pub fn data(excerpt: &Excerpt) -> Result<Value, String> {
    let game = &excerpt.game;
    check_page_size(game.size(), 0, None)?;
    // On a tiny board the captions outweigh the cells, so a move counts as at least 250.
    let cells = game.rules().work(game).max(250 * game.moves().len() as u64);
    check_page_size(game.size(), cells, (game.moves().len() > 1).then_some("--move"))?;
    let mut steps = Vec::new();
    excerpt.watch(|moment| {
        let kind = match moment.step {
            None => "start",
            Some(Step::Strike(..)) => "strike",
            Some(Step::Roll) => "roll",
            Some(Step::Wave(_)) => "wave",
            Some(Step::Split(_)) => "split",
        };
        let line: String = moment.grid.line().map(|cell| char::from(b'0' + cell)).collect();
        steps.push(json!({
            "kind": kind,
            "line": line.trim_end_matches('0'),
            "emptied": moment.emptied(),
            "score": moment.score,
            "chapter": moment.chapter,
            "caption": moment.caption,
        }));
    });
    Ok(json!({ "size": game.size(), "spiral": spiral(game.size()), "steps": steps }))
}
