//! Problems that are only programs and files.

use crate::common::project;
use crate::{Folder, Ran, GUSEUL};
use serde_json::Value;

const PARTS: &str = "--reference p/correct.py --generator p/generator.py";

/// With `examples/problem` as the folder `p`.
fn example() -> Folder {
    let folder = Folder::new();
    for name in ["correct.py", "generator.py", "validator.py", "mine.py", "testcase_1.in"] {
        let text = std::fs::read(project(&format!("examples/problem/{name}"))).unwrap();
        folder.write(&format!("p/{name}"), text);
    }
    folder
}

fn stress(folder: &Folder, arguments: &str) -> Ran {
    folder.guseul(&format!("stress --seed 1 {arguments}"), "")
}

fn counterexample(ran: Ran) -> Value {
    serde_json::from_str::<Value>(&ran.exits(1).output).unwrap()["counterexample"].take()
}

#[test]
fn a_folder_of_pairs_is_a_problem_and_a_game_wins_over_a_folder() {
    let folder = Folder::new();
    let run = |name: &str| {
        Ran::of(folder.command(GUSEUL).args(["stress", name, "--", GUSEUL, "solve", "marbles"]))
    };
    folder.write("test/sample-1.in", crate::SMALL_GAME).write("test/sample-1.out", "\u{feff}4\r\n");
    run("test").exits(0).prints("AC");
    folder.write("test/sample-2.in", "3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n");
    run("test").exits(2).says("sample-2.in has no .out file");
    folder.write("test/sample-2.out", "7\n");
    run("test").exits(1).prints("sample-2.in").prints("expected: 7").prints("actual:   0");
    run("test").exits(1).prints("first on the saved case");

    folder.write("tower/a.in", "").write("tower/a.out", "");
    folder.guseul("stress tower --judge swea -- x", "").exits(2).says("for tower, --judge must be");
    folder.guseul("stress 5650 --judge codetree -- x", "").exits(2).says("for pinball");
    run("chess").exits(2).says("neither a game");
    folder.guseul("stress test --wild -- x", "").exits(2).says("only the games take");
}

#[test]
#[ignore = "needs Python"]
fn with_a_validator_a_long_list_ends_short_and_the_folder_is_unchanged() {
    let folder = example();
    let ran = stress(&folder, "p p/mine.py --json --time 40").says("can read your files");
    let found = counterexample(ran);
    assert!(found["input"].as_str().unwrap().starts_with("3\n"), "{found:#}");
    assert_eq!(found["replay"], "guseul stress p --seed 1 p/mine.py");
    assert_eq!(std::fs::read_dir(folder.path("p")).unwrap().count(), 5);
    stress(&folder, "p p/correct.py --time 1").exits(0).prints("AC");
}

#[test]
#[ignore = "needs Python"]
fn without_a_validator_nothing_is_cut() {
    let folder = example();
    folder.write("p/generator.py", "print(5)\nprint(-9, -8, 1, 2, 3)\n");
    let ran = stress(&folder, &format!("{PARTS} p/mine.py --time 2")).exits(1);
    ran.prints("  -9 -8 1 2 3\n").prints("would give a smaller input");
    stress(&folder, &format!("{PARTS} p/correct.py")).exits(0).prints("printed the same input");
}

#[test]
#[ignore = "needs Python"]
fn a_fault_of_a_part_is_not_the_users() {
    let table = [
        ("correct.py", "1 / 0", "the reference p/correct.py failed"),
        ("correct.py", "def", "the reference p/correct.py cannot be built"),
        ("generator.py", "raise SystemExit(3)", "the input of p/generator.py with seed "),
        ("generator.py", "print(1)\nprint(5)", "the validator p/validator.py refuses the input of"),
        ("generator.py", "while True: print('x' * 9999)", "printed too much"),
        ("checker.py", "1 / 0", "the checker p/checker.py failed"),
        ("checker.py", "raise SystemExit(1)", "refuses the right output"),
    ];
    for (name, source, words) in table {
        let folder = example();
        let ran = stress(folder.write(&format!("p/{name}"), source), "p p/mine.py").exits(2);
        let ran = Ran { errors: ran.errors.replace('\\', "/"), ..ran };
        assert!(ran.says(words).says("no fault of your program").output.is_empty());
    }
}

#[test]
#[ignore = "needs Python"]
fn a_checker_decides_and_is_quoted() {
    let checker = "import sys\nown, right = (int(open(it).read()) for it in sys.argv[2:])\n\
                   if abs(own) != right:\n    sys.exit('too far')";
    let folder = example();
    folder.write("p/checker.py", checker).write("p/generator.py", "print(2)\nprint(2, 3)");
    folder.write("negative.py", folder.read("p/correct.py").replace("print(", "print(-"));
    stress(&folder, "p negative.py --time 1").exits(0);
    let ran = stress(folder.write("wrong.py", "print(1)"), "p wrong.py --time 1 --explain 1");
    ran.exits(1).prints("the checker says: too far");
}

#[test]
#[ignore = "needs Python"]
fn bench_races_the_reference() {
    let ran = example().guseul(&format!("bench {PARTS} p/correct.py p/mine.py --json"), "");
    let report: Value = serde_json::from_str(&ran.exits(1).output).unwrap();
    let rows = report["workloads"][0]["contestants"].as_array().unwrap().iter();
    let rows: Vec<_> = rows.map(|row| [&row["kind"], &row["verdict"]]).collect();
    assert_eq!(rows, [["reference", "AC"], ["program", "AC"], ["program", "WA"]]);
}
