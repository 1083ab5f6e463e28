//! What is said of a failure.

use super::{edited, stress_edited};
use crate::{Folder, Ran};

/// The report on one of `tests/programs` with `edits`, which must fit one screen.
fn report(name: &str, edits: &[(&str, &str)]) -> Ran {
    let game = name.split('.').next().unwrap();
    let folder = Folder::new();
    folder.write(name, edited(name, edits));
    let ran = folder.guseul(&format!("stress {game} {name} --seed 1"), "").exits(1);
    assert!(ran.output.lines().count() <= 36, "{}", ran.output);
    ran
}

const STALE_TAIL: (&str, &str) = ("? pairs[i] : 0", "? pairs[i] : i < line.size() ? line[i] : 0");

#[test]
#[ignore = "needs g++"]
fn a_condition_names_what_sets_the_mistake_off() {
    let edit = ("(j - i) * line[i]", "(j - i) * (line[i] == 3 ? 2 : line[i])");
    let (found, _) = stress_edited("marbles", "marbles.cpp", &[edit], "WA");
    let condition = &found["conditions"][0];
    assert_eq!(condition["where"], "a run of colour 3 explodes", "{found:#}");
    assert!(condition["failed"] == condition["runs"]);
    assert!(condition["other_runs"].as_u64().unwrap() >= 60, "{condition}");
    assert!(found["diagnosis"].is_null());
}

#[test]
#[ignore = "needs g++"]
fn a_condition_names_what_the_ball_meets() {
    let edit =
        ("if (cell == -1 ||", "if (cell == -1 && d == 0) return score + 1;\nif (cell == -1 ||");
    report("pinball.cpp", &[edit]).prints("ends in a black hole while moving up. It fails on");
}

#[test]
#[ignore = "needs g++"]
fn what_needs_length_is_made_again_on_a_smaller_board() {
    let edit = ("if (cell == -1 ||", "if (step > 1000 || cell == -1 ||");
    let (found, _) = stress_edited("pinball", "pinball.cpp", &[edit], "WA");
    let input = found["counterexample"]["input"].as_str().unwrap();
    assert!(input.lines().count() <= 2 + 23, "{input}");
    assert!(found["diagnosis"].is_null());
}

#[test]
#[ignore = "needs g++"]
fn a_crash_elsewhere_does_not_hide_a_known_fault() {
    let crash = ("vector<int> pairs;", "vector<int> pairs; if (n == 7 && m < 4) return 1;");
    report("marbles.cpp", &[STALE_TAIL, crash]).prints("`stale-tail`");
}

#[test]
#[ignore = "needs Python"]
fn debug_prints_show_the_first_wrong_step_and_hide_no_fault() {
    let prints = (
        "    refill([marble for run in runs() for marble in (len(run), run[0])])",
        "    refill([marble for run in runs() for marble in (run[0], len(run))])\n    print(board)",
    );
    report("marbles.py", &[prints])
        .prints("`colour-before-length`")
        .prints("first wrong step: ")
        .prints("Remove the debug prints");
}

#[test]
#[ignore = "needs g++ and Python"]
fn habits_are_recognised() {
    report("marbles.py", &[("n, m =", "games = int(input())\nn, m =")])
        .prints("a count of games first");
    report("marbles.py", &[("print(score)", "import os\nprint(score + os.getpid())")])
        .prints("The same input gives different answers");
    report("pinball.cpp", &[("int best = 0;", "static int best = 0;")])
        .prints("state is left over between cases");
    report("marbles.py", &[("print(score)", "print()\nprint(score)")])
        .prints("starts with an empty line");
    let other_problem = "n = int(input())\nprint(len([list(map(int, input().split()))[n - 1] for _ in range(n)][0:1]) + n)";
    let ran = Folder::new().write("a.py", other_problem).guseul("stress pinball a.py --seed 1", "");
    ran.exits(1).prints("Codetree has another problem");
}

#[test]
#[ignore = "needs g++"]
fn a_hang_comes_with_the_compilers_warning() {
    let source =
        "#include <cstdio>\nint f() { for (;;) if (getchar() == 'x') break; }\nint main() { f(); }";
    let ran = Folder::new().write("a.cpp", source).guseul("stress marbles a.cpp --time 1", "");
    ran.exits(1).prints("TLE").prints("The compiler warns of line 2").says("-fsanitize");
}

#[test]
#[ignore = "needs Python"]
fn a_traceback_is_not_a_printed_board() {
    let edit = ("score = 0", "line = runs()\nwhile line[-1] == 0:\n    pass\nscore = 0");
    let folder = Folder::new();
    folder.write("a.py", edited("marbles.py", &[edit]));
    let ran = folder.guseul("stress marbles a.py --seed 1 --time 5", "").exits(1);
    ran.prints("IndexError").prints("The replay can find your first wrong step");
}
