//! What the command, the fuzz targets and the benchmarks need beyond the documented library.
//! None of it is stable.

#[cfg(feature = "testing")]
pub use crate::testing::{dice::*, differential, fault::*, puzzle::*, reading::*, recipe::*};

pub mod input {
    pub use crate::input::*;
}

pub mod marbles {
    pub use crate::marbles::fast::{engine::Engine, horizon::horizons, spiral::ray};
    #[cfg(feature = "testing")]
    pub use crate::marbles::testing::{generate::*, unrolled::*};
}

#[cfg(feature = "testing")]
pub mod pinball {
    pub use crate::pinball::testing::{generate::*, puzzle::*};
}
