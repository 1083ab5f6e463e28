//! From the input's numbers to the output.

use super::fast::Engine;
use super::game::Board;
use super::numbers::Reader;

pub fn answer(reader: &mut Reader) -> String {
    let mut engine = Engine::new();
    let (mut output, mut cells) = (String::new(), Vec::new());
    for case in 1..=reader.number() {
        let size = reader.number() as usize;
        cells.resize(size * size, 0);
        reader.cells(&mut cells);
        let board = Board::new(size, cells).expect("the board is valid");
        output += &format!("#{case} {}\n", engine.best(&board).score);
        cells = board.into_cells();
    }
    output
}
