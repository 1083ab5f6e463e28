//! `guseul show`

use crate::commands::{Outcome, Status};
use crate::games::{Game, GameName};
use crate::messages::message;
use crate::print::shown;
use crate::replay::{TraceCheck, View, WrongStep};
use crate::runner::Language;
use crate::{files, print};
use std::io::Read;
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
    /// Only this move (marbles and tower)
    #[arg(long = "move", value_name = "K")]
    move_number: Option<usize>,
    /// Only this case (pinball)
    #[arg(long, value_name = "K")]
    case: Option<usize>,
    /// This shot rather than the best, on case 1 unless --case says otherwise; DIR is up, down, left or right (pinball)
    #[arg(long, value_name = "ROW,COL,DIR")]
    shot: Option<String>,
    /// List the score of every shot (pinball)
    #[arg(long, conflicts_with_all = ["shot", "html"])]
    every_shot: bool,
    /// Just the numbers, to diff against your own debug output
    #[arg(long, conflicts_with = "html")]
    plain: bool,
    /// Like --plain, with a `#` line that names each step
    #[arg(long, conflicts_with = "html")]
    labels: bool,
    /// Each board as one line in spiral order, from the centre outward (marbles and tower)
    #[arg(long, conflicts_with = "html")]
    line: bool,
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
        let view = View {
            move_number: self.move_number,
            case: self.case,
            shot: self.shot.clone(),
            plain: self.plain || self.labels,
            labels: self.labels,
            line: self.line,
            every_shot: self.every_shot,
            trace: self.against.as_deref().map(read_trace).transpose()?,
        };
        let status = match &view.trace {
            Some(trace) => self.compare(puzzle, &input, trace)?,
            None => Status::Well,
        };
        match &self.html {
            Some(path) => self.write_page(puzzle, &input, &view, path)?,
            None if view.trace.is_none() => draw(puzzle, &input, &view)?,
            None => {}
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

    fn compare<P: Game>(&self, puzzle: P, input: &P::Input, trace: &str) -> Outcome {
        let (status, text) = match puzzle.first_wrong_step(input, trace)? {
            TraceCheck::NothingFound => {
                return Err(message!(
                    "against-nothing",
                    hint = puzzle.print_hint(Language::Python)
                )
                .into());
            }
            TraceCheck::AllRight(summary) => (Status::Well, format!("{summary}\n")),
            TraceCheck::Wrong(WrongStep { summary, picture }) => {
                (Status::Found, format!("{summary}\n\n{picture}"))
            }
        };
        if self.html.as_deref().is_some_and(files::is_standard_input) {
            print::aside(text.trim_end());
        } else {
            print::result(&text)?;
        }
        Ok(status)
    }

    fn write_page<P: Game>(
        &self,
        puzzle: P,
        input: &P::Input,
        view: &View,
        path: &Path,
    ) -> Result<(), String> {
        // A page gets passed on, so it names the file but not the folders above it.
        let name = files::name(self.file.file_name().unwrap_or_default().as_ref());
        let page =
            crate::replay::page(puzzle.name(), P::SCENE, puzzle.page_data(input, view)?, &name);
        if files::is_standard_input(path) {
            print::result(&page)?;
        } else {
            files::write(path, &page, |old| self.force || crate::replay::is_page(old))?;
            print::aside(message!("show-wrote", file = shown(path)));
        }
        Ok(())
    }
}

fn read_trace(path: &Path) -> Result<String, String> {
    let (name, limit) = (files::name(path), LARGEST_TRACE_MIB << 20);
    let source: Box<dyn Read> = if files::is_standard_input(path) {
        Box::new(std::io::stdin())
    } else {
        let file = std::fs::File::open(path);
        Box::new(
            file.map_err(|error| message!("cannot-open", file = &name, why = print::why(&error)))?,
        )
    };
    let mut bytes = Vec::new();
    let read = source.take(limit + 1).read_to_end(&mut bytes);
    let length =
        read.map_err(|error| message!("show-cannot-read", file = &name, why = print::why(&error)))?;
    if length as u64 > limit {
        return Err(message!("show-long-trace", file = name, most = LARGEST_TRACE_MIB).into());
    }
    Ok(crate::text::decoded(&bytes))
}

fn draw<P: Game>(puzzle: P, input: &P::Input, view: &View) -> Result<(), String> {
    let mut waiting = String::new();
    let drawn = puzzle.draw(input, view, &mut |text| {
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
    let status = match print::result(text) {
        Ok(true) => return,
        Ok(false) => Status::Well,
        Err(message) => {
            print::error(message);
            Status::Bad
        }
    };
    std::process::exit(status as i32);
}
