//! Writes of the Rust what `proofs/Guseul/Pinball/Protocol.lean` writes of the models, and compares the
//! two. The fuzz target `model` uses this file too.

use crate::pipe::{compare, Model};
use guseul::internal::pinball::Kernel;
use guseul::pinball::{fast::Engine, reference, Board, Shot};
use std::fmt::Display;

/// The Lean reference is slow, so larger boards are left to the fast model.
const LARGEST_FOR_REFERENCE: usize = 12;

/// One engine for each kernel. They stay from board to board, and so do their walls and notes.
pub struct Link {
    model: Model,
    engines: Vec<(&'static str, Engine)>,
}

impl Link {
    pub fn start() -> Link {
        let engines = Kernel::available().map(|kernel| (kernel.name, Engine::with_kernel(kernel)));
        Link { model: Model::start("pinball"), engines: engines.collect() }
    }

    /// Compares the references, and the fast engines: as tuned, and peeling as far as they can.
    pub fn check(&mut self, board: &Board) -> Result<(), String> {
        if board.size() <= LARGEST_FOR_REFERENCE {
            let lean = self.model.ask(&format!("0 {board}"));
            compare(&of_reference(board), &lean).map_err(|why| format!("reference: {why}"))?;
        }
        self.check_fast(board, None)?;
        self.check_fast(board, Some(0))
    }

    pub fn check_fast(&mut self, board: &Board, few: Option<usize>) -> Result<(), String> {
        let mut reply = None;
        for (kernel, engine) in &mut self.engines {
            let (request, rust) = of_engine(engine, board, few);
            let lean = reply.get_or_insert_with(|| self.model.ask(&request));
            compare(&rust, lean).map_err(|why| format!("{kernel}, few = {few:?}: {why}"))?;
        }
        Ok(())
    }
}

fn spaced(values: impl IntoIterator<Item = impl Display>) -> String {
    values.into_iter().map(|value| format!(" {value}")).collect()
}

fn scores(board: &Board, score: impl Fn(Shot) -> Option<u64>) -> String {
    format!("scores{}", spaced(reference::Grid::new(board).shots().filter_map(score)))
}

fn of_reference(board: &Board) -> Vec<String> {
    let grid = reference::Grid::new(board);
    let best = format!("best {}", reference::best(board).score);
    vec![best, scores(board, |shot| grid.shoot(shot, |_| {}))]
}

/// The request for the model, and the reply that it should give.
fn of_engine(engine: &mut Engine, board: &Board, few: Option<usize>) -> (String, Vec<String>) {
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
