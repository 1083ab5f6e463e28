//! From a byte for each cell to a bit for each cell.
#![allow(unsafe_code)]

/// Bit 0 of each cell, bit 1 of each, and bit 2. Bit k of a result belongs to cell k.
#[inline(always)]
pub fn low_bits(cells: &[u8; 64]) -> [u64; 3] {
    [0, 1, 2].map(|bit| {
        let sixteens = cells.chunks_exact(16).rev();
        sixteens.fold(0, |bits, sixteen| bits << 16 | gather(sixteen, bit))
    })
}

/// One bit of each of sixteen cells. SSE2 has an instruction for that.
#[inline(always)]
fn gather(cells: &[u8], bit: u32) -> u64 {
    let (low, high) = (eight(&cells[..8]), eight(&cells[8..]));
    let portable = || gather_eight(low, bit) | gather_eight(high, bit) << 8;
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::*;
        // SAFETY: every x86-64 CPU has SSE2, and none of these touches memory.
        let bits = unsafe {
            let cells = _mm_set_epi64x(high as i64, low as i64);
            _mm_movemask_epi8(_mm_sll_epi64(cells, _mm_cvtsi32_si128(7 - bit as i32))) as u64
        };
        // This way the tests and fuzzers on x86-64 cover the other CPUs too.
        debug_assert_eq!(bits, portable());
        bits
    }
    #[cfg(not(target_arch = "x86_64"))]
    portable()
}

/// The product has a copy of the bit of byte k in bit 56+k, and no two copies collide.
#[inline(always)]
fn gather_eight(cells: u64, bit: u32) -> u64 {
    (cells >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

#[inline(always)]
fn eight(cells: &[u8]) -> u64 {
    u64::from_le_bytes(cells.try_into().expect("eight cells"))
}
