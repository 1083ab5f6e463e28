//! The NEON kernel. Like the AVX2 one, it packs the pairs of eight cells with a shuffle from a table.
#![allow(unsafe_code, unused_unsafe)]

use super::pack::PACK;
use super::{for_each_block, Kernel, BLOCK, SLACK};
use std::arch::aarch64::*;

// The offsets of the loads and stores below rest on these.
const _: () = assert!(BLOCK == 64 && SLACK == 128);

pub fn detect() -> Option<Kernel> {
    let supported = std::arch::is_aarch64_feature_detected!("neon");
    // SAFETY: the closure leaves this function only if the CPU has the feature that `split` needs.
    let split = |source: &[u8], pairs: &mut [u8]| unsafe { split(source, pairs) };
    supported.then_some(Kernel { name: "neon", split })
}

/// NEON cannot gather a bit from each lane, so each lane gets its bit as a weight, and eight are summed.
static WEIGHTS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];

/// # Safety
///
/// The CPU must have NEON. Any two slices will do: `for_each_block` checks their bounds.
#[target_feature(enable = "neon")]
unsafe fn split(source: &[u8], pairs: &mut [u8]) -> usize {
    for_each_block(source, pairs, |block, room| {
        let mut written = 0;
        for quarter in [0, 16, 32, 48] {
            // SAFETY: the caller checked the CPU. The last load ends at byte 48 + 3 + 16 = 67, the
            // length of `block`, and `WEIGHTS` and each table entry are one vector. A store begins at
            // most two bytes on for each cell before its eight, so the last ends within the 128 bytes
            // of `room`.
            unsafe {
                let load = |offset: usize| vld1q_u8(block.as_ptr().add(quarter + offset));
                let (before, cell, next, after) = (load(0), load(1), load(2), load(3));

                let is_start = vbicq_u8(vtstq_u8(cell, cell), vceqq_u8(cell, before));
                let weights = vandq_u8(is_start, vld1q_u8(WEIGHTS.as_ptr()));

                // A true comparison is −1, so subtracting it adds one.
                let two = vceqq_u8(cell, next);
                let three = vandq_u8(two, vceqq_u8(cell, after));
                let length = vsubq_u8(vdupq_n_u8(1), vaddq_u8(two, three));

                for (starts, eight_pairs) in [
                    (vaddv_u8(vget_low_u8(weights)), vzip1q_u8(length, cell)),
                    (vaddv_u8(vget_high_u8(weights)), vzip2q_u8(length, cell)),
                ] {
                    let shuffle = vld1q_u8(PACK.0[usize::from(starts)].as_ptr());
                    vst1q_u8(room.as_mut_ptr().add(written), vqtbl1q_u8(eight_pairs, shuffle));
                    written += 2 * starts.count_ones() as usize;
                }
            }
        }
        written
    })
}
