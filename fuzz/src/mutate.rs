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

/// An input that libFuzzer has kept.
struct Kept {
    bytes: Vec<u8>,
    /// Its share of the time, from 0 to 1.
    share: f64,
    /// On its changed forms.
    spent: Duration,
}

#[derive(Default)]
struct Mutator {
    spent_on_new: Duration,
    spent_on_kept: Duration,
    kept: Vec<Kept>,
    last: Vec<u8>,
    /// When the last input was made, and from which kept one, if any.
    running: Option<(ThreadTime, Option<usize>)>,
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
        if bytes != self.last && self.kept.iter().all(|kept| kept.bytes != bytes) {
            // What the first second finds is common, and needs little building on.
            let share = (self.spent_on_new + self.spent_on_kept).as_secs_f64().clamp(0.01, 1.0);
            self.kept.push(Kept { bytes: bytes.to_vec(), share, spent: Duration::ZERO });
        }
    }

    /// Half of the time goes to new inputs. The rest goes to the kept one that is furthest behind its share.
    fn next(&mut self, dice: &mut Dice) -> Vec<u8> {
        match self.running.map(|(started, parent)| (started.elapsed(), parent)) {
            Some((time, Some(parent))) => {
                self.kept[parent].spent += time;
                self.spent_on_kept += time;
            }
            Some((time, None)) => self.spent_on_new += time,
            None => {}
        }
        let used = |&index: &usize| self.kept[index].spent.as_secs_f64() / self.kept[index].share;
        let candidates =
            (0..self.kept.len()).take_while(|_| self.spent_on_kept < self.spent_on_new);
        let parent = candidates.min_by(|one, other| used(one).total_cmp(&used(other)));
        self.running = Some((ThreadTime::now(), parent));
        match parent {
            Some(parent) => changed(&self.kept[parent].bytes, dice),
            None => random_bytes(HEAD_BYTES, dice),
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
