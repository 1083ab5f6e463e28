//! What the two benchmarks share: contestants that take turns, and tables in Markdown.
//!
//! `cargo bench` prints every table, and `cargo bench WORD` those with WORD in their title. Under
//! `cargo test`, each contestant only runs a few times, to check its answers.

#[path = "../../src/bin/guseul/bench/ratio.rs"]
mod ratio;

use ratio::{three_digits, Estimate};
use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 9;
/// A turn lasts at least this long, and at least one run.
const TURN: Duration = Duration::from_millis(50);

fn is_timing() -> bool {
    std::env::args().any(|argument| argument == "--bench")
}

/// Prints the head of a table, if that table is wanted.
pub fn table(title: &str, columns: &[impl AsRef<str>]) -> bool {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = words.is_empty() || words.iter().any(|word| title.contains(word));
    if is_wanted && is_timing() {
        println!();
        row(title, columns);
        println!("|---|{}", "--:|".repeat(columns.len()));
    }
    is_wanted
}

pub fn row(title: &str, cells: &[impl AsRef<str>]) {
    if is_timing() {
        println!(
            "| {title} | {} |",
            cells.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" | ")
        );
    } else {
        println!("{title}: the answers are right");
    }
}

/// `count` different inputs with their answers, so that the branch predictor cannot learn one.
pub fn pool<Input>(count: u64, make: impl FnMut(u64) -> (Input, u64)) -> Vec<(Input, u64)> {
    (0..if is_timing() { count } else { count.min(2) }).map(make).collect()
}

/// Each call solves one input.
pub type Contestant<'a> = Box<dyn FnMut() + 'a>;

/// Goes round `pool`, and checks each answer.
pub fn contestant<'a, Input>(
    name: &'a str,
    pool: &'a [(Input, u64)],
    mut solve: impl FnMut(&Input) -> u64 + 'a,
) -> Contestant<'a> {
    let mut pool = pool.iter().cycle();
    Box::new(move || {
        let (input, answer) = pool.next().expect("the pool is not empty");
        assert_eq!(solve(black_box(input)), *answer, "{name} is wrong");
    })
}

/// Seconds for one input, in each round.
pub struct Times(Vec<f64>);

impl Times {
    pub fn median(&self) -> String {
        let seconds = Estimate::of(self.0.iter().copied()).middle;
        let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
        let (size, unit) = units.into_iter().find(|unit| seconds >= unit.0).unwrap_or((1e-9, "ns"));
        format!("{} {unit}", three_digits(seconds / size))
    }

    /// These times over `factor` times the `other`, with the spread.
    pub fn over(&self, other: &Times, factor: f64) -> String {
        let other: Vec<f64> = other.0.iter().map(|time| time * factor).collect();
        Estimate::ratio(&self.0, &other).to_string()
    }
}

/// Every other round goes backwards, so that a steady change in the load favours nobody.
pub fn race(mut contestants: Vec<Contestant<'_>>) -> Vec<Times> {
    let (rounds, turn) = if is_timing() { (ROUNDS, TURN) } else { (1, TURN / 10) };
    let mut times: Vec<Times> = contestants.iter().map(|_| Times(Vec::new())).collect();
    let mut order: Vec<_> = contestants.iter_mut().zip(&mut times).collect();
    for _ in 0..rounds {
        for (solve, times) in &mut order {
            let (started, mut runs) = (Instant::now(), 0);
            // The batches grow, so that reading the clock costs next to nothing.
            while runs == 0 || started.elapsed() < turn {
                let batch = 1 + runs / 4;
                (0..batch).for_each(|_| solve());
                runs += batch;
            }
            times.0.push(started.elapsed().as_secs_f64() / f64::from(runs));
        }
        order.reverse();
    }
    times
}
