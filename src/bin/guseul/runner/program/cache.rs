//! The executables of C and C++ parts, kept from one run of guseul to the next, since a build with `testlib.h`
//! takes seconds. A cache that fails only costs time.
//!
//! A program runs from a copy, which must match the entry's sum. So another guseul may remove any entry.

use super::super::process::files_under;
use etcetera::BaseStrategy;
use itertools::Itertools;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::{fs, io};

const MOST_BYTES: u64 = 256 << 20;

pub struct Entry(PathBuf);

fn hash(value: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(value))
}

fn sum(file: &Path) -> io::Result<String> {
    Ok(hash((fs::read(file)?, format!("{:?}", file.metadata()?.permissions()))))
}

impl Entry {
    /// `key` is all that the build depends on.
    pub fn of(key: impl Hash) -> Option<Entry> {
        let cache = etcetera::choose_base_strategy().ok()?.cache_dir();
        Some(Entry(cache.join("guseul").join("builds").join(hash(key))))
    }

    pub fn restore(&self, executable: &Path) -> io::Result<bool> {
        fs::copy(&self.0, executable)?;
        Ok(fs::read_to_string(self.0.with_extension("sum"))? == sum(executable)?)
    }

    pub fn store(&self, executable: &Path) -> io::Result<()> {
        let cache = self.0.parent().expect("an entry is in the cache");
        fs::create_dir_all(cache)?;
        trim(cache, MOST_BYTES);
        fs::copy(executable, &self.0)?;
        fs::write(self.0.with_extension("sum"), sum(executable)?)
    }
}

/// Keeps the newest files.
fn trim(cache: &Path, most_bytes: u64) {
    let files = files_under(cache).filter_map(|path| Some((path.metadata().ok()?, path)));
    let mut bytes = 0;
    for (about, path) in files.sorted_by_key(|(about, _)| about.modified().ok()).rev() {
        bytes += about.len();
        if bytes > most_bytes {
            _ = fs::remove_file(path);
        }
    }
}

#[test]
fn a_damaged_entry_is_not_used_and_the_newest_are_kept() {
    let [cache, build] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [built, copy] = ["built", "copy"].map(|name| build.path().join(name));
    fs::write(&built, [0; 100]).unwrap();
    let [old, new] = ["old", "new"].map(|name| Entry(cache.path().join(name)));
    let damages: [fn(PathBuf) -> io::Result<()>; 2] = [fs::remove_file, |it| fs::write(it, "1")];
    for (ending, damage) in ["", "sum"].into_iter().cartesian_product(damages) {
        old.store(&built).unwrap();
        assert!(old.restore(&copy).unwrap() && fs::read(&copy).unwrap() == [0; 100]);
        damage(old.0.with_extension(ending)).unwrap();
        assert!(!old.restore(&copy).unwrap_or(false));
    }
    let file = fs::File::options().write(true).open(&old.0).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    new.store(&built).unwrap();
    trim(cache.path(), 150);
    assert_eq!([old, new].map(|entry| entry.0.exists()), [false, true]);
}
