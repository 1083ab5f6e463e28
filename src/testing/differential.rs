//! The one check that the engines agree. quickcheck, cargo-fuzz and `guseul check` all call it.

use super::puzzle::{Disagreement, Puzzle};
use crate::input::{ParseError, Reader};
use std::io::Read;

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

/// Checks the reader on any bytes: its paths agree, errors included, and what it accepts prints back
/// to a file that reads the same.
pub fn check_reader<P: Puzzle>(puzzle: P, bytes: &[u8]) -> Result<Option<P::Input>, Disagreement> {
    let outcome = |reader: Result<Reader<'_>, ParseError>| {
        let mut reader = reader?;
        Ok::<_, ParseError>((puzzle.read(&mut reader)?, reader.remarks().to_vec()))
    };
    let fast = outcome(Ok(Reader::of_text(bytes)));
    let others = [
        ("tolerant", outcome(Ok(Reader::of_text(bytes).tolerant_only()))),
        ("streaming", outcome(Reader::of_source(Trickle(bytes), None))),
    ];
    if let Some((path, other)) = others.iter().find(|(_, other)| *other != fast) {
        return Err(Disagreement(format!(
            "the fast path reads {fast:?}, and the {path} path {other:?}"
        )));
    }
    let Ok((input, _)) = fast else { return Ok(None) };
    match outcome(Ok(Reader::of_text(input.to_string().as_bytes()))) {
        Ok((again, remarks)) if again == input && remarks.is_empty() => Ok(Some(input)),
        again => Err(Disagreement(format!("{input:?} prints as a file that reads as {again:?}"))),
    }
}

/// A source that gives one to seven bytes at a time, so that lines and characters arrive in pieces.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = buffer.len().min(1 + self.0.len() * 5 % 7);
        self.0.read(&mut buffer[..count])
    }
}
