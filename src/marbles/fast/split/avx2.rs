//! The AVX2 kernel. AVX2 cannot compress, so a table turns the start bits of eight cells into the
//! shuffle that packs their pairs. It uses no `pext`, which is slow on AMD before Zen 3.
#![allow(unsafe_code, unused_unsafe)]

use super::pack::PACK;
use super::{for_each_block, Kernel, BLOCK, SLACK};
use std::arch::x86_64::*;

// The offsets of the loads and stores below rest on these.
const _: () = assert!(BLOCK == 64 && SLACK == 128);

pub fn detect() -> Option<Kernel> {
    let supported = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
    // SAFETY: the closure leaves this function only if the CPU has the features that `split` needs.
    let split = |source: &[u8], pairs: &mut [u8]| unsafe { split(source, pairs) };
    supported.then_some(Kernel { name: "avx2", split })
}

/// # Safety
///
/// The CPU must have AVX2 and POPCNT. Any two slices will do: `for_each_block` checks their bounds.
#[target_feature(enable = "avx2,popcnt")]
unsafe fn split(source: &[u8], pairs: &mut [u8]) -> usize {
    for_each_block(source, pairs, |block, room| {
        // SAFETY: the caller checked the CPU. The last load ends at byte 32 + 3 + 32 = 67, the length
        // of `block`.
        let encode = |half: usize| unsafe {
            let load = |offset: usize| _mm256_loadu_si256(block.as_ptr().add(half + offset).cast());
            let (before, cell, next, after) = (load(0), load(1), load(2), load(3));

            let is_gap = _mm256_cmpeq_epi8(cell, _mm256_setzero_si256());
            let continues = _mm256_or_si256(is_gap, _mm256_cmpeq_epi8(cell, before));
            let starts = !_mm256_movemask_epi8(continues);

            // A true comparison is −1, so subtracting it adds one.
            let two = _mm256_cmpeq_epi8(cell, next);
            let three = _mm256_and_si256(two, _mm256_cmpeq_epi8(cell, after));
            let length = _mm256_sub_epi8(_mm256_set1_epi8(1), _mm256_add_epi8(two, three));

            // Unpacking works within each half of a vector: one gets the first and third eight
            // cells, the other the second and fourth.
            (starts, _mm256_unpacklo_epi8(length, cell), _mm256_unpackhi_epi8(length, cell))
        };
        let mut written = 0;
        for (starts, low, high) in [encode(0), encode(32)] {
            // SAFETY: the caller checked the CPU, and each table entry is one 16-byte vector. A store
            // begins at most two bytes on for each cell before its eight, so the last of the block
            // ends within the 128 bytes of `room`.
            unsafe {
                let pack =
                    |first: u32| PACK.0[usize::from((starts >> first) as u8)].as_ptr().cast();
                let low = _mm256_shuffle_epi8(low, _mm256_loadu2_m128i(pack(16), pack(0)));
                let high = _mm256_shuffle_epi8(high, _mm256_loadu2_m128i(pack(24), pack(8)));

                let bytes_for = |cells: u32| 2 * (starts << (32 - cells)).count_ones() as usize;
                let out = room.as_mut_ptr().add(written);
                let after = |cells: u32| out.add(bytes_for(cells)).cast();
                _mm_storeu_si128(out.cast(), _mm256_castsi256_si128(low));
                _mm_storeu_si128(after(8), _mm256_castsi256_si128(high));
                _mm_storeu_si128(after(16), _mm256_extracti128_si256::<1>(low));
                _mm_storeu_si128(after(24), _mm256_extracti128_si256::<1>(high));
                written += bytes_for(32);
            }
        }
        written
    })
}
