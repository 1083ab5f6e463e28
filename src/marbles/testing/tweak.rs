//! The small changes that a fuzzer's bytes make to a game.

use super::unrolled::{targets, Unrolled};
use crate::marbles::{Direction, Game, Move};
use crate::testing::dice::Dice;

/// Each of `tweaks` changes one move, or a short stretch of the first board.
pub fn tweaked(game: Game, tweaks: Vec<Dice>) -> Game {
    if tweaks.is_empty() {
        return game;
    }
    let mut game = Unrolled::of(&game);
    let (length, mut last_end) = (game.line.len(), 0);
    game.line.resize(game.size * game.size - 1, 0);
    // The reference passes over the board once for each move, so few are added.
    let most_moves = game.moves.len() + 4;
    for mut dice in tweaks {
        let dice = &mut dice;
        if dice.chance(25) {
            tweak_moves(&mut game, dice);
            game.moves.truncate(most_moves);
        } else {
            let start = pick_cell(&game, &[0, length, game.line.len(), last_end], dice);
            last_end = write_run(&mut game.line, start, dice);
        }
    }
    game.into_game()
}

/// Puts a move in, takes one out, or both.
fn tweak_moves(game: &mut Unrolled, dice: &mut Dice) {
    let direction = dice.pick(&Direction::ALL);
    let next = Move { direction, reach: dice.often_largest(1..=game.size / 2) as u16 };
    let (at, (goes, comes)) =
        (dice.within(0..=game.moves.len()), dice.pick(&[(0, 1), (1, 0), (1, 1), (1, 1)]));
    game.moves.splice(at..game.moves.len().min(at + goes), vec![next; comes]);
}

/// Anywhere, or near where something happens: a struck cell, or one of the `marks`, which are the ends
/// of the line, of the board and of the last tweak.
fn pick_cell(game: &Unrolled, marks: &[usize], dice: &mut Dice) -> usize {
    let near = match (dice.below(3), game.moves.first()) {
        (0, Some(&first)) => {
            let reach = dice.often_largest(1..=first.reach.into());
            targets(first).nth(reach - 1).unwrap_or(0)
        }
        (1, _) => dice.pick(marks),
        _ => dice.below(game.line.len()),
    };
    (near + dice.below(4)).saturating_sub(dice.below(4)).min(game.line.len() - 1)
}

/// Writes a run or a gap over the cells from `start` on, and returns its end.
fn write_run(line: &mut [u8], start: usize, dice: &mut Dice) -> usize {
    let end = line.len().min(start + dice.pick(&[1, 1, 1, 2, 2, 3, 4, 9]));
    line[start..end].fill(dice.pick(&[0, 1, 1, 2, 2, 3, 3]));
    end
}
