//! Simpler inputs: fewer cases, a smaller board, fewer things on it.

use super::generate::Canvas;
use crate::pinball::Board;
use crate::testing::shrink::cuts;
use std::ops::Range;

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
    let widths = std::iter::successors(Some(size * 3 / 4), |width| Some(width / 2))
        .take_while(|&width| width > 1);
    let bands = widths.flat_map(move |width| {
        [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(low, right)| (low * (size - width), right * (size - width), width))
    });
    let is_worth_trying = move |&(row, column): &(usize, usize)| {
        size <= 12 || row == column || row % (size - 1) == 0 || column % (size - 1) == 0
    };
    let lines = (0..size)
        .flat_map(move |row| (0..size).map(move |column| (row, column)))
        .filter(move |pair| size > 1 && is_worth_trying(pair));
    let whole = board.clone();
    let cropped = (bands.chain(lines.map(|(row, column)| (row, column, 1))))
        .map(move |(row, column, width)| without(&whole, row..row + width, column..column + width));

    let whole = board.clone();
    let things: Vec<usize> = (0..size * size).filter(|&at| board.cells()[at] != 0).collect();
    let cleared = cuts(things.len()).map(move |span| {
        let mut canvas = Canvas { size, cells: whole.cells().to_vec() };
        things[span].iter().for_each(|&at| canvas.cells[at] = 0);
        canvas.into_board()
    });
    cropped.chain(cleared)
}

fn without(board: &Board, rows: Range<usize>, columns: Range<usize>) -> Board {
    let size = board.size();
    let kept = (0..size * size)
        .filter(|at| !rows.contains(&(at / size)) && !columns.contains(&(at % size)));
    Canvas { size: size - rows.len(), cells: kept.map(|at| board.cells()[at]).collect() }
        .into_board()
}
