//! The problems, and their C++ port. `fuzz/build.rs` includes this, so it uses only `std`.

use crate::export::Port;

const IDEA: &str = "\
The idea: a precomputed table unrolls the spiral into a line. A split leaves no run longer than three,
so explosions can start only where marbles have just left, and a wave looks only at those gaps. The
line is never rolled: the run that spans a gap hops across it, and the split skips the gaps.";

pub fn marbles() -> Port {
    Port {
        game: "marbles",
        title: "The spiral marble game",
        judge: "CodeTest and Baekjoon (21611, Wizard Shark and Blizzard)",
        idea: IDEA,
        port: include_str!("submission.cpp").to_owned(),
    }
}

pub fn tower() -> Port {
    let port = marbles().port.replace("TOWER = false", "TOWER = true");
    Port { game: "tower", title: "Maze Tower Defence", judge: "Codetree", idea: IDEA, port }
}
