//! The check of the reader.

mod respell;

use super::dice::Dice;
use super::puzzle::Puzzle;
use crate::input::{ParseError, Reader};
use crate::pinball::testing::puzzle::Pinball;
use std::io::Read;

/// Checks the reader on any bytes: its paths agree, errors included, and what it accepts prints back
/// to a file that reads the same.
pub fn check_reader<P: Puzzle>(puzzle: P, bytes: &[u8]) -> Result<Option<P::Input>, String> {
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
        return Err(format!("the fast path reads {fast:?}, and the {path} path {other:?}"));
    }
    let Ok((input, _)) = fast else { return Ok(None) };
    match outcome(Ok(Reader::of_text(input.to_string().as_bytes()))) {
        Ok((again, remarks)) if again == input && remarks.is_empty() => Ok(Some(input)),
        again => Err(format!("{input:?} prints as a file that reads as {again:?}")),
    }
}

/// Checks that `input` still reads the same when it is written in a way that `seed` picks.
pub fn check_respelling<P: Puzzle>(puzzle: P, input: &P::Input, seed: u64) -> Result<(), String> {
    let bytes = respell::respell(&input.to_string(), &mut Dice::new(seed, 0));
    if check_reader(puzzle, &bytes)?.as_ref() == Some(input) {
        return Ok(());
    }
    let text = String::from_utf8_lossy(&crate::input::decode_utf16(&bytes)).into_owned();
    Err(format!("{text:?} reads as {:?}, not as {input:?}", puzzle.parse(&bytes)))
}

/// As [`check_respelling`], for a board with every digit and both signs, which few inputs have.
pub fn check_every_digit(seed: u64) -> Result<(), String> {
    const TEXT: &str = "1 5  -1 0 1 2 3  4 5 6 7 8  9 10 6 7 8  9 10 -1 0 0  0 1 2 3 -1";
    check_respelling(Pinball, &Pinball.parse(TEXT).map_err(|why| why.to_string())?, seed)
}

/// A source that gives one to seven bytes at a time, so that lines and characters arrive in pieces.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = buffer.len().min(1 + self.0.len() * 5 % 7);
        self.0.read(&mut buffer[..count])
    }
}
