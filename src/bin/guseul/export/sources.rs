//! What a game offers to `guseul export`.

use guseul::internal::Puzzle;

pub trait Export: Puzzle {
    fn sources(self) -> Sources;
}

pub struct Sources {
    /// The problem's name and where it is judged, in ASCII, which every judge's editor keeps intact.
    pub problem: &'static str,
    pub idea: &'static str,
    /// The text of the modules `submission`, `game`, `fast` and those below it, by path.
    pub rust: &'static [(&'static str, &'static str)],
    /// The expression that turns `next`, which yields the input's numbers, into the output.
    pub rust_call: String,
    pub cpp: String,
}
