//! Compares the Rust, and a C++ port if there is one, with the models. The fuzz target `model` uses this
//! file too.

use super::account::{of_engine, scores, up_to_the_best_score};
use crate::pipe::{compare, Model};
use guseul::internal::pinball::Kernel;
use guseul::pinball::{fast::Engine, reference, Board};

/// The Lean reference is slow, so larger boards are left to the fast model.
const LARGEST_FOR_REFERENCE: usize = 12;

/// One engine for each kernel. They stay from board to board, and so do their walls and notes.
pub struct Link {
    model: Model,
    port: Option<Model>,
    engines: Vec<(&'static str, Engine)>,
}

impl Link {
    pub fn start(port: Option<Model>) -> Link {
        let engines = Kernel::available().map(|kernel| (kernel.name, Engine::with_kernel(kernel)));
        Link { model: Model::start("pinball"), port, engines: engines.collect() }
    }

    /// Compares the references, and the fast engines: as tuned, and peeling as far as they can.
    pub fn check(&mut self, board: &Board) -> Result<(), String> {
        if board.size() <= LARGEST_FOR_REFERENCE {
            let lean = self.model.ask(&format!("0 {board}"));
            compare("Rust", &of_reference(board), &lean)
                .map_err(|why| format!("reference: {why}"))?;
        }
        self.check_fast(board, None)?;
        self.check_fast(board, Some(0))
    }

    pub fn check_fast(&mut self, board: &Board, few: Option<usize>) -> Result<(), String> {
        let accounts =
            self.engines.iter_mut().map(|(kernel, engine)| (kernel, of_engine(engine, board, few)));
        let accounts: Vec<_> = accounts.collect();
        let (_, (request, _)) = &accounts[0];
        let lean = self.model.ask(request);
        for (kernel, (_, rust)) in &accounts {
            compare("Rust", rust, &lean)
                .map_err(|why| format!("{kernel}, few = {few:?}: {why}"))?;
        }
        let Some(port) = &mut self.port else { return Ok(()) };
        compare("C++", &port.ask(request), &up_to_the_best_score(&lean))
            .map_err(|why| format!("few = {few:?}: {why}"))
    }
}

fn of_reference(board: &Board) -> Vec<String> {
    let grid = reference::Grid::new(board);
    let best = format!("best {}", reference::best(board).score);
    vec![best, scores(board, |shot| grid.shoot(shot, |_| {}))]
}
