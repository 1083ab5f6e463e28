//! The tutorial's code is that of the examples, which cargo compiles, and it prints what is shown.

#[path = "../../examples/own_engine.rs"]
#[allow(dead_code)]
mod own_engine;
#[path = "../../examples/own_puzzle/lib.rs"]
mod twos;

use crate::common::project;

fn read(path: &str) -> String {
    std::fs::read_to_string(project(path)).unwrap().replace("\r\n", "\n")
}

#[test]
fn the_code_is_that_of_the_examples() {
    let tutorial = read("docs/tutorial.md");
    let blocks = tutorial.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let shown: Vec<&str> = blocks.flat_map(str::lines).filter(|line| !line.is_empty()).collect();
    let files = ["own_engine.rs", "own_puzzle/lib.rs", "own_puzzle/main.rs"];
    let mut code = files.map(|file| read(&format!("examples/{file}"))).concat();
    // The published crate has no fuzz targets, and the tutorial ends with one.
    let has_target = project("fuzz").exists();
    if has_target {
        code += &read("fuzz/examples/own_puzzle.rs");
    }
    let is_pasted = |line: &&str| {
        !line.is_empty() && !["//!", "#[path", "mod twos;"].iter().any(|it| line.starts_with(it))
    };
    let compiled: Vec<&str> = code.lines().filter(is_pasted).collect();
    assert_eq!(compiled, if has_target { &shown } else { &shown[..compiled.len()] });
}

fn is_shown(report: &str) {
    let tutorial = read("docs/tutorial.md");
    let mut lines = report.lines().filter(|line| !line.starts_with("Saved as"));
    assert!(lines.all(|line| tutorial.contains(&format!("    {line}\n"))), "{report}");
}

#[test]
fn the_marbles_search_finds_what_is_shown() {
    let search = guseul::marbles::testing::Search::new(guseul::marbles::Rules::Marbles).seed(1);
    let found = search.run(|| own_engine::mine(own_engine::explode_on_a_stack)).unwrap_err();
    assert_eq!(found.case.input.to_string(), read("examples/own_engine.in"));
    is_shown(&found.to_string());
}

#[test]
fn the_own_puzzle_is_shrunk_to_what_is_shown() {
    let tester = twos::tester().save_in(crate::new_folder("twos"));
    let found = tester.test(&twos::Game::from_bytes(&[1, 0, 0, 1, 1, 0, 1])).unwrap_err();
    is_shown(&found.to_string());
}
