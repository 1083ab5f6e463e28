//! Fast solvers for two simulation puzzles from Korean coding tests: the spiral [`marbles`] game (with
//! its tower-defence variant) and [`pinball`].
//!
//! Each has a `reference`, which plays the rules literally on a grid, and a `fast` engine, which
//! fuzzing holds equal to it.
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
//! | `cli` (default) | the `guseul` command |
//! | `arbitrary`, `quickcheck` | that crate's `Arbitrary` for [`marbles::Game`] and [`pinball::Board`] |
//!
//! With `default-features = false` the library has no dependencies.
//!
//! # Stability
//!
//! What these pages show is stable. The hidden items, and the `tools` feature, serve the command, the
//! fuzz targets and the benchmarks. They are no part of the stable interface.

pub mod marbles;
pub mod pinball;

pub use input::ParseError;

#[allow(missing_docs)]
mod input;
#[cfg(feature = "testing")]
pub mod testing;

#[doc(hidden)]
pub mod internal;
