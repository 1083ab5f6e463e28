//! Arguments and printing, with a file for each subcommand.

pub mod bench;
pub mod check;
pub mod export;
pub mod fuzz;
pub mod generate;
mod program;
pub mod show;
pub mod solve;
pub mod stress;

/// A subcommand, on a game that has what it needs.
pub trait Run<P> {
    fn run(self, puzzle: P) -> Outcome;
}

/// The exit code. The worst of several is their maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Well = 0,
    Found = 1,
    Bad = 2,
    /// What a shell reports after Ctrl-C.
    Interrupted = 130,
}

/// An error is a message for the user, and means [`Status::Bad`].
pub type Outcome = Result<Status, String>;
