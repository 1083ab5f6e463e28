//! What `/proc` says of processes. Where there is none, as on macOS, nothing is known.

use super::Usage;
use rustix::process::{Pid, Signal};
use std::fs;
use std::ops::RangeInclusive;
use std::time::Duration;

/// The fields of a `stat` file, by the numbers that proc(5) gives them.
struct Stat(Vec<String>);

const STATE: usize = 3;
const PARENT: usize = 4;
const GROUP: usize = 5;
/// User and system time, of the process and of the children that it has waited for.
const TICKS: RangeInclusive<usize> = 14..=17;
const RESIDENT_PAGES: usize = 24;

impl Stat {
    fn read(folder: &str) -> Option<Stat> {
        // The second field is the name, which may itself hold anything.
        let text = read(folder, "stat")?;
        Some(Stat(text.rsplit_once(") ")?.1.split(' ').map(str::to_owned).collect()))
    }

    fn field(&self, number: usize) -> &str {
        self.0.get(number - STATE).map_or("", String::as_str)
    }

    fn number(&self, number: usize) -> u64 {
        self.field(number).parse().unwrap_or(0)
    }
}

fn read(folder: &str, file: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(format!("/proc/{folder}/{file}")).ok()?).into_owned())
}

fn status(folder: &str, name: &str) -> Option<String> {
    let text = read(folder, "status")?;
    Some(text.lines().find_map(|line| line.strip_prefix(name))?.trim().to_owned())
}

/// The processes or threads that a folder lists.
fn listed(folder: &str) -> impl Iterator<Item = Pid> {
    let entries = fs::read_dir(format!("/proc/{folder}")).into_iter().flatten().flatten();
    entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
}

pub fn our_children() -> Vec<Pid> {
    let is_ours = |stat: Stat| stat.number(PARENT) == u64::from(std::process::id());
    listed("").filter(|pid| Stat::read(&pid.to_string()).is_some_and(is_ours)).collect()
}

fn peak(folder: &str) -> Option<u64> {
    Some(status(folder, "VmHWM:")?.strip_suffix(" kB")?.parse::<u64>().ok()? << 10)
}

/// Rounded well up, since the kernel's counts of pages are not exact.
pub fn our_peak() -> Option<u64> {
    peak("self").map(|peak| peak + (2 << 20))
}

pub fn do_we_ignore(signal: Signal) -> Option<bool> {
    let mask = u64::from_str_radix(&status("self", "SigIgn:")?, 16).ok()?;
    Some(mask >> (signal.as_raw() - 1) & 1 == 1)
}

pub fn usage(group: Pid) -> Usage {
    // Reading every process would be slow. Numbers rise until they wrap round, so few can be members.
    let first = group.as_raw_pid();
    let newest = read("", "loadavg").and_then(|text| text.trim().rsplit(' ').next()?.parse().ok());
    let has_wrapped = newest.is_none_or(|newest: i32| newest < first);
    let members: Vec<(Pid, Stat)> = listed("")
        .filter(|&pid| has_wrapped || pid.as_raw_pid() >= first)
        .filter_map(|pid| Some((pid, Stat::read(&pid.to_string())?)))
        .filter(|(_, stat)| stat.field(GROUP) == group.to_string())
        .collect();
    if members.is_empty() {
        return Usage::default();
    }
    let total = |field| members.iter().map(|(_, stat)| stat.number(field)).sum::<u64>();
    let is_busy = |pid: Pid| {
        let thread = |thread| Stat::read(&format!("{pid}/task/{thread}"));
        listed(&format!("{pid}/task")).filter_map(thread).any(|it| "RD".contains(it.field(STATE)))
    };
    let ticks: u64 = TICKS.map(total).sum();
    let resident = total(RESIDENT_PAGES) * rustix::param::page_size() as u64;
    Usage {
        cpu: Some(Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second())),
        peak_memory: peak(&group.to_string()).max(Some(resident)),
        is_asleep: !members.iter().any(|&(pid, _)| is_busy(pid)),
    }
}
