//! What the fuzz targets share: reused engines, a planted fault, and the report of a failure.

use guseul::internal::differential;
use guseul::internal::{Fault, Generate};
use std::sync::Mutex;

/// Names a fault to plant beside the fast engine, to watch the fuzzer find it.
const FAULT_VARIABLE: &str = "GUSEUL_FAULT";

pub struct Target<P: Generate> {
    engines: Mutex<P::Engines>,
    planted: Option<Fault<P::Input>>,
}

impl<P: Generate> Target<P> {
    pub fn new(puzzle: P) -> Target<P> {
        let name = std::env::var(FAULT_VARIABLE).ok().filter(|name| !name.is_empty());
        Target { engines: Mutex::default(), planted: name.map(|name| fault_named(puzzle, &name)) }
    }

    /// Panics, with the input in the judge's format, if the engines disagree on it.
    pub fn check(&self, puzzle: P, input: &P::Input) {
        let mut engines = self.engines.lock().unwrap();
        let problem = match (differential::check(puzzle, input, &mut engines), &self.planted) {
            (Err(disagreement), _) => disagreement.to_string(),
            (Ok(right), Some(fault)) if fault.is_exposed_by(input, &right) => {
                format!(
                    "the planted fault {} gives {:?}, and the reference {right:?}",
                    fault.name,
                    (fault.answers)(input)
                )
            }
            _ => return,
        };
        panic!("{problem}\nThe input, for `guseul check {}`:\n{input}", puzzle.name());
    }
}

fn fault_named<P: Generate>(puzzle: P, name: &str) -> Fault<P::Input> {
    puzzle.faults().into_iter().find(|fault| fault.name == name).unwrap_or_else(|| {
        eprintln!("{FAULT_VARIABLE} must be one of:");
        puzzle
            .faults()
            .iter()
            .for_each(|fault| eprintln!("  {}: {}", fault.name, fault.explanation));
        std::process::exit(2)
    })
}
