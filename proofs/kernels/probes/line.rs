// Appended to a copy of src/marbles/fast/line.rs.

#[no_mangle]
fn probe_zero_bytes(word: u64) -> u64 {
    zero_bytes(word)
}

/// Rolls a line that lies in the prover's memory, and returns its new end.
#[no_mangle]
#[allow(unsafe_code)]
fn probe_roll(cells: *mut u8, length: usize, end: usize) -> usize {
    // SAFETY: only the prover runs this, and the vector is neither grown nor dropped.
    let cells = unsafe { Vec::from_raw_parts(cells, length, length) };
    let mut line = std::mem::ManuallyDrop::new(Line { cells, end, ..Line::default() });
    line.roll();
    line.end
}
