//! The safe kernel: write every cell's pair, and step past it only if the cell starts a run.

use super::{for_each_block, Kernel, BLOCK, SLACK};

pub const KERNEL: Kernel = Kernel { name: "portable", split };

fn split(source: &[u8], pairs: &mut [u8]) -> usize {
    for_each_block(source, pairs, |block, room| {
        // No cell depends on another's result here, so the compiler vectorises this loop.
        let mut candidates = [0; BLOCK];
        let mut strides = [0; BLOCK];
        for at in 0..BLOCK {
            let [before, cell, next, after] =
                [block[at], block[at + 1], block[at + 2], block[at + 3]];
            let length = 1 + u8::from(next == cell) + u8::from((next == cell) & (after == cell));
            candidates[at] = u16::from_le_bytes([length, cell]);
            strides[at] = 2 * u8::from((cell != 0) & (cell != before));
        }
        let mut written = 0;
        for (pair, &stride) in candidates.iter().zip(&strides) {
            // The mask changes nothing, but shows the compiler that no bounds check is needed.
            room[written & (SLACK - 2)..][..2].copy_from_slice(&pair.to_le_bytes());
            written += usize::from(stride);
        }
        written
    })
}
