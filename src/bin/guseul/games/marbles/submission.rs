//! From the input's numbers to the output.

use super::fast;
use super::game::{Game, Move, Rules};
use super::numbers::Reader;

pub fn answer(rules: Rules, reader: &mut Reader) -> String {
    let (size, move_count) = (reader.number() as usize, reader.number());
    let mut cells = vec![0; size * size];
    reader.cells(&mut cells);
    let cells = cells.into_iter().map(|cell| cell as u8).collect();
    let read_move = |_| {
        let direction = rules.direction(reader.number()).expect("the direction is valid");
        Move { direction, reach: reader.number() as u16 }
    };
    let moves = (0..move_count).map(read_move).collect();
    let game = Game::of_valid(rules, size, cells, moves);
    format!("{}\n", fast::score(&game))
}
