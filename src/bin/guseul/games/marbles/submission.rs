//! From the input's numbers to the output.

use super::fast;
use super::game::{Game, Move, Rules};

pub fn answer(rules: Rules, mut next: impl FnMut() -> i64) -> String {
    let (size, move_count) = (next() as usize, next());
    let cells = (0..size * size).map(|_| next() as u8).collect();
    let read_move = |_| {
        let direction = rules.direction(next()).expect("the direction is valid");
        Move { direction, reach: next() as u16 }
    };
    let moves = (0..move_count).map(read_move).collect();
    let game = Game::of_valid(rules, size, cells, moves);
    format!("{}\n", fast::score(&game))
}
