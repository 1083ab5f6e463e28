//! The files that make up a submission.

use crate::export::RustSources;

const MODULES: &[(&str, &str)] = &[
    ("submission", include_str!("submission.rs")),
    ("game", include_str!("../../../../pinball/game.rs")),
    ("fast", include_str!("../../../../pinball/fast/mod.rs")),
    ("fast/kernel", include_str!("../../../../pinball/fast/kernel/mod.rs")),
    ("fast/kernel/avx2", include_str!("../../../../pinball/fast/kernel/avx2.rs")),
    ("fast/kernel/portable", include_str!("../../../../pinball/fast/kernel/portable.rs")),
    ("fast/planes", include_str!("../../../../pinball/fast/planes.rs")),
    ("fast/laps", include_str!("../../../../pinball/fast/laps.rs")),
    ("fast/peel", include_str!("../../../../pinball/fast/peel.rs")),
    ("fast/table", include_str!("../../../../pinball/fast/table.rs")),
];

const UNUSED: &[&str] = &[
    "use scores",
    "avx512::",
    "fn best(board",
    "name: ",
    "laps_run",
    "self.laps_run",
    "account: ",
    "self.account",
    "work: ",
    "*self.work",
    "enum Meter",
    "meter: ",
    "self.odometer += u32::from(self.meter == Meter::Steps)",
    "fn reversed(self) -> Direction",
    "use std::fmt",
    "impl fmt::Display",
    "impl std::error",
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
    RustSources { modules: MODULES, unused: UNUSED.to_vec(), edits: EDITS, call }
}
