//! Maps a path into the run's folder, and notes it.
#![allow(dead_code)]

use std::io::Write;

pub fn file(path: impl AsRef<std::path::Path>) -> String {
    let path = path.as_ref().to_string_lossy();
    if let Ok(mut opened) = std::fs::File::options().create(true).append(true).open("../opened") {
        _ = writeln!(opened, "{path}");
    }
    let is_device = cfg!(unix) && (path.starts_with("/dev/") || path.starts_with("/proc/"));
    if is_device {
        return path.into_owned();
    }
    path.replace(['/', '\\', ':'], "_")
}

pub fn here(_: impl AsRef<std::path::Path>) -> &'static str {
    "."
}
