//! The timings of `guseul bench`: `contestants` take turns on `pools` of inputs, and give `rows`.

mod contestants;
pub mod json;
mod pools;
mod ratio;
mod rows;
#[cfg(test)]
mod tests;
pub mod text;

pub use contestants::Entry;
pub use pools::{pools_of, Solver, Workload};
pub use rows::Failure;

use crate::messages::Message;
use crate::print;
use crate::runner::{is_interrupted, Stop};
use crate::stress::{Case, Problem};
use contestants::Contestant;
use rows::Timing;
use std::time::Instant;

const ROUNDS: usize = 15;

/// What was measured on one pool.
pub struct Table {
    pub name: &'static str,
    pub description: Message,
    /// The reference, each kernel, and then each program.
    pub rows: Vec<Timing>,
}

/// Times the solvers of `pool` and the `entries`. One that has failed in the `earlier` tables is not run again.
pub fn measure(
    problem: &dyn Problem,
    (tiny, pool): (&Case, &Workload),
    entries: &[Entry<'_>],
    earlier: &[Table],
) -> Result<Table, Stop> {
    let program = |entry| contestants::program(problem, (tiny, pool), entry, earlier.is_empty());
    let mut contestants: Vec<_> =
        pool.solvers.iter().map(contestants::solver).chain(entries.iter().map(program)).collect();
    for (contestant, before) in contestants.iter_mut().zip(earlier.iter().flat_map(|it| &it.rows)) {
        contestant.row.failure = before.failure.clone().filter(|_| before.is_wrong());
    }
    Ok(Table { name: pool.name, description: pool.description.clone(), rows: race(contestants)? })
}

fn race(mut contestants: Vec<Contestant<'_>>) -> Result<Vec<Timing>, Stop> {
    let bar = print::progress(ROUNDS as u64, "{pos}/{len} {wide_bar}");
    for round in 0..ROUNDS {
        bar.inc(1);
        for turn in ratio::turns(round, contestants.len()) {
            let Contestant { row, budget, take_turn } = &mut contestants[turn];
            if is_interrupted() {
                return Err(Stop::Interrupted);
            } else if row.failure.is_some() || budget.is_zero() {
                continue;
            }
            let started = Instant::now();
            match take_turn()? {
                Ok(sample) => row.samples.push(sample),
                Err(failure) => (row.samples, row.failure) = (Vec::new(), Some(failure)),
            }
            *budget = budget.saturating_sub(started.elapsed());
        }
    }
    Ok(contestants.into_iter().map(|contestant| contestant.row).collect())
}
