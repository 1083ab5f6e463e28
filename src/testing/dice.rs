//! Seeded random choices that are the same on every platform and in every release.

use rand_chacha::rand_core::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::ops::RangeInclusive;

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The streams of one seed are independent, so input number k needs none of those before it.
    pub fn new(seed: u64, stream: u64) -> Dice {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Dice(ChaCha8Rng::from_seed(key))
    }

    /// One of `0..count`. Scaling by hand keeps the stream safe from changes to a library's sampling.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// One of `choices`, each as often as its weight says.
    pub(crate) fn weighted<T: Clone>(&mut self, choices: &[(usize, T)]) -> T {
        let mut roll = self.below(choices.iter().map(|(weight, _)| weight).sum());
        for (weight, choice) in choices {
            if roll < *weight {
                return choice.clone();
            }
            roll -= weight;
        }
        unreachable!("the roll is below the sum")
    }

    /// Any value of `range`, but often its upper limit, where mistakes live.
    pub(crate) fn often_largest(&mut self, range: RangeInclusive<usize>) -> usize {
        match self.chance(30) {
            true => *range.end(),
            false => self.within(range),
        }
    }
}
