//! Games that differ a little from a given one.

use guseul::internal::marbles::{targets, Unrolled};
use guseul::internal::Dice;
use guseul::marbles::{Direction, Game, Move};

pub fn neighbour(game: &Game, dice: &mut Dice) -> Game {
    let mut game = Unrolled::of(game);
    let Unrolled { size, line, moves, .. } = &mut game;
    let (at, index) = (dice.below(line.len()), dice.below(moves.len()));
    let colour = dice.pick(&[1, 2, 3]);
    match dice.below(15) {
        0 | 1 if !line.is_empty() => line[at] = colour,
        2 if !line.is_empty() => drop(line.remove(at)),
        3 => line.insert(at, colour),
        4 => line.truncate(line.len().saturating_sub(dice.within(1..=3))),
        5 => {
            let length =
                dice.pick(&[line.len() + 1, line.len() + 2, line.len() + 5, *size * *size - 1]);
            extend(line, length, &[1, 1, 2, 3], dice);
        }
        6 => {
            let renamed =
                dice.pick(&[[0, 2, 1, 3], [0, 3, 2, 1], [0, 1, 3, 2], [0, 2, 3, 1], [0, 3, 1, 2]]);
            line.iter_mut().for_each(|marble| *marble = renamed[usize::from(*marble)]);
        }
        7 if !moves.is_empty() => moves[index] = any_move(*size, dice),
        8 if !moves.is_empty() => moves[index].reach = any_move(*size, dice).reach,
        9 if moves.len() > 1 => drop(moves.remove(index)),
        10 => *size = dice.pick(&[*size + 2, (*size - 2).max(3)]),
        11 if !moves.is_empty() => {
            // The same marbles meet a strike in another direction.
            let (old, turn) = (moves[0], dice.pick(&Direction::ALL));
            moves[0].direction = turn;
            let outermost = |next| targets(next).last().unwrap_or(0);
            let (from, to) = (outermost(old), outermost(moves[0]));
            line.drain(..from.saturating_sub(to).min(line.len()));
            let mut filling = Vec::new();
            extend(&mut filling, to.saturating_sub(from), &[1, 2], dice);
            line.splice(..0, filling);
        }
        12 => {
            let length = line.len();
            line.truncate(at);
            extend(line, length, &[1, 2, 3], dice);
        }
        _ => moves.insert(dice.pick(&[index, moves.len()]), any_move(*size, dice)),
    }
    game.into_game()
}

/// The longest reach is the likeliest.
pub fn any_move(size: usize, dice: &mut Dice) -> Move {
    let reach = if dice.chance(30) { size / 2 } else { dice.within(1..=size / 2) };
    Move { direction: dice.pick(&Direction::ALL), reach: reach as u16 }
}

/// Cuts `line` to `length`, or fills it up with runs whose lengths are drawn from `runs`.
pub fn extend(line: &mut Vec<u8>, length: usize, runs: &[usize], dice: &mut Dice) {
    while line.len() < length {
        let colour =
            (line.last().copied().unwrap_or(dice.pick(&[1, 2, 3])) + dice.pick(&[0, 1])) % 3 + 1;
        line.resize(line.len() + dice.pick(runs), colour);
    }
    line.truncate(length);
}
