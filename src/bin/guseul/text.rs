//! From bytes to text: for sources, cases, traces and what programs print.

use encoding_rs::{Encoding, EUC_KR, UTF_8};

/// The encoding of a byte-order mark, or else UTF-8, or else Korean Windows' CP949.
pub fn encoding(bytes: &[u8]) -> &'static Encoding {
    let unmarked = if std::str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    Encoding::for_bom(bytes).map_or(unmarked, |(marked, _)| marked)
}

/// Without a byte-order mark, and with LF for each CRLF.
pub fn decoded(bytes: &[u8]) -> String {
    encoding(bytes).decode(bytes).0.replace("\r\n", "\n")
}
