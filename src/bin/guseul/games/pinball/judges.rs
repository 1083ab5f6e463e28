//! What the judge lets a program assume.

use crate::games::game::{Breach, BreachKind};
use crate::messages::{message, Message};
use guseul::internal::pinball::{LARGEST, MOST_BLACK_HOLES, MOST_CASES, SMALLEST};
use guseul::pinball::Board;
use itertools::Itertools;

/// Each kind of breach is given once, for the first case that has it.
pub fn breaches(boards: &[Board]) -> Vec<Breach> {
    let of_board = |(case, board): (usize, &Board)| {
        let (kind, message) = (BreachKind::Promise, message!("breach-solid"));
        let holes = message!("breach-black-holes");
        let breaches = [
            Breach::of_limit(Message::verbatim("N"), board.size(), SMALLEST..=LARGEST),
            Breach::of_limit(holes, black_holes(board), 0..=MOST_BLACK_HOLES),
            (!board.cells().contains(&0)).then_some(Breach { kind, message }),
        ];
        (0..).zip(breaches).filter_map(move |(check, breach)| {
            let Breach { kind, message: breach } = breach?;
            Some((check, Breach { kind, message: message!("breach-in-case", case, breach) }))
        })
    };
    let firsts = (1..).zip(boards).flat_map(of_board).unique_by(|&(check, _): &(u8, _)| check);
    let count = Breach::of_limit(Message::verbatim("T"), boards.len(), 1..=MOST_CASES);
    count.into_iter().chain(firsts.map(|(_, breach)| breach)).collect()
}

pub fn black_holes(board: &Board) -> usize {
    board.cells().iter().filter(|&&cell| cell == -1).count()
}
