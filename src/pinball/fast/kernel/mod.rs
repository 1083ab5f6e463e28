//! The work on bit planes, compiled once for each kind of CPU.
//!
//! All kernels run the loops of [`Planes`], which the compiler vectorises as far as the CPU allows.
//! They differ only in how they gather a bit from each of 64 bytes.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

use super::planes::Planes;

/// One implementation of that work. Holding a `Kernel` proves that this CPU can run it.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    /// `avx512`, `avx2` or `portable`.
    pub name: &'static str,
    /// [`Planes::load`]
    pub(super) load: fn(&mut Planes, &[i8]),
    /// [`Planes::restore`]
    pub(super) restore: fn(&mut Planes) -> usize,
    /// [`Planes::pass`]
    pub(super) pass: fn(&mut Planes) -> usize,
}

impl Kernel {
    /// The kernels that this CPU can run, fastest first. The last is always `portable`.
    pub fn available() -> impl Iterator<Item = Kernel> {
        let detected = [
            #[cfg(target_arch = "x86_64")]
            avx512::detect(),
            #[cfg(target_arch = "x86_64")]
            avx2::detect(),
            Some(portable::KERNEL),
        ];
        detected.into_iter().flatten()
    }
}

/// The fastest that this CPU can run.
impl Default for Kernel {
    fn default() -> Kernel {
        Kernel::available().next().unwrap_or(portable::KERNEL)
    }
}
