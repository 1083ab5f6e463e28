//! Writes of the Rust what `proofs/Guseul/Marbles/Protocol.lean` writes of the models, and compares the
//! two. The fuzz target `model` uses this file too.

use crate::pipe::{compare, Model};
use guseul::internal::marbles::{horizons, Engine, Insides};
use guseul::marbles::fast::{self, Kernel};
use guseul::marbles::{reference, Game, Rules};
use std::fmt::Display;

pub struct Link {
    marbles: Model,
    tower: Model,
}

impl Link {
    pub fn start() -> Link {
        Link { marbles: Model::start("marbles"), tower: Model::start("tower") }
    }

    /// Compares the references, and the fast engines: with whole lines, with the usual horizons, and
    /// with horizons so near that bets are lost.
    pub fn check(&mut self, game: &Game) -> Result<(), String> {
        let lean = self.model(game).ask(&format!("0 {game}"));
        compare(&of_reference(game), &lean).map_err(|why| format!("reference: {why}"))?;
        let usual = horizons(game.moves());
        let reckless: Vec<u32> = usual.iter().map(|horizon| horizon / 3).collect();
        for chosen in [vec![u32::MAX; usual.len()], usual, reckless] {
            self.check_fast(game, &chosen)?;
        }
        Ok(())
    }

    /// Compares every kernel with the fast model, after each phase of each move.
    pub fn check_fast(&mut self, game: &Game, chosen: &[u32]) -> Result<(), String> {
        let lean = self.model(game).ask(&format!("1 {game}{}", spaced(chosen)));
        Kernel::available().try_for_each(|kernel| {
            follow(&lean, kernel, game, chosen)
                .map_err(|why| format!("{kernel}, with the horizons {chosen:?}: {why}"))
        })
    }

    fn model(&mut self, game: &Game) -> &mut Model {
        match game.rules() {
            Rules::Tower => &mut self.tower,
            _ => &mut self.marbles,
        }
    }
}

fn spaced(values: impl IntoIterator<Item = impl Display>) -> String {
    values.into_iter().map(|value| format!(" {value}")).collect()
}

fn digits(cells: &[u8]) -> String {
    let digits: Vec<u8> = cells.iter().map(|cell| cell.wrapping_add(b'0')).collect();
    String::from_utf8_lossy(&digits).into_owned()
}

fn describe(Insides { cells, widths, queue, is_partial }: Insides<'_>) -> String {
    let queue = spaced(queue.iter().map(|run| format!("{}+{}", run.start, run.len())));
    let at_gaps = widths.iter().zip(cells).filter(|(_, &cell)| cell == 0);
    let widths = spaced(at_gaps.map(|(width, _)| width));
    format!("partial {is_partial}, queue{queue}, widths{widths}, cells {}", digits(cells))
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
    let mut say = |line: String| {
        let agrees = lean.get(rust.len()) == Some(&line);
        rust.push(line);
        if agrees {
            Ok(())
        } else {
            compare(&rust, lean)
        }
    };
    // A new engine, since the old widths inside a gap are compared too.
    let mut engine = Engine::new(kernel);
    engine.start(game);
    say(format!("horizons{}", spaced(horizons(game.moves()))))?;
    say(format!("start: {}", describe(engine.insides())))?;
    for (&next, &horizon) in game.moves().iter().zip(chosen) {
        engine.rehearse(next, |phase, points, insides| {
            say(format!("{phase} {points}: {}", describe(insides)))
        })?;
        let Some(points) = engine.play_within(next, horizon) else {
            say("gives up".to_owned())?;
            break;
        };
        say(format!("split {points}: {}", describe(engine.insides())))?;
    }
    engine.start(game);
    say(format!("restart: {}", describe(engine.insides())))?;
    let (total, score) = (engine.play_game(game, chosen), fast::score_with(game, kernel));
    say(format!("total {total}, score {score}"))?;
    compare(&rust, lean)
}
