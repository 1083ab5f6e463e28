//! Where an engine and the reference part.

use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// Where an engine and the reference part. It prints as one sentence, with both values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disagreement(pub(crate) String);

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Disagreement {}

/// The one comparison. `place` is asked only if the values differ.
pub(crate) fn same<T: PartialEq + fmt::Display>(
    place: impl FnOnce() -> String,
    (engine, value): (&str, T),
    expected: T,
) -> Result<(), Disagreement> {
    if value == expected {
        return Ok(());
    }
    Err(Disagreement(format!("{}: {engine} has {value}, and the reference {expected}", place())))
}

thread_local! {
    static IS_IN_ENGINE: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: Cell<Option<String>> = const { Cell::new(None) };
}

/// Runs an engine's code, and turns a panic into a disagreement.
pub(crate) fn caught<T>(
    place: impl FnOnce() -> String,
    engine: &str,
    run: impl FnOnce() -> T,
) -> Result<T, Disagreement> {
    static WRAP_HOOK: Once = Once::new();
    WRAP_HOOK.call_once(|| {
        let outer = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match IS_IN_ENGINE.get() {
            true => LAST_PANIC.set(Some(panic.to_string().replace('\n', " "))),
            false => outer(panic),
        }));
    });
    let was_in_engine = IS_IN_ENGINE.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(run));
    IS_IN_ENGINE.set(was_in_engine);
    result.map_err(|_| {
        let panicked = LAST_PANIC.take().unwrap_or_else(|| "panicked".to_owned());
        Disagreement(format!("{}: {engine} {panicked}", place()))
    })
}
