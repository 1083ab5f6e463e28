//! Differential testing and fast solvers for two simulation puzzles from Korean coding tests: the
//! spiral [`marbles`] game (with its tower-defence variant) and [`pinball`].
//!
//! Each has a `reference`, which plays the rules literally on a grid, and a much faster `fast` engine.
//! Its `testing` module has the check that they agree, and takes an engine of yours too.
//! The module `testing` does the same for a puzzle of your own.
//!
//! ```
//! use guseul::marbles::{self, Rules};
//!
//! let text = "3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n";
//! let game = marbles::parse(text, Rules::Marbles)?;
//! assert_eq!(marbles::fast::score(&game), 4);
//! assert_eq!(marbles::reference::score(&game), 4);
//!
//! let boards = guseul::pinball::parse("1\n2\n0 3\n0 0\n")?;
//! assert_eq!(guseul::pinball::fast::best(&boards[0]).score, 3);
//! # Ok::<(), guseul::ParseError>(())
//! ```
//!
//! # Features
//!
//! | feature | what it adds |
//! |---|---|
//! | `cli` (default) | the `guseul` command, and `testing` |
//! | `testing` | the modules `marbles::testing`, `pinball::testing` and `testing`: test your own engine, or your own puzzle |
//! | `arbitrary`, `quickcheck` | `testing`, and that crate's `Arbitrary` for [`marbles::Game`], [`pinball::Board`] and `pinball::testing::Cases`. `arbitrary` also adds `testing::assert_agree` |
//!
//! With `default-features = false` the library has no dependencies.
//!
//! # Stability
//!
//! What these pages show is stable, apart from the wording of messages, and from which inputs a seed
//! or a fuzzer's bytes give. The hidden items serve the command, the fuzz targets and the benchmarks,
//! and may change.
#![cfg_attr(docsrs, feature(doc_cfg))]

pub mod marbles;
pub mod pinball;

pub use input::ParseError;

#[allow(missing_docs)]
mod input;
#[cfg(feature = "testing")]
pub mod testing;

#[doc(hidden)]
pub mod internal;
