//! The one check that the engines agree. quickcheck, cargo-fuzz and `guseul check` all call it.

use super::puzzle::{Disagreement, Puzzle};
use crate::input::Reader;

/// Compares the reference with the fast engine step by step, and then with the path that `solve`
/// takes from the printed input. Returns the answers.
pub fn check<P: Puzzle>(
    puzzle: P,
    input: &P::Input,
    engines: &mut P::Engines,
) -> Result<Vec<u64>, Disagreement> {
    let answers = puzzle.compare(input, engines)?;
    check_solve(puzzle, input, "the reference", &answers)?;
    Ok(answers)
}

/// Compares the kernels with each other only, for an input that is too much work for the reference.
pub fn check_without_reference<P: Puzzle>(
    puzzle: P,
    input: &P::Input,
) -> Result<Vec<u64>, Disagreement> {
    let safest = *puzzle.engines().last().expect("there is always an engine");
    let answers = puzzle.fast(input, safest);
    check_solve(puzzle, input, &safest.to_string(), &answers)?;
    Ok(answers)
}

fn check_solve<P: Puzzle>(
    puzzle: P,
    input: &P::Input,
    oracle: &str,
    expected: &[u64],
) -> Result<(), Disagreement> {
    let text = input.to_string();
    for engine in puzzle.engines() {
        let solved = Reader::of_source(text.as_bytes(), Some(text.len() as u64))
            .and_then(|mut reader| puzzle.solve(&mut reader, engine));
        if solved.as_deref() != Ok(expected) {
            return Err(Disagreement(format!(
                "solve on {engine} gives {solved:?}, and {oracle} {expected:?}"
            )));
        }
    }
    Ok(())
}
