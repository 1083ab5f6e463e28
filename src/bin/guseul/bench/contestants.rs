//! One turn of a solver, in this process, or of a program, in its own.

use super::ratio::Estimate;
use super::rows::{Failure, Kind, Sample, Timing};
use super::{Solver, Workload};
use crate::runner::{Program, Request, Stop};
use crate::stress::{Attempt, Case, Problem, Verdict};
use std::time::{Duration, Instant};

/// A turn lasts at least this long, and at least one run.
const TURN: Duration = Duration::from_millis(15);
/// The longest wait for a run on an input that a right program may be too slow for.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

type Turn = Result<Result<Sample, Failure>, Stop>;

pub struct Contestant<'a> {
    pub row: Timing,
    /// It sits out the remaining rounds once its turns have taken this long.
    pub budget: Duration,
    pub take_turn: Box<dyn FnMut() -> Turn + 'a>,
}

pub fn solver(solver: &Solver) -> Contestant<'_> {
    let mut next = 0;
    let take_turn = move || {
        let Some(solve) = &solver.solve else { return Ok(Err(Failure::Skipped)) };
        let (started, first) = (Instant::now(), next);
        while next == first || started.elapsed() < TURN {
            if let Err(input) = solve(next) {
                return Ok(Err(Failure::Disagreement(input)));
            }
            next += 1;
        }
        let files = (next - first) as f64 / solver.inputs_in_file as f64;
        Ok(Ok(Sample { whole: started.elapsed().as_secs_f64() / files, start_up: 0.0 }))
    };
    let kind = if solver.is_reference { Kind::Reference } else { Kind::Engine };
    let row = Timing { is_scaled: solver.inputs_in_file > 1, ..Timing::new(solver.name, kind) };
    Contestant { row, budget: Duration::from_millis(2500), take_turn: Box::new(take_turn) }
}

/// A program, built.
pub struct Entry<'a> {
    pub name: String,
    pub program: &'a Program,
    /// The problem's time limit for its language.
    pub limit: Duration,
    pub is_reference: bool,
}

/// Runs on the pool alternate with runs on the `tiny` input, whose time is the start-up.
pub fn program<'a>(
    problem: &'a dyn Problem,
    (tiny, pool): (&'a Case, &'a Workload),
    entry: &'a Entry<'a>,
    is_typical: bool,
) -> Contestant<'a> {
    // A reference may be a plain search, and is not judged.
    let is_judged = pool.cases[0].is_ordinary() && !entry.is_reference;
    let timeout = if is_judged || is_typical { entry.limit } else { entry.limit.min(LONGEST_WAIT) };
    let run = move |case: &Case, timeout| {
        let request = Request { input: &case.input, arguments: &[], timeout };
        Attempt::judge(problem, case.clone(), entry.program.run(&request, &|| false)?)
    };
    let mut files = pool.cases.iter().cycle();
    let take_turn = move || {
        let (started, mut start_ups, mut wholes) = (Instant::now(), Vec::new(), Vec::new());
        // In each round, every program gets the same file.
        let file = files.next().expect("a pool has a file");
        while wholes.is_empty() || started.elapsed() < 2 * TURN {
            let start_up = run(tiny, entry.limit)?;
            if start_up.verdict == Verdict::TimeLimit && !entry.is_reference {
                return Ok(Err(Failure::Verdict(Verdict::TimeLimit)));
            }
            let whole = run(file, timeout)?;
            match whole.verdict {
                Verdict::Accepted => {}
                Verdict::TimeLimit if !is_judged => return Ok(Err(Failure::Stopped(timeout))),
                verdict => return Ok(Err(Failure::Verdict(verdict))),
            }
            start_ups.push(start_up.finished.elapsed.as_secs_f64());
            wholes.push(whole.finished.elapsed.as_secs_f64());
        }
        let [whole, start_up] = [wholes, start_ups].map(|times| Estimate::of(times).middle);
        Ok(Ok(Sample { whole, start_up }))
    };
    let kind =
        if entry.is_reference { Kind::Reference } else { Kind::Program { limit: entry.limit } };
    let row = Timing::new(&entry.name, kind);
    Contestant { row, budget: Duration::from_secs(8), take_turn: Box::new(take_turn) }
}
