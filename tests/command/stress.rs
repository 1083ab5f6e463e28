//! The stress tester on right and wrong programs.
//!
//! A search ends at the first failure, so the long `--time` of a test that expects one costs nothing.

mod any_problem;
mod evidence;
mod explanations;

use crate::common::project;
use crate::{Folder, Ran, GUSEUL};
use serde_json::Value;

/// One of `tests/programs`, with each `(old, new)` replaced.
pub fn edited(name: &str, edits: &[(&str, &str)]) -> String {
    let source = std::fs::read_to_string(project(&format!("tests/programs/{name}"))).unwrap();
    edits.iter().fold(source, |source, (old, new)| {
        assert!(source.contains(old), "{name} has no {old:?}");
        source.replace(old, new)
    })
}

/// Returns the JSON report, and standard error.
pub fn stress(folder: &Folder, arguments: &str, verdict: &str) -> (Value, String) {
    let time = if verdict == "AC" { 2 } else { 60 };
    let ran = Ran::of(
        folder
            .command(GUSEUL)
            .env("LC_ALL", "POSIX")
            .args(format!("stress {arguments} --seed 1 --json --time {time}").split(' ')),
    );
    let ran = ran.exits(i32::from(verdict != "AC"));
    let report: Value = serde_json::from_str(&ran.output).unwrap();
    assert_eq!(report["verdict"], verdict, "{report:#}");
    (report, ran.errors)
}

pub fn stress_edited(
    game: &str,
    name: &str,
    edits: &[(&str, &str)],
    verdict: &str,
) -> (Value, String) {
    stress(Folder::new().write(name, edited(name, edits)), &format!("{game} {name}"), verdict)
}

#[test]
fn a_command_passes_or_is_shrunk_saved_and_replayed() {
    let folder = Folder::new();
    let run = |arguments: &[&str]| {
        Ran::of(folder.command(GUSEUL).args(["stress", "marbles", "--seed", "1"]).args(arguments))
    };
    run(&["--time", "0.5", "--", GUSEUL, "solve", "marbles"])
        .exits(0)
        .says("seed 1")
        .prints("AC: no mistake found");
    assert!(!folder.path("counterexamples").exists());

    // Tower's directions overlap with those of marbles, and its scoring differs.
    folder.write("counterexamples/marbles-1.in", "mine");
    let wrong = ["--time", "60", "--", GUSEUL, "solve", "tower"];
    run(&wrong)
        .exits(1)
        .says("skipped counterexamples")
        .prints("  3 1\n")
        .prints("guseul show marbles counterexamples");
    assert_eq!(folder.read("counterexamples/marbles-1.in"), "mine");
    folder
        .guseul(
            "check marbles counterexamples/marbles-1-2.in counterexamples/marbles-1-small.in",
            "",
        )
        .exits(0)
        .prints("2 ok");
}

#[test]
#[ignore = "needs g++, Python and Java"]
fn right_programs_pass() {
    for (game, name) in [
        ("marbles", "marbles.cpp"),
        ("marbles", "marbles.py"),
        ("pinball", "pinball.cpp"),
        ("pinball", "pinball.py"),
        ("pinball", "Solution.java"),
    ] {
        assert_eq!(stress_edited(game, name, &[], "AC").0["sanitizer"], Value::Null);
    }
    // It crashes on an empty board, which the judge's data appears never to have.
    let fragile = [
        ("TOWER = false", "TOWER = true"),
        ("vector<int> pairs;", "vector<int> pairs; line.at(0);"),
    ];
    let folder = Folder::new();
    stress(folder.write("a.cpp", edited("marbles.cpp", &fragile)), "tower a.cpp", "AC");
    stress(&folder, "tower a.cpp --wild", "RE");
    assert!(stress(&folder, "tower a.cpp", "AC").1.contains("the board is empty at some point"));
}

#[test]
#[ignore = "needs g++, Python and Java"]
fn known_faults_are_named() {
    let table = [
        (
            "marbles",
            "marbles.cpp",
            ("if (j - i >= 4)", "if (j - i >= 4 && kept.size() == i)"),
            "one-run-at-a-time",
        ),
        ("marbles", "marbles.py", ("while long :=", "if long :="), "one-wave"),
        (
            "pinball",
            "Solution.java",
            ("if (cell > 5) {\n                r", "if (cell > 5) {\n score++; r"),
            "wormhole-scores",
        ),
        ("pinball", "pinball.py", ("if cell == -1 or", "if"), "black-hole-ignored"),
    ];
    for (game, name, edit, fault) in table {
        assert_eq!(stress_edited(game, name, &[edit], "WA").0["diagnosis"]["fault"], fault);
    }
}

#[test]
#[ignore = "needs g++"]
fn slow_mistakes_outside_the_catalogue_are_found_and_not_named() {
    let marbles = [
        ("wave = 0;;", "wave = 0; wave < 100;"),
        ("score += (j - i) * line[i]", "score += (j - i > 8 ? 8 : j - i) * line[i]"),
        ("move < m;", "move < m && move < 99;"),
        ("k <= s;", "k <= s && k < 24;"),
        ("i < pairs.size() ?", "i < pairs.size() && line.size() != 1 ?"),
        ("i < pairs.size() ?", "i < pairs.size() && pairs.size() < 4500 ?"),
    ];
    let pinball = [
        ("if (cell == -1 ||", "if (step > 10000 || cell == -1 ||"),
        ("int best = 0;", "int best = 1;"),
        ("if (board[r][c] == 0)", "if (board[r][c] == 0 && (r < n || c < n || d != 2))"),
        ("r > n ||", "r > n || r > 99 ||"),
        ("return score;", "return (unsigned char)score;"),
        ("if (board[r][c] == 0)", "if (board[r][c] == 0 && c < 100)"),
    ];
    for (game, edits) in [("marbles", marbles), ("pinball", pinball)] {
        for edit in edits {
            let name = format!("{game}.cpp");
            let folder = Folder::new();
            folder.write(&name, edited(&name, &[edit]));
            let ran = folder.guseul(&format!("stress {game} {name} --seed 1 --json"), "").exits(1);
            let report: Value = serde_json::from_str(&ran.output).unwrap();
            assert_eq!(
                (&report["verdict"], &report["diagnosis"]),
                (&"WA".into(), &Value::Null),
                "{edit:?}"
            );
            assert!(!folder
                .guseul(&format!("check {game} counterexamples"), "")
                .exits(0)
                .output
                .contains("not legal"));
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn flaws_of_form_are_explained() {
    let table = [
        (("    scores =", "    print('n is', n)\n    scores ="), "WA", "Remove the debug prints"),
        (("#{case}", "#{case - 1}"), "WA", "the label is wrong"),
        (("#{case}", "Case #{case}:"), "WA", "the label is wrong"),
        (("input().split()", "input().split(' ')"), "RE", "end in a blank"),
    ];
    for (edit, verdict, words) in table {
        let notes = stress_edited("pinball", "pinball.py", &[edit], verdict).0["notes"].to_string();
        assert!(notes.contains(words), "{notes}");
    }
    // Its zeros match the answer of the smallest inputs by chance.
    let counts = [("print(score)", "print(0, 0, n)")];
    let notes = stress_edited("marbles", "marbles.py", &counts, "WA").0["notes"].to_string();
    assert!(notes.contains("more output than the answer"), "{notes}");
}

#[test]
#[ignore = "needs gcc and g++ with their sanitizers"]
fn undefined_behaviour_and_deep_recursion_are_pointed_out() {
    let overrun =
        [("int score = 0;", "int score = 0; volatile int seen = board[0][n]; (void)seen;")];
    let (report, _) = stress_edited("marbles", "marbles.cpp", &overrun, "AC");
    assert_eq!(report["sanitizer"]["line"], 24, "{report:#}");

    let recursive = [
        ("int shoot(", "int deep(int n) { volatile int frame[20] = {}; return n ? deep(n - 1) + frame[n % 20] : 0; }\nint shoot("),
        ("return score;", "return score + deep(step);"),
    ];
    let folder = Folder::new();
    let ran = folder
        .write("a.cpp", edited("pinball.cpp", &recursive))
        .guseul("stress pinball a.cpp --seed 1", "");
    ran.exits(1).prints("RE").prints("stack of 1 MB");

    let (report, _) = stress(
        Folder::new().write("a.c", "int main(void) {\n return *(volatile int *)0;\n}"),
        "marbles a.c",
        "RE",
    );
    assert_eq!(report["sanitizer"]["line"], 2, "{report:#}");
}

#[test]
#[ignore = "needs g++"]
fn slow_mistakes_at_the_far_end_of_a_full_board_fall_to_the_core_set() {
    let tower = ("TOWER = false", "TOWER = true");
    let scan_stops_short = ("if (j - i >= 4)", "if (j - i >= 4 && j + 1 < spiral.size())");
    let later_roll_loses_one = (
        "vector<int> line = marbles();",
        "vector<int> line = marbles(); if (move && line.size() + 1 == spiral.size()) line.pop_back();",
    );
    for (game, edits) in [
        ("marbles", &[scan_stops_short][..]),
        ("marbles", &[later_roll_loses_one]),
        ("tower", &[tower, scan_stops_short]),
        ("tower", &[tower, later_roll_loses_one]),
    ] {
        let folder = Folder::new();
        folder.write("a.cpp", edited("marbles.cpp", edits));
        let ran = folder.guseul(&format!("stress {game} a.cpp --seed 1 --json"), "");
        let report: Value = serde_json::from_str(&ran.exits(1).output).unwrap();
        assert!(report["runs"].as_u64().unwrap() < 150, "{game} {edits:?}: {report:#}");
    }
}
