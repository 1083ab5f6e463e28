//! Building and running someone's own program.

mod process;
mod program;

pub use process::{end_strays, is_interrupted, Ending, Finished, Stop, Supervisor};
pub use program::{Choices, FileUse, Language, Program};
