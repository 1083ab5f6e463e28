//! What the releases promised of the command, starting with 024f8e1. Nothing here may be edited to make a
//! change pass.

use crate::{Folder, Ran, GUSEUL, SMALL_GAME};
use serde_json::Value;

fn fnv(texts: impl IntoIterator<Item = String>) -> String {
    let bytes = texts.into_iter().flat_map(String::into_bytes);
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, step))
}

/// Each line of `promises.txt` has a game, a profile, and hashes of what that release printed.
#[test]
fn gen_solve_and_plain_show_keep_their_bytes() {
    let folder = Folder::new();
    let run = |arguments: String, input: &str| folder.guseul(&arguments, input).exits(0).output;
    for line in include_str!("promises.txt").lines() {
        let [game, profile, ..] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let inputs = ["1", "2", "3", "4 --size 9"]
            .map(|seed| run(format!("gen {game} --profile {profile} --seed {seed}"), ""));
        let answers = fnv(inputs.iter().map(|input| run(format!("solve {game}"), input)));
        let steps = fnv([run(format!("show {game} --plain"), &inputs[3])]);
        assert_eq!(format!("{game} {profile} {} {answers} {steps}", fnv(inputs)), line);
    }
}

#[test]
fn every_flag_is_still_there() {
    let table = [
        ("solve", "--engine --kernel fast reference auto avx512 avx2 portable"),
        ("gen", "--seed --size --moves --cases --profile --count --out"),
        ("stress", "--seed --time --limit --jobs --out --judge --wild --json"),
        ("show", "--move --case --shot --plain --html"),
        ("export", "--lang rust cpp"),
        ("completions", "bash zsh fish powershell elvish"),
    ];
    for (command, words) in table {
        let help = Folder::new().guseul(&format!("{command} --help"), "").exits(0);
        words.split(' ').fold(help, Ran::prints);
    }
    Folder::new().guseul("solve pinball --kernel portable", "1 1 0").exits(0).prints("#1 1\n");
}

#[track_caller]
fn has_fields(object: &Value, names: &str, is_of_its_kind: fn(&Value) -> bool) {
    for name in names.split(' ') {
        assert!(object.get(name).is_some_and(is_of_its_kind), "{name} in {object:#}");
    }
}

#[test]
fn json_keeps_its_fields_and_a_saved_pair_is_tried() {
    let folder = Folder::new();
    folder.write("counterexamples/marbles-7.in", SMALL_GAME);
    folder.write("counterexamples/marbles-7.out", "4\n");
    folder.guseul("check marbles counterexamples", "").exits(0).prints("ok ");
    let stress = |solver: &str, time: &str, code| {
        let options = ["stress", "marbles", "--seed", "1", "--json", "--time", time, "--"];
        let ran = Ran::of(folder.command(GUSEUL).args(options).args([GUSEUL, "solve", solver]));
        serde_json::from_str::<Value>(&ran.exits(code).output).unwrap()
    };
    let (passed, failed) = (stress("marbles", "0.3", 0), stress("tower", "60", 1));
    for report in [&passed, &failed] {
        assert_eq!([&report["game"], &report["judge"]], ["marbles", "baekjoon"]);
        assert!(report["wild"] == false && report["seed"] == 1 && report["limit"] == 1.0);
        has_fields(report, "runs cases skipped", Value::is_u64);
        has_fields(report, "seconds", Value::is_number);
        has_fields(report, "files notes", Value::is_array);
        has_fields(report, "sanitizer", Value::is_null);
        has_fields(&report["situations"], "reached not_reached ruled_out", Value::is_array);
    }
    assert_eq!(passed["verdict"], "AC");
    has_fields(&passed, "counterexample diagnosis", Value::is_null);
    assert!(failed["verdict"] == "WA" || failed["verdict"] == "RE");
    let found = &failed["counterexample"];
    let texts = "input expected actual stderr origin file first_file replay show";
    has_fields(found, texts, Value::is_string);
    has_fields(found, "exit", |exit| exit.is_null() || exit.is_string());
    assert_eq!(folder.read(found["file"].as_str().unwrap()), found["input"]);
}

// What release 5a967be promised as well. Its profiles are in `promises.txt` too.

#[test]
fn every_flag_of_the_second_release_is_still_there() {
    let table = [
        ("solve", "neon"),
        ("stress", "--pypy"),
        ("fuzz", "--time --seed --jobs --out"),
        ("bench", "--size --json --pypy"),
        ("show", "--every-shot --labels --line --against"),
    ];
    for (command, words) in table {
        let help = Folder::new().guseul(&format!("{command} --help"), "").exits(0);
        words.split(' ').fold(help, Ran::prints);
    }
}

fn json_of(arguments: &str, solver: &str, code: i32) -> Value {
    let folder = Folder::new();
    let mut command = folder.command(GUSEUL);
    command.args(arguments.split(' ')).args(["--json", "--", GUSEUL, "solve", solver]);
    serde_json::from_str(&Ran::of(&mut command).exits(code).output).unwrap()
}

#[test]
fn situations_keep_their_names() {
    for (game, size) in [("marbles", 150), ("tower", 150), ("pinball", 60)] {
        let report = json_of(&format!("stress {game} --seed 1 --time 0.001"), game, 0);
        assert!(report["complete"] == false && report["core"]["size"] == size);
        has_fields(&report["core"], "runs", Value::is_u64);
        let has = |list: &str, name: &str| {
            report["situations"][list].as_array().unwrap().contains(&name.into())
        };
        for line in include_str!("promised-situations.txt").lines() {
            match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
                [its_game, ..] if its_game != game => {}
                [_, "legal", name] => {
                    assert!(has("reached", name) || has("not_reached", name), "{line}")
                }
                [_, list, name] => assert!(has(list, name), "{line}"),
                _ => panic!("{line}"),
            }
        }
    }
}

#[test]
fn a_failure_keeps_the_fields_of_the_second_release() {
    let report = json_of("stress marbles --seed 1 --time 60", "nothing", 1);
    assert!(report["complete"] == true && report["verdict"] == "RE");
    let found = &report["counterexample"];
    assert!(found["origin"] == "known" && found["exit"].as_str().unwrap().ends_with(": 2"));
    has_fields(found, "first_wrong_step", Value::is_null);
    let condition = &report["conditions"][0];
    has_fields(condition, "where", Value::is_null);
    has_fields(condition, "failed runs others_failed other_runs", Value::is_u64);
    has_fields(condition, "sentence", Value::is_string);
}

#[test]
fn bench_keeps_its_fields_and_their_values() {
    let report = json_of("bench tower --size 5", "tower", 0);
    assert!(report["game"] == "tower" && report["judge"] == "codetree" && report["limit"] == 1.0);
    let workloads = [("typical", "a full random board"), ("worst", "a very deep cascade first")];
    for (workload, (name, board)) in report["workloads"].as_array().unwrap().iter().zip(workloads) {
        assert!(workload["name"] == name && workload["base"] == "reference");
        assert_eq!(workload["description"], format!("N=5, M=100, {board}"));
        has_fields(workload, "comparisons", Value::is_array);
        let [reference, engine, .., program] = &workload["contestants"].as_array().unwrap()[..]
        else {
            panic!("{workload:#}")
        };
        assert_eq!([&reference["kind"], &engine["kind"]], ["reference", "engine"]);
        assert!(program["name"] == "your command" && program["kind"] == "program");
        assert!(
            program["verdict"] == "AC" && program["limit"] == 1.0 && program["scaled"] == false
        );
        has_fields(engine, "rounds seconds start_up_seconds work_seconds", Value::is_number);
        has_fields(&engine["speed"], "ratio low high", Value::is_number);
        has_fields(&engine["speed"], "within_noise", Value::is_boolean);
    }
}
