//! Which part of an input `guseul show` draws, and how much a page holds.

use crate::messages::message;
use std::ops::Range;

pub type Print<'a> = &'a mut dyn FnMut(&str);

// Which part of an input to show. Moves and cases count from 1.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct View {
    /// Only this move (marbles and tower)
    #[arg(long = "move", value_name = "K")]
    pub move_number: Option<usize>,
    /// Only this case (pinball)
    #[arg(long, value_name = "K")]
    pub case: Option<usize>,
    /// This shot rather than the best, on case 1 unless --case says otherwise; DIR is up, down, left or right (pinball)
    #[arg(long, value_name = "ROW,COL,DIR")]
    pub shot: Option<String>,
    /// List the score of every shot (pinball)
    #[arg(long, conflicts_with_all = ["shot", "html"])]
    pub every_shot: bool,
    /// Just the numbers, to diff against your own debug output
    #[arg(long, conflicts_with = "html")]
    pub plain: bool,
    /// Like --plain, with a `#` line that names each step
    #[arg(long, conflicts_with = "html")]
    pub labels: bool,
    /// Each board as one line in spiral order, from the centre outward (marbles and tower)
    #[arg(long, conflicts_with = "html")]
    pub line: bool,
    /// A page opens at its first wrong step.
    #[arg(skip)]
    pub trace: Option<String>,
}

/// The indices that `option` picks among `count` things: all of them, or the one it names.
pub fn picked(option: &str, number: Option<usize>, count: usize) -> Result<Range<usize>, String> {
    match number {
        None => Ok(0..count),
        Some(number) if (1..=count).contains(&number) => Ok(number - 1..number),
        Some(_) if count == 0 => Err(message!("show-nothing-to-pick", option).into()),
        Some(_) => Err(message!("show-pick", option, count = count.to_string()).into()),
    }
}

/// A page draws boards up to this size, since on larger ones a cell is a few pixels.
const LARGEST_PAGE_BOARD: usize = 201;
const MOST_PAGE_CELLS: u64 = 5_000_000;

/// Refuses a page that is too large. `narrowing` is the option that would make it smaller, if any.
pub fn check_page_size(size: usize, cells: u64, narrowing: Option<&str>) -> Result<(), String> {
    let problem = if size > LARGEST_PAGE_BOARD {
        message!("show-large-board", most = LARGEST_PAGE_BOARD, size = size.to_string())
    } else if cells > MOST_PAGE_CELLS {
        message!("show-many-cells", most = MOST_PAGE_CELLS, cells)
    } else {
        return Ok(());
    };
    Err(match narrowing {
        Some(option) => message!("show-narrow", problem, option).into(),
        None => message!("show-use-terminal", problem).into(),
    })
}
