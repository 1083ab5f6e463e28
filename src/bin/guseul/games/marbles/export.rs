//! The files that make up a submission.

use crate::export::{Export, Sources};
use guseul::marbles::Rules;

const IDEA: &str = "\
The idea: unroll the spiral into a line. A split leaves no run longer than three, so explosions
can start only where marbles have just left, and a wave looks only at those gaps. The line is never
rolled: the run that spans a gap hops across it, and the split, one pass without branches, skips
the gaps.";

impl Export for Rules {
    fn sources(self) -> Sources {
        let problem = match self {
            Rules::Tower => "Maze Tower Defence (Codetree).",
            _ => "The spiral marble game (CodeTest; Baekjoon 21611, Wizard Shark and Blizzard).",
        };
        let rust = &[
            ("submission", include_str!("submission.rs")),
            ("game", include_str!("../../../../marbles/game.rs")),
            ("fast", include_str!("../../../../marbles/fast/mod.rs")),
            ("fast/cascade", include_str!("../../../../marbles/fast/cascade.rs")),
            ("fast/engine", include_str!("../../../../marbles/fast/engine.rs")),
            ("fast/horizon", include_str!("../../../../marbles/fast/horizon.rs")),
            ("fast/line", include_str!("../../../../marbles/fast/line.rs")),
            ("fast/position", include_str!("../../../../marbles/fast/position.rs")),
            ("fast/spiral", include_str!("../../../../marbles/fast/spiral.rs")),
            ("fast/split", include_str!("../../../../marbles/fast/split/mod.rs")),
            ("fast/split/avx2", include_str!("../../../../marbles/fast/split/avx2.rs")),
            ("fast/split/portable", include_str!("../../../../marbles/fast/split/portable.rs")),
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
