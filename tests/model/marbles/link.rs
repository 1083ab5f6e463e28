//! Compares the Rust, and a C++ port if there is one, with the models. The fuzz target `model` uses this
//! file too.

use super::account::{self, digits};
use crate::pipe::{compare, Model};
use guseul::marbles::fast::Kernel;
use guseul::marbles::{reference, Game, Rules};

pub struct Link {
    marbles: Model,
    tower: Model,
    port: Option<Model>,
}

impl Link {
    pub fn start(port: Option<Model>) -> Link {
        Link { marbles: Model::start("marbles"), tower: Model::start("tower"), port }
    }

    /// Compares the references, and the fast engines with each choice of horizons.
    pub fn check(&mut self, game: &Game) -> Result<(), String> {
        let lean = self.model(game).ask(&format!("0 {game}"));
        compare("Rust", &of_reference(game), &lean).map_err(|why| format!("reference: {why}"))?;
        account::choices_of_horizons(game)
            .iter()
            .try_for_each(|chosen| self.check_fast(game, chosen))
    }

    /// Compares every kernel and the port with the fast model, after each phase of each move.
    pub fn check_fast(&mut self, game: &Game, chosen: &[u32]) -> Result<(), String> {
        let request = account::request(game, chosen);
        let lean = self.model(game).ask(&request);
        let with_horizons = |why| format!("with the horizons {chosen:?}, {why}");
        for kernel in Kernel::available() {
            follow(&lean, kernel, game, chosen)
                .map_err(|why| with_horizons(format!("on {kernel}: {why}")))?;
        }
        let Some(port) = &mut self.port else { return Ok(()) };
        compare("C++", &port.ask(&request), &lean).map_err(with_horizons)
    }

    fn model(&mut self, game: &Game) -> &mut Model {
        match game.rules() {
            Rules::Tower => &mut self.tower,
            _ => &mut self.marbles,
        }
    }
}

fn of_reference(game: &Game) -> Vec<String> {
    let mut grid = reference::Grid::new(game);
    let mut lines = Vec::new();
    for &next in game.moves() {
        grid.play(next).expect("a game's moves fit its board");
        lines.push(format!("reference {}: {}", grid.score(), digits(&grid.board())));
    }
    lines
}

/// Plays `game` along the model's reply. It stops at the first difference, since an engine whose
/// state is wrong may hang in the next phase.
fn follow(lean: &[String], kernel: Kernel, game: &Game, chosen: &[u32]) -> Result<(), String> {
    let mut rust = Vec::new();
    account::tell(kernel, game, chosen, |line| {
        let agrees = lean.get(rust.len()) == Some(&line);
        rust.push(line);
        if agrees {
            Ok(())
        } else {
            compare("Rust", &rust, lean)
        }
    })?;
    compare("Rust", &rust, lean)
}
