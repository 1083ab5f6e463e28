//! From the input's numbers to the output.

use super::fast::Engine;
use super::game::Board;

pub fn answer(mut next: impl FnMut() -> i64) -> String {
    let mut engine = Engine::new();
    let mut output = String::new();
    for case in 1..=next() {
        let size = next() as usize;
        let cells = (0..size * size).map(|_| next() as i8).collect();
        let board = Board::new(size, cells).expect("the board is valid");
        output += &format!("#{case} {}\n", engine.best(&board).score);
    }
    output
}
