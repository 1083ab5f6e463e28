//! `guseul solve`

use crate::commands::{Outcome, Status};
use crate::games::{Game, GameName};
use crate::messages::message;
use crate::{files, print};
use guseul::internal::marbles::KERNEL_NAMES;
use guseul::marbles::fast::Kernel;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// Print the answer, exactly as the judge expects it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guseul solve marbles input.txt
  guseul solve pinball --engine reference < input.txt")]
pub struct Solve {
    pub game: GameName,
    /// Input files; none, or `-`, means standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The engine that solves them
    #[arg(long, value_enum, default_value_t = EngineName::Fast)]
    engine: EngineName,
    /// Which CPU instructions the fast engine uses (its kernel); `auto` is the best that this CPU has
    #[arg(long, default_value = "auto", value_parser = [&["auto"], &KERNEL_NAMES[..]].concat())]
    kernel: String,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EngineName {
    Fast,
    Reference,
}

impl Solve {
    /// Reads `guseul solve GAME [FILE...]`. To describe all commands to clap takes longer than to solve
    /// a judge's input, so only other command lines pay for that.
    pub fn without_options(words: impl Iterator<Item = OsString>) -> Option<Solve> {
        let mut words = words.skip(1);
        words.next().filter(|command| command == "solve")?;
        let game = GameName::named(words.next()?.to_str()?)?;
        let files: Vec<PathBuf> = words.map(PathBuf::from).collect();
        let is_name =
            |file: &PathBuf| file.to_str().is_some_and(|it| !it.is_empty() && !it.starts_with('-'));
        let (engine, kernel) = (EngineName::Fast, "auto".to_owned());
        files.iter().all(is_name).then_some(Solve { game, files, engine, kernel })
    }

    pub fn run<P: Game>(self, puzzle: P) -> Outcome {
        // A game that lacks the named kernel runs its fastest.
        let kernel = &self.kernel;
        if kernel != "auto" && Kernel::named(kernel).is_none() {
            let available = Kernel::available().join(", ");
            return Err(message!("solve-no-kernel", kernel, available).into());
        }
        let kernels = puzzle.kernels();
        let (_, kernel) = *kernels.iter().find(|(name, _)| name == kernel).unwrap_or(&kernels[0]);
        let mut status = Status::Well;
        for path in files::or_standard_input(self.files) {
            let answers = match self.engine {
                EngineName::Fast => files::read(&path, |reader| puzzle.solve(reader, kernel)),
                EngineName::Reference => files::read(&path, |reader| puzzle.read(reader))
                    .map(|input| reference(puzzle, &input)),
            };
            super::point_to_stress(self.game, &path);
            match answers {
                Some(answers) if !print::result(&puzzle.output(&answers))? => break,
                Some(_) => {}
                None => status = Status::Bad,
            }
        }
        Ok(status)
    }
}

fn reference<P: Game>(puzzle: P, input: &P::Input) -> Vec<u64> {
    let bar = "{wide_bar} {percent}%";
    let template = message!("solve-progress", bar, spent = "{elapsed}", left = "{eta}");
    let bar = print::progress(1, &template.to_string());
    if bar.is_hidden() {
        return puzzle.reference(input, |_| {});
    }
    // One step on a large board may take seconds, so the bar does not wait for steps.
    bar.enable_steady_tick(Duration::from_millis(200));
    // Measuring the work takes a run of the fast engine, which only a visible bar is worth.
    bar.set_length(puzzle.work(input));
    puzzle.reference(input, |work| bar.inc(work))
}
