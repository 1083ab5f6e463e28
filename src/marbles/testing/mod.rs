//! Differential testing.

mod arbitrary;
mod compare;
mod faults;
#[allow(missing_docs)]
pub(crate) mod generate;
#[allow(missing_docs)]
pub(crate) mod puzzle;
mod shrink;
#[allow(missing_docs)]
pub(crate) mod unrolled;
