use crate::{Folder, Ran, GUSEUL};

#[test]
fn bench_prints_a_row_for_each_engine_and_the_program() {
    let folder = Folder::new();
    let ran =
        Ran::of(folder.command(GUSEUL).args(["bench", "tower", "--", GUSEUL, "solve", "tower"]))
            .exits(0);
    for row in ["  reference ", "  portable ", "  your program * "] {
        assert_eq!(ran.output.matches(row).count(), 2, "{}", ran.output);
    }
    ran.prints("The time limit is 1 s").prints("* include starting a process");
    Ran::of(folder.command(GUSEUL).args(["bench", "tower", "--", GUSEUL, "--version"]))
        .exits(1)
        .prints("WA");
}
