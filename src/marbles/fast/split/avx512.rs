//! The AVX-512 kernel: VBMI2 keeps the starts of 64 cells in one instruction.
#![allow(unsafe_code, unused_unsafe)]
// Stable since Rust 1.89, which is why the exported file leaves this kernel out.

use super::{for_each_block, Kernel, BLOCK, SLACK};
use std::arch::x86_64::*;

// The offsets of the loads and stores below rest on these.
const _: () = assert!(BLOCK == 64 && SLACK == 128);

pub fn detect() -> Option<Kernel> {
    let supported = is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vbmi")
        && is_x86_feature_detected!("avx512vbmi2")
        && is_x86_feature_detected!("popcnt");
    // SAFETY: the closure leaves this function only if the CPU has the features that `split` needs.
    let split = |source: &[u8], pairs: &mut [u8]| unsafe { split(source, pairs) };
    supported.then_some(Kernel { name: "avx512", split })
}

/// 0, 64, 1, 65, …: takes bytes from two vectors in turn.
static INTERLEAVE: [u8; 128] = {
    let mut order = [0; 128];
    let mut at = 0;
    while at < 128 {
        order[at] = (at / 2 + at % 2 * 64) as u8;
        at += 1;
    }
    order
};

/// # Safety
///
/// The CPU must have AVX-512 BW, VBMI and VBMI2, and POPCNT. Any two slices will do: `for_each_block`
/// checks their bounds.
#[target_feature(enable = "avx512bw,avx512vbmi,avx512vbmi2,popcnt")]
unsafe fn split(source: &[u8], pairs: &mut [u8]) -> usize {
    for_each_block(source, pairs, |block, room| {
        // SAFETY: the caller checked the CPU. The last load ends at byte 3 + 64 = 67, the length of
        // `block`; `INTERLEAVE` and `room` are both two vectors long.
        unsafe {
            let load = |offset: usize| _mm512_loadu_si512(block.as_ptr().add(offset).cast());
            let (before, cell, next, after) = (load(0), load(1), load(2), load(3));

            // The next block's place waits for this, and one test is sooner done than two in a row.
            let zero_unless_start = _mm512_min_epu8(cell, _mm512_sub_epi8(cell, before));
            let starts = _mm512_test_epi8_mask(zero_unless_start, zero_unless_start);
            let two = _mm512_cmpeq_epi8_mask(cell, next);
            let three = _mm512_mask_cmpeq_epi8_mask(two, cell, after);
            let length = _mm512_mask_blend_epi8(two, _mm512_set1_epi8(1), _mm512_set1_epi8(2));
            let length = _mm512_mask_blend_epi8(three, length, _mm512_set1_epi8(3));

            // Merging into the source, not into zeros, avoids a false dependency on Zen 4 and 5.
            let lengths = _mm512_mask_compress_epi8(length, starts, length);
            let colours = _mm512_mask_compress_epi8(cell, starts, cell);
            for half in [0, 64] {
                let order = _mm512_loadu_si512(INTERLEAVE.as_ptr().add(half).cast());
                let interleaved = _mm512_permutex2var_epi8(lengths, order, colours);
                _mm512_storeu_si512(room.as_mut_ptr().add(half).cast(), interleaved);
            }
            2 * starts.count_ones() as usize
        }
    })
}
