//! A tester for a puzzle that the library does not know.

use crate::new_folder;
use guseul::testing::{Comparison, Subject, Symptom, Tester};
use quickcheck::Arbitrary;
use std::time::Duration;

fn sum(numbers: &[u8]) -> u64 {
    numbers.iter().copied().map(u64::from).sum()
}

fn against_the_sum(engine: fn(&[u8]) -> u64) -> Tester<'static, Vec<u8>> {
    Tester::pair(|it: &Vec<u8>| sum(it), move |it| engine(it), Arbitrary::shrink)
}

#[test]
fn quickcheck_finds_shrinks_and_saves_with_any_pair_of_functions() {
    crate::holds(100, against_the_sum(|numbers| numbers.chunks(2).map(sum).sum()));

    let folder = new_folder("pair");
    let tester = against_the_sum(|numbers| numbers.chunks(1).map(|one| sum(one) % 200).sum())
        .save_in(&folder);
    let report = crate::panic_of(|| crate::holds(100, tester));
    let start =
        "the answer: the engine has 0, and the reference 200\nThe input (puzzle, shrunk):\n[200]\n";
    let saved = report.split_once(start).expect(&report).1.trim().strip_prefix("Saved as ");
    let path = std::path::Path::new(saved.unwrap());
    let read = |extension| std::fs::read_to_string(path.with_extension(extension)).unwrap();
    assert_eq!(
        (path.parent(), [read("in"), read("out")]),
        (Some(&*folder), ["[200]".into(), "200".into()])
    );
}

#[test]
fn an_input_that_cannot_be_saved_is_printed_whole() {
    let tester = against_the_sum(|_| 0).shrink_for(Duration::ZERO);
    let long = vec![100; 2_000];
    let report = |tester: &Tester<_>| format!("{:?}", tester.test(&long).unwrap_err());
    assert!(report(&tester)
        .ends_with("the time ran out):\n[100, 100, 100, 100, 100 ... (10000 bytes in all)\n"));
    let report = report(&tester.save_in(crate::common::project("Cargo.toml")));
    assert!(report.contains(&format!("{long:?}\nIt cannot be saved in ")), "{report}");
}

#[test]
fn shrinking_does_not_slip_to_an_input_that_the_reference_refuses() {
    let reference = |numbers: &Vec<u8>| numbers[0];
    let found = Tester::pair(reference, |_| 0, Arbitrary::shrink).test(&vec![7, 7]).unwrap_err();
    assert_eq!(found.case.input, [1]);

    let found = Tester::pair(reference, |_| 0, Arbitrary::shrink).test(&vec![]).unwrap_err();
    let Symptom::Panics(message) = found.disagreement.symptom() else { panic!("{found}") };
    assert!(message.contains("out of bounds") && found.disagreement.what() == "check");
    assert_eq!(found.case.output, "");
}

#[test]
fn a_failure_that_needs_a_long_history_says_so() {
    let subject = Subject::new(|_: &u8| String::new(), |_| []);
    let tester = Tester::new(
        subject,
        || 0,
        |count, _| {
            *count += 1;
            Comparison::of("mood").same(|| *count < 3, true).map(|()| [])
        },
    );
    let found = (0..3).try_for_each(|input| tester.test(&input)).unwrap_err();
    assert!(!found.is_repeatable && !found.is_minimal && found.earlier.is_none());
    assert!(
        found.to_string().ends_with("last inputs.\nThe input (puzzle, not shrunk):\n2\n"),
        "{found}"
    );
    // The next input gets a new engine.
    tester.test(&0).unwrap();
}

/// Runs `hang` in a process of its own, and returns what that wrote to standard error.
fn ends_the_process(test: &str, hang: fn()) -> String {
    String::from_utf8(crate::in_a_process(test, hang).code(1).get_output().stderr.clone()).unwrap()
}

fn forever() -> u64 {
    loop {
        std::thread::park();
    }
}

const SOON: Duration = Duration::from_millis(100);

#[test]
fn a_hang_is_printed_and_saved_by_default() {
    let errors = ends_the_process("own::a_hang_is_printed_and_saved_by_default", || {
        let tester = against_the_sum(|_| forever()).hang_after(SOON).save_in(new_folder("hang"));
        _ = tester.test(&vec![4, 2]);
    });
    let (warning, report) = errors.split_once("FAIL: ").expect(&errors);
    assert!(warning.ends_with("may hang. Its input:\n[4, 2]\n"), "{errors}");
    assert!(report.contains("does not return\nThe input (puzzle, not shrunk):\n[4, 2]\nSaved as "));
}

#[test]
fn a_search_reports_a_hang_with_its_input() {
    let errors = ends_the_process("own::a_search_reports_a_hang_with_its_input", || {
        let search = guseul::pinball::testing::Search::new().within(5..=5).unwrap();
        _ = search.hang_after(SOON).run_score(|_| forever());
    });
    let report = errors.split_once("FAIL: ").expect(&errors).1;
    assert_eq!(guseul::pinball::parse(report).unwrap()[0].size(), 5);
}
