//! `guseul draft`

use super::{Outcome, Status};
use crate::cases::{self, Folders};
use crate::files;
use crate::messages::message;
use crate::print;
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
            let listed = path.is_dir().then(|| Folders::default().inputs(path).unwrap_or_default());
            if listed.as_ref().is_some_and(Vec::is_empty) {
                return Err(message!("draft-no-samples", folder = path).into());
            }
            for file in &listed.unwrap_or(vec![path.clone()]) {
                let text = Some(cases::read(file)?).filter(|text| text.len() <= MOST_BYTES);
                samples.push(Text::new(&text.ok_or(message!("draft-too-long", file))?));
            }
        }
        let shape = shapes(&samples).into_iter().next().ok_or(message!("draft-no-shape"))?;
        let file =
            files::deliver(&draft::of(&shape, &samples), self.out.as_deref(), |_| self.force)?;
        file.into_iter().for_each(|file| print::aside(message!("draft-wrote", file)));
        Ok(Status::Well)
    }
}
