//! What the two benchmarks share.

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use std::hint::black_box;
use std::time::Duration;

/// One row of a comparison: a pool of inputs with their answers.
///
/// Each iteration takes the next input of the pool, so that the branch predictor cannot learn one.
pub struct Comparison<'a, Input> {
    group: BenchmarkGroup<'a, WallTime>,
    pool: Vec<(Input, u64)>,
}

impl<'a, Input> Comparison<'a, Input> {
    pub fn new(
        criterion: &'a mut Criterion,
        name: &str,
        elements: usize,
        pool: impl Iterator<Item = (Input, u64)>,
    ) -> Self {
        let mut group = criterion.benchmark_group(name);
        group
            .sampling_mode(SamplingMode::Flat)
            .sample_size(10)
            .throughput(Throughput::Elements(elements as u64));
        group.warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1));
        Comparison { group, pool: pool.collect() }
    }

    /// Times `solve`, and checks each answer that it gives.
    pub fn time(&mut self, name: &str, mut solve: impl FnMut(&Input) -> u64) {
        let mut pool = self.pool.iter().cycle();
        self.group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let (input, answer) = pool.next().expect("the pool is not empty");
                assert_eq!(solve(black_box(input)), *answer, "{name} is wrong");
            });
        });
    }
}
