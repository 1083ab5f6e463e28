//! Differential testing.

#[allow(missing_docs)]
pub(crate) mod dice;
#[doc(hidden)]
pub mod differential;
#[allow(missing_docs)]
pub(crate) mod fault;
#[allow(missing_docs)]
pub(crate) mod puzzle;
pub(crate) mod reading;
#[allow(missing_docs)]
pub(crate) mod recipe;
