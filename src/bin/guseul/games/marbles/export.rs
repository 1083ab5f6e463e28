//! The files that make up a submission.

use crate::export::{modules, RustSources};
use guseul::marbles::Rules;

/// AVX-512 needs a newer compiler than a judge may have, and no judge is known to run on Arm.
const MODULES: &[(&str, &str)] = modules!("marbles": "game" "fast/mod" "fast/cascade" "fast/engine"
    "fast/horizon" "fast/line" "fast/spiral" "fast/split/mod" "fast/split/avx2" "fast/split/pack"
    "fast/split/portable");

const UNUSED: &[&[&str]] = &[
    // Checking a game, and printing it.
    &["const MAX_MOVES", "const MAX_WORK", "fn new(\n", "fn check_", "enum Invalid"],
    &["use std::fmt", "impl fmt::Display", "impl std::error"],
    // Looking at a game in progress, and asserting the invariants.
    &["use position", "fn board(", "fn marbles(", "fn roll_up(", "debug_assert!"],
    // Counting work.
    &["struct Work", "use super::cascade::Work", "fn work(", "work: "],
    &["self.work", "self.cascade.work"],
    // Choosing a kernel, and telling one from another.
    &["avx512::", "neon::", "const KERNEL_NAMES", "fn named(", "fn name("],
    &["impl PartialEq", "impl Eq", "impl std::fmt::Display", "impl std::hash"],
];

pub fn rust_sources(rules: Rules) -> RustSources {
    let call = format!("submission::answer(game::Rules::{rules:?}, reader)");
    RustSources { modules: MODULES, unused: UNUSED.concat(), edits: &[], call }
}
