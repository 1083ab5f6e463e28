//! `guseul fuzz`

use super::generate::random_seed;
use super::{OnGame, Outcome, Status};
use crate::games::Game;
use crate::print::shown;
use crate::print::{self, counted, styled};
use crate::runner::{is_interrupted, Supervisor};
use guseul::internal::{Dice, Generate};
use guseul::testing::{Counterexample, Coverage};
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::Arc;
use std::time::{Duration, Instant};

const SHRINKING: Duration = Duration::from_secs(5);

/// Test guseul's own fast engines against the reference, on this CPU
///
/// The inputs are those of the cargo-fuzz targets: all that a judge can send, and some far larger.
/// `marbles` covers the tower rules too, since one engine plays both. To test a program of your own, use `guseul stress`.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  guseul fuzz marbles\n  guseul fuzz pinball --time 600")]
pub struct Fuzz {
    pub game: Game,
    /// How long to search; shrinking a failure takes up to 5 seconds more
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = super::seconds)]
    time: Duration,
    /// Repeats an earlier sequence of inputs [default: a random one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Where a failing input is saved, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR", default_value = "counterexamples")]
    out: PathBuf,
}

/// How one thread ended.
type Ending<Input> = Result<Coverage, Box<Counterexample<Input>>>;

#[derive(Default)]
struct Shared {
    next_input: AtomicU64,
    is_over: AtomicBool,
}

impl<P: Generate> OnGame<P> for Fuzz {
    fn run(self, puzzle: P) -> Outcome {
        if self.out.exists() && !self.out.is_dir() {
            return Err(format!("--out {} is not a folder", shown(&self.out)));
        }
        let _supervisor = Supervisor::start().map_err(|_| "cannot handle Ctrl-C".to_owned())?;
        let seed = self.seed.unwrap_or_else(random_seed);
        let engines: Vec<&str> = puzzle.kernels().iter().map(|(name, _)| *name).collect();
        let engines = engines.join(", ");
        let fuzzing = styled(print::PLAIN, "fuzzing");
        print::aside(format!("{fuzzing} {engines} against the reference, with seed {seed}"));

        let started = Instant::now();
        let coverage = match self.search(puzzle, seed)? {
            Ok(coverage) => coverage,
            Err(counterexample) => return self.report(&counterexample),
        };
        let (inputs, time) =
            (counted(coverage.inputs(), "input"), print::seconds(started.elapsed()));
        let measures = [
            ("N", "N"),
            ("M", "M"),
            ("T", "T"),
            ("waves", "waves in one move"),
            ("score", "score"),
        ];
        let largest = measures.iter().filter_map(|(measure, words)| {
            Some(format!("{words} {}", indicatif::HumanCount(coverage.largest(measure)?)))
        });
        print::result(&format!(
            "{}: no disagreement in {inputs} and {time}, with seed {seed}\nengines: {engines}\nlargest: {}\n",
            styled(print::GOOD, "ok"),
            largest.collect::<Vec<_>>().join("; ")
        ))?;
        Ok(if is_interrupted() { Status::Interrupted } else { Status::Well })
    }
}

impl Fuzz {
    /// The threads are not joined, since one whose engine hangs never ends.
    fn search<P: Generate>(&self, puzzle: P, seed: u64) -> Result<Ending<P::Input>, String> {
        let (jobs, shared) = (super::jobs(self.jobs), Arc::new(Shared::default()));
        let (sender, endings) = mpsc::channel();
        for sender in vec![sender; jobs] {
            let shared = shared.clone();
            std::thread::spawn(move || work(puzzle, seed, &shared, sender));
        }
        let bar = print::progress(self.time.as_millis() as u64, "{wide_bar} {msg}");
        let (started, mut coverage, mut ended) = (Instant::now(), Coverage::default(), 0);
        while ended < jobs {
            match endings.recv_timeout(self.time.min(Duration::from_millis(50))) {
                Ok(Ok(reached)) => (_, ended) = (coverage.merge(&reached), ended + 1),
                Ok(found) => return Ok(found),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err("the search crashed".to_owned()),
            }
            shared.is_over.store(started.elapsed() >= self.time || is_interrupted(), Relaxed);
            bar.set_position(started.elapsed().as_millis() as u64);
            bar.set_message(counted(shared.next_input.load(Relaxed), "input"));
        }
        Ok(Ok(coverage))
    }

    fn report<Input: Display>(&self, counterexample: &Counterexample<Input>) -> Outcome {
        let fail = styled(print::BAD, "FAIL");
        match counterexample.save(&self.out) {
            Ok(paths) => {
                let saved = paths.iter().map(|path| format!("Saved as {}\n", shown(path)));
                print::result(&format!("{fail}: {counterexample:?}{}", String::from_iter(saved)))?;
                Ok(Status::Found)
            }
            Err(error) => {
                print::result(&format!("{fail}: {counterexample}"))?;
                Err(format!("cannot save the input in {}: {error}", shown(&self.out)))
            }
        }
    }
}

/// However short the time, each thread tests one input.
fn work<P: Generate>(puzzle: P, seed: u64, shared: &Shared, sender: Sender<Ending<P::Input>>) {
    let on_hang = sender.clone();
    let tester = puzzle.tester().shrink_for(SHRINKING);
    let tester = tester.on_hang(move |hang| _ = on_hang.send(Err(Box::new(hang))));
    let ending = loop {
        let dice = &mut Dice::new(seed, shared.next_input.fetch_add(1, Relaxed));
        match tester.test(&puzzle.draw_for_fuzzing(dice)) {
            Err(counterexample) => break Err(counterexample),
            Ok(()) if shared.is_over.load(Relaxed) => break Ok(tester.coverage()),
            Ok(()) => {}
        }
    };
    _ = sender.send(ending);
}
