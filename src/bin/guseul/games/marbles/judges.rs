//! What each judge lets a program assume.

use crate::games::game::Breach;
use crate::games::BreachKind::{Ambiguity, Promise};
use crate::judge::{Judge, BAEKJOON, CODETEST, CODETREE};
use crate::messages::{message, Message};
use guseul::internal::marbles::{engine_after, largest_size, Unrolled, MOST_MOVES};
use guseul::marbles::Game;

pub fn breaches(game: &Game, judge: &Judge) -> Vec<Breach> {
    let first_board = Unrolled::of(game);
    let of_a_gap = if *judge == CODETEST { Ambiguity } else { Promise };
    let breach = |is_there: bool, kind, message| is_there.then_some(Breach { kind, message });
    let has_long_run = *judge == BAEKJOON && first_board.has_long_run();
    let breaches = [
        Breach::of_limit(Message::verbatim("N"), game.size(), 3..=largest_size(game.rules())),
        Breach::of_limit(Message::verbatim("M"), game.moves().len(), 1..=MOST_MOVES),
        breach(first_board.has_gap(), of_a_gap, message!("breach-gap")),
        breach(has_long_run, Promise, message!("breach-long-run")),
        breach(*judge == CODETREE && ends_empty(game), Promise, message!("breach-empty")),
    ];
    breaches.into_iter().flatten().collect()
}

/// An empty board stays empty, so the last board tells.
fn ends_empty(game: &Game) -> bool {
    engine_after(game, game.moves().len()).0.marbles().iter().all(|&marble| marble == 0)
}
