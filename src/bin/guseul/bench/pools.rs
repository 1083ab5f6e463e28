//! The inputs that are timed.

use crate::messages::{message, Message};
use crate::runner::Stop;
use crate::stress::{Case, Origin, Problem};

/// How many of a problem's generated inputs are looked at: two for each round.
const GENERATED: usize = 2 * super::ROUNDS;

/// Several files of one kind, to be timed.
pub struct Workload {
    pub name: &'static str,
    pub description: Message,
    pub cases: Vec<Case>,
    pub solvers: Vec<Solver>,
}

/// A solution that runs in our own process.
pub struct Solver {
    pub name: &'static str,
    pub is_reference: bool,
    /// How many of its inputs make one file.
    pub inputs_in_file: usize,
    /// `None` if it would take too long.
    pub solve: Option<Box<Solve>>,
}

/// Reads and solves input k, or returns it if the answer is wrong.
type Solve = dyn Fn(usize) -> Result<(), String>;

/// A tiny input, whose time is a program's start-up; and the typical inputs, and then the worst.
pub fn pools_of(problem: &dyn Problem) -> Result<(Case, Vec<Workload>), Stop> {
    let (mut fixed, mut generated) = (Vec::new(), Vec::new());
    for index in 0..problem.input_count().unwrap_or(u64::MAX) {
        match problem.input(index)? {
            Some(case @ Case { origin: Origin::Generator { .. }, .. }) => generated.push(case),
            case => fixed.extend(case),
        }
        if generated.len() == GENERATED {
            break;
        }
    }
    let mut all: Vec<&Case> = fixed.iter().chain(&generated).collect();
    all.sort_by_key(|case| case.input.len());
    // Of inputs that we cannot read, only the length tells how hard they may be.
    let (tiny, largest) = (fixed.first().unwrap_or(all[0]).clone(), all[all.len() - 1].clone());
    let typical = if generated.is_empty() { fixed } else { generated };
    let workload =
        |name, description, cases| Workload { name, description, cases, solvers: Vec::new() };
    let typical = workload("typical", message!("bench-inputs", count = typical.len()), typical);
    let worst =
        workload("worst", message!("bench-largest", bytes = largest.input.len()), vec![largest]);
    Ok((tiny, vec![typical, worst]))
}
