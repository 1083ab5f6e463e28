//! Arguments and printing, with a file for each subcommand.

pub mod bench;
pub mod check;
pub mod draft;
pub mod export;
pub mod fuzz;
pub mod generate;
mod problem;
pub mod show;
pub mod solve;
pub mod stress;

use crate::games::GameName;
use crate::messages::message;
use crate::runner::{Language, Stop};
use crate::{files, print, shell};
use std::path::Path;
use std::time::Duration;

/// The exit code. The worst of several is their maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Well = 0,
    Found = 1,
    Bad = 2,
    /// What a shell reports after Ctrl-C.
    Interrupted = 130,
}

pub type Outcome = Result<Status, Stop>;

/// Reads the value of an option such as `--time`.
fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| message!("bad-seconds").into())
}

/// Reads the value of an option such as `--jobs`.
fn count<const MOST: usize>(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MOST).contains(count));
    count.ok_or_else(|| message!("bad-count", most = MOST).into())
}

/// `check` and `solve` sound as if they took a solution. A sample in its comments may even be read.
fn point_to_stress(game: GameName, path: &Path) {
    if Language::of_source(path).is_some() {
        let source = shell::shell_words(&[files::as_argument(path)]);
        let command = format!("guseul stress {} {source}", game.name());
        print::note(message!("source-as-input", file = files::name(path), command));
    }
}
