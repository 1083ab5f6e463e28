//! The tutorial's code is that of the examples, which cargo compiles, and it prints what is shown.

#[path = "../../examples/own_engine.rs"]
#[allow(dead_code)]
mod own_engine;
#[path = "../../examples/own_puzzle/lib.rs"]
mod twos;

use crate::common::project;
use guseul::testing::assert_agree;

fn read(path: &str) -> String {
    std::fs::read_to_string(project(path)).unwrap().replace("\r\n", "\n")
}

/// The Rust blocks in a part of the tutorial.
fn blocks(part: usize) -> Vec<String> {
    let tutorial = read("docs/tutorial.md");
    let part = tutorial.split("\n# Part ").nth(part).unwrap();
    part.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect()
}

#[test]
fn part_1_quotes_its_example() {
    let (example, blocks) = (read("examples/own_engine.rs"), blocks(1));
    assert_eq!(blocks.iter().filter(|block| example.contains(*block)).count(), 3);
    assert_eq!(blocks.len(), 3);
}

#[test]
fn part_2_has_all_the_code_of_its_examples() {
    let mut blocks = blocks(2);
    let example = |file| read(&format!("examples/own_puzzle/{file}.rs"));
    let library = example("lib");
    let (first, mended) = library.split_at(library.find("/// Also looks").unwrap());
    let mut code = [first, &example("main"), mended, &example("race")].concat();
    // The published crate has no fuzz targets, and the tutorial's is its last block but one.
    let target = blocks.remove(blocks.len() - 2);
    if project("fuzz").exists() {
        code += &read("fuzz/examples/own_puzzle.rs");
        blocks.push(target);
    }
    let is_pasted = |line: &&str| {
        let wiring = ["//!", "#[path", "#[allow", "mod twos;"];
        !line.is_empty() && !wiring.iter().any(|it| line.starts_with(it))
    };
    let shown = blocks.iter().flat_map(|block| block.lines()).filter(is_pasted);
    assert_eq!(Vec::from_iter(code.lines().filter(is_pasted)), Vec::from_iter(shown));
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
fn the_own_puzzle_fails_as_shown_until_it_is_mended() {
    let folder = crate::new_folder("twos");
    is_shown(&crate::panic_of(|| assert_agree(twos::reference, twos::engine, &folder)));
    assert_agree(twos::reference, twos::mended, &folder);
}
