//! The AVX2 kernel: four rows to a vector, and one instruction to gather a bit from 32 bytes.
#![allow(unsafe_code, unused_unsafe)]

use super::{Kernel, Planes};
use std::arch::x86_64::*;

pub fn detect() -> Option<Kernel> {
    let supported = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
    supported.then_some(Kernel {
        name: "avx2",
        // SAFETY: the closure leaves this function only if the CPU has those features.
        load: |planes, cells| unsafe { load(planes, cells) },
        // SAFETY: the same.
        restore: |planes| unsafe { restore(planes) },
        // SAFETY: the same.
        pass: |planes| unsafe { pass(planes) },
    })
}

/// # Safety
///
/// The CPU must have AVX2 and POPCNT, for this and for the two below.
#[target_feature(enable = "avx2,popcnt")]
unsafe fn load(planes: &mut Planes, cells: &[i8]) {
    planes.load(cells, |cells| {
        let mut bits = [0; 3];
        for half in [0, 32] {
            // SAFETY: the caller checked the CPU. The second load ends at byte 64, the length of `cells`.
            let gathered = unsafe {
                let bytes = _mm256_loadu_si256(cells.as_ptr().add(half).cast());
                [
                    _mm256_movemask_epi8(_mm256_slli_epi64::<7>(bytes)),
                    _mm256_movemask_epi8(_mm256_slli_epi64::<6>(bytes)),
                    _mm256_movemask_epi8(_mm256_slli_epi64::<5>(bytes)),
                ]
            };
            for (bits, gathered) in bits.iter_mut().zip(gathered) {
                *bits |= u64::from(gathered as u32) << half;
            }
        }
        bits
    });
}

#[target_feature(enable = "avx2,popcnt")]
unsafe fn restore(planes: &mut Planes) -> usize {
    planes.restore()
}

#[target_feature(enable = "avx2,popcnt")]
unsafe fn pass(planes: &mut Planes) -> usize {
    planes.pass()
}
