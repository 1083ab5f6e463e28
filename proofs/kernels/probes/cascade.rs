// Appended to a copy of src/marbles/fast/cascade.rs, since its word tricks are private and inlined.

#[no_mangle]
fn probe_clear(run: &mut [u8]) {
    clear(run);
}

#[no_mangle]
fn probe_hop(cells: &mut [u8], from: usize, to: usize, colour: u8) -> usize {
    hop(cells, from, to, colour)
}

#[no_mangle]
fn probe_matching_inward(cells: &[u8], at: usize, colour: u8) -> usize {
    matching_inward(cells, at, colour)
}

#[no_mangle]
fn probe_matching_outward(cells: &[u8], at: usize, colour: u8) -> usize {
    matching_outward(cells, at, colour)
}

/// `None` is all ones.
#[no_mangle]
fn probe_first_of_four(cells: &[u8], at: usize) -> usize {
    first_of_four(cells, at).unwrap_or(usize::MAX)
}
