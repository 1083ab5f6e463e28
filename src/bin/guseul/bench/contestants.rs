//! One turn of an engine, in this process, or of a program, in its own.

use super::pools::Pool;
use super::ratio::Estimate;
use super::rows::{Failure, Kind, Row, Sample};
use crate::games::Search;
use crate::runner::{Program, Stop};
use crate::stress::{self, Origin, Trial, Verdict};
use guseul::internal::input::Reader;
use std::time::{Duration, Instant};

/// A turn lasts at least this long, and at least one run.
const TURN: Duration = Duration::from_millis(15);
/// The longest wait for a run on an input that a right program may be too slow for.
const PATIENCE: Duration = Duration::from_secs(3);
/// The reference is left out where it would visit more cells than this in one case.
const MOST_REFERENCE_WORK: u64 = 1_000_000_000;

type Turn = Result<Result<Sample, Failure>, Stop>;

pub struct Contestant<'a> {
    pub row: Row,
    /// It sits out the remaining rounds once its turns have taken this long.
    pub budget: Duration,
    pub take_turn: Box<dyn FnMut() -> Turn + 'a>,
}

/// The reference, and then each kernel.
pub fn engines<P: Search>(puzzle: P, pool: &Pool<P::Input>) -> Vec<Contestant<'static>> {
    let cases_in_file = pool.parts.len() / pool.files.len();
    let reference =
        move |text: &str| puzzle.parse(text).ok().map(|input| puzzle.reference(&input, |_| {}));
    let mut reference = engine(puzzle, "reference", &pool.parts, cases_in_file, reference);
    reference.row.kind = Kind::Reference;
    if puzzle.work(&pool.parts[0]) > MOST_REFERENCE_WORK {
        reference.row.failure = Some(Failure::Skipped);
    }
    let mut kernels = puzzle.kernels();
    if P::LABELLED {
        // Scripts know pinball's one row by this name.
        kernels = vec![("fast", kernels[0].1)];
    }
    let kernels = kernels.into_iter().map(|(name, kernel)| {
        let solve =
            move |text: &str| puzzle.solve(&mut Reader::of_text(text.as_bytes()), kernel).ok();
        engine(puzzle, name, &pool.files, 1, solve)
    });
    [reference].into_iter().chain(kernels).collect()
}

/// Goes round `inputs`, of which `in_file` make one file.
fn engine<P: Search>(
    puzzle: P,
    name: &str,
    inputs: &[P::Input],
    in_file: usize,
    solve: impl Fn(&str) -> Option<Vec<u64>> + 'static,
) -> Contestant<'static> {
    let prepared: Vec<_> =
        inputs.iter().map(|input| (input.to_string(), puzzle.answers(input))).collect();
    let mut next = 0;
    let take_turn = move || {
        let (started, first) = (Instant::now(), next);
        while next == first || started.elapsed() < TURN {
            let (text, expected) = &prepared[next % prepared.len()];
            if solve(text).as_ref() != Some(expected) {
                return Ok(Err(Failure::Disagreement(text.clone())));
            }
            next += 1;
        }
        let files = (next - first) as f64 / in_file as f64;
        Ok(Ok(Sample { whole: started.elapsed().as_secs_f64() / files, start_up: 0.0 }))
    };
    Contestant {
        row: Row { is_scaled: in_file > 1, ..Row::new(name, Kind::Engine) },
        budget: Duration::from_millis(2500),
        take_turn: Box::new(take_turn),
    }
}

/// Someone's program, built.
pub struct Entry {
    pub name: String,
    pub program: Program,
    /// The judge's time limit for its language.
    pub limit: Duration,
}

/// Runs on the pool alternate with runs on a tiny input, whose time is the start-up.
pub fn program<'a, P: Search>(
    puzzle: P,
    pool: &'a Pool<P::Input>,
    entry: &'a Entry,
    is_typical: bool,
) -> Contestant<'a> {
    let tiny = puzzle.samples().swap_remove(0);
    let is_ordinary = puzzle.work(&pool.files[0]) <= P::ORDINARY_WORK;
    let timeout = if is_ordinary || is_typical { entry.limit } else { entry.limit.min(PATIENCE) };
    let run = move |input: &P::Input, timeout| {
        let trial = Trial::clean(input.clone(), Origin::Generated);
        stress::attempt(puzzle, &entry.program, 0, &trial, timeout, &|| false)
    };
    let mut round = 0;
    let take_turn = move || {
        let (started, mut start_ups, mut wholes) = (Instant::now(), Vec::new(), Vec::new());
        // In each round, every program starts with the same file.
        for file in pool.files.iter().cycle().skip(round) {
            let start_up = run(&tiny, entry.limit)?;
            if start_up.verdict == Verdict::TimeLimit {
                return Ok(Err(Failure::Hang));
            }
            let whole = run(file, timeout)?;
            match whole.verdict {
                Verdict::Accepted => {}
                Verdict::TimeLimit if !is_ordinary => return Ok(Err(Failure::Stopped(timeout))),
                verdict => return Ok(Err(Failure::Verdict(verdict))),
            }
            start_ups.push(start_up.elapsed.as_secs_f64());
            wholes.push(whole.elapsed.as_secs_f64());
            if started.elapsed() >= 2 * TURN {
                break;
            }
        }
        round += 1;
        let [whole, start_up] = [wholes, start_ups].map(|times| Estimate::of(times).middle);
        Ok(Ok(Sample { whole, start_up }))
    };
    Contestant {
        row: Row::new(&entry.name, Kind::Program { limit: entry.limit }),
        budget: Duration::from_secs(8),
        take_turn: Box::new(take_turn),
    }
}
