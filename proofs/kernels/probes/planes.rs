// Appended to a copy of src/pinball/fast/planes.rs, since only the compiler knows how `Planes` is laid out.

/// Makes planes of `words` words each, which lie in the prover's memory.
#[no_mangle]
#[allow(unsafe_code)]
fn probe_planes(planes: &mut std::mem::MaybeUninit<Planes>, starts: &[*mut u64; 6], words: usize) {
    // SAFETY: only the prover runs this, and the vectors are neither grown nor dropped.
    let plane = |index: usize| unsafe { Vec::from_raw_parts(starts[index], words, words) };
    planes.write(Planes {
        height: words,
        empty: plane(0),
        opens_up: plane(1),
        opens_down: plane(2),
        opens_left: plane(3),
        kept: plane(4),
        passing: plane(5),
        carries: Vec::new(),
    });
}
