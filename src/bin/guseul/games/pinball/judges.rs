//! What the judge lets a program assume.

use crate::games::game::{Breach, BreachKind};
use crate::messages::{message, Message};
use guseul::internal::pinball::{LARGEST, MOST_BLACK_HOLES, MOST_CASES, SMALLEST};
use guseul::pinball::Board;

/// Each kind of breach is given once, for the first case that has it.
pub fn breaches(boards: &[Board]) -> Vec<Breach> {
    let checks: [fn(&Board) -> Option<Breach>; 3] = [
        |board| Breach::of_limit(Message::verbatim("N"), board.size(), SMALLEST..=LARGEST),
        |board| {
            Breach::of_limit(
                message!("breach-black-holes"),
                black_holes(board),
                0..=MOST_BLACK_HOLES,
            )
        },
        |board| {
            (!board.cells().contains(&0))
                .then(|| Breach { kind: BreachKind::Promise, message: message!("breach-solid") })
        },
    ];
    let first = |check: fn(&Board) -> Option<Breach>| {
        let (index, breach) =
            boards.iter().enumerate().find_map(|(index, board)| Some((index, check(board)?)))?;
        Some(Breach {
            message: message!("breach-in-case", case = index + 1, breach = breach.message),
            ..breach
        })
    };
    Breach::of_limit(Message::verbatim("T"), boards.len(), 1..=MOST_CASES)
        .into_iter()
        .chain(checks.into_iter().filter_map(first))
        .collect()
}

pub fn black_holes(board: &Board) -> usize {
    board.cells().iter().filter(|&&cell| cell == -1).count()
}
