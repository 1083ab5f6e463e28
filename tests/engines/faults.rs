//! The search must catch every known fault.

use crate::common::cases;
use crate::drawn;
use guseul::internal::pinball::{Cases, Pinball};
use guseul::internal::{Fault, Generate};
use guseul::marbles::{Game, Rules};

fn exposes<P: Generate>(puzzle: P, fault: &Fault<P::Input>, input: &P::Input) -> bool {
    fault.is_exposed_by(input, &puzzle.reference(input, |_| {}))
}

fn witnesses_are_exposing_and_minimal<P: Generate>(puzzle: P) {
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

fn cases_expose_their_namesakes<P: Generate>(puzzle: P) {
    // Samples have no mistake behind them, and these two stand for crashes.
    let no_wrong_answer = |name: &str| {
        name.len() == 1 || !P::LABELLED && ["lone-marble", "empty-board"].contains(&name)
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

fn all_are_caught<P: Generate>(puzzle: P, inputs: impl Iterator<Item = P::Input>) {
    let mut uncaught = puzzle.faults();
    for (index, input) in inputs.enumerate() {
        let right = puzzle.reference(&input, |_| {});
        uncaught.retain(|fault| !fault.is_exposed_by(&input, &right));
        if uncaught.is_empty() {
            return println!(
                "{}: all {} faults within {} inputs",
                puzzle.name(),
                puzzle.faults().len(),
                index + 1
            );
        }
    }
    panic!(
        "{} missed {:?}",
        puzzle.name(),
        uncaught.iter().map(|fault| fault.name).collect::<Vec<_>>()
    );
}

/// These are the very inputs that the quickcheck tests compare the engines on.
#[test]
fn the_quickcheck_generators_expose_every_fault() {
    for rules in [Rules::Marbles, Rules::Tower] {
        all_are_caught(rules, drawn::<Game>().take(5_000).filter(|game| game.rules() == rules));
    }
    all_are_caught(Pinball, drawn::<Cases>().take(3_000));
}
