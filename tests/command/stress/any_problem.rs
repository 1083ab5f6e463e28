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
}

#[test]
#[ignore = "needs Python"]
fn a_pass_says_how_little_was_tested() {
    let (folder, report) =
        (example(), |ran: Ran| serde_json::from_str::<Value>(&ran.exits(0).output).unwrap());
    folder.write("samples/1.in", "2\n2 3\n").write("samples/1.out", "6\n");
    stress(&folder, "samples p/mine.py")
        .exits(0)
        .prints("only the one given case")
        .prints("guseul draft");
    assert_eq!(report(stress(&folder, "samples p/mine.py --json"))["complete"], false);

    folder.write("p/generator.py", "import sys\nprint(2)\nprint(2, int(sys.argv[1]) % 3)\n");
    let repeating = report(stress(&folder, &format!("{PARTS} p/correct.py --json")));
    assert_eq!((&repeating["runs"], &repeating["complete"]), (&3.into(), &false.into()));
    stress(&folder, "--generator p/generator.py p/mine.py --time 1").exits(0).prints("not checked");
}

#[test]
#[ignore = "needs Python and bash"]
fn a_part_may_be_a_command_and_its_seeds_count_up_from_one() {
    let folder = example();
    folder.write("gen.sh", "[ $1 = 2 ] && exit 1\necho 3\necho 1 $2$1 $2$1\n");
    let run = |more: &[&str]| {
        let parts = ["stress", "--reference", "p/correct.py", "--generator", "gen.sh {seed} -"];
        Ran::of(folder.command(GUSEUL).args(parts).args(more))
    };
    folder.write("one.py", "print(1)");
    let ran = run(&["one.py", "--jobs", "1"]).exits(1);
    ran.prints("with seed 3)").prints("  1 -3 -3\n").prints("One seed was left out");
    run(&["one.py", "--seed", "7", "--out", "other"]).exits(1).says("  1 -7 -7\n");
}

#[test]
#[ignore = "needs Python"]
fn a_saved_case_is_tried_only_on_the_problem_that_made_it() {
    let folder = Folder::new();
    for (week, input) in [("week1", 1), ("week2", 2)] {
        folder.write(&format!("{week}/A/generator.py"), format!("print({input})"));
        folder.write(&format!("{week}/A/correct.py"), "print(input())");
    }
    folder.write("two.py", "print(2)");
    stress(&folder, "week1/A two.py --time 1").exits(1);
    stress(&folder, "week2/A two.py --time 1").exits(0);
    stress(&folder, "week1/A two.py --time 1").exits(1).prints("the saved case");
}

#[test]
#[ignore = "needs Python"]
fn a_folder_and_the_flags_compare_alike() {
    let folder = Folder::new();
    folder.write("p/generator.py", "print(1)").write("p/correct.py", "print(0.5, 1)");
    folder.write("digits.py", "print(0.50001, 1)").write("lines.py", "print('0.5\\n1')");
    for problem in ["p", PARTS] {
        let run = |more: &str| stress(&folder, &format!("{problem} --time 0.5 {more}"));
        run("digits.py").exits(1).prints("`--tolerance 1e-");
        run("digits.py --tolerance 1e-4").exits(0);
        run("lines.py").exits(1).prints("the blanks or the line ends");
    }
}

#[test]
fn a_folder_is_read_as_people_have_it_or_refused_with_the_cause() {
    let folder = Folder::new();
    let run =
        || Ran::of(folder.command(GUSEUL).args(["stress", "p", "--", GUSEUL, "solve", "marbles"]));
    for [input, answer] in [["sample_input.txt", "sample_output.txt"], ["2.IN", "2.ans"]] {
        let game = crate::SMALL_GAME.replace('\n', if input == "2.IN" { " \n" } else { "\n" });
        folder.write(&format!("p/{input}"), game).write(&format!("p/{answer}"), "4\n");
    }
    folder.write("p/desktop.ini", "[.ShellClassInfo]");
    run().exits(0).prints("of which there are 2");
    let table = [
        ("timeLimit: 1".to_owned(), "are called timeLimitMs"),
        ("timeLimitMs: 1s".to_owned(), "must be a whole number"),
        ("a: &a [1]\nb: [*a, *a]".to_owned(), "no aliases"),
        ("#".repeat(1 << 20), "at most 64 KiB"),
    ];
    for (metadata, words) in table {
        folder.write("p/metadata.yaml", metadata);
        run().exits(2).says(words);
    }
}

#[test]
fn a_number_names_a_folder_in_the_users_clone() {
    let folder = Folder::new();
    let run = |number: &str, clone: &str| {
        let words = ["stress", number, "--", GUSEUL, "solve", "marbles"];
        Ran::of(folder.command(GUSEUL).env("GUSEUL_PROBLEMS", clone).args(words))
    };
    folder
        .write("clone/testcase/boj/7/1.in", crate::SMALL_GAME)
        .write("clone/testcase/boj/7/1.out", "5");
    run("7", "").exits(2).says("git clone").says("testcase/boj/7 third_party/testlib");
    run("8", "clone").exits(2).says("git -C clone sparse-checkout add testcase/boj/8");
    run("7", "clone").exits(1).prints("expected: 5");
}

#[test]
#[ignore = "needs Python"]
fn a_fault_of_a_part_is_not_the_users() {
    let table = [
        ("correct.py", "1 / 0", "the reference p/correct.py failed"),
        ("correct.py", "def", "the reference p/correct.py cannot be built"),
        ("generator.py", "raise SystemExit(3)", "p/generator.py failed with exit"),
        ("generator.py", "pass", "printed nothing"),
        ("correct.py", "import time\nprint(time.time())", "different answers from run to run"),
        ("testcase_1.out", "77", "contradicts the stored answer"),
        ("checker.py", "print('wrong')", "accepts an output that is plainly wrong"),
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

/// Any step that is not linear would take hours here.
#[test]
fn a_failure_on_a_million_lines_is_reported() {
    let folder = Folder::new();
    folder
        .write("p/1.in", format!("{}{}", crate::SMALL_GAME, "0\n".repeat(1_000_000)))
        .write("p/1.out", "5");
    let words = ["stress", "p", "--explain=0.1", "--", GUSEUL, "solve", "marbles"];
    Ran::of(folder.command(GUSEUL).args(words)).exits(1).prints("1,000,005 lines");
}
