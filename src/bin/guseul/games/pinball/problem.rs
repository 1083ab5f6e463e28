//! The problem, and its C++ port. `fuzz/build.rs` includes this, so it uses only `std`.

use crate::export::Port;

const IDEA: &str = "\
The idea: motion is reversible, so if black holes sent the ball back too, every ball would go round
a cycle forever. A shot is the piece of its cycle between two visits of one cell, or up to a black
hole. Two laps with an odometer score all shots of a cycle, which makes a board O(N^2).
Peeling slopes off the ends of all tracks leaves the long ones, and only those are walked.";

pub fn port() -> Port {
    let (judge, port) = ("SW Expert Academy (5650)", include_str!("submission.cpp").to_owned());
    Port { game: "pinball", title: "Pinball Game", judge, idea: IDEA, port }
}
