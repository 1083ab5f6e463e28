//! The link from the Rust and the C++ ports to the Lean models in `proofs/`, of which the theorems speak.
//!
//! These tests need Lean's `lake` and `g++` on the PATH: `cargo test --test model -- --ignored`.

#[allow(dead_code)]
#[path = "../common/mod.rs"]
mod common;
mod marbles;
mod pinball;
mod pipe;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::Mutex;

/// The C++ port of `game`, under the sanitizers, as a program that takes the model's requests.
fn port(game: &'static str) -> Option<pipe::Model> {
    static BUILT: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{game}-port"));
    let mut built = BUILT.lock().unwrap();
    if !built.contains(&game) {
        let source = format!("{}/tests/model/{game}/port.cpp", env!("CARGO_MANIFEST_DIR"));
        let flags =
            ["-std=c++14", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
        let status = Command::new("g++").args(flags).arg(source).arg("-o").arg(&program).status();
        assert!(status.unwrap().success());
        built.push(game);
    }
    Some(pipe::Model::of(&mut Command::new(program)))
}

/// Runs `model GAME ENGINE` on a judge's input.
fn run_model(game: &str, engine: &str, input: &str) -> Output {
    let mut command = Command::new(pipe::executable());
    command.args([game, engine]).stdin(Stdio::piped());
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    process.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    process.wait_with_output().unwrap()
}

/// Both models of `game` print the stored answer of each sample and regression case.
fn assert_stored_answers(game: &str) {
    for case in common::cases(game) {
        for engine in ["reference", "fast"] {
            let output = run_model(game, engine, &case.input);
            let printed = String::from_utf8_lossy(&output.stdout);
            assert_eq!(printed, case.output, "{game} {engine} on {}: {output:?}", case.name);
        }
    }
}

/// The numbers are proved to fit within the model's limits, so those must be the Rust's.
fn assert_limits(game: &str, rust: String) {
    let lean = String::from_utf8(run_model(game, "limits", "").stdout).unwrap();
    let compared = pipe::compare("Rust", &[rust], &[lean.trim_end().to_owned()]);
    compared.unwrap_or_else(|why| panic!("{why}"));
}

/// The last number from `low` on that `is_within` accepts, found by halving.
fn limit(mut low: usize, is_within: impl Fn(usize) -> bool) -> usize {
    let mut high = 2 * low;
    while is_within(high) {
        high *= 2;
    }
    while low + 1 < high {
        let middle = low.midpoint(high);
        (low, high) = if is_within(middle) { (middle, high) } else { (low, middle) };
    }
    low
}

#[test]
#[ignore = "needs Lean"]
fn an_unknown_game_gets_the_usage() {
    let output = run_model("chess", "fast", "");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("usage: model"));
}
