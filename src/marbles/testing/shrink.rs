//! Simpler games: a smaller board, fewer moves, fewer marbles, shorter reaches, lower colours.

use super::unrolled::{targets, Unrolled};
use crate::marbles::{reference::Grid, Direction, Game, Move};
use crate::testing::shrink::cuts;
use std::ops::Range;

enum Simplification {
    DropMoves(Range<usize>),
    /// Starts from the board that this many moves lead to.
    PlayMoves(usize),
    /// Keeps the inner or the outer end of the line.
    Resize {
        size: usize,
        keep_outer: bool,
    },
    DropMarbles(Range<usize>),
    /// Drops marbles from the centre, and aims the first strike anew at what has moved.
    Reaim {
        dropped: usize,
        direction: usize,
        reach: u16,
    },
    ShortenReach {
        index: usize,
        reach: u16,
    },
    Recolour(usize),
}

pub fn shrink(game: &Game) -> impl Iterator<Item = Game> + 'static {
    let whole = Unrolled::of(game);
    let (move_count, length) = (whole.moves.len(), whole.line.len());
    let halvings =
        std::iter::successors(Some(move_count.saturating_sub(1)), |&count| Some(count / 2));
    let resize = |size| [false, true].map(|keep_outer| Simplification::Resize { size, keep_outer });
    let shorten = |(index, reach): (usize, u16)| {
        let shorter = [1, reach / 2, reach - 1]
            .into_iter()
            .filter(move |&shorter| (1..reach).contains(&shorter));
        shorter.map(move |reach| Simplification::ShortenReach { index, reach })
    };
    let reaches: Vec<u16> = whole.moves.iter().map(|next| next.reach).collect();
    let first_reach = reaches.first().copied().unwrap_or(0);
    let struck: Vec<usize> =
        whole.moves.first().map_or(Vec::new(), |&first| targets(first).collect());
    // Bring each struck cell to each of the nearest places that a strike can hit.
    let reaim = move |target: usize| {
        let aims = (1..=first_reach.min(3))
            .flat_map(|reach| (0..4).map(move |direction| (reach, direction)));
        aims.filter_map(move |(reach, direction)| {
            let nearer = targets(Move { direction: Direction::ALL[direction], reach }).last()?;
            (nearer < target && target < length).then(|| Simplification::Reaim {
                dropped: target - nearer,
                direction,
                reach,
            })
        })
    };
    let steps = (cuts(move_count).take(3).map(Simplification::DropMoves))
        .chain(halvings.take_while(|&count| count > 0).map(Simplification::PlayMoves))
        .chain((3..whole.size).step_by(2).flat_map(resize))
        .chain(cuts(move_count).skip(3).map(Simplification::DropMoves))
        .chain(struck.into_iter().rev().flat_map(reaim))
        .chain(cuts(length).map(Simplification::DropMarbles))
        .chain(reaches.into_iter().enumerate().flat_map(shorten))
        .chain((0..length).map(Simplification::Recolour));
    steps.filter_map(move |step| apply(whole.clone(), step).map(Unrolled::into_game))
}

fn apply(mut game: Unrolled, step: Simplification) -> Option<Unrolled> {
    match step {
        Simplification::DropMoves(span) => drop(game.moves.drain(span)),
        Simplification::PlayMoves(count) => {
            let mut grid = Grid::new(&game.clone().into_game());
            game.moves.drain(..count).for_each(|next| grid.advance(next, &mut |_, _| {}));
            game.line = grid.line().collect();
        }
        Simplification::Resize { size, keep_outer } => {
            if keep_outer {
                game.line.drain(..game.line.len().checked_sub(size * size)? + 1);
            }
            game.size = size;
        }
        Simplification::DropMarbles(span) => drop(game.line.drain(span)),
        Simplification::Reaim { dropped, direction, reach } => {
            game.line.drain(..dropped);
            game.moves[0] = Move { direction: Direction::ALL[direction], reach };
        }
        Simplification::ShortenReach { index, reach } => game.moves[index].reach = reach,
        Simplification::Recolour(index) => {
            // The whole run at once, since it is its length that matters.
            let colour = game.line[index];
            (colour > 1 && (index == 0 || game.line[index - 1] != colour)).then_some(())?;
            game.line[index..]
                .iter_mut()
                .take_while(|cell| **cell == colour)
                .for_each(|cell| *cell = 1);
        }
    }
    Some(game)
}
