//! The AVX2 kernel. AVX2 cannot compress, so a table turns the start bits of eight cells into the
//! shuffle that packs their pairs. It uses no `pext`, which is slow on AMD before Zen 3.
#![allow(unsafe_code, unused_unsafe)]

use super::{for_each_block, Kernel};
use std::arch::x86_64::*;

pub fn detect() -> Option<Kernel> {
    let supported = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
    // SAFETY: the closure leaves this function only if the CPU has the features that `split` needs.
    let split = |source: &[u8], pairs: &mut [u8]| unsafe { split(source, pairs) };
    supported.then_some(Kernel { name: "avx2", split })
}

#[repr(align(64))]
struct Shuffles([[u8; 16]; 256]);

/// Entry `starts` moves the pairs whose bits are set to the front.
static PACK: Shuffles = {
    let mut table = [[0; 16]; 256];
    let mut starts = 0;
    while starts < 256 {
        let (mut pair, mut kept) = (0, 0);
        while pair < 8 {
            table[starts][2 * kept] = 2 * pair;
            table[starts][2 * kept + 1] = 2 * pair + 1;
            kept += (starts >> pair) & 1;
            pair += 1;
        }
        starts += 1;
    }
    Shuffles(table)
};

#[target_feature(enable = "avx2,popcnt")]
unsafe fn split(source: &[u8], pairs: &mut [u8]) -> usize {
    for_each_block(source, pairs, |block, room| {
        let mut written = 0;
        for half in [0, 32] {
            // SAFETY: the caller checked the CPU. The last load ends at byte 32 + 3 + 32 = 67, the
            // length of `block`. Each of the eight stores adds at most 16 to `written`, so the last
            // ends within the 128 bytes of `room`. Each table entry is one aligned vector.
            unsafe {
                let load =
                    |offset: usize| _mm256_loadu_si256(block.as_ptr().add(half + offset).cast());
                let (before, cell, next, after) = (load(0), load(1), load(2), load(3));

                let is_gap = _mm256_cmpeq_epi8(cell, _mm256_setzero_si256());
                let continues = _mm256_or_si256(is_gap, _mm256_cmpeq_epi8(cell, before));
                let starts = !_mm256_movemask_epi8(continues);

                // A true comparison is −1, so subtracting it adds one.
                let two = _mm256_cmpeq_epi8(cell, next);
                let three = _mm256_and_si256(two, _mm256_cmpeq_epi8(cell, after));
                let length = _mm256_sub_epi8(_mm256_sub_epi8(_mm256_set1_epi8(1), two), three);

                // Unpacking works within each half of a vector, which gives this order.
                let low = _mm256_unpacklo_epi8(length, cell);
                let high = _mm256_unpackhi_epi8(length, cell);
                let eights = [
                    _mm256_castsi256_si128(low),
                    _mm256_castsi256_si128(high),
                    _mm256_extracti128_si256::<1>(low),
                    _mm256_extracti128_si256::<1>(high),
                ];
                for (eight, starts) in eights.into_iter().zip(starts.to_le_bytes()) {
                    let shuffle = _mm_load_si128(PACK.0[usize::from(starts)].as_ptr().cast());
                    _mm_storeu_si128(
                        room.as_mut_ptr().add(written).cast(),
                        _mm_shuffle_epi8(eight, shuffle),
                    );
                    written += 2 * starts.count_ones() as usize;
                }
            }
        }
        written
    })
}
