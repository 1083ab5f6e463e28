//! From bytes to text: for sources, cases, traces and what programs print.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The text, with LF for each CRLF, and the encoding that it was in. Besides UTF-8, Korea's is the likeliest.
pub fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    (text.replace("\r\n", "\n"), encoding)
}

pub fn decoded(bytes: &[u8]) -> String {
    decode(bytes).0
}
