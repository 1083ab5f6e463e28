//! What each judge lets a program assume.

use crate::games::BreachKind::{Ambiguity, Promise};
use crate::games::{Breach, Judge};
use guseul::internal::marbles::{engine_after, largest_size, Unrolled, MOST_MOVES};
use guseul::marbles::{Game, Rules};

const BAEKJOON: Judge = Judge {
    name: "baekjoon",
    title: "Baekjoon",
    memory: Some(1024 << 20),
    defines: &["ONLINE_JUDGE", "BOJ"],
    ..CODETEST
};
const CODETEST: Judge = Judge {
    name: "codetest",
    title: "CodeTest",
    seconds: 1.0,
    seconds_known: true,
    stack: None,
    memory: None,
    defines: &["ONLINE_JUDGE"],
    refuses: &[],
};
const CODETREE: Judge =
    Judge { name: "codetree", title: "Codetree", seconds_known: false, ..CODETEST };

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
