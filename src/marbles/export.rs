//! The files that make up a submission.

use super::Rules;
use crate::puzzle::{Export, Sources};

const IDEA: &str = "\
The idea: unroll the spiral into a line. A split leaves no run longer than three, so explosions
can start only where marbles have just left, and a wave looks only at those gaps. The line is never
rolled: the run that spans a gap hops across it, and the split, one pass without branches, skips
the gaps.";

impl Export for Rules {
    fn sources(self) -> Sources {
        let problem = match self {
            Rules::Marbles => {
                "The spiral marble game (CodeTest; Baekjoon 21611, Wizard Shark and Blizzard)."
            }
            Rules::Tower => "Maze Tower Defence (Codetree).",
        };
        let rust = &[
            ("submission", include_str!("submission.rs")),
            ("game", include_str!("game.rs")),
            ("fast", include_str!("fast/mod.rs")),
            ("fast/cascade", include_str!("fast/cascade.rs")),
            ("fast/horizon", include_str!("fast/horizon.rs")),
            ("fast/line", include_str!("fast/line.rs")),
            ("fast/spiral", include_str!("fast/spiral.rs")),
            ("fast/split", include_str!("fast/split/mod.rs")),
            ("fast/split/avx2", include_str!("fast/split/avx2.rs")),
            ("fast/split/portable", include_str!("fast/split/portable.rs")),
        ];
        let cpp = include_str!("submission.cpp")
            .replace("TOWER = false", &format!("TOWER = {}", self == Rules::Tower));
        Sources {
            problem,
            idea: IDEA,
            rust,
            rust_call: format!("submission::answer(game::Rules::{self:?}, next)"),
            cpp,
        }
    }
}
