//! What the manual shows of the command, and the pairs that users have stored.

use crate::{Folder, Ran, GUSEUL, SMALL_GAME};
use serde_json::Value;

fn fnv(texts: impl IntoIterator<Item = String>) -> String {
    let bytes = texts.into_iter().flat_map(String::into_bytes);
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, step))
}

/// Each line of `promises.txt` has a game, a profile, and hashes of what must always be printed.
#[test]
fn named_profiles_keep_their_bytes() {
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

const MANUAL: &str = include_str!("../../docs/commands.md");

fn has_anywhere(value: &Value, field: &str) -> bool {
    match value {
        Value::Object(fields) => {
            fields.iter().any(|(name, it)| name == field || has_anywhere(it, field))
        }
        Value::Array(items) => items.iter().any(|item| has_anywhere(item, field)),
        _ => false,
    }
}

#[test]
fn every_flag_and_json_field_of_the_manual_is_there() {
    let (folder, mut help) = (Folder::new(), String::new());
    let flag = regex_lite::Regex::new(r"--[a-z][a-z-]*").unwrap();
    for line in MANUAL.lines().skip(2).take_while(|line| !line.is_empty()) {
        if let Some(rest) = line.strip_prefix("    guseul ") {
            help = folder
                .guseul(&format!("help {}", rest.split(' ').next().unwrap()), "")
                .exits(0)
                .output;
        }
        flag.find_iter(line).for_each(|it| assert!(help.contains(it.as_str()), "{line}"));
    }

    let json = |arguments: &str, solver: &str, code| -> Value {
        let mut command = folder.command(GUSEUL);
        command.args(arguments.split(' ')).args(["--json", "--", GUSEUL, "solve", solver]);
        serde_json::from_str(&Ran::of(&mut command).exits(code).output).unwrap()
    };
    let (failed, bench) =
        (json("stress marbles --seed 1", "nothing", 1), json("bench tower --size 5", "tower", 0));
    assert!(
        failed["verdict"] == "RE" && failed["complete"] == true && failed["judge"] == "baekjoon"
    );
    let (start, middle) =
        (MANUAL.find("## stress --json").unwrap(), MANUAL.find("## bench").unwrap());
    let first_cells = MANUAL[start..middle]
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split(" | ").next());
    let fields: Vec<&str> = first_cells
        .flat_map(|cell| cell.split(['`', ',', ' ']))
        .filter(|it| !it.is_empty())
        .collect();
    assert!(fields.len() > 25);
    fields.iter().for_each(|field| assert!(has_anywhere(&failed, field), "{field}"));
    let tables = MANUAL[middle..]
        .lines()
        .filter(|line| line.starts_with("| a ") && !line.starts_with("| a comp"));
    let outside_brackets = regex_lite::Regex::new(r"\([^)]*\)|`(\w+)`").unwrap();
    for found in tables.flat_map(|line| outside_brackets.captures_iter(line)) {
        found
            .get(1)
            .iter()
            .for_each(|field| assert!(has_anywhere(&bench, field.as_str()), "{field:?}"));
    }
}

/// Format version 1, under the names that each command has given its pairs.
#[test]
fn stored_pairs_still_open() {
    for stem in [
        "marbles-7",
        "marbles-7-small",
        "marbles-fuzz-0123456789ab",
        "marbles-mixed-1-0001",
        "problem-A-7",
    ] {
        let folder = Folder::new();
        folder
            .write(&format!("counterexamples/{stem}.in"), SMALL_GAME)
            .write(&format!("counterexamples/{stem}.out"), "4\n");
        let stress = |problem: &str| {
            let options =
                ["stress", problem, "--time=0.1", "--explain=0.1", "--", GUSEUL, "solve", "tower"];
            Ran::of(folder.command(GUSEUL).args(options)).exits(1).prints(stem)
        };
        stress("counterexamples");
        folder
            .guseul(&format!("check marbles counterexamples/{stem}.in"), "")
            .exits(0)
            .prints(", as in ");
        if stem.starts_with("marbles") {
            stress("marbles").prints("first on the saved case");
        }
    }
}
