//! The library's tests. They need neither the command nor any other program.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod difference;
mod differential;
mod drawn;
mod exhaustive;
mod faults;
mod generators;
mod interface;
mod own;
mod promises;
mod properties;
mod reach;
mod reader;
mod search;
mod tutorial;
mod work;

use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};

const SEED: u64 = 2026;
/// quickcheck's default.
const JUDGES_SIZE: usize = 100;

/// Runs a property on `count` seeded inputs, and shrinks a failure.
fn holds(count: u64, property: impl Testable) {
    holds_up_to(JUDGES_SIZE, count, property);
}

fn holds_up_to(size: usize, count: u64, property: impl Testable) {
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(size, SEED))
        .tests(count)
        .max_tests(count)
        .quickcheck(property);
}

/// The inputs that quickcheck draws.
fn drawn<T: Arbitrary>() -> impl Iterator<Item = T> {
    drawn_up_to(JUDGES_SIZE)
}

fn drawn_up_to<T: Arbitrary>(size: usize) -> impl Iterator<Item = T> {
    let mut source = Gen::from_size_and_seed(size, SEED);
    std::iter::repeat_with(move || T::arbitrary(&mut source))
}

/// Runs `end` in a process of its own, which must fail, and returns how it did.
fn in_a_process(test: &str, end: impl FnOnce()) -> assert_cmd::assert::Assert {
    if std::env::var_os("GUSEUL_CHILD").is_some() {
        end();
        std::process::exit(0);
    }
    let mut command = assert_cmd::Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", test]).env("GUSEUL_CHILD", "1");
    command.timeout(std::time::Duration::from_secs(120)).assert().failure()
}

/// What `code` panics with.
#[track_caller]
fn panic_of<T>(code: impl FnOnce() -> T) -> String {
    let caught = std::panic::catch_unwind(std::panic::AssertUnwindSafe(code));
    *caught.err().expect("it panics").downcast::<String>().unwrap()
}

fn new_folder(name: &str) -> std::path::PathBuf {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = std::fs::remove_dir_all(&folder);
    folder
}
