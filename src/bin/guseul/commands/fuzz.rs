//! `guseul fuzz`

use super::generate::random_seed;
use super::{Outcome, Status};
use crate::games::{Game, GameName};
use crate::messages::{message, Message};
use crate::print::{self, styled};
use crate::runner::{is_interrupted, Supervisor};
use guseul::internal::{Dice, Fault};
use guseul::testing::{Counterexample, Coverage};
use itertools::Itertools;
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
#[command(
    after_help = "Examples:\n  guseul fuzz marbles\n  guseul fuzz pinball --time 600\n  guseul fuzz marbles --fault one-run-at-a-time"
)]
pub struct Fuzz {
    pub game: GameName,
    /// How long to search; shrinking a failure takes up to 5 seconds more
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = super::seconds)]
    time: Duration,
    /// Repeats an earlier sequence of inputs [default: a random one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "J", value_parser = super::count::<256>)]
    jobs: Option<usize>,
    /// Where a failing input is saved, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR", default_value = "counterexamples")]
    out: PathBuf,
    /// Tests a known wrong engine instead, to see the search find it; an unknown name lists them all
    #[arg(long, value_name = "NAME")]
    fault: Option<String>,
}

/// What one thread covered, or what it found.
type Found<Input> = Result<Coverage, Box<Counterexample<Input>>>;

/// What the threads share.
struct Fuzzing<P: Game> {
    puzzle: P,
    fault: Option<Fault<P::Input>>,
    seed: u64,
    folder: PathBuf,
    next_input: AtomicU64,
    is_over: AtomicBool,
}

impl Fuzz {
    pub fn run<P: Game>(self, puzzle: P) -> Outcome {
        if self.out.exists() && !self.out.is_dir() {
            return Err(message!("fuzz-out-not-a-folder", path = &self.out).into());
        }
        let fault = self.fault.as_deref().map(|name| fault_named(puzzle, name)).transpose()?;
        if fault.is_none() && std::env::var_os("GUSEUL_FAULT").is_some_and(|it| !it.is_empty()) {
            print::warning(message!("fuzz-variable-ignored"));
        }
        let _supervisor = Supervisor::start()?;
        let seed = self.seed.unwrap_or_else(random_seed);
        let engines = match &fault {
            Some(fault) => message!("fuzz-faulty-engine", name = fault.name).to_string(),
            None => puzzle.kernel_names(),
        };
        let label = styled(print::PLAIN, message!("fuzz-label-fuzzing"));
        print::aside(message!("fuzz-start", label, engines = &engines, seed));

        let (started, folder) = (Instant::now(), self.out.clone());
        let (next_input, is_over) = Default::default();
        let fuzzing = Fuzzing { puzzle, fault, seed, folder, next_input, is_over };
        let coverage = match self.search(Arc::new(fuzzing))? {
            Ok(coverage) => coverage,
            // It is a report on our own code, so it has the library's words.
            Err(found) => {
                print::result(&format!("{}: {found:?}", styled(print::BAD, "FAIL")))?;
                return Ok(Status::Found);
            }
        };
        let inputs = message!("fuzz-inputs", count = coverage.inputs());
        let passed = message!("fuzz-passed", inputs, time = started.elapsed(), seed);
        let (label, engines) =
            (styled(print::GOOD, message!("fuzz-label-ok")), message!("fuzz-engines", engines));
        print::result(&format!("{label}: {passed}\n{engines}\n{}\n", largest(&coverage)))?;
        Ok(if is_interrupted() { Status::Interrupted } else { Status::Well })
    }

    /// The threads are not joined, since one whose engine hangs never ends.
    fn search<P: Game>(&self, fuzzing: Arc<Fuzzing<P>>) -> Result<Found<P::Input>, String> {
        let (jobs, (sender, results)) =
            (self.jobs.unwrap_or_else(crate::threads::cores), mpsc::channel());
        for sender in vec![sender; jobs] {
            let fuzzing = Arc::clone(&fuzzing);
            std::thread::spawn(move || fuzzing.take_part(sender));
        }
        let bar = print::progress(self.time.as_millis() as u64, "{wide_bar} {msg}");
        let (started, mut coverage, mut ended) = (Instant::now(), Coverage::default(), 0);
        while ended < jobs {
            match results.recv_timeout(self.time.min(Duration::from_millis(50))) {
                Ok(Ok(reached)) => {
                    coverage.merge(&reached);
                    ended += 1;
                }
                Ok(found) => return Ok(found),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(message!("fuzz-crashed").into()),
            }
            fuzzing.is_over.store(started.elapsed() >= self.time || is_interrupted(), Relaxed);
            bar.set_position(started.elapsed().as_millis() as u64);
            let count = fuzzing.next_input.load(Relaxed);
            bar.set_message(message!("fuzz-inputs", count).to_string());
        }
        Ok(Ok(coverage))
    }
}

impl<P: Game> Fuzzing<P> {
    /// However short the time, each thread tests one input.
    fn take_part(&self, sender: Sender<Found<P::Input>>) {
        let on_hang = sender.clone();
        let tester = self.fault.as_ref().map_or_else(|| self.puzzle.tester(), |it| (it.tester)());
        let tester = tester.shrink_for(SHRINKING).save_in(&self.folder);
        let tester = tester.on_hang(move |hang| _ = on_hang.send(Err(Box::new(hang))));
        let result = loop {
            let dice = &mut Dice::new(self.seed, self.next_input.fetch_add(1, Relaxed));
            match tester.test(&self.puzzle.draw_for_fuzzing(dice)) {
                Err(counterexample) => break Err(counterexample),
                Ok(()) if self.is_over.load(Relaxed) => break Ok(tester.coverage()),
                Ok(()) => {}
            }
        };
        _ = sender.send(result);
    }
}

fn largest(coverage: &Coverage) -> Message {
    let measure =
        |measure| Some(message!("fuzz-measure", measure, value = coverage.largest(measure)?));
    let measures = ["N", "M", "T", "waves", "score"].into_iter().filter_map(measure).join("; ");
    message!("fuzz-largest", measures)
}

fn fault_named<P: Game>(puzzle: P, name: &str) -> Result<Fault<P::Input>, String> {
    let mut faults = puzzle.faults();
    let named = faults.extract_if(.., |it| it.name == name).next();
    let line = |fault: &Fault<_>| format!("{}: {}", fault.name, Message::of_fault(fault));
    let error = message!("fuzz-unknown-fault", game = puzzle.name(), name = print::shown(name));
    named.ok_or_else(|| format!("{error}\n  {}", faults.iter().map(line).join("\n  ")))
}
