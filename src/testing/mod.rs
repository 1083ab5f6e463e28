//! Differential testing: run two engines on one input, and compare. Needs the feature `testing`.
//!
//! For an engine of one of our games, start at [`marbles::testing`](crate::marbles::testing) or
//! [`pinball::testing`](crate::pinball::testing). They are made of the parts here, which know no game
//! and serve a puzzle of yours just as well:
//!
//! | part | job |
//! |---|---|
//! | [`Tester`] | checks input after input, from any source, and shrinks the first that fails |
//! | [`Subject`] | how to answer, shrink and print your inputs |
//! | [`Comparison`] | compares one value of an engine with the reference's |
//! | [`Disagreement`] | where the two differ, and both values |
//! | [`Counterexample`] | the failing input, ready to read, save and keep as a test |
//! | [`Search`], [`Effort`], [`Coverage`] | a search in one of our games, how far it should go, and how far it went |
//!
//! Any pair of functions will do. The third argument gives simpler inputs, as quickcheck's
//! `Arbitrary::shrink` does:
//!
//! ```
//! use guseul::testing::Tester;
//!
//! let slow = |&n: &u32| (1..=u64::from(n)).sum::<u64>();
//! let fast = |&n: &u32| u64::from(n / 2) * u64::from(n + 1);
//! let tester = Tester::pair(slow, fast, |&n| 0..n);
//!
//! let found = (100..).try_for_each(|n| tester.test(&n)).unwrap_err();
//! assert_eq!(found.case.input, 1);
//! assert_eq!(found.disagreement.to_string(), "the answer: the engine has 0, and the reference 1");
//! ```
//!
//! [`Tester::new`] compares after each step, and keeps an engine from input to input.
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

#[cfg(feature = "arbitrary")]
pub(crate) mod bytes;
mod comparison;
pub(crate) mod counterexample;
mod coverage;
#[allow(missing_docs)]
pub(crate) mod dice;
mod disagreement;
#[allow(missing_docs)]
pub(crate) mod fault;
#[allow(missing_docs)]
pub(crate) mod puzzle;
pub(crate) mod reading;
#[allow(missing_docs)]
pub(crate) mod recipe;
pub(crate) mod search;
pub(crate) mod shrink;
mod subject;
mod tester;
mod watchdog;

pub use comparison::Comparison;
pub use counterexample::{Case, Counterexample};
pub use coverage::Coverage;
pub use disagreement::{Disagreement, Symptom};
pub use search::{Effort, Search};
pub use subject::Subject;
pub use tester::Tester;
