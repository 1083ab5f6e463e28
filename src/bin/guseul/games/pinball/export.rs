//! The files that make up a submission.

use crate::export::{Export, Sources};
use guseul::internal::pinball::Pinball;

const IDEA: &str = "\
The idea: motion is reversible, so if black holes sent the ball back too, every ball would go round
a cycle forever. A shot is the piece of its cycle between two visits of one cell, or up to a black
hole. Two laps with an odometer score all shots of a cycle, which makes a board O(N^2).";

impl Export for Pinball {
    fn sources(self) -> Sources {
        Sources {
            problem: "Pinball Game (SW Expert Academy 5650).",
            idea: IDEA,
            rust: &[
                ("submission", include_str!("submission.rs")),
                ("game", include_str!("../../../../pinball/game.rs")),
                ("fast", include_str!("../../../../pinball/fast/mod.rs")),
                ("fast/laps", include_str!("../../../../pinball/fast/laps.rs")),
                ("fast/sparse", include_str!("../../../../pinball/fast/sparse.rs")),
                ("fast/table", include_str!("../../../../pinball/fast/table.rs")),
                ("fast/tracks", include_str!("../../../../pinball/fast/tracks.rs")),
            ],
            rust_call: "submission::answer(next)".to_owned(),
            cpp: include_str!("submission.cpp").to_owned(),
        }
    }
}
