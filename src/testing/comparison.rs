//! The one comparison, of which every check is made.

use super::disagreement::{Details, Disagreement, Symptom};
use std::cell::Cell;
use std::fmt::Debug;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// Compares one value of an engine with the reference's. A check makes one after each step.
///
/// ```
/// use guseul::testing::{Comparison, Symptom};
///
/// let why = Comparison::of("sum").at(&[("step", 3)]).same(|| 2 + 2, 5).unwrap_err();
/// assert_eq!(why.to_string(), "the sum at step 3: the engine has 4, and the reference 5");
/// assert_eq!((why.what(), why.place()), ("sum", &[("step", 3)][..]));
/// assert_eq!(why.symptom(), &Symptom::Differs { found: "4".into(), expected: "5".into() });
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Comparison<'a> {
    what: &'static str,
    place: &'a [(&'static str, usize)],
    engine: &'a str,
}

impl<'a> Comparison<'a> {
    /// `what` is a noun, such as `"board"`.
    pub fn of(what: &'static str) -> Self {
        Comparison { what, place: &[], engine: "the engine" }
    }

    /// Says where, such as `&[("move", 3), ("row", 1)]`.
    pub fn at(self, place: &'a [(&'static str, usize)]) -> Self {
        Comparison { place, ..self }
    }

    /// Names the engine, for a check that has several.
    pub fn by(self, engine: &'a str) -> Self {
        Comparison { engine, ..self }
    }

    /// Asks the engine for its value.
    ///
    /// # Errors
    ///
    /// If that is not the `expected` one, or if `engine` panics.
    pub fn same<T: PartialEq + Debug>(
        self,
        engine: impl FnOnce() -> T,
        expected: T,
    ) -> Result<(), Disagreement> {
        let found = self.run(engine)?;
        if found == expected {
            return Ok(());
        }
        let (found, expected) = (format!("{found:?}"), format!("{expected:?}"));
        Err(self.failure(Symptom::Differs { found, expected }))
    }

    /// Runs a step of the engine that has nothing to compare yet, and returns its value.
    ///
    /// # Errors
    ///
    /// If `engine` panics.
    pub fn run<T>(self, engine: impl FnOnce() -> T) -> Result<T, Disagreement> {
        quietly(engine).map_err(|message| self.failure(Symptom::Panics(message)))
    }

    /// For what happens outside any comparison, where nothing says whose code was running.
    pub(super) const WHOLE_CHECK: Comparison<'static> =
        Comparison { what: "check", place: &[], engine: "it" };

    pub(super) fn led_to(self, why: &Disagreement) -> bool {
        (self.what, self.place, self.engine) == (why.what(), why.place(), why.engine())
    }

    pub(super) fn failure(self, symptom: Symptom) -> Disagreement {
        Disagreement(Box::new(Details {
            what: self.what,
            place: self.place.to_vec(),
            engine: self.engine.to_owned(),
            symptom,
            standard: "the reference".to_owned(),
        }))
    }
}

thread_local! {
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: Cell<Option<String>> = const { Cell::new(None) };
}

/// Runs `code`, and returns the message of a panic rather than print it.
pub(super) fn quietly<T>(code: impl FnOnce() -> T) -> Result<T, String> {
    static WRAP_HOOK: Once = Once::new();
    WRAP_HOOK.call_once(|| {
        let outer = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match IS_QUIET.get() {
            true => LAST_PANIC.set(Some(panic.to_string().replace('\n', " "))),
            false => outer(panic),
        }));
    });
    let was_quiet = IS_QUIET.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(code));
    IS_QUIET.set(was_quiet);
    result.map_err(|_| LAST_PANIC.take().unwrap_or_else(|| "panicked".to_owned()))
}
