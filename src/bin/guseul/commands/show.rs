//! `guseul show`

use crate::cases::shown;
use crate::commands::{Outcome, Run, Status};
use crate::games::Game;
use crate::replay::{Replay, View};
use crate::{files, print};
use std::path::PathBuf;

/// Watch a game step by step, in the terminal or in a browser
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guseul show marbles input.txt --move 2
  guseul show pinball input.txt --case 3 --shot 2,5,left
  guseul show pinball input.txt --html replay.html")]
pub struct Show {
    pub game: Game,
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
    /// Just the numbers, to diff against your own debug output
    #[arg(long, conflicts_with = "html")]
    plain: bool,
    /// Write a self-contained page instead; up to N=201, and 5,000,000 cells over all steps
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

impl<P: Replay> Run<P> for Show {
    fn run(self, puzzle: P) -> Outcome {
        if self.html.as_deref().is_some_and(|page| files::are_one(&self.file, page)) {
            return Err("--html names the input file, which the page would replace".to_owned());
        }
        let Some(input) = files::read(&self.file, |reader| puzzle.read(reader)) else {
            return Ok(Status::Bad);
        };
        let view = View {
            move_number: self.move_number,
            case: self.case,
            shot: self.shot,
            plain: self.plain,
        };
        let Some(path) = &self.html else {
            puzzle.draw(&input, &view, &mut print_or_stop)?;
            return Ok(Status::Well);
        };
        // A page gets passed on, so it names the file but not the folders above it.
        let name = files::name(self.file.file_name().unwrap_or_default().as_ref());
        let page = crate::replay::page(puzzle, &input, &view, &name)?;
        if files::is_standard_input(path) {
            print::result(&page)?;
        } else {
            files::replace(path, &page)
                .map_err(|error| format!("cannot write {}: {error}", shown(path)))?;
            print::aside(format!("wrote {}", shown(path)));
        }
        Ok(Status::Well)
    }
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
