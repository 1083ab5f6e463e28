//! What the two benchmarks share.

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use std::cell::OnceCell;
use std::hint::black_box;
use std::time::Duration;

/// One group: several ways to solve one pool of inputs.
///
/// Each iteration takes the next input of the pool, so that the branch predictor cannot learn one.
pub struct Workload<'a, Input> {
    group: BenchmarkGroup<'a, WallTime>,
    count: u64,
    /// Makes an input and its answer from a seed.
    make: Box<dyn Fn(u64) -> (Input, u64) + 'a>,
    /// It is made on first use, so a group that a filter leaves out costs nothing.
    pool: OnceCell<Vec<(Input, u64)>>,
}

impl<'a, Input> Workload<'a, Input> {
    /// The throughput is in `cells` for each input.
    pub fn new(
        criterion: &'a mut Criterion,
        name: &str,
        cells: usize,
        count: u64,
        make: impl Fn(u64) -> (Input, u64) + 'a,
    ) -> Self {
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(cells as u64));
        Workload { group, count, make: Box::new(make), pool: OnceCell::new() }
    }

    /// Times `solve`, and checks each answer that it gives.
    pub fn time(&mut self, name: &str, mut solve: impl FnMut(&Input) -> u64) {
        let mut next = 0;
        self.group.bench_function(name, |bencher| {
            let pool = self.pool.get_or_init(|| (0..self.count).map(&self.make).collect());
            bencher.iter(|| {
                let (input, answer) = &pool[next];
                assert_eq!(solve(black_box(input)), *answer, "{name} is wrong");
                next = (next + 1) % pool.len();
            });
        });
    }
}

/// Short runs, unless the command line asks for longer ones: the reference takes seconds for some inputs.
pub fn run(groups: &[fn(&mut Criterion)]) {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    groups.iter().for_each(|group| group(&mut criterion));
    criterion.final_summary();
}
