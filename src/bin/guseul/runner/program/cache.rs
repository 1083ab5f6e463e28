//! Builds that are kept from one run of guseul to the next. A cache that fails only costs time.
//!
//! An entry is a folder that appears whole, by a rename. It counts while it has its [`STAMP`], which is
//! the first thing to go. A program runs from its own copy, so another guseul may remove any entry.

use super::super::process::files_under;
use etcetera::BaseStrategy;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const MOST_BYTES: u64 = 256 << 20;
/// Its time is that of the entry's last use.
const STAMP: &str = "used";

pub struct Entry(PathBuf);

impl Entry {
    pub fn of(key: u64) -> Option<Entry> {
        let cache = etcetera::choose_base_strategy().ok()?.cache_dir();
        Some(Entry(cache.join("guseul").join("builds").join(format!("{key:016x}"))))
    }

    pub fn restore(&self, folder: &Path) -> io::Result<()> {
        copy_all(&self.0, folder)?;
        let stamp = self.0.join(STAMP);
        _ = File::options().write(true).open(&stamp).map(|it| it.set_modified(SystemTime::now()));
        stamp.metadata().and(folder.join(STAMP).metadata()).map(drop)
    }

    pub fn store(&self, folder: &Path) -> io::Result<()> {
        let cache = self.0.parent().expect("an entry is in the cache");
        fs::create_dir_all(cache)?;
        let draft = tempfile::tempdir_in(cache)?;
        copy_all(folder, draft.path())?;
        File::create(draft.path().join(STAMP))?;
        remove(&self.0);
        fs::rename(draft.path(), &self.0)?;
        trim(cache, MOST_BYTES)
    }
}

fn copy_all(from: &Path, to: &Path) -> io::Result<()> {
    for file in files_under(from) {
        let copy = to.join(file.strip_prefix(from).expect("it was found there"));
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(file, copy)?;
    }
    Ok(())
}

fn remove(entry: &Path) {
    _ = fs::remove_file(entry.join(STAMP));
    _ = fs::remove_dir_all(entry);
}

/// Keeps the entries that were used last. A draft that a killed guseul left goes in its turn.
fn trim(cache: &Path, most_bytes: u64) -> io::Result<()> {
    let mut entries: Vec<PathBuf> = cache.read_dir()?.flatten().map(|it| it.path()).collect();
    entries.sort_by_cached_key(|entry| {
        entry.join(STAMP).metadata().or(entry.metadata()).and_then(|it| it.modified()).ok()
    });
    let mut bytes = 0;
    for entry in entries.iter().rev() {
        bytes += files_under(entry).iter().flat_map(fs::metadata).map(|it| it.len()).sum::<u64>();
        if bytes > most_bytes {
            remove(entry);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn the_entries_that_were_used_last_are_kept() {
        let [cache, build, restored] = [(); 3].map(|()| tempfile::tempdir().unwrap());
        fs::write(build.path().join("main"), [0; 100]).unwrap();
        let entries = ["a", "b", "c"].map(|name| Entry(cache.path().join(name)));
        for (entry, second) in entries.iter().zip(1..) {
            entry.store(build.path()).unwrap();
            let stamp = File::create(entry.0.join(STAMP)).unwrap();
            stamp.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(second)).unwrap();
        }
        entries[0].restore(restored.path()).unwrap();
        assert_eq!(fs::read(restored.path().join("main")).unwrap(), [0; 100]);
        trim(cache.path(), 250).unwrap();
        assert_eq!(entries.each_ref().map(|entry| entry.0.exists()), [true, false, true]);

        // As an interrupted removal leaves it.
        fs::remove_file(entries[2].0.join(STAMP)).unwrap();
        assert!(entries[2].restore(restored.path()).is_err());
        entries[2].store(build.path()).unwrap();
        entries[2].restore(restored.path()).unwrap();
    }
}
