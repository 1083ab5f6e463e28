use crate::{Folder, Ran, GUSEUL};
use serde_json::Value;

fn bench(folder: &Folder, options: &str, command: &[&str]) -> Ran {
    Ran::of(folder.command(GUSEUL).arg("bench").args(options.split(' ')).arg("--").args(command))
}

#[test]
fn bench_prints_a_row_for_each_engine_and_the_program() {
    let folder = Folder::new();
    let ran = bench(&folder, "tower", &[GUSEUL, "solve", "tower"]).exits(0);
    for row in ["\n  reference  ", "\n  portable  ", "\n  your command  "] {
        assert_eq!(ran.output.matches(row).count(), 2, "{}", ran.output);
    }
    ran.prints("The time limit is 1 s").prints("Start-up is a program's time on a tiny input");
    bench(&folder, "tower", &[GUSEUL, "--version"]).exits(1).prints("WA");
}

#[test]
fn json_has_each_contestant_at_the_size_that_was_asked_for() {
    let ran = bench(&Folder::new(), "pinball --size 8 --json", &[GUSEUL, "solve", "pinball"]);
    let report: Value = serde_json::from_str(&ran.exits(0).output).unwrap();
    assert!(report["game"] == "pinball" && report["judge"] == "swea" && report["limit"] == 3.0);
    for (index, name) in ["typical", "worst"].into_iter().enumerate() {
        let workload = &report["workloads"][index];
        assert!(workload["name"] == name && workload["base"] == "reference");
        assert!(workload["description"].as_str().unwrap().ends_with("N=8"));
        let [reference, fast, .., program] = &workload["contestants"].as_array().unwrap()[..]
        else {
            panic!("{workload:#}")
        };
        assert_eq!(
            [reference, fast, program].map(|row| &row["kind"]),
            ["reference", "engine", "program"]
        );
        let speed = ["low", "ratio", "high"].map(|name| fast["speed"][name].as_f64().unwrap());
        assert!(speed.is_sorted() && fast["start_up_seconds"] == 0.0);
        assert!(program["verdict"] == "AC" && program["start_up_seconds"].as_f64() > Some(0.0));
    }
}

#[test]
fn a_size_must_be_one_that_the_game_has() {
    Folder::new().guseul("bench marbles --size 4", "").exits(2).says("--size: N must be odd");
    Folder::new().guseul("bench pinball --size 0", "").exits(2).says("--size: N must be 1 to");
}

#[test]
#[ignore = "needs g++ and Python"]
fn several_sources_race_and_an_endless_loop_fails_in_any_language() {
    let folder = Folder::new();
    folder.write("right.py", include_str!("../programs/marbles.py"));
    folder
        .write("endless.py", "while True: pass\n")
        .write("endless.cpp", "int main() { for (volatile int spin = 0;; spin = 1) {} }\n");
    let ran = folder.guseul("bench marbles right.py endless.cpp --size 7 --json", "").exits(1);
    let report: Value = serde_json::from_str(&ran.output).unwrap();
    let programs = report["workloads"][1]["contestants"].as_array().unwrap().iter().rev().take(2);
    let verdicts: Vec<_> = programs.map(|row| [&row["name"], &row["verdict"]]).collect();
    assert_eq!(verdicts, [["endless.cpp", "TLE"], ["right.py", "AC"]]);
    folder
        .guseul("bench marbles endless.py --size 7", "")
        .exits(1)
        .prints("TLE: over the limit of");
}
