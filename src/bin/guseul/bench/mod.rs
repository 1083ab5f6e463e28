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
pub use pools::{pools, Resize};
pub use rows::{Failure, Row};

use crate::games::Search;
use crate::print;
use crate::runner::{is_interrupted, Stop};
use contestants::Contestant;
use pools::Pool;
use std::time::Instant;

const ROUNDS: usize = 15;

/// What was measured on one pool.
pub struct Table {
    pub name: &'static str,
    pub description: String,
    /// The reference, each kernel, and then each program.
    pub rows: Vec<Row>,
}

/// Times the engines and `entries` on `pool`. The `earlier` tables tell which programs hang.
pub fn measure<P: Search>(
    puzzle: P,
    pool: &Pool<P::Input>,
    entries: &[Entry],
    earlier: &[Table],
) -> Result<Table, Stop> {
    let mut contestants = contestants::engines(puzzle, pool);
    let is_typical = earlier.is_empty();
    contestants
        .extend(entries.iter().map(|entry| contestants::program(puzzle, pool, entry, is_typical)));
    for (contestant, before) in
        contestants.iter_mut().zip(earlier.iter().flat_map(|table| &table.rows))
    {
        if before.failure == Some(Failure::Hang) {
            contestant.row.failure = Some(Failure::Hang);
        }
    }
    Ok(Table { name: pool.name, description: pool.description.clone(), rows: race(contestants)? })
}

fn race(mut contestants: Vec<Contestant<'_>>) -> Result<Vec<Row>, Stop> {
    let bar = print::progress(ROUNDS as u64, "round {pos}/{len} {wide_bar}");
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
