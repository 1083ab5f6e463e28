//! What the fuzz targets do with a failure.

use guseul::internal::Generate;
use guseul::testing::{Counterexample, Tester};
use std::fmt::Display;
use std::time::Duration;

/// Names a known fault to test in place of our engines, to watch the fuzzer find it.
const FAULT_VARIABLE: &str = "GUSEUL_FAULT";
const FOLDER: &str = "counterexamples";

/// `tester`, with limits on shrinking and on hangs.
pub fn prepare<P: Generate>(
    puzzle: P,
    tester: Tester<'static, P::Input>,
) -> Tester<'static, P::Input> {
    let tester = match std::env::var(FAULT_VARIABLE) {
        Ok(name) if !name.is_empty() => faulty(puzzle, &name),
        _ => tester,
    };
    tester.shrink_for(Duration::from_secs(10)).on_hang(|hang| report(&hang))
}

fn faulty<P: Generate>(puzzle: P, name: &str) -> Tester<'static, P::Input> {
    let faults = puzzle.faults();
    let Some(fault) = faults.iter().find(|fault| fault.name == name) else {
        eprintln!("{FAULT_VARIABLE} must be one of:");
        faults.iter().for_each(|fault| eprintln!("  {}: {}", fault.name, fault.explanation));
        std::process::exit(2)
    };
    (fault.tester)()
}

/// Prints and saves the counterexample, and ends the fuzzer.
pub fn report<Input: Display>(counterexample: &Counterexample<Input>) -> ! {
    eprintln!("\nFAIL: {counterexample:?}");
    match counterexample.save(FOLDER) {
        Ok(paths) => paths.iter().for_each(|path| eprintln!("Saved as {}", path.display())),
        Err(error) => {
            eprintln!("Cannot save it in {FOLDER}: {error}\n{}", counterexample.case.input)
        }
    }
    eprintln!("To keep it as a test, move the .in and .out files to tests/cases.\n");
    std::process::exit(1)
}
