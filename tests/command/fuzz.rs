//! `scripts/plant.py` also sees this command fail, on bugs put into the real engines.

use crate::{Folder, Ran, GAMES, GUSEUL};

#[test]
fn a_search_says_what_it_covered_and_leaves_nothing() {
    let folder = Folder::new();
    for game in GAMES {
        let ran = folder.guseul(&format!("fuzz {game} --time 0.2 --seed 5 --jobs 2"), "").exits(0);
        let measure = if game == "pinball" { "; T " } else { "; M " };
        ran.prints("no disagreement in ").prints("with seed 5").prints("portable").prints(measure);
    }
    assert!(!folder.path("counterexamples").exists());
    folder.write("file", "").guseul("fuzz tower --out file", "").exits(2).says("not a folder");
    folder.guseul("fuzz tower --time 0", "").exits(2).says("number of seconds");
}

#[test]
fn a_known_fault_is_found_shrunk_and_saved() {
    for (game, fault, place) in
        [("tower", "one-run-at-a-time", " at move 1"), ("pinball", "best-left-over", " at case ")]
    {
        let folder = Folder::new();
        let arguments = format!("fuzz {game} --fault {fault} --seed 1 --jobs 1 --time 300");
        let ran = folder.guseul(&arguments, "").exits(1).prints("FAIL: the ").prints(place);
        let ran = ran.prints("the engine has ").prints(&format!("({game}, shrunk"));
        let saved = ran.output.lines().last().unwrap().strip_prefix("Saved as ").unwrap();
        assert!(ran.output.contains(&folder.read(saved)));
        folder.guseul(&format!("check {game} {saved}"), "").exits(0);
    }
}

#[test]
fn a_fault_is_never_ignored_in_silence() {
    let folder = Folder::new();
    let ran = folder.guseul("fuzz pinball --fault one-wave", "").exits(2);
    ran.says("no fault called \"one-wave\"").says("\n  wormhole-scores: Going through");
    let arguments = ["fuzz", "pinball", "--time", "0.01"];
    let ran = Ran::of(folder.command(GUSEUL).args(arguments).env("GUSEUL_FAULT", "step-limit"));
    ran.exits(0).says("use --fault NAME");
}
