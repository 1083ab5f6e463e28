//! The time that a run would have taken on an idle machine.
//!
//! That is its CPU time and the time it slept, but not the time it waited for a busy CPU.

use super::Usage;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// However little of the CPU it got, a run ends at this many times its timeout, and [`GRACE`] more.
const MOST_TIMEOUTS: u32 = 20;
const GRACE: Duration = Duration::from_secs(2);

/// Where [`now`] counts from. It moves on by the length of each suspension.
fn origin() -> MutexGuard<'static, Instant> {
    static ORIGIN: LazyLock<Mutex<Instant>> = LazyLock::new(|| Mutex::new(Instant::now()));
    ORIGIN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn now() -> Duration {
    origin().elapsed()
}

/// No clock can be read during `pause`, and none counts it.
#[cfg(unix)]
pub fn leave_out(pause: impl FnOnce()) {
    let mut origin = origin();
    let started = Instant::now();
    pause();
    *origin += started.elapsed();
}

#[derive(Default)]
pub struct Clock {
    started: Duration,
    /// The rest are as of the last look.
    wall: Duration,
    cpu: Option<Duration>,
    slept: Duration,
}

impl Clock {
    /// `started` is a reading of [`now`].
    pub fn since(started: Duration) -> Clock {
        Clock { started, ..Clock::default() }
    }

    pub fn elapsed(&self) -> Duration {
        now().saturating_sub(self.started)
    }

    pub fn since_last_look(&self) -> Duration {
        self.elapsed().saturating_sub(self.wall)
    }

    pub fn look(&mut self, wall: Duration, usage: Usage) {
        if usage.is_asleep {
            let worked = usage.cpu.unwrap_or_default().saturating_sub(self.cpu.unwrap_or_default());
            self.slept += wall.saturating_sub(self.wall + worked);
        }
        (self.wall, self.cpu) = (wall, usage.cpu);
    }

    pub fn has_passed(&self, timeout: Duration) -> bool {
        // Several threads, such as those of Java's compiler, may use more CPU time than has passed.
        let counted = self.cpu.map_or(self.wall, |cpu| self.wall.min(cpu + self.slept));
        counted > timeout || self.wall > timeout.saturating_mul(MOST_TIMEOUTS).saturating_add(GRACE)
    }
}

#[test]
fn waiting_for_a_cpu_does_not_count() {
    // The share of a CPU in percent, whether asleep, and the second in which 3 s run out.
    let table = [
        (Some(100), false, 4),
        (Some(400), false, 4),
        (Some(20), false, 16),
        (Some(20), true, 4),
        (Some(0), true, 4),
        (Some(0), false, 63),
        (None, false, 4),
    ];
    for (share, is_asleep, expected) in table {
        let mut clock = Clock::default();
        let last = (1..100).find(|&second| {
            let wall = Duration::from_secs(second);
            let cpu = share.map(|percent| wall * percent / 100);
            clock.look(wall, Usage { cpu, is_asleep, peak_memory: None });
            clock.has_passed(Duration::from_secs(3))
        });
        assert_eq!(last, Some(expected), "{share:?} {is_asleep}");
    }
}
