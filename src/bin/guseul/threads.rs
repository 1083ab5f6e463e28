//! Sharing work between the cores.

use std::sync::Mutex;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The results of `work`, done side by side, in the order of the `items`.
pub fn map<T: Send, R: Send>(jobs: usize, items: Vec<T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    let (jobs, queue) = (jobs.min(items.len()), Mutex::new(items.into_iter().enumerate()));
    let next = || queue.lock().expect("no work has panicked").next();
    let share =
        || Vec::from_iter(std::iter::from_fn(next).map(|(index, item)| (index, work(item))));
    let mut results: Vec<(usize, R)> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(share)).collect();
        workers.into_iter().flat_map(|it| it.join().expect("no work has panicked")).collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
