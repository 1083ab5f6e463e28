//! Races whole processes for the scripts, with the turns and the statistics of `guseul bench`.
//!
//! It prints a JSON list: for each command its seconds, and how many times as fast as the first it is.

#[path = "../../src/bin/guseul/bench/ratio.rs"]
#[allow(dead_code)]
mod ratio;

use clap::Parser;
use ratio::{turns, Estimate};
use std::fs::File;
use std::io::{Error, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

#[derive(Parser)]
struct Race {
    /// The standard input of every run
    input: PathBuf,
    /// Each is the path of a program and its arguments, quoted as for a shell
    #[arg(required = true)]
    commands: Vec<String>,
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// The least seconds of one turn
    #[arg(long)]
    turn: f64,
    #[arg(long, default_value_t = 0.95)]
    confidence: f64,
    /// Measure time on the CPU, not on the clock
    #[arg(long)]
    cpu: bool,
}

impl Race {
    /// The median of the runs that fill a turn. They run a new copy of the program, so that no luck in
    /// how one file is cached can last.
    fn take_turn(&self, command: &str) -> Result<f64> {
        let words = shlex::split(command).unwrap_or_default();
        let (program, arguments) = words.split_first().ok_or(Error::other("no command"))?;
        let folder = tempfile::tempdir()?;
        let copy = folder.path().join(Path::new(program).file_name().unwrap_or_default());
        std::fs::copy(program, &copy)?;
        let mut runs = vec![self.run(&copy, arguments)?];
        while runs.iter().sum::<f64>() < self.turn {
            runs.push(self.run(&copy, arguments)?);
        }
        // A file's first run is slower, and less steady.
        Ok(Estimate::of(runs.split_off(usize::from(runs.len() > 1))).middle)
    }

    fn run(&self, program: &Path, arguments: &[String]) -> Result<f64> {
        let mut command = Command::new(program);
        command.args(arguments).env_clear().stdin(File::open(&self.input)?).stdout(Stdio::null());
        let started = Instant::now();
        #[cfg(unix)]
        let (status, cpu) = wait4::Wait4::wait4(&mut command.spawn()?)
            .map(|ended| (ended.status, ended.rusage.utime + ended.rusage.stime))?;
        #[cfg(not(unix))]
        let (status, cpu) = (command.status()?, started.elapsed());
        let time = if self.cpu { cpu } else { started.elapsed() };
        status.success().then_some(time.as_secs_f64()).ok_or(Error::other("a command failed"))
    }
}

fn main() -> Result<()> {
    let race = Race::parse();
    let mut times = vec![Vec::new(); race.commands.len()];
    for round in 0..race.rounds.into() {
        for turn in turns(round, times.len()) {
            times[turn].push(race.take_turn(&race.commands[turn])?);
        }
    }
    let result = |own: &Vec<f64>| {
        let ratios = times[0].iter().zip(own).map(|(first, own)| first / own);
        let Estimate { middle, low, high, .. } = Estimate::with_confidence(ratios, race.confidence);
        serde_json::json!({
            "seconds": Estimate::of(own.iter().copied()).middle,
            "speed": { "ratio": middle, "low": low, "high": high },
        })
    };
    println!("{}", times.iter().map(result).collect::<serde_json::Value>());
    Ok(())
}
