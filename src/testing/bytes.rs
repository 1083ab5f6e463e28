//! From a fuzzer's bytes to the dice that make an input.
//!
//! A fuzzer keeps the inputs that reach new code, and changes a few of their bytes. That helps only if
//! the input then stays nearly the same. So the bytes do not spell out the cells, which would need
//! 10,000 of them for a large board. They pick a generated input, and then *tweak* it:
//!
//! ```text
//! 4f 11 a0 07 | 9c 00 3b 52 | 21 7e c9 | 05 f3 | 6a 18 40 d1
//! shape         content       tweak      tweak   tweak
//! ```
//!
//! The shape is the profile and the sizes, and the content is all else that the generator rolls. A tweak
//! changes a few cells or one move. It ends on a byte from `c0` up, so a byte that is put in or taken
//! out does not shift the tweaks after it.

use super::dice::Dice;

/// The bytes that pick the shape.
pub const SHAPE_BYTES: usize = 4;
/// Those, and the bytes that pick the content.
pub const HEAD_BYTES: usize = 8;

/// The dice for each part of one input.
pub(crate) struct Rolls {
    pub shape: Dice,
    pub content: Dice,
    pub tweaks: Vec<Dice>,
}

impl Rolls {
    /// Takes the head, and leaves some bytes for whatever else the caller wants to draw.
    pub fn of_some(bytes: &mut arbitrary::Unstructured<'_>) -> arbitrary::Result<Rolls> {
        Ok(Rolls::new(bytes.arbitrary()?, bytes.arbitrary()?))
    }

    pub fn of_all(mut bytes: arbitrary::Unstructured<'_>) -> arbitrary::Result<Rolls> {
        Ok(Rolls::new(bytes.arbitrary()?, bytes.take_rest()))
    }

    fn new(head: [u8; HEAD_BYTES], tail: &[u8]) -> Rolls {
        let seed = hash(&head);
        let tweaks = tail.split_inclusive(|&byte| byte >= 0xc0);
        Rolls {
            shape: Dice::new(hash(&head[..SHAPE_BYTES]), 0),
            content: Dice::new(seed, 1),
            tweaks: tweaks.map(|tweak| Dice::new(seed, hash(tweak))).collect(),
        }
    }
}

/// FNV-1a. The stored corpus needs a hash that is the same in every version of Rust.
fn hash(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}
