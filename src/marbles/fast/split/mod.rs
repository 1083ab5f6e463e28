//! The split, as a run-length encoding without a branch for each run.
//!
//! No run is longer than three, so each cell can tell by itself whether it starts one, and how long
//! that one is, from the cell before it and the two after it:
//!
//! ```text
//! cell     2 2 1 . . 3 3 3 1
//! starts   x   x     x     x     not a gap, and unlike the cell before
//! length   2 1 1     3 2 1 1     1 + (next is equal) + (next two are equal)
//! pairs    2 2 1 1 3 3 1 1       keep the starts; interleave length and colour
//! ```
//!
//! The kernels differ only in how they keep the starts. Each makes one pass, a block at a time: two
//! passes, or reading a block ahead, are no faster.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod pack;
mod portable;

/// A source is a whole number of these, between one cell before and two after.
pub const BLOCK: usize = 64;
/// What a kernel may scribble on past the pairs that are wanted: the pairs of one block.
pub const SLACK: usize = 2 * BLOCK;

/// Every kernel of any CPU, fastest first.
pub const KERNEL_NAMES: [&str; 4] = ["avx512", "avx2", "neon", "portable"];

/// One implementation of the split. Holding a `Kernel` proves that this CPU can run it.
#[derive(Clone, Copy)]
pub struct Kernel {
    pub(crate) name: &'static str,
    pub(crate) split: fn(&[u8], &mut [u8]) -> usize,
}

impl Kernel {
    /// The kernels that this CPU can run, fastest first. The last is always `portable`.
    pub fn available() -> impl Iterator<Item = Kernel> {
        let detected = [
            #[cfg(target_arch = "x86_64")]
            avx512::detect(),
            #[cfg(target_arch = "x86_64")]
            avx2::detect(),
            #[cfg(target_arch = "aarch64")]
            neon::detect(),
            Some(portable::KERNEL),
        ];
        detected.into_iter().flatten()
    }

    /// The fastest kernel that this CPU can run.
    pub fn best() -> Kernel {
        Kernel::available().next().unwrap_or(portable::KERNEL)
    }

    /// The kernel of that name, if there is one and this CPU can run it.
    pub fn named(name: &str) -> Option<Kernel> {
        Kernel::available().find(|kernel| kernel.name == name)
    }

    /// `avx512`, `avx2`, `neon` or `portable`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Writes the runs of `source` into `pairs`, and returns how many bytes they take. It stops after
    /// the block whose pairs reach into the last [`SLACK`] bytes.
    #[doc(hidden)]
    #[inline]
    pub fn split(self, source: &[u8], pairs: &mut [u8]) -> usize {
        (self.split)(source, pairs)
    }
}

impl PartialEq for Kernel {
    fn eq(&self, other: &Kernel) -> bool {
        self.name == other.name
    }
}

impl Eq for Kernel {}

impl std::hash::Hash for Kernel {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl std::fmt::Display for Kernel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name)
    }
}

impl std::fmt::Debug for Kernel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

/// Hands `encode` each block with its neighbours, and room for its pairs, while there is room.
/// `encode` returns how many bytes it wrote, and this their sum.
#[inline(always)]
fn for_each_block(
    mut source: &[u8],
    pairs: &mut [u8],
    mut encode: impl FnMut(&[u8; BLOCK + 3], &mut [u8; SLACK]) -> usize,
) -> usize {
    let mut written = 0;
    while let (Some(block), Some(room)) = (source.first_chunk(), pairs[written..].first_chunk_mut())
    {
        written += encode(block, room);
        source = &source[BLOCK..];
    }
    written
}
