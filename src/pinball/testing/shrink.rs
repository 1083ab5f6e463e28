//! Simpler inputs: fewer cases, a smaller board, fewer things on it.

use super::generate::Canvas;
use crate::pinball::Board;
use crate::testing::shrink::cuts;

pub fn shrink_cases(boards: &[Board]) -> impl Iterator<Item = Vec<Board>> + 'static {
    let boards = std::rc::Rc::<[Board]>::from(boards);
    let (count, singles, fewer) = (boards.len(), boards.clone(), boards.clone());
    let alone =
        (0..if count > 1 { count } else { 0 }).map(move |index| vec![singles[index].clone()]);
    let without = cuts(count).map(move |span| [&fewer[..span.start], &fewer[span.end..]].concat());
    let simpler = (0..count).flat_map(move |index| {
        let boards = boards.clone();
        shrink(&boards[index])
            .map(move |board| [&boards[..index], &[board], &boards[index + 1..]].concat())
    });
    alone.chain(without).chain(simpler)
}

pub fn shrink(board: &Board) -> impl Iterator<Item = Board> + 'static {
    let size = board.size();
    // Rows and columns go in equal numbers: wide bands at the edges first, then any one of each.
    let widths = std::iter::successors(Some(size * 3 / 4), |width| Some(width / 2));
    let bands = widths.take_while(|&width| width > 1).flat_map(move |width| {
        let far = size - width;
        [(0, 0, width), (0, far, width), (far, 0, width), (far, far, width)]
    });
    let is_worth_trying = move |&(row, column, _): &(usize, usize, usize)| {
        size <= 12 || row == column || row % (size - 1) == 0 || column % (size - 1) == 0
    };
    let lines = (0..size * size).filter(move |_| size > 1).map(move |at| (at / size, at % size, 1));
    let whole = board.clone();
    let cropped = bands.chain(lines.filter(is_worth_trying)).map(move |it| without(&whole, it));

    let whole = board.clone();
    let things: Vec<usize> = (0..size * size).filter(|&at| board.cells()[at] != 0).collect();
    let cleared = cuts(things.len()).map(move |span| {
        let mut canvas = Canvas { size, cells: whole.cells().to_vec() };
        things[span].iter().for_each(|&at| canvas.cells[at] = 0);
        canvas.into_board()
    });
    cropped.chain(cleared)
}

fn without(board: &Board, (row, column, width): (usize, usize, usize)) -> Board {
    let (size, rows, columns) = (board.size(), row..row + width, column..column + width);
    let is_kept = |at: &usize| !rows.contains(&(at / size)) && !columns.contains(&(at % size));
    let cells = (0..size * size).filter(is_kept).map(|at| board.cells()[at]).collect();
    Canvas { size: size - width, cells }.into_board()
}
