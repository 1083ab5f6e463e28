//! Every known fault goes through the check as an engine, and is caught.

use crate::common::cases;
use crate::drawn;
use guseul::internal::pinball::{Cases, Pinball};
use guseul::internal::{Fault, Puzzle};
use guseul::marbles::{Game, Rules};
use std::panic::AssertUnwindSafe;
use std::time::Duration;

fn exposes<P: Puzzle>(puzzle: P, fault: &Fault<P::Input>, input: &P::Input) -> bool {
    fault.is_exposed_by(input, &puzzle.reference(input, |_| {}))
}

fn witnesses_are_exposing_and_minimal<P: Puzzle>(puzzle: P) {
    for fault in puzzle.faults() {
        assert!(
            fault.witnesses.iter().all(|witness| exposes(puzzle, &fault, witness)),
            "{}",
            fault.name
        );
        assert_eq!(
            puzzle.shrink(&fault.witnesses[0]).find(|smaller| exposes(puzzle, &fault, smaller)),
            None,
            "{}",
            fault.name
        );
    }
}

#[test]
fn each_fault_has_a_witness_that_cannot_be_shrunk() {
    witnesses_are_exposing_and_minimal(Rules::Marbles);
    witnesses_are_exposing_and_minimal(Rules::Tower);
    witnesses_are_exposing_and_minimal(Pinball);
}

fn cases_expose_their_namesakes<P: Puzzle>(puzzle: P) {
    // Samples and what a fuzzer saved have no known mistake behind them, and these two stand for crashes.
    let no_wrong_answer = |name: &str| {
        name.len() == 1
            || name.starts_with("fuzz-")
            || !P::LABELLED && ["lone-marble", "empty-board"].contains(&name)
    };
    for case in cases(puzzle.name()).iter().filter(|case| !no_wrong_answer(&case.name)) {
        let fault = puzzle
            .faults()
            .into_iter()
            .find(|fault| fault.name == case.name.trim_end_matches("-tidy"));
        assert!(
            exposes(puzzle, &fault.expect(&case.name), &puzzle.parse(&case.input).unwrap()),
            "{}",
            case.name
        );
    }
}

#[test]
fn each_regression_case_exposes_the_fault_of_its_name() {
    cases_expose_their_namesakes(Rules::Marbles);
    cases_expose_their_namesakes(Rules::Tower);
    cases_expose_their_namesakes(Pinball);
}

/// What the check says of each fault on its first witness.
fn messages<P: Puzzle>(puzzle: P) -> String {
    let line = |fault: Fault<P::Input>| {
        let tester = (fault.tester)().shrink_for(Duration::ZERO);
        let found = tester.test(&fault.witnesses[0]).expect_err(fault.name);
        format!("{} {}: {}\n", puzzle.name(), fault.name, found.disagreement)
    };
    puzzle.faults().into_iter().map(line).collect()
}

#[test]
fn the_check_says_where_each_fault_goes_wrong() {
    let said = messages(Rules::Marbles) + &messages(Rules::Tower) + &messages(Pinball);
    assert!(said == include_str!("faults.txt"), "faults.txt differs from:\n{said}");
}

fn all_are_caught<P: Puzzle, I: Iterator<Item = P::Input>>(puzzle: P, inputs: impl Fn() -> I) {
    let inputs_needed = |fault: &Fault<P::Input>| {
        let tester = (fault.tester)().shrink_for(Duration::ZERO);
        1 + inputs().position(|input| tester.test(&input).is_err()).expect(fault.name)
    };
    let faults = puzzle.faults();
    let most = faults.iter().map(inputs_needed).max().unwrap();
    println!("{}: all {} faults within {most} inputs", puzzle.name(), faults.len());
}

/// These are the very inputs that the quickcheck tests compare the engines on.
#[test]
fn the_quickcheck_generators_expose_every_fault() {
    for rules in [Rules::Marbles, Rules::Tower] {
        all_are_caught(rules, || drawn::<Game>().take(5_000).filter(|game| game.rules() == rules));
    }
    all_are_caught(Pinball, || drawn::<Cases>().take(3_000));
}

#[test]
fn quickcheck_reports_a_shrunk_input_in_the_judges_format() {
    let fault = Rules::Marbles.faults().into_iter().find(|fault| fault.name == "five-explode");
    let tester = (fault.unwrap().tester)();
    let failure = std::panic::catch_unwind(AssertUnwindSafe(|| crate::holds(5_000, tester)));
    let report = failure.unwrap_err().downcast::<String>().unwrap();
    assert!(report.contains("at move 1, row ") && report.contains("shrunk):\n3 1\n"), "{report}");
}
