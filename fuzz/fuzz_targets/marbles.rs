//! Marbles and tower: the reference against every kernel, after every move.
#![no_main]

use guseul::marbles::{Game, Rules};
use guseul_fuzz::Target;
use std::sync::LazyLock;

static TARGET: LazyLock<Target<Rules>> = LazyLock::new(|| Target::new(Rules::Marbles));

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&TARGET), |game: Game| TARGET.check(game.rules(), &game));
