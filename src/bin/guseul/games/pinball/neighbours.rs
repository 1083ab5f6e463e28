//! Boards that differ a little from a given one.

use guseul::internal::pinball::Canvas;
use guseul::internal::Dice;
use guseul::pinball::Board;

pub fn neighbour(board: &Board, dice: &mut Dice) -> Board {
    let size = board.size();
    let mut canvas = Canvas { size, cells: board.cells().to_vec() };
    let things: Vec<usize> = (0..size * size).filter(|&at| canvas.cells[at] != 0).collect();
    let anywhere = dice.below(size * size);
    let thing = if things.is_empty() { anywhere } else { dice.pick(&things) };
    let any_kind = dice.pick(&[-1, 1, 2, 3, 4, 5]);
    match dice.below(13) {
        0 => canvas.cells[thing] = 0,
        1 | 2 => canvas.cells[thing] = any_kind,
        3 | 4 => canvas.cells[anywhere] = any_kind,
        5 | 6 => canvas.cells.swap(thing, anywhere),
        7 => canvas.turn(dice.within(1..=3)),
        8 => {
            let shift = dice.within(1..=4) as i8;
            canvas
                .cells
                .iter_mut()
                .filter(|cell| **cell > 5)
                .for_each(|cell| *cell = 6 + (*cell - 6 + shift) % 5);
            canvas.add_wormholes(dice.below(2), 50, dice);
        }
        9 => canvas.cells.rotate_left(dice.pick(&[1, size, size * size - 1, size * size - size])),
        10 => canvas.scatter(25, &[dice.pick(&[0, 5])], dice),
        _ => canvas = resized(&canvas, dice.pick(&[size + 1, (size - 1).max(1)]), dice),
    }
    canvas.into_board()
}

/// The top left of `board`, if it is larger than `size`.
pub fn corner(board: &Board, size: usize) -> Board {
    let size = size.min(board.size());
    let rows = board.cells().chunks(board.size()).take(size);
    Canvas { size, cells: rows.flat_map(|row| &row[..size]).copied().collect() }.into_board()
}

/// With one row and one column put in, or taken out.
fn resized(canvas: &Canvas, size: usize, dice: &mut Dice) -> Canvas {
    let mut lines = || {
        let mut lines: Vec<Option<usize>> = (0..canvas.size).map(Some).collect();
        match size > canvas.size {
            true => lines.insert(dice.below(size), None),
            false => drop(lines.remove(dice.below(canvas.size))),
        }
        lines.resize(size, None);
        lines
    };
    let (rows, columns, filling) = (lines(), lines(), dice.pick(&[0, 0, 5]));
    let cell = |row: Option<usize>, column: Option<usize>| {
        row.zip(column).map_or(filling, |(row, column)| canvas.cells[row * canvas.size + column])
    };
    let cells = rows.iter().flat_map(|&row| columns.iter().map(move |&column| cell(row, column)));
    Canvas { size, cells: cells.collect() }
}
