//! Boards built around one long track.

use super::{Canvas, BLOCKS};
use crate::pinball::reference::{bounce, neighbour, Place};
use crate::pinball::Direction::{self, Down, Left, Right, Up};
use crate::testing::dice::Dice;

/// The cell that sends a ball on from `arriving` to `leaving`: a slope, or an empty one.
fn cell_for(arriving: Direction, leaving: Direction) -> i8 {
    (1..=4).find(|&slope| bounce(slope, arriving) == leaving).unwrap_or(0)
}

/// Lays a track from the top left corner along `steps`, among square blocks.
fn lay(size: usize, steps: &[Direction]) -> Canvas {
    let mut canvas = Canvas::new(size, 5);
    canvas.cells[0] = 0;
    let mut place = (0, 0);
    for (index, &arriving) in steps.iter().enumerate() {
        place = neighbour(place, arriving);
        let Some(at) = canvas.index(place) else { break };
        canvas.cells[at] = cell_for(arriving, steps.get(index + 1).copied().unwrap_or(arriving));
    }
    canvas
}

/// To and fro along the rows.
pub fn snake(size: usize) -> Canvas {
    let row = |row: usize| std::iter::repeat_n([Right, Left][row % 2], size - 1).chain([Down]);
    lay(size, &(0..size).flat_map(row).collect::<Vec<_>>())
}

/// To and fro along pairs of rows in a square wave, which turns on nearly every cell.
pub fn zigzag(size: usize) -> Canvas {
    let band = |band: usize| {
        let across = [Right, Left][band % 2];
        [[Down, across, Up, across].repeat((size - 1) / 2), vec![Down, Down]].concat()
    };
    lay(size, &(0..size.div_ceil(2)).flat_map(band).collect::<Vec<_>>())
}

const UNDECIDED: i8 = i8::MAX;

/// Follows a ball, deciding each cell only when the ball gets there, so that it gets far.
pub fn maze(size: usize, dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::new(size, UNDECIDED);
    let (straight, jumps) = (dice.pick(&[3, 25, 60]), dice.pick(&[0, 0, 2, 15]));
    let mut wormholes = vec![6, 7, 8, 9, 10];
    wormholes.rotate_left(dice.below(5));
    let (mut place, mut heading) = (canvas.any_place(dice), dice.pick(&Direction::ALL));
    let mut black_holes = dice.below(3);
    let mut end_here = |canvas: &mut Canvas, place| {
        if let Some(at) = canvas.index(place).filter(|&at| canvas.cells[at] == UNDECIDED) {
            canvas.cells[at] = if black_holes > 0 { -1 } else { 5 };
            black_holes = black_holes.saturating_sub(1);
        }
    };
    end_here(&mut canvas, neighbour(place, heading.reversed()));
    for _ in 0..dice.pick(&[size, 3 * size, size * size, size * size]) {
        let Some((next, at)) = next_undecided(&canvas, place, heading) else { break };
        place = next;
        let is_open = |&way: &Direction| {
            way != heading.reversed()
                && next_undecided(&canvas, neighbour(place, way), way).is_some()
        };
        let mut ways: Vec<Direction> = Direction::ALL.into_iter().filter(is_open).collect();
        if ways.is_empty() || dice.chance(jumps) {
            let exits = [(); 8].map(|()| canvas.any_place(dice));
            let exit = exits.into_iter().find(|&exit| {
                exit != place && canvas.index(exit).is_some_and(|at| canvas.cells[at] == UNDECIDED)
            });
            if let (Some(exit), true) = (exit, jumps > 0 && !wormholes.is_empty()) {
                let number = wormholes.swap_remove(0);
                canvas.cells[at] = number;
                canvas.put(exit, number);
                place = neighbour(exit, heading);
                continue;
            }
        }
        if ways.contains(&heading) && ways.len() > 1 {
            let goes_straight = dice.chance(straight);
            ways.retain(|&way| (way == heading) == goes_straight);
        }
        if ways.is_empty() {
            break;
        }
        let leaving = dice.pick(&ways);
        canvas.cells[at] = cell_for(heading, leaving);
        (place, heading) = (neighbour(place, leaving), leaving);
    }
    if let Some((last, _)) = next_undecided(&canvas, place, heading) {
        end_here(&mut canvas, last);
    }
    let filling = dice.pick(&[&[5][..], &[5], BLOCKS, &[0], &[0, 5]]);
    let rest = canvas.cells.iter_mut().filter(|cell| **cell == UNDECIDED);
    rest.for_each(|cell| *cell = dice.pick(filling));
    canvas
}

/// The first undecided cell from `place` on, if only empty cells lie before it.
fn next_undecided(canvas: &Canvas, mut place: Place, heading: Direction) -> Option<(Place, usize)> {
    loop {
        let at = canvas.index(place)?;
        match canvas.cells[at] {
            UNDECIDED => return Some((place, at)),
            0 => place = neighbour(place, heading),
            _ => return None,
        }
    }
}
