//! Writes of the Rust what `proofs/Guseul/Pinball/Protocol.lean` writes of the fast model. The fuzz
//! targets `model` and `cpp` use this file too.

use guseul::pinball::{fast::Engine, reference, Board, Shot};
use std::fmt::Display;

fn spaced(values: impl IntoIterator<Item = impl Display>) -> String {
    values.into_iter().map(|value| format!(" {value}")).collect()
}

pub fn scores(board: &Board, score: impl Fn(Shot) -> Option<u64>) -> String {
    format!("scores{}", spaced(reference::Grid::new(board).shots().filter_map(score)))
}

/// The request for the model, and the reply that it should give.
pub fn of_engine(engine: &mut Engine, board: &Board, few: Option<usize>) -> (String, Vec<String>) {
    let account = engine.account(board, few).expect("the link needs debug assertions");
    let mut lines = vec![format!("table {}:{}", account.height, spaced(&account.cells))];
    for (name, plane) in ["empty", "up", "down", "left"].iter().zip(&account.planes) {
        lines.push(format!("{name}{}", spaced(plane)));
    }
    for pass in &account.passes {
        lines.push(format!("pass leaves {}:{}", pass.slopes, spaced(&pass.kept)));
    }
    for walk in &account.walks {
        lines.push(format!(
            "walk {} {}: {} hits, {} turns, second lap {}",
            walk.start.at, walk.start.heading, walk.hits, walk.turns, walk.has_second_lap
        ));
    }
    let shot = match account.best.shot {
        Some(shot) => format!("{} {} {}", shot.row, shot.column, shot.direction as usize),
        None => "no shot".to_owned(),
    };
    lines.push(format!("best {} by {shot}", account.best.score));
    let every_shot = engine.every_shot(board);
    lines.push(scores(board, |shot| every_shot.get(shot)));
    (format!("1 {} {} {board}", account.few, account.most_passes), lines)
}

/// The part of an account that the C++ port can give: it keeps no shot, and only the best score.
pub fn up_to_the_best_score(account: &[String]) -> Vec<String> {
    let lines = account.iter().filter(|line| !line.starts_with("scores"));
    lines.map(|line| line.split(" by ").next().unwrap_or_default().to_owned()).collect()
}
