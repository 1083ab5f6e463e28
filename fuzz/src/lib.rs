//! What the fuzz targets share: what they do with a failure, and how their bytes are changed.

mod mutate;

pub use mutate::mutate;

use guseul::internal::Puzzle;
use guseul::testing::{Counterexample, Tester};

/// Names a known fault to test in place of our engines, to watch the fuzzer find it.
const FAULT_VARIABLE: &str = "GUSEUL_FAULT";

/// `tester`, set to save what it finds, and to end the fuzzer on a hang.
pub fn prepare<P: Puzzle>(
    puzzle: P,
    tester: Tester<'static, P::Input>,
) -> Tester<'static, P::Input> {
    let tester = match std::env::var(FAULT_VARIABLE) {
        Ok(name) if !name.is_empty() => faulty(puzzle, &name),
        _ => tester,
    };
    tester.save_in("counterexamples").on_hang(|hang| report(&hang))
}

fn faulty<P: Puzzle>(puzzle: P, name: &str) -> Tester<'static, P::Input> {
    let faults = puzzle.faults();
    let Some(fault) = faults.iter().find(|fault| fault.name == name) else {
        eprintln!("{FAULT_VARIABLE} must be one of:");
        faults.iter().for_each(|fault| eprintln!("  {}: {}", fault.name, fault.explanation));
        std::process::exit(2)
    };
    (fault.tester)()
}

/// Prints the counterexample, and ends the fuzzer.
pub fn report<Input>(counterexample: &Counterexample<Input>) -> ! {
    eprint!("\nFAIL: {counterexample:?}");
    eprintln!("To keep it as a test, move the .in and .out files to tests/cases.\n");
    std::process::exit(1)
}
