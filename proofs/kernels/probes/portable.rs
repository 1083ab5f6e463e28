// Appended to a copy of src/pinball/fast/kernel/portable.rs, whose `load` is a closure without a name.

#[no_mangle]
fn probe_portable_load(planes: &mut Planes, cells: &[i8]) {
    (KERNEL.load)(planes, cells);
}
