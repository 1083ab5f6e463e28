//! What a verdict rests on, and the judge's limits.

use super::{edited, stress, stress_edited};
use crate::{Folder, Ran, GUSEUL};
use serde_json::Value;

fn of_our_solver(options: &str) -> String {
    let arguments = format!("stress pinball --seed 1 {options} --");
    let folder = Folder::new();
    let mut command = folder.command(GUSEUL);
    command.args(arguments.split_whitespace());
    Ran::of(command.args([GUSEUL, "solve", "pinball"])).exits(0).output
}

#[test]
fn a_search_that_is_cut_short_says_so() {
    let text = of_our_solver("--time 0.001 --jobs 1");
    let headline = text.lines().next().unwrap();
    assert!(headline.starts_with("AC") && headline.contains("incomplete"), "{text}");
    assert!(headline.contains("of its 58 required inputs"), "{text}");
    let report: Value = serde_json::from_str(&of_our_solver("--time 0.001 --json")).unwrap();
    assert!(report["verdict"] == "AC" && report["complete"] == false);
    assert_eq!(report["situations"]["ruled_out"][0], "a board with no empty cell");
}

#[test]
#[ignore = "needs Python"]
fn a_slow_start_does_not_shorten_the_search() {
    // The core set's runs of this take longer than the ten seconds that are the least.
    let slow = [("STEPS =", "import time\ntime.sleep(0.4)\nSTEPS =")];
    let folder = Folder::new();
    folder.write("a.py", edited("pinball.py", &slow));
    let ran = folder.guseul("stress pinball a.py --seed 1 --jobs 2 --limit 5 --json", "").exits(0);
    let report: Value = serde_json::from_str(&ran.output).unwrap();
    assert!(report["complete"] == true && report["runs"] == 58, "{report:#}");
    assert_eq!(report["situations"]["not_reached"], serde_json::json!([]));
    assert!(report["notes"].to_string().contains("On the hardest legal input"), "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn python_that_needs_the_extra_time_is_warned() {
    let busy =
        [("score = 0", "import time\nwhile time.process_time() < 1.2:\n    pass\nscore = 0")];
    let notes = |edits| stress_edited("marbles", "marbles.py", edits, "AC").0["notes"].to_string();
    assert!(notes(&busy).contains("Baekjoon gives Python no more than 1 s"));
    assert!(!notes(&[]).contains("Baekjoon"));
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn too_much_memory_is_a_runtime_error() {
    let greedy = edited("pinball.py", &[("STEPS =", "held = b'x' * (270 << 20)\nSTEPS =")]);
    let ran = Folder::new().write("a.py", greedy).guseul("stress pinball a.py --time 0.1", "");
    ran.exits(1).prints("RE").prints("over the judge's limit of 256 MB");
}

#[test]
#[ignore = "needs gcc with its sanitizers"]
fn a_sanitizer_run_that_times_out_is_not_clean() {
    let stalls =
        "int main() {\n#ifdef __SANITIZE_ADDRESS__\nfor (volatile int i = 0;; i = 0) {}\n#endif\n";
    let folder = Folder::new();
    folder.write("a.cpp", edited("marbles.cpp", &[("int main() {", stalls)]));
    let notes = stress(&folder, "marbles a.cpp", "AC").0["notes"].to_string();
    assert!(notes.contains("ran out of time, so their pass is incomplete"), "{notes}");
}
