//! The steps as data for `scene.js`.

use super::against;
use super::{cells_in_all, trimmed, Excerpt};
use crate::replay::{check_page_size, View};
use guseul::marbles::{reference::spiral, Game};
use serde_json::{json, Value};

pub fn data(game: &Game, view: &View) -> Result<Value, String> {
    check_page_size(game.size(), 0, None)?;
    let finding =
        view.trace.as_deref().map(|trace| against::compare(game, trace)).transpose()?.flatten();
    let wrong = finding.as_ref().and_then(|finding| finding.wrong.as_ref());
    let fits = |excerpt: &Excerpt| {
        let narrowing =
            (excerpt.game.moves().len() > 1 && view.trace.is_none()).then_some("--move");
        check_page_size(game.size(), cells_in_all(&excerpt.game), narrowing)
    };
    let mut excerpt = Excerpt::of(game, view)?;
    if let (Some(wrong), Err(_)) = (wrong, fits(&excerpt)) {
        let move_number = Some(wrong.stage.move_number.max(1));
        excerpt = Excerpt::of(game, &View { move_number, ..View::default() })?;
    }
    fits(&excerpt)?;

    let mut steps = Vec::new();
    excerpt.watch(|moment| {
        let printed = wrong.filter(|wrong| wrong.stage == moment.stage).map(|wrong| &wrong.printed);
        steps.push(json!({
            "kind": format!("{:?}", moment.stage.kind).to_lowercase(),
            "move": moment.stage.move_number,
            "line": digits(moment.line),
            "printed": printed.map(|line| digits(line)),
            "emptied": moment.emptied(),
            "score": moment.score,
            "chapter": moment.chapter().to_string(),
            "caption": moment.caption().to_string(),
        }));
    });
    Ok(json!({
        "size": game.size(),
        "spiral": spiral(game.size()),
        "steps": steps,
        "finding": finding.as_ref().map(|finding| finding.summary.to_string()),
    }))
}

fn digits(line: &[u8]) -> String {
    trimmed(line).iter().map(|&cell| against::digit(cell)).collect()
}
