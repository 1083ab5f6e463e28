//! `scripts/plant.py` sees this command fail, on bugs put into the real engines.

use crate::{Folder, GAMES};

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
