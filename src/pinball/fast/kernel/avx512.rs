//! The AVX-512 kernel: eight rows to a vector, and one instruction to gather a bit from 64 bytes.
#![allow(unsafe_code, unused_unsafe)]

use super::{Kernel, Planes};
use std::arch::x86_64::*;

pub fn detect() -> Option<Kernel> {
    let supported = is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vpopcntdq")
        && is_x86_feature_detected!("popcnt");
    supported.then_some(Kernel {
        name: "avx512",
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
/// The CPU must have AVX-512 BW and VPOPCNTDQ, and POPCNT, for this and for the two below.
#[target_feature(enable = "avx512bw,avx512vpopcntdq,popcnt")]
unsafe fn load(planes: &mut Planes, cells: &[i8]) {
    planes.load(cells, |cells| {
        // SAFETY: the caller checked the CPU, and `cells` is one vector long.
        unsafe {
            let bytes = _mm512_loadu_si512(cells.as_ptr().cast());
            let gather = |bit: i8| _mm512_test_epi8_mask(bytes, _mm512_set1_epi8(bit));
            [gather(1), gather(2), gather(4)]
        }
    });
}

#[target_feature(enable = "avx512bw,avx512vpopcntdq,popcnt")]
unsafe fn restore(planes: &mut Planes) -> usize {
    planes.restore()
}

#[target_feature(enable = "avx512bw,avx512vpopcntdq,popcnt")]
unsafe fn pass(planes: &mut Planes) -> usize {
    planes.pass()
}
