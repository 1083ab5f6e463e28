//! The inputs that are timed.

use crate::messages::{message, Message};
use crate::problem::{Case, Origin, Problem, Workload};
use crate::runner::Stop;

/// How many of a problem's generated inputs are looked at: two for each round.
const GENERATED: usize = 2 * super::ROUNDS;

/// A tiny input, whose time is a program's start-up; and the typical inputs, and then the worst.
pub fn pools(problem: &dyn Problem, size: Option<usize>) -> Result<(Case, Vec<Workload>), Stop> {
    let first = problem.input(0)?.expect("a problem has an input");
    if let Some(extras) = problem.extras() {
        return Ok((first, extras.workloads(size)?));
    } else if size.is_some() {
        return Err(message!("problem-only-for-games", flags = "--size").into());
    }
    let (mut fixed, mut generated) = (Vec::new(), Vec::new());
    while let Some(case) = problem.input((fixed.len() + generated.len()) as u64)? {
        match case.origin {
            Origin::Generated | Origin::Generator { .. } => generated.push(case),
            _ => fixed.push(case),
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
    let workload = |name, description: Message, cases| Workload {
        name,
        label: description.english(),
        description,
        cases,
        is_legal: true,
        solvers: Vec::new(),
    };
    let typical = workload("typical", message!("bench-inputs", count = typical.len()), typical);
    let worst =
        workload("worst", message!("bench-largest", bytes = largest.input.len()), vec![largest]);
    Ok((tiny, vec![typical, worst]))
}
