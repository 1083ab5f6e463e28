//! Differential testing: run two engines on one input, and compare. Needs the feature `testing`.
//!
//! For an engine of one of our games, start at [`marbles::testing`](crate::marbles::testing) or
//! [`pinball::testing`](crate::pinball::testing). They are made of the parts here, which know no game
//! and serve a puzzle of yours just as well:
//!
//! | part | job |
//! |---|---|
//! | `assert_agree`, `Drawn` | with the feature `arbitrary`: draws and shrinks any type that has that crate's `Arbitrary` |
//! | [`Tester`] | checks input after input, from any source, and shrinks the first that fails |
//! | [`Subject`] | how to answer, shrink and print your inputs |
//! | [`Comparison`] | compares one value of an engine with the reference's |
//! | [`Disagreement`] | where the two differ, and both values |
//! | [`Counterexample`] | the failing input, ready to read, save and keep as a test |
//! | [`Search`], [`Effort`], [`Coverage`] | a search in one of our games, how far it should go, and how far it went |
//!
//! For a pair of functions, one call finds a failure, shrinks it, saves it, and tests it first next time:
//!
//! ```no_run
//! let slow = |&(a, b): &(u8, u8)| (u16::from(a) + u16::from(b)) / 2;
//! let fast = |&(a, b): &(u8, u8)| u16::from(a / 2 + b / 2);
//! guseul::testing::assert_agree(slow, fast, "counterexamples/mean");
//! ```
//!
//! [`Tester::pair`] takes a shrinker of your own. [`Tester::new`] compares after each step, and keeps an
//! engine from input to input.
//!
//! # Panics in an engine
//!
//! A panic counts as a disagreement, and is shrunk like any other. To keep the hundreds that
//! shrinking causes off the screen, the first check wraps the process's panic hook. Panics outside a
//! check still reach the hook that was there before.
//!
//! # Hangs
//!
//! A thread that hangs cannot be stopped, so another thread watches it. When a check has run for
//! 3 seconds, that one prints the input to standard error. If the check takes 15 seconds more
//! than twenty runs of the reference, it reports the hang and **ends the process** with exit
//! code 1. [`Tester::hang_after`] and [`Tester::on_hang`] change this. A hang is not shrunk.
//!
//! # Aborts
//!
//! A stack overflow, or any other abort, ends the process before it can report. So
//! [`Tester::record_in`] writes each input to `unfinished-*.in` in its folder before the check, and
//! removes the file at the end. One that is still there holds the input on which the process ended,
//! also by Ctrl-C. It is not shrunk. [`Tester::replay`] runs it with the other saved inputs.

#[cfg(feature = "arbitrary")]
pub(crate) mod bytes;
mod comparison;
pub(crate) mod counterexample;
mod coverage;
#[allow(missing_docs)]
pub(crate) mod dice;
mod difference;
mod disagreement;
#[cfg(feature = "arbitrary")]
mod drawn;
#[allow(missing_docs)]
pub(crate) mod fault;
#[allow(missing_docs)]
pub(crate) mod puzzle;
pub(crate) mod reading;
#[allow(missing_docs)]
pub(crate) mod recipe;
mod replay;
pub(crate) mod search;
pub(crate) mod shrink;
mod subject;
mod tester;
mod watchdog;

pub use comparison::Comparison;
pub use counterexample::{Case, Counterexample};
pub use coverage::Coverage;
pub use disagreement::{Disagreement, Symptom};
#[cfg(feature = "arbitrary")]
pub use drawn::{assert_agree, Drawn};
pub use search::{Effort, Search};
pub use subject::Subject;
pub use tester::Tester;
