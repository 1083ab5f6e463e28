//! The files that make up a submission.

use crate::export::{modules, RustSources};

const MODULES: &[(&str, &str)] = modules!("pinball": "game" "fast/mod" "fast/kernel/mod"
    "fast/kernel/avx2" "fast/kernel/portable" "fast/planes" "fast/laps" "fast/peel" "fast/table");

const UNUSED: &[&[&str]] = &[
    // Other ways to call the engine, and printing a board.
    &["use scores", "avx512::", "fn best(board", "name: ", "fn reversed(self) -> Direction"],
    &["use std::fmt", "impl fmt::Display", "impl std::error"],
    // Counting work and steps.
    &["laps_run", "self.laps_run", "account: ", "self.account", "work: ", "*self.work"],
    &["enum Meter", "meter: ", "self.odometer += u32::from(self.meter == Meter::Steps)"],
];

/// The odometer can count steps too, and the laps their work.
const EDITS: &[(&str, &str)] = &[
    ("{Laps, Meter}", "Laps"),
    (" Meter::Hits,", ""),
    ("u32::from(self.meter == Meter::Hits)", "1"),
    ("{ notes, work }", "{ notes }"),
    ("notes, work, table, start, meter", "notes, table, start"),
];

pub fn rust_sources() -> RustSources {
    let call = "submission::answer(reader)".to_owned();
    RustSources { modules: MODULES, unused: UNUSED.concat(), edits: EDITS, call }
}
