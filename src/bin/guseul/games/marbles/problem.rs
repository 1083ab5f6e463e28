//! The problems, and their C++ port. `fuzz/build.rs` includes this, so it uses only `std`.

use crate::export::Port;

const IDEA: &str = "\
The idea: a precomputed table unrolls the spiral into a line. A split leaves no run longer than three,
so explosions can start only where marbles have just left, and a wave looks only at those gaps. The
line is never rolled: the run that spans a gap hops across it, and the split skips the gaps.";

pub fn port(is_tower: bool) -> Port {
    let judges = "CodeTest and Baekjoon (21611, Wizard Shark and Blizzard)";
    let (game, title, judge) = match is_tower {
        true => ("tower", "Maze Tower Defence", "Codetree"),
        false => ("marbles", "The spiral marble game", judges),
    };
    let rules = format!("TOWER = {is_tower}");
    let port = include_str!("submission.cpp").replace("TOWER = false", &rules);
    Port { game, title, judge, idea: IDEA, port }
}
