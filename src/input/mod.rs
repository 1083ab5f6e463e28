//! Bytes to numbers, with positions. One reader serves every game.
//!
//! A game asks for one record at a time: a header, a row, a move. The [`Reader`] first tries the
//! line as `clean` text, and only if that fails cuts it into `tokens`. A position is worked out only
//! when there is an error to report.

mod clean;
mod error;
mod lines;
mod phrase;
mod printable;
mod reader;
mod tokens;

pub use error::{Details, ParseError, Parsed, Remark, Spot};
#[cfg(feature = "testing")]
pub(crate) use lines::decode_utf16;
pub use lines::MAX_BYTES;
pub(crate) use phrase::phrase;
pub use phrase::Phrase;
pub use printable::printable;
pub use reader::Reader;
pub use tokens::{comment_start, has_wrapper, interpret, words, Opening, Outline, Token};
