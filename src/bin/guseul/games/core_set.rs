//! The inputs that every whole search runs, however slow the machine. They are stored in `core/`.
//!
//! A line is `sample` or `known`, and then the numbers of one input. A board is one word: `:`, and a letter
//! for each cell, with `x` for −1 and `a` for 10. A search leaves out those that its judge does not allow.

use super::Game;
use crate::stress::Origin;

pub fn of<G: Game>(game: G) -> impl Iterator<Item = (G::Input, Origin)> {
    game.core_set().lines().map(move |line| {
        let (origin, words) = line.split_once(' ').expect("a line has an input");
        let numbers: String = words.split(' ').map(unpacked).collect();
        let input = game.parse(numbers).expect("a stored input is valid");
        (input, if origin == "sample" { Origin::Sample } else { Origin::Known })
    })
}

fn unpacked(word: &str) -> String {
    let Some(cells) = word.strip_prefix(':') else { return format!("{word} ") };
    let spaced: String = cells.chars().flat_map(|cell| [cell, ' ']).collect();
    spaced.replace('x', "-1").replace('a', "10")
}
