//! What each judge lets a program assume.

use crate::games::BreachKind::{Ambiguity, Promise};
use crate::games::{Breach, Judge};
use crate::judge::{BAEKJOON, CODETEST, CODETREE};
use guseul::internal::marbles::{engine_after, largest_size, Unrolled, MOST_MOVES};
use guseul::marbles::{Game, Rules};

pub fn judges(rules: Rules) -> &'static [Judge] {
    match rules {
        Rules::Tower => &[CODETREE],
        _ => &[BAEKJOON, CODETEST],
    }
}

pub fn breaches(game: &Game, judge: &Judge) -> Vec<Breach> {
    let first_board = Unrolled::of(game);
    let gap = || {
        Breach::new(
            if *judge == CODETEST { Ambiguity } else { Promise },
            "the first board has a gap",
        )
    };
    let breaches = [
        Breach::of_limit("N", game.size(), 3..=largest_size(game.rules())),
        Breach::of_limit("M", game.moves().len(), 1..=MOST_MOVES),
        first_board.has_gap().then(gap),
        (first_board.has_long_run() && *judge == BAEKJOON)
            .then(|| Breach::new(Promise, "the first board has a run of four")),
        (*judge == CODETREE && ends_empty(game))
            .then(|| Breach::new(Promise, "the board is empty at some point")),
    ];
    breaches.into_iter().flatten().collect()
}

/// An empty board stays empty, so the last board tells.
fn ends_empty(game: &Game) -> bool {
    let (engine, _) = engine_after(game, game.moves().len());
    engine.marbles().iter().all(|&cell| cell == 0)
}
