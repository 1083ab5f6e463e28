//! Random games, by profile.

mod edge;
mod lines;

use super::unrolled::Unrolled;
use crate::input::{phrase, Phrase};
use crate::marbles::game::{check_move_count, check_size};
use crate::marbles::{Direction, Game, Move, Rules};
use crate::testing::dice::Dice;
use crate::testing::recipe::{legal, wild, Profile, Recipe, Scale};

/// The most moves that a judge sends.
pub const MOST_MOVES: usize = 100;

/// The largest N that a judge sends.
pub fn largest_size(rules: Rules) -> usize {
    match rules {
        Rules::Marbles => 49,
        Rules::Tower => 25,
    }
}

pub(super) const PROFILES: &[Profile] = &[
    legal("mixed", "any of the legal ones"),
    legal("full", "a full board with no run of four"),
    legal("partial", "a board that is nearly empty, half full or nearly full"),
    legal("triples", "mostly runs of three, so that a split shortens the line"),
    legal("chain", "the first strike sets off explosions that meet"),
    legal("cascade", "the first strike sets off one very deep cascade"),
    wild("random", "a full board of uniform colours, with uniform moves"),
    wild("runs", "long runs on the first board"),
    wild("gaps", "gaps and long runs on the first board"),
    wild("wild", "any of the others"),
    legal("singles", "a full board with no two neighbours alike, which a split doubles"),
    wild("deepest", "the first strike sets off a cascade that clears nearly all of a full board"),
    wild("late", "the second strike sets off a very deep cascade"),
    wild("long", "a few runs of any length fill the board"),
    wild("fours", "a full board of runs of four, and a few short ones, all in one wave"),
    legal("edge", "splits that hardly stretch the line, and then one long strike"),
];

pub(super) fn generate(rules: Rules, recipe: &Recipe, dice: &mut Dice) -> Result<Game, Phrase> {
    if recipe.cases.is_some_and(|cases| cases != 1) {
        return Err(phrase!("rule-one-case", "a file has one case; `--count` writes several"));
    }
    let profile = Profile::resolve(PROFILES, recipe.profile, dice)?;
    let (size, move_count) = size_and_moves(rules, recipe.scale, dice);
    let (size, move_count) = (recipe.size.unwrap_or(size), recipe.moves.unwrap_or(move_count));
    let checked = check_size(size).and_then(|()| check_move_count(size, move_count));
    checked.map_err(|rule| Phrase::of_rule("marbles", rule))?;
    match profile {
        "random" => return Ok(random(rules, size, move_count, dice)),
        "edge" => return Ok(edge::at_the_edge(rules, size, move_count, dice)),
        "deepest" => return Ok(deepest_cascade(rules, size, move_count, dice)),
        _ => {}
    }

    let capacity = size * size - 1;
    let mut moves = styled_moves(size, move_count, dice);
    let first = moves.first().copied().unwrap_or(Move { direction: Direction::Up, reach: 1 });
    let length = boundary_length(capacity, dice);
    let unused = dice.pick(&[0, 0, 0, 0, 0, 0, 1, 2, 3]);
    let line = match profile {
        "full" => lines::runs(capacity, &[1, 1, 1, 2, 2, 3], unused, dice),
        "singles" => lines::runs(capacity, &[1], unused, dice),
        "late" => {
            let reach = 2 * dice.within(1..=(size / 4).max(1)) as u16;
            let opening = [Move { direction: Direction::Left, reach: 1 }, Move { reach, ..first }];
            moves.iter_mut().zip(opening).for_each(|(next, planned)| *next = planned);
            let struck_rings = (2 * usize::from(reach) + 1).pow(2);
            lines::late_cascade(length.max(2 * struck_rings).min(capacity), opening[1], dice)
        }
        "long" => {
            let lengths = [1, 2, dice.within(1..=capacity), capacity - dice.below(8), capacity];
            lines::runs(capacity, &lengths, unused, dice)
        }
        "fours" => {
            let lengths = [vec![1, 2, 3], vec![4; dice.pick(&[6, 1_000])]].concat();
            lines::runs(capacity, &lengths, unused, dice)
        }
        "partial" => lines::runs(length, &[1, 1, 2, 3], unused, dice),
        "triples" => {
            lines::runs(length, &[3, 3, 3, 3, 2, 2, 1][..dice.within(4..=7)], unused, dice)
        }
        "chain" => lines::chain(length, first, dice),
        "cascade" => lines::cascade(length.max(capacity / 2), first, dice),
        "runs" => {
            lines::runs(length, &[1, 2, 3, 3, 4, 4, 5, 9, 70][..dice.within(5..=9)], unused, dice)
        }
        _ => lines::with_gaps(length, dice),
    };
    Ok(Unrolled { rules, size, line, moves }.into_game())
}

/// A full board of uniform colours, with uniform moves.
pub fn random(rules: Rules, size: usize, move_count: usize, dice: &mut Dice) -> Game {
    let line = (1..size * size).map(|_| dice.pick(&[1, 2, 3])).collect();
    let moves = (0..move_count).map(|_| uniform_move(size, dice)).collect();
    Unrolled { rules, size, line, moves }.into_game()
}

/// Like [`random`], but with no run of four on the first board.
pub fn typical(rules: Rules, size: usize, move_count: usize, dice: &mut Dice) -> Game {
    let line = lines::runs(size * size - 1, &[1, 1, 1, 1, 1, 1, 2, 2, 3], 0, dice);
    let moves = (0..move_count).map(|_| uniform_move(size, dice)).collect();
    Unrolled { rules, size, line, moves }.into_game()
}

/// A full board on which the first strike, at about the middle of the line, clears nearly all of it.
pub fn deepest_cascade(rules: Rules, size: usize, move_count: usize, dice: &mut Dice) -> Game {
    let first =
        Move { direction: dice.pick(&Direction::ALL), reach: (size * 5 / 14).max(1) as u16 };
    let line = lines::cascade(size * size - 1, first, dice);
    let rest = std::iter::repeat_with(|| uniform_move(size, dice));
    let moves = std::iter::once(first).chain(rest).take(move_count).collect();
    Unrolled { rules, size, line, moves }.into_game()
}

/// One run fills nearly all of the board. The short runs at its two ends then meet across its gap.
pub fn widest_gap(rules: Rules, size: usize, move_count: usize, dice: &mut Dice) -> Game {
    let inner = lines::runs(dice.within(2..=24), &[2, 2, 3, 4], 3, dice);
    let mut line = inner.clone();
    line.resize(size * size - 1 - inner.len(), 3);
    line.extend(inner.iter().rev());
    let moves = (0..move_count).map(|_| uniform_move(size, dice)).collect();
    Unrolled { rules, size, line, moves }.into_game()
}

/// The most work for a plain simulation: a cascade that clears two thirds of the board, which then
/// fills again for the other moves.
pub fn worst(rules: Rules, size: usize, move_count: usize, dice: &mut Dice) -> Game {
    let mut game = Unrolled::of(&typical(rules, size, move_count, dice));
    let first = Move { direction: dice.pick(&Direction::ALL), reach: (size * 2 / 5) as u16 };
    (game.line, game.moves[0]) = (lines::cascade(size * size - 1, first, dice), first);
    game.into_game()
}

fn size_and_moves(rules: Rules, scale: Scale, dice: &mut Dice) -> (usize, usize) {
    let most_rings = largest_size(rules) / 2;
    let (rings, moves) = match scale {
        Scale::Tiny => (dice.pick(&[1, 2, 2]), dice.within(1..=4)),
        Scale::Small => (dice.within(2..=4), dice.within(1..=12)),
        Scale::Medium => (dice.within(1..=8), dice.within(1..=MOST_MOVES)),
        Scale::Large => (dice.within(6..=most_rings), dice.within(1..=30)),
        Scale::Largest => (most_rings, dice.pick(&[1, 2, 3, 5, 20, MOST_MOVES])),
    };
    (2 * rings + 1, moves)
}

/// Often at or near either end of what the board can hold.
fn boundary_length(capacity: usize, dice: &mut Dice) -> usize {
    match dice.below(8) {
        0 => dice.below(8),
        1 => capacity - dice.below(4),
        2 | 3 => capacity,
        _ => dice.within(1..=capacity),
    }
}

fn uniform_move(size: usize, dice: &mut Dice) -> Move {
    Move { direction: dice.pick(&Direction::ALL), reach: dice.within(1..=size / 2) as u16 }
}

/// Some games favour the longest reach, the shortest, or one direction.
fn styled_moves(size: usize, count: usize, dice: &mut Dice) -> Vec<Move> {
    let (style, favourite) = (dice.below(8), dice.pick(&Direction::ALL));
    let styled = |_| {
        let next = uniform_move(size, dice);
        match style {
            0..=2 if dice.chance(75) => Move { reach: size as u16 / 2, ..next },
            3 if dice.chance(75) => Move { reach: 1, ..next },
            4 => Move { direction: favourite, ..next },
            _ => next,
        }
    };
    (0..count).map(styled).collect()
}
