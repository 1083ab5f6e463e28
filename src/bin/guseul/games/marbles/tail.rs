//! Games that are made for the far end of the line to affect the score.

use super::neighbours::{any_move, extend};
use super::plain::PlainGame;
use guseul::internal::marbles::{largest_size, targets, Unrolled};
use guseul::internal::{Dice, Generate, Recipe, Scale};
use guseul::marbles::{Direction, Game, Move, Rules};

/// A board that is full or nearly so, with moves that are picked to make its last marble count.
pub fn aimed_at_the_tail(rules: Rules, scale: Scale, dice: &mut Dice) -> Game {
    let size = dice.pick(match scale {
        Scale::Tiny => &[3, 5, 5],
        Scale::Small => &[5, 5, 7],
        _ => &[7, 9, 11],
    });
    let profile = dice.pick(&["triples", "triples", "chain", "chain", "cascade", "full"]);
    let recipe = Recipe { size: Some(size), moves: Some(1), ..Recipe::new(profile, scale) };
    let mut game = Unrolled::of(&rules.generate(&recipe, dice).expect("the recipe is valid"));
    let length = size * size - 1 - dice.pick(&[0, 0, 0, 1, 2, 3, size, size + 2]);
    if dice.chance(50) {
        game.line = splitting_into_runs(length, dice);
        game.moves[0] = Move { direction: Direction::Left, reach: 1 };
    } else {
        extend(&mut game.line, length, &[1, 2, 2, 3, 3], dice);
    }

    let mut line = PlainGame::start(&game).after(game.moves[0]);
    for _ in 0..dice.within(1..=4) {
        let tries = [(); 6].map(|()| any_move(size, dice));
        let next =
            tries.into_iter().find(|&next| line.last_marble_scores(next)).unwrap_or(tries[0]);
        game.moves.push(next);
        line = line.after(next);
    }
    game.into_game()
}

/// A line that loses its first marble, and then splits into `length` marbles or one more, of which few
/// are single. Only then can the second split keep the last marble of a full board.
fn splitting_into_runs(length: usize, dice: &mut Dice) -> Vec<u8> {
    let mut line = vec![dice.pick(&[1, 2, 3])];
    for _ in 0..length.div_ceil(2) {
        let before = line[line.len() - 1];
        let colour = (before + dice.pick(&[0, 1])) % 3 + 1;
        // The split writes this between the two colours.
        let count =
            if dice.chance(90) { dice.pick(&[before, colour]) } else { dice.pick(&[1, 2, 3]) };
        line.resize(line.len() + usize::from(count), colour);
    }
    line
}

/// On the largest board, the first split ends just past the cell that the second move strikes.
pub fn far_tail(rules: Rules, dice: &mut Dice) -> Game {
    let size = largest_size(rules);
    let second = Move {
        direction: dice.pick(&[Direction::Up, Direction::Up, Direction::Right]),
        reach: size as u16 / 2,
    };
    let moves = vec![Move { direction: Direction::Left, reach: 1 }, second];
    let target = targets(second).last().expect("a strike has a target");
    let (mut game, inner) = (Unrolled { rules, size, line: Vec::new(), moves }, (target - 10) & !1);
    extend(&mut game.line, inner, &[2], dice);
    for _ in 0..20 {
        game.line.truncate(inner);
        extend(&mut game.line, inner + dice.within(10..=16), &[1, 2, 3], dice);
        if PlainGame::start(&game).after(game.moves[0]).last_marble_scores(second) {
            break;
        }
    }
    game.into_game()
}
