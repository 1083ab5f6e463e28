//! The files that make up a submission.

use crate::export::RustSources;
use guseul::marbles::Rules;

/// AVX-512 needs a newer compiler than a judge may have, and no judge is known to run on Arm.
const MODULES: &[(&str, &str)] = &[
    ("submission", include_str!("submission.rs")),
    ("game", include_str!("../../../../marbles/game.rs")),
    ("fast", include_str!("../../../../marbles/fast/mod.rs")),
    ("fast/cascade", include_str!("../../../../marbles/fast/cascade.rs")),
    ("fast/engine", include_str!("../../../../marbles/fast/engine.rs")),
    ("fast/horizon", include_str!("../../../../marbles/fast/horizon.rs")),
    ("fast/line", include_str!("../../../../marbles/fast/line.rs")),
    ("fast/spiral", include_str!("../../../../marbles/fast/spiral.rs")),
    ("fast/split", include_str!("../../../../marbles/fast/split/mod.rs")),
    ("fast/split/avx2", include_str!("../../../../marbles/fast/split/avx2.rs")),
    ("fast/split/pack", include_str!("../../../../marbles/fast/split/pack.rs")),
    ("fast/split/portable", include_str!("../../../../marbles/fast/split/portable.rs")),
];

const UNUSED: &[&[&str]] = &[
    // Checking and printing a game.
    &[
        "const MAX_MOVES",
        "const MAX_WORK",
        "use std::fmt",
        "fn new(\n",
        "fn check_",
        "enum Invalid",
        "impl fmt::Display",
        "impl std::error",
    ],
    // Looking at a game in progress.
    &["use position", "fn board(", "fn marbles(", "fn roll_up("],
    // Asserting the invariants.
    &["debug_assert!"],
    // Counting work.
    &[
        "struct Work",
        "use super::cascade::Work",
        "fn work(",
        "work: ",
        "self.work",
        "self.cascade.work",
    ],
    // Choosing a kernel.
    &[
        "avx512::",
        "neon::",
        "const KERNEL_NAMES",
        "fn named(",
        "fn name(",
        "impl PartialEq",
        "impl Eq",
        "impl std::fmt::Display",
        "impl std::hash",
    ],
];

pub fn rust_sources(rules: Rules) -> RustSources {
    let call = format!("submission::answer(game::Rules::{rules:?}, reader)");
    RustSources { modules: MODULES, unused: UNUSED.concat(), edits: &[], call }
}
