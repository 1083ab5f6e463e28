//! Visiting the few wanted items of a list without a branch for each of the others.

/// A list must be readable this far past the items that count.
pub const BATCH: usize = 64;

/// Calls `visit` with the index and value of each wanted item among the first `count`, in order.
#[inline(always)]
pub fn for_each_where<T: Copy>(
    items: &[T],
    count: usize,
    is_wanted: impl Fn(T) -> bool,
    mut visit: impl FnMut(usize, T),
) {
    for (first, batch) in (0..count).step_by(BATCH).zip(items.chunks_exact(BATCH)) {
        let mut flags = [0; BATCH];
        for (flag, &item) in flags.iter_mut().zip(batch) {
            *flag = u8::from(is_wanted(item));
        }
        let mut bits = 0;
        for (index, eight) in flags.chunks_exact(8).enumerate() {
            let word = u64::from_le_bytes(std::array::from_fn(|at| eight[at]));
            // The multiplication gathers the low bit of each byte in the top byte.
            bits |= (word.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
        }
        bits &= u64::MAX >> (first + BATCH).saturating_sub(count);
        while bits != 0 {
            let offset = bits.trailing_zeros() as usize;
            visit(first + offset, batch[offset]);
            bits &= bits - 1;
        }
    }
}
