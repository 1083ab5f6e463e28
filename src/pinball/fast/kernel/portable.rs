//! The safe kernel, which gathers bits by multiplying.

use super::{Kernel, Planes};

pub const KERNEL: Kernel = Kernel {
    name: "portable",
    load: |planes, cells| planes.load(cells, low_bits),
    restore: Planes::restore,
    pass: Planes::pass,
};

#[inline(always)]
fn low_bits(cells: &[i8; 64]) -> [u64; 3] {
    let mut bits = [0; 3];
    for (index, eight) in cells.chunks_exact(8).enumerate() {
        let eight = u64::from_le_bytes(std::array::from_fn(|at| eight[at] as u8));
        for (bit, gathered) in bits.iter_mut().enumerate() {
            *gathered |= gather(eight >> bit) << (8 * index);
        }
    }
    bits
}

/// The product has a copy of the lowest bit of byte k in bit 56+k, and no two copies collide.
#[inline(always)]
fn gather(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
