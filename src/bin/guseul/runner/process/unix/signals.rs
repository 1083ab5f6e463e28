//! The terminal's signals reach only us, since each run has a process group of its own. We act for all.

use super::super::{clock, interrupt};
use super::{children, procfs};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use std::io::{self, IsTerminal};

pub fn handle() -> io::Result<()> {
    // Where we cannot ask, `nohup` still shows: it leaves neither stream on the terminal.
    let is_under_nohup = procfs::do_we_ignore(Signal::HUP)
        .unwrap_or(!io::stdout().is_terminal() && !io::stderr().is_terminal());
    let hang_up = (!is_under_nohup).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGQUIT, SIGTSTP].into_iter().chain(hang_up))?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP => suspend(),
                _ => interrupt(),
            }
        }
    })?;
    Ok(())
}

/// Stops the runs and ourselves, and returns when we are continued.
fn suspend() {
    // While this is held, no run can start.
    let children = children();
    let tell_runs = |signal| {
        children.running.iter().for_each(|&group| _ = process::kill_process_group(group, signal));
    };
    clock::leave_out(|| {
        tell_runs(Signal::STOP);
        _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
        tell_runs(Signal::CONT);
    });
}
