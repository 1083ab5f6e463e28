//! `guseul gen`

use crate::cases;
use crate::commands::{Outcome, Status};
use crate::games::{Game, GameName};
use crate::messages::{message, Message};
use crate::print;
use crate::runner::{is_interrupted, Stop, Supervisor};
use guseul::internal::Scale::{Large, Largest, Medium, Small, Tiny};
use guseul::internal::{save_pair, Dice, Profile, Recipe};
use std::hash::{BuildHasher, RandomState};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Generate inputs: the same bytes for the same seed, on every platform
///
/// Whatever is left open is chosen at random within the judge's limits, mostly small.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guseul gen marbles --seed 7 --size 49 --moves 100 > large.in
  guseul gen pinball --profile loops --count 20 --out test")]
pub struct Gen {
    pub game: GameName,
    /// The seed [default: a random one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The side of the board
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The number of moves (marbles and tower)
    #[arg(long, value_name = "M")]
    moves: Option<usize>,
    /// The number of cases in a file (pinball)
    #[arg(long, value_name = "T")]
    cases: Option<usize>,
    /// The kind of board; `list` prints the game's profiles
    #[arg(long, value_name = "P", default_value = "mixed")]
    profile: String,
    /// How many NAME.in and NAME.out pairs to write [default: 1]
    #[arg(long, value_name = "K", requires = "out", value_parser = super::count::<1_000_000>)]
    count: Option<usize>,
    /// The folder for the pairs; without it, one input goes to standard output
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// Short enough to type again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

impl Gen {
    pub fn run<P: Game>(self, puzzle: P) -> Outcome {
        if self.profile == "list" {
            print::result(&listed(P::PROFILES))?;
            return Ok(Status::Well);
        }
        if !P::PROFILES.iter().any(|profile| profile.name == self.profile) {
            let problem = message!("gen-no-profile", profile = cases::quoted(&self.profile));
            return Err(format!("{problem}\n{}", listed(P::PROFILES).trim_end()).into());
        }
        let seed = self.seed.unwrap_or_else(random_seed);
        let Gen { ref profile, size, moves, cases, .. } = self;
        let generate = |index| {
            let dice = &mut Dice::new(seed, index);
            let scale =
                dice.pick(&[Tiny, Tiny, Small, Small, Small, Medium, Medium, Large, Largest]);
            let input = puzzle.generate_legal(&Recipe { profile, scale, size, moves, cases }, dice);
            input.map_err(|why| Message::from(&why).to_string())
        };
        let mut status = Status::Well;
        if let Some(folder) = &self.out {
            let stem = |index| format!("{}-{profile}-{seed}-{:04}", puzzle.name(), index + 1);
            status = write_pairs(puzzle, folder, self.count.unwrap_or(1) as u64, stem, generate)?;
        } else {
            print::result(&generate(0)?.to_string())?;
        }
        if self.seed.is_none() {
            print::note(message!("gen-seed", seed));
        }
        Ok(status)
    }
}

fn listed(profiles: &[Profile]) -> String {
    let line = |profile: &Profile| {
        let description =
            Message::of_library(format!("profile-{}", profile.name), profile.description);
        let doubtful = message!("gen-may-be-illegal", description = description.clone());
        format!("{:<10} {}\n", profile.name, if profile.legal { description } else { doubtful })
    };
    profiles.iter().map(line).collect()
}

fn write_pairs<P: Game>(
    puzzle: P,
    folder: &Path,
    count: u64,
    stem: impl Fn(u64) -> String,
    generate: impl Fn(u64) -> Result<P::Input, String>,
) -> Outcome {
    // Ctrl-C then waits for the pair that is being written, and leaves no draft behind.
    let _supervisor = Supervisor::start()?;
    let bar = print::progress(count, "{wide_bar} {pos}/{len}");
    for index in (0..count).take_while(|_| !is_interrupted()) {
        let input = generate(index)?;
        let output = puzzle.output(&puzzle.answers(&input));
        save_pair(folder, &stem(index), &input.to_string(), &output).map_err(|error| {
            let stem = print::shown(folder.join(stem(index)));
            match error.kind() {
                ErrorKind::AlreadyExists => message!("gen-exists", stem),
                _ => message!("gen-cannot-write", stem, why = error),
            }
        })?;
        bar.inc(1);
    }
    let written = bar.position();
    drop(bar);
    print::aside(message!("gen-wrote", count = written, folder));
    (written == count).then_some(Status::Well).ok_or(Stop::Interrupted)
}
