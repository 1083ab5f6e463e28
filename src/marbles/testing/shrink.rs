//! Simpler games: a smaller board, fewer moves, fewer marbles, shorter reaches, lower colours.

use super::unrolled::{targets, Unrolled};
use crate::marbles::{reference::Grid, Direction, Game, Move};
use crate::testing::shrink::cuts;
use std::ops::Range;
use Simplification::*;

enum Simplification {
    DropMoves(Range<usize>),
    /// Starts from the board that this many moves lead to.
    PlayMoves(usize),
    /// On a board of this size, keeps the inner or the outer end of the line.
    KeepInner(usize),
    KeepOuter(usize),
    DropMarbles(Range<usize>),
    /// Drops so many marbles from the centre, and aims the first strike anew at what has moved.
    Reaim(usize, Move),
    Replace(usize, Move),
    Recolour(usize),
}

pub fn shrink(game: &Game) -> impl Iterator<Item = Game> + 'static {
    let whole = Unrolled::of(game);
    let (moves, length) = (whole.moves.clone(), whole.line.len());
    let halvings = std::iter::successors(moves.len().checked_sub(1), |&count| Some(count / 2));
    let shorten = |(index, next @ Move { reach, .. }): (usize, Move)| {
        let shorter =
            [1, reach / 2, reach - 1].into_iter().filter(move |it| (1..reach).contains(it));
        shorter.map(move |reach| Replace(index, Move { reach, ..next }))
    };
    let struck: Vec<usize> = moves.iter().take(1).flat_map(|&first| targets(first)).collect();
    // Bring each struck cell to each of the nearest places that a strike can hit.
    let nearest = 1..=struck.len().min(3) as u16;
    let aims = nearest.flat_map(|reach| Direction::ALL.map(|direction| Move { direction, reach }));
    let reaim = move |target: usize| {
        let nearer = move |aim| targets(aim).last().filter(|&at| at < target && target < length);
        aims.clone().filter_map(move |aim| Some(Reaim(target - nearer(aim)?, aim)))
    };
    let steps = (cuts(moves.len()).take(3).map(DropMoves))
        .chain(halvings.take_while(|&count| count > 0).map(PlayMoves))
        .chain((3..whole.size).step_by(2).flat_map(|size| [KeepInner(size), KeepOuter(size)]))
        .chain(cuts(moves.len()).skip(3).map(DropMoves))
        .chain(struck.into_iter().rev().flat_map(reaim))
        .chain(cuts(length).map(DropMarbles))
        .chain(moves.into_iter().enumerate().flat_map(shorten))
        .chain((0..length).map(Recolour));
    steps.filter_map(move |step| apply(whole.clone(), step).map(Unrolled::into_game))
}

fn apply(mut game: Unrolled, step: Simplification) -> Option<Unrolled> {
    match step {
        DropMoves(span) => drop(game.moves.drain(span)),
        PlayMoves(count) => {
            let mut grid = Grid::new(&game.clone().into_game());
            game.moves.drain(..count).for_each(|next| grid.advance(next, &mut |_, _| {}));
            game.line = grid.line().collect();
        }
        KeepInner(size) => game.size = size,
        KeepOuter(size) => {
            game.line.drain(..game.line.len().checked_sub(size * size)? + 1);
            game.size = size;
        }
        DropMarbles(span) => drop(game.line.drain(span)),
        Reaim(dropped, aim) => (game.line, game.moves[0]) = (game.line.split_off(dropped), aim),
        Replace(index, next) => game.moves[index] = next,
        Recolour(index) => {
            // The whole run at once, since it is its length that matters.
            let colour = game.line[index];
            (colour > 1 && (index == 0 || game.line[index - 1] != colour)).then_some(())?;
            let run = game.line[index..].iter_mut().take_while(|cell| **cell == colour);
            run.for_each(|cell| *cell = 1);
        }
    }
    Some(game)
}
