//! What the command, the fuzz targets and the benchmarks need beyond the documented library.
//! None of it is stable.

#[cfg(feature = "testing")]
pub use crate::testing::{
    counterexample::save_pair, dice::*, fault::*, puzzle::*, reading::*, recipe::*, shrink::*,
};

#[cfg(feature = "arbitrary")]
pub use crate::testing::bytes::{HEAD_BYTES, SHAPE_BYTES};

pub mod input {
    pub use crate::input::*;
}

pub mod marbles {
    pub use crate::marbles::fast::{
        engine::Engine, horizon::horizons, spiral::ray, split::KERNEL_NAMES,
    };
    #[cfg(feature = "testing")]
    pub use crate::marbles::{
        fast::insides::Insides,
        testing::{generate::*, ours::resume, unrolled::*},
    };
}

#[cfg(feature = "testing")]
pub mod pinball {
    pub use crate::pinball::fast::kernel::Kernel;
    pub use crate::pinball::testing::{generate::*, puzzle::*, Cases};
}
