//! Writes of the Rust what `proofs/Guseul/Marbles/Protocol.lean` writes of the fast model. The fuzz
//! targets `model` and `cpp` use this file too.

use guseul::internal::marbles::{horizons, Engine, Insides};
use guseul::marbles::fast::{self, Kernel};
use guseul::marbles::{Game, Rules};
use std::fmt::Display;

/// Whole lines, the usual horizons, and horizons so near that bets are lost.
pub fn choices_of_horizons(game: &Game) -> [Vec<u32>; 3] {
    let usual = horizons(game.moves());
    let reckless = usual.iter().map(|horizon| horizon / 3).collect();
    [vec![u32::MAX; usual.len()], usual, reckless]
}

/// Asks for the account of `game` with those horizons.
pub fn request(game: &Game, chosen: &[u32]) -> String {
    format!("{} {game}{}\n", 1 + u8::from(game.rules() == Rules::Tower), spaced(chosen))
}

/// Tells `say` each line of the account, and stops at its first error.
pub fn tell<E>(
    kernel: Kernel,
    game: &Game,
    chosen: &[u32],
    mut say: impl FnMut(String) -> Result<(), E>,
) -> Result<(), E> {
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
    say(format!("total {total}, score {score}"))
}

fn spaced(values: impl IntoIterator<Item = impl Display>) -> String {
    values.into_iter().map(|value| format!(" {value}")).collect()
}

pub fn digits(cells: &[u8]) -> String {
    let digits: Vec<u8> = cells.iter().map(|cell| cell.wrapping_add(b'0')).collect();
    String::from_utf8_lossy(&digits).into_owned()
}

fn describe(Insides { cells, widths, queue, is_partial }: Insides<'_>) -> String {
    let queue = spaced(queue.iter().map(|run| format!("{}+{}", run.start, run.len())));
    let at_gaps = widths.iter().zip(cells).filter(|(_, &cell)| cell == 0);
    let widths = spaced(at_gaps.map(|(width, _)| width));
    format!("partial {is_partial}, queue{queue}, widths{widths}, cells {}", digits(cells))
}
