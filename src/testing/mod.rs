//! Differential testing: run two engines on one input, and compare. Needs the feature `testing`.
//!
//! Start at [`marbles::testing`](crate::marbles::testing) or
//! [`pinball::testing`](crate::pinball::testing), which test *your* engine against the reference.
//! This module has the parts that know no game:
//!
//! | part | job |
//! |---|---|
//! | [`Disagreement`] | where an engine and the reference part, on one input |
//! | [`Tester`] | checks input after input, from any source, and shrinks the first that fails |
//! | [`Counterexample`] | that input, ready to read, save and keep as a test |
//! | [`Effort`], [`Coverage`] | how far a search should go, and how far it went |
//!
//! # Panics in an engine
//!
//! A panic counts as a disagreement, and is shrunk like any other. To keep the hundreds that
//! shrinking causes off the screen, the first check wraps the process's panic hook. Panics outside a
//! check still reach the hook that was there before.

mod counterexample;
#[allow(missing_docs)]
pub(crate) mod dice;
pub(crate) mod disagreement;
#[allow(missing_docs)]
pub(crate) mod fault;
#[allow(missing_docs)]
pub(crate) mod puzzle;
pub(crate) mod reading;
#[allow(missing_docs)]
pub(crate) mod recipe;
pub(crate) mod search;
pub(crate) mod shrink;
#[allow(missing_docs)]
pub(crate) mod tester;
mod watchdog;

pub use counterexample::{Case, Counterexample};
pub use disagreement::Disagreement;
pub use search::{Coverage, Effort};
pub use tester::Tester;
