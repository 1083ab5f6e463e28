//! A game of marbles, step by step.

mod against;
mod captions;
mod page;
mod terminal;

use crate::messages::{message, Message};
use crate::replay::{picked, Print, Replay, View};
use crate::runner::Language;
use guseul::internal::marbles::engine_after;
use guseul::internal::Puzzle;
use guseul::marbles::reference::{spiral, watch, Step};
use guseul::marbles::Game;

pub const REPLAY: Replay<Game> = Replay {
    draw,
    scene: include_str!("scene.js"),
    page_data: page::data,
    first_wrong_step: against::first_wrong_step,
    print_hint,
};

fn draw(game: &Game, view: &View, print: Print<'_>) -> Result<(), String> {
    terminal::draw(&Excerpt::of(game, view)?, view, print);
    Ok(())
}

fn print_hint(language: Language) -> Message {
    let statement = match language {
        Language::Python | Language::Unknown => "import sys; print(board, file=sys.stderr)",
        Language::C | Language::Cpp => {
            r#"for (int i = 0; i < n * n; i++) fprintf(stderr, "%d%c", board[i / n][i % n], (i + 1) % n ? ' ' : '\n');"#
        }
        Language::Java => "System.err.println(java.util.Arrays.deepToString(board));",
        Language::JavaScript => "console.error(JSON.stringify(board));",
        Language::Kotlin => "System.err.println(board.contentDeepToString())",
        Language::Go => "fmt.Fprintln(os.Stderr, board)",
        Language::Rust => r#"eprintln!("{board:?}");"#,
    };
    message!("hint-boards", statement)
}

/// What all steps of `game` hold together. On a tiny board the words outweigh the cells, so a move
/// counts as at least 250.
fn cells_in_all(game: &Game) -> u64 {
    game.rules().work(game).max(250 * game.moves().len() as u64)
}

/// For each cell of a board, row by row, its number on the spiral. The centre's is 0.
struct Numbering {
    size: usize,
    numbers: Vec<u32>,
}

impl Numbering {
    fn new(size: usize) -> Numbering {
        let mut numbers = vec![0; size * size];
        for (number, (row, column)) in (1..).zip(spiral(size)) {
            numbers[row * size + column] = number;
        }
        Numbering { size, numbers }
    }

    /// Where a cell is in the line; `None` for the centre.
    fn index(&self, row: usize, column: usize) -> Option<usize> {
        (self.numbers[row * self.size + column] as usize).checked_sub(1)
    }

    /// The line of a board that is given row by row.
    fn unroll<T: Copy + Default>(&self, board: &[T]) -> Vec<T> {
        let mut line = vec![T::default(); self.numbers.len()];
        self.numbers.iter().zip(board).for_each(|(&number, &cell)| line[number as usize] = cell);
        line.split_off(1)
    }
}

/// The moves to show, as a game of their own.
struct Excerpt {
    game: Game,
    numbering: Numbering,
    moves_before: usize,
    score_before: u64,
    moves_in_all: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum StepKind {
    Start,
    Strike,
    Roll,
    Wave,
    Split,
}

/// Which step of a game this is.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stage {
    kind: StepKind,
    move_number: usize,
    /// How many this move has had so far.
    waves: usize,
}

impl Stage {
    fn then(self, step: Step<'_>) -> Stage {
        match step {
            Step::Strike(..) => {
                Stage { kind: StepKind::Strike, move_number: self.move_number + 1, waves: 0 }
            }
            Step::Roll => Stage { kind: StepKind::Roll, ..self },
            Step::Wave(_) => Stage { kind: StepKind::Wave, waves: self.waves + 1, ..self },
            Step::Split(_) => Stage { kind: StepKind::Split, ..self },
        }
    }
}

/// Its label for `--labels`, which programs read.
impl std::fmt::Display for Stage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Stage { kind, move_number, waves } = *self;
        match kind {
            StepKind::Start if move_number == 0 => write!(f, "the start"),
            StepKind::Start => write!(f, "after move {move_number}"),
            StepKind::Strike => write!(f, "move {move_number}, strike"),
            StepKind::Roll if waves == 0 => write!(f, "move {move_number}, roll"),
            StepKind::Roll => write!(f, "move {move_number}, roll after wave {waves}"),
            StepKind::Wave => write!(f, "move {move_number}, wave {waves}"),
            StepKind::Split => write!(f, "move {move_number}, split"),
        }
    }
}

/// One picture: the first board, or a step of the reference.
struct Moment<'a> {
    excerpt: &'a Excerpt,
    stage: Stage,
    step: Option<Step<'a>>,
    /// The line before the step, and after it.
    before: &'a [u8],
    line: &'a [u8],
    points: u64,
    score: u64,
}

impl Excerpt {
    fn of(game: &Game, view: &View) -> Result<Excerpt, String> {
        if view.case.is_some() || view.shot.is_some() || view.every_shot {
            return Err(message!("show-pinball-options").into());
        }
        let shown = picked("--move", view.move_number, game.moves().len())?;
        // The reference could take hours to get to a late move.
        let (engine, score_before) = engine_after(game, shown.start);
        let moves = game.moves()[shown.clone()].to_vec();
        Ok(Excerpt {
            game: Game::new(game.rules(), game.size(), engine.board(), moves).expect("it is valid"),
            numbering: Numbering::new(game.size()),
            moves_before: shown.start,
            score_before,
            moves_in_all: game.moves().len(),
        })
    }

    /// Returns the score at the end.
    fn watch(&self, mut show: impl FnMut(Moment<'_>)) -> u64 {
        let mut before = self.numbering.unroll(self.game.cells());
        let mut stage = Stage { kind: StepKind::Start, move_number: self.moves_before, waves: 0 };
        let (excerpt, mut score, line) = (self, self.score_before, &before);
        show(Moment { excerpt, stage, step: None, before: line, line, points: 0, score });
        watch(&self.game, |step, grid| {
            let (line, points) =
                (&Vec::from_iter(grid.line()), self.score_before + grid.score() - score);
            (stage, score) = (stage.then(step), score + points);
            show(Moment { excerpt, stage, step: Some(step), before: &before, line, points, score });
            before.clone_from(line);
        });
        score
    }
}

impl Moment<'_> {
    /// The cells of the line that a strike or a wave has emptied.
    fn emptied(&self) -> Vec<usize> {
        match self.step {
            Some(Step::Strike(_, struck)) => {
                let index = |&(row, column)| self.excerpt.numbering.index(row, column);
                struck.iter().filter_map(index).collect()
            }
            Some(Step::Wave(runs)) => {
                runs.iter().flat_map(|run| run.start..run.start + run.length).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// A line up to its outermost cell that is not empty.
fn trimmed(line: &[u8]) -> &[u8] {
    &line[..line.iter().rposition(|&cell| cell != 0).map_or(0, |last| last + 1)]
}
