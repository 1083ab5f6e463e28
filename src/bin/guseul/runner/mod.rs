//! Building and running someone's own program.

mod process;
mod program;

pub use process::{end_strays, is_interrupted, launch, Ending, Finished, Stop, Supervisor};
pub use program::{line_at, regex, Source, Spelled};
pub use program::{Announce, Crash, FileUse, Language, Program, Request, Setup, Trial, Unless};
