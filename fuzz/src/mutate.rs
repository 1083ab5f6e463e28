//! How the fuzzer changes its bytes, so that it builds on large inputs but is not slowed by them.
//!
//! `src/testing/bytes.rs` says what the bytes mean. A fuzzer keeps the inputs that run new code, which
//! are often large, and one of those can take as long as a thousand small ones. If each got as many
//! turns as the others, little else would run. So it is the *time* that is shared out.

use cpu_time::ThreadTime;
use guseul::internal::{Dice, HEAD_BYTES, SHAPE_BYTES};
use std::cell::RefCell;
use std::time::Duration;

/// About 64 tweaks.
const MOST_BYTES: usize = HEAD_BYTES + 256;

/// Where the next input comes from.
#[derive(Clone, Copy)]
enum Source {
    /// New dice, as in a search that has no guidance.
    Fresh,
    /// The kept input that libFuzzer has picked.
    Picked,
    /// One of those that were kept last. Whatever is new in them has not been built on yet.
    Newest,
}

/// Each gets an equal share of the time.
const SHARES: [Source; 4] = [Source::Fresh, Source::Fresh, Source::Picked, Source::Newest];

#[derive(Default)]
struct Mutator {
    spent: [Duration; SHARES.len()],
    /// The share that the last input belongs to, and when it was made.
    running: Option<(usize, ThreadTime)>,
    last: Vec<u8>,
    picked: Vec<u8>,
    /// In the order in which libFuzzer first picked them.
    kept: Vec<Vec<u8>>,
}

/// Replaces the first `length` of `bytes`, and returns their new length, which is at most `limit`.
pub fn mutate(bytes: &mut [u8], length: usize, limit: usize, seed: u32) -> usize {
    thread_local! {
        static MUTATOR: RefCell<Mutator> = RefCell::default();
    }
    MUTATOR.with_borrow_mut(|mutator| {
        mutator.notice(&bytes[..length]);
        let mut next = mutator.next(&mut Dice::new(seed.into(), 0));
        next.truncate(limit.min(MOST_BYTES));
        bytes[..next.len()].copy_from_slice(&next);
        mutator.last = next;
        mutator.last.len()
    })
}

impl Mutator {
    /// libFuzzer hands over either our last input again, or one that it has kept.
    fn notice(&mut self, bytes: &[u8]) {
        if bytes != self.last || self.kept.is_empty() {
            self.picked = bytes.to_vec();
            if !self.kept.contains(&self.picked) {
                self.kept.push(self.picked.clone());
            }
        }
    }

    fn next(&mut self, dice: &mut Dice) -> Vec<u8> {
        if let Some((share, started)) = self.running {
            self.spent[share] += started.elapsed();
        }
        let share = (0..SHARES.len()).min_by_key(|&share| self.spent[share]).unwrap_or(0);
        self.running = Some((share, ThreadTime::now()));
        match SHARES[share] {
            Source::Fresh => random_bytes(HEAD_BYTES, dice),
            Source::Picked => changed(&self.picked, dice),
            Source::Newest => {
                let newest = self.kept.iter().rev().find(|_| dice.chance(10));
                changed(newest.unwrap_or(&self.picked), dice)
            }
        }
    }
}

fn changed(parent: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = parent.to_vec();
    bytes.resize(parent.len().clamp(HEAD_BYTES, MOST_BYTES), 0);
    let length = bytes.len() - HEAD_BYTES;
    match dice.below(4) {
        // New content in the same shape.
        0 => [&bytes[..SHAPE_BYTES], &random_bytes(HEAD_BYTES - SHAPE_BYTES, dice)].concat(),
        // libFuzzer's own changes, to the tweaks.
        1 if length > 0 => {
            bytes.resize(MOST_BYTES, 0);
            let tweaks = &mut bytes[HEAD_BYTES..];
            let length = libfuzzer_sys::fuzzer_mutate(tweaks, length, tweaks.len());
            bytes[..HEAD_BYTES + length].to_vec()
        }
        // More tweaks. If there is no room, they replace the last ones.
        _ => {
            let count = dice.pick(&[4, 16, 64]);
            bytes.truncate(MOST_BYTES - count);
            [bytes, random_bytes(count, dice)].concat()
        }
    }
}

fn random_bytes(count: usize, dice: &mut Dice) -> Vec<u8> {
    (0..count).map(|_| dice.below(256) as u8).collect()
}
