//! `guseul show`

use crate::commands::{Outcome, Status};
use crate::games::{Game, GameName};
use crate::messages::{message, Message};
use crate::replay::{self, TraceCheck, View};
use crate::runner::Language;
use crate::{files, print};
use std::path::{Path, PathBuf};

const LARGEST_TRACE_MIB: u64 = 32;

/// Watch a game step by step, in the terminal or in a browser
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guseul show marbles input.txt --move 2
  guseul show marbles input.txt --against debug.txt
  guseul show pinball input.txt --every-shot
  guseul show pinball input.txt --case 3 --shot 2,5,left
  guseul show pinball input.txt --html replay.html")]
pub struct Show {
    pub game: GameName,
    /// The input file; none, or `-`, means standard input
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    #[command(flatten)]
    view: View,
    /// Find the first wrong board, or pinball shot, in what your program printed; `-` means standard input
    #[arg(
        long,
        value_name = "TRACE",
        conflicts_with_all = ["move_number", "case", "shot", "every_shot", "plain", "labels", "line"]
    )]
    against: Option<PathBuf>,
    /// Write a self-contained page instead; up to N=201, and 5,000,000 cells over all steps
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Replace that file, even if it is no page of ours
    #[arg(long, requires = "html")]
    force: bool,
}

impl Show {
    pub fn run<P: Game>(self, puzzle: P) -> Outcome {
        self.check_paths()?;
        let Some(input) = files::read(&self.file, |reader| puzzle.read(reader)) else {
            return Ok(Status::Bad);
        };
        let trace = self.against.as_deref().map(read_trace).transpose()?;
        let view = View { plain: self.view.plain || self.view.labels, trace, ..self.view.clone() };
        let status = match &view.trace {
            Some(trace) => self.compare::<P>(&input, trace)?,
            None => Status::Well,
        };
        if let Some(out) = &self.html {
            // A page gets passed on, so it names the file but not the folders above it.
            let name = files::name(self.file.file_name().unwrap_or_default().as_ref());
            let data = (P::REPLAY.page_data)(&input, &view)?;
            let page = replay::page(puzzle.name(), P::REPLAY.scene, data, &name);
            let file = files::deliver(&page, Some(out), |old| self.force || replay::is_page(old))?;
            file.into_iter().for_each(|file| print::aside(message!("show-wrote", file)));
        } else if view.trace.is_none() {
            draw::<P>(&input, &view)?;
        }
        Ok(status)
    }

    fn check_paths(&self) -> Result<(), String> {
        let page_is =
            |read: &Path| self.html.as_ref().is_some_and(|page| files::are_one(read, page));
        let problem = match self.against.as_deref() {
            _ if page_is(&self.file) => message!("show-replaces-input"),
            Some(trace) if page_is(trace) => message!("show-replaces-trace"),
            Some(trace) if [trace, &self.file].into_iter().all(files::is_standard_input) => {
                message!("show-both-piped")
            }
            _ => return Ok(()),
        };
        Err(problem.into())
    }

    fn compare<P: Game>(&self, input: &P::Input, trace: &str) -> Outcome {
        let (status, text) = match (P::REPLAY.first_wrong_step)(input, trace)? {
            TraceCheck::NothingFound => {
                Err(message!("against-nothing", hint = (P::REPLAY.print_hint)(Language::Python)))?
            }
            TraceCheck::AllRight(summary) => (Status::Well, format!("{summary}\n")),
            TraceCheck::Wrong(it) => (Status::Found, format!("{}\n\n{}", it.summary, it.picture)),
        };
        if self.html.as_deref().is_some_and(files::is_standard_input) {
            print::aside(text.trim_end());
        } else {
            print::result(&text)?;
        }
        Ok(status)
    }
}

fn read_trace(path: &Path) -> Result<String, Message> {
    let bytes = files::bytes(path, LARGEST_TRACE_MIB << 20)?;
    let refusal = message!("show-long-trace", file = files::name(path), most = LARGEST_TRACE_MIB);
    let fits = bytes.len() as u64 <= LARGEST_TRACE_MIB << 20;
    fits.then(|| crate::text::decoded(&bytes)).ok_or(refusal)
}

fn draw<P: Game>(input: &P::Input, view: &View) -> Result<(), String> {
    let mut waiting = String::new();
    let drawn = (P::REPLAY.draw)(input, view, &mut |text| {
        waiting += text;
        if waiting.len() >= 1 << 14 {
            print_or_stop(&waiting);
            waiting.clear();
        }
    });
    print_or_stop(&waiting);
    drawn
}

/// The reference cannot be told to stop, and might go on for hours after `head` has left.
fn print_or_stop(text: &str) {
    match print::result(text).inspect_err(|why| print::error(why)) {
        Ok(true) => {}
        Ok(false) => std::process::exit(Status::Well as i32),
        Err(_) => std::process::exit(Status::Bad as i32),
    }
}
