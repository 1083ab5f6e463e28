//! Builds that are kept from one run of guseul to the next. A cache that fails only costs time.
//!
//! An entry is a folder that appears whole, by a rename. Its [`STAMP`] holds a hash of the other files, which
//! a copy must match. A program runs from that copy, so another guseul may remove any entry.

use super::super::process::files_under;
use etcetera::BaseStrategy;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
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
        let stamp = self.0.join(STAMP);
        if fs::read_to_string(&stamp)? != copy_all(&self.0, folder)? {
            return Err(io::ErrorKind::InvalidData.into());
        }
        _ = File::options().write(true).open(&stamp).map(|it| it.set_modified(SystemTime::now()));
        Ok(())
    }

    pub fn store(&self, folder: &Path) -> io::Result<()> {
        let cache = self.0.parent().expect("an entry is in the cache");
        fs::create_dir_all(cache)?;
        let draft = tempfile::tempdir_in(cache)?;
        fs::write(draft.path().join(STAMP), copy_all(folder, draft.path())?)?;
        _ = fs::remove_dir_all(&self.0);
        fs::rename(draft.path(), &self.0)?;
        trim(cache, MOST_BYTES)
    }
}

/// Returns the hash of the copies.
fn copy_all(from: &Path, to: &Path) -> io::Result<String> {
    let (mut hasher, mut files) = (DefaultHasher::new(), files_under(from));
    files.sort();
    for name in
        files.iter().flat_map(|file| file.strip_prefix(from)).filter(|&it| it != Path::new(STAMP))
    {
        let copy = to.join(name);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        _ = fs::remove_file(&copy);
        fs::copy(from.join(name), &copy)?;
        (name, fs::read(&copy)?, format!("{:?}", copy.metadata()?.permissions())).hash(&mut hasher);
    }
    Ok(hasher.finish().to_string())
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
            _ = fs::remove_dir_all(entry);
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
            let stamp = File::options().write(true).open(entry.0.join(STAMP)).unwrap();
            stamp.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(second)).unwrap();
        }
        entries[0].restore(restored.path()).unwrap();
        assert_eq!(fs::read(restored.path().join("main")).unwrap(), [0; 100]);
        trim(cache.path(), 250).unwrap();
        assert_eq!(entries.each_ref().map(|entry| entry.0.exists()), [true, false, true]);

        let damages: [fn(PathBuf) -> io::Result<()>; 2] =
            [fs::remove_file, |path| fs::write(path, "1")];
        for (name, damage) in
            ["main", STAMP].into_iter().flat_map(|name| damages.map(|it| (name, it)))
        {
            damage(entries[2].0.join(name)).unwrap();
            assert!(entries[2].restore(restored.path()).is_err());
            entries[2].store(build.path()).unwrap();
            entries[2].restore(restored.path()).unwrap();
        }
    }
}
