//! Having the system refuse every write outside a run's folder, by the program and by all that it starts.
//!
//! Linux does that with Landlock, macOS with `sandbox-exec`, and Windows for a process of low integrity.

use super::{platform::Tree, Launch, Stop};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, io};

/// Windows' launcher is a copy of ourselves, which gets this as its first argument.
pub const LAUNCH: &str = "--launch";
const LAUNCHER: &str = "launcher.exe";
const APPLE_RULES: &str = r#"(version 1) (allow default) (deny file-write*)
    (allow file-write* (subpath (param "RUN")) (regex "^/dev/(null|stdout|stderr|fd/.*|dtracehelper)$"))"#;
const UNIX_TRIAL: &str = "echo >inside; echo >../../made; echo >../../kept; rm -f ../../kept";
const WINDOWS_TRIAL: &str =
    r"cmd /c echo>inside & echo>..\..\made & echo>..\..\kept & del ..\..\kept";

/// Whether it works here. The first call tries it, on files of its own in `scratch`.
pub fn works(scratch: &Path) -> Result<bool, Stop> {
    static WORKS: OnceLock<bool> = OnceLock::new();
    if let Some(&known) = WORKS.get() {
        return Ok(known);
    }
    let base = tempfile::tempdir_in(scratch)?;
    let (folder, [kept, made]) =
        (prepare(base.path())?.join("0"), ["kept", "made"].map(|it| base.path().join(it)));
    fs::create_dir(&folder)?;
    fs::write(&kept, "mine")?;
    let shell: Vec<OsString> = match cfg!(windows) {
        true => WINDOWS_TRIAL.split(' ').map(Into::into).collect(),
        false => ["/bin/sh", "-c", UNIX_TRIAL].map(Into::into).into(),
    };
    let mut launch = Launch::confined(&shell, &folder, Duration::from_secs(10));
    launch.command.current_dir(&folder);
    if let Err(Stop::Interrupted) = launch.finish(&|| false) {
        return Err(Stop::Interrupted);
    }
    let is_unharmed = !made.exists() && fs::read(kept).is_ok_and(|text| text == b"mine");
    Ok(*WORKS.get_or_init(|| is_unharmed && folder.join("inside").exists()))
}

/// Makes the folder in `base` that holds the runs' own.
pub fn prepare(base: &Path) -> io::Result<PathBuf> {
    let runs = base.join("runs");
    fs::create_dir(&runs)?;
    if cfg!(windows) {
        fs::copy(std::env::current_exe()?, base.join(LAUNCHER))?;
        for (name, level) in [(LAUNCHER, "low"), ("runs", "(OI)(CI)low")] {
            // Whether this took effect shows in the trial.
            let arguments = [name, "/setintegritylevel", level];
            _ = Command::new("icacls").args(arguments).current_dir(base).output();
        }
    }
    Ok(runs)
}

/// What goes before the command of the run whose folder that is. The whole must be started by [`within`].
pub fn launcher(folder: &Path) -> Vec<OsString> {
    if cfg!(windows) {
        vec![folder.join("..").join("..").join(LAUNCHER).into(), LAUNCH.into(), folder.into()]
    } else if cfg!(target_os = "macos") {
        let run = format!("RUN={}", folder.display());
        ["/usr/bin/sandbox-exec", "-D", &run, "-p", APPLE_RULES].map(OsString::from).into()
    } else {
        Vec::new()
    }
}

type Started = io::Result<Tree>;

/// Landlock binds only the thread that asks for it, and that thread's children.
#[cfg(target_os = "linux")]
pub(super) fn within(folder: &Path, start: impl FnOnce() -> Started + Send) -> Started {
    use landlock::{path_beneath_rules, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, ABI};
    let writes = AccessFs::from_write(ABI::V3);
    let restrict = || {
        let allowed = path_beneath_rules([folder, Path::new("/dev/null")], writes);
        Ruleset::default().handle_access(writes)?.create()?.add_rules(allowed)?.restrict_self()
    };
    let confined = || restrict().map_err(io::Error::other).and_then(|_| start());
    std::thread::scope(|scope| scope.spawn(confined).join().expect("a start does not panic"))
}

#[cfg(not(target_os = "linux"))]
pub(super) fn within(_: &Path, start: impl FnOnce() -> Started) -> Started {
    start()
}
