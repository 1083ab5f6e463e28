//! Pinball: the reference against the fast engine, on every shot.
#![no_main]

use guseul::internal::pinball::{Cases, Pinball};
use guseul_fuzz::Target;
use std::sync::LazyLock;

static TARGET: LazyLock<Target<Pinball>> = LazyLock::new(|| Target::new(Pinball));

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&TARGET), |cases: Cases| TARGET.check(Pinball, &cases));
