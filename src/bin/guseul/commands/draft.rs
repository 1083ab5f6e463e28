//! `guseul draft`

use super::{Outcome, Status};
use crate::cases::{self, Folders};
use crate::files;
use crate::messages::message;
use crate::print::{self, shown};
use crate::shape::{draft, shapes, Text};
use std::path::PathBuf;

/// A statement's samples are far shorter.
const MOST_BYTES: usize = 1 << 20;

/// Write a first generator for any problem, from its sample inputs
///
/// It is a guess. Check each of its lines against the statement, and then delete its heading.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guseul draft samples/ --out gen.py
  guseul stress samples/ --reference friend.py --generator gen.py mine.py")]
pub struct Draft {
    /// Sample inputs, or folders of them
    #[arg(value_name = "SAMPLE", required = true)]
    samples: Vec<PathBuf>,
    /// Write it to this file [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file, whatever it holds
    #[arg(long, requires = "out")]
    force: bool,
}

impl Draft {
    pub fn run(self) -> Outcome {
        let mut samples = Vec::new();
        for path in &self.samples {
            let inputs = if path.is_dir() {
                Folders::default().inputs(path).unwrap_or_default()
            } else {
                vec![path.clone()]
            };
            if inputs.is_empty() {
                return Err(message!("draft-no-samples", folder = shown(path)).into());
            }
            for input in inputs {
                let text = Some(cases::read(&input)?).filter(|text| text.len() <= MOST_BYTES);
                samples.push(Text::new(
                    &text.ok_or(message!("draft-too-long", file = shown(&input)))?,
                ));
            }
        }
        let source =
            draft::of(shapes(&samples).first().ok_or(message!("draft-no-shape"))?, &samples);
        match &self.out {
            Some(path) if !files::is_standard_input(path) => {
                files::write(path, &source, |_| self.force)?;
                print::aside(message!("draft-wrote", file = shown(path)));
            }
            _ => _ = print::result(&source)?,
        }
        Ok(Status::Well)
    }
}
