//! A game of marbles, step by step.

mod page;
mod terminal;

use crate::replay::{picked, Replay, View};
use guseul::internal::marbles::engine_after;
use guseul::marbles::reference::{spiral, watch, Grid, Place, Run, Step};
use guseul::marbles::{Game, Rules};

impl Replay for Rules {
    const SCENE: &'static str = include_str!("scene.js");

    fn draw(self, game: &Game, view: &View, print: &mut dyn FnMut(&str)) -> Result<(), String> {
        terminal::draw(&Excerpt::of(game, view)?, view.plain, print);
        Ok(())
    }

    fn page_data(self, game: &Game, view: &View) -> Result<serde_json::Value, String> {
        page::data(&Excerpt::of(game, view)?)
    }
}

/// The moves to show, as a game of their own.
struct Excerpt {
    game: Game,
    moves_before: usize,
    score_before: u64,
    moves_in_all: usize,
}

/// One picture: the first board, or a step of the reference.
struct Moment<'a> {
    chapter: String,
    caption: String,
    step: Option<Step<'a>>,
    /// The line before the step, and the grid after it.
    before: &'a [u8],
    grid: &'a Grid,
    spiral: &'a [Place],
    score: u64,
}

impl Excerpt {
    fn of(game: &Game, view: &View) -> Result<Excerpt, String> {
        if view.case.is_some() || view.shot.is_some() {
            return Err("--case and --shot are for pinball; this game has --move".to_owned());
        }
        let shown = picked("--move", view.move_number, game.moves().len())?;
        // The reference could take hours to get to a late move.
        let (engine, score_before) = engine_after(game, shown.start);
        let part = Game::new(
            game.rules(),
            game.size(),
            engine.board(),
            game.moves()[shown.clone()].to_vec(),
        );
        Ok(Excerpt {
            game: part.expect("part of a game is a game"),
            moves_before: shown.start,
            score_before,
            moves_in_all: game.moves().len(),
        })
    }

    /// Returns the score at the end.
    fn watch(&self, mut show: impl FnMut(Moment<'_>)) -> u64 {
        let (grid, spiral) = (Grid::new(&self.game), &spiral(self.game.size()));
        let mut line: Vec<u8> = grid.line().collect();
        let chapter = if self.moves_before == 0 {
            "Start".to_owned()
        } else {
            format!("After move {}", self.moves_before)
        };
        let caption = format!("The board has {}.", marbles(count_marbles(&line)));
        let (mut number, mut waves, mut score) = (self.moves_before, 0, self.score_before);
        show(Moment { chapter, caption, step: None, before: &line, grid: &grid, spiral, score });

        watch(&self.game, |step, grid| {
            match step {
                Step::Strike(..) => (number, waves) = (number + 1, 0),
                Step::Wave(_) => waves += 1,
                _ => {}
            }
            let after: Vec<u8> = grid.line().collect();
            let points = self.score_before + grid.score() - score;
            score += points;
            let caption = describe(step, (&line, &after), waves, points);
            let chapter = format!("Move {number} of {}", self.moves_in_all);
            show(Moment { chapter, caption, step: Some(step), before: &line, grid, spiral, score });
            line = after;
        });
        score
    }
}

fn describe(step: Step<'_>, (before, after): (&[u8], &[u8]), wave: usize, points: u64) -> String {
    let (had, has) = (count_marbles(before), count_marbles(after));
    match step {
        Step::Strike(next, _) => {
            let direction = format!("{:?}", next.direction).to_lowercase();
            let scored =
                if points == 0 { "no score".to_owned() } else { format!("scoring {points}") };
            format!(
                "Strike {direction}, reach {}: {} struck, {scored}.",
                next.reach,
                marbles(had - has)
            )
        }
        Step::Roll if before == after => "Roll: there is no gap to close.".to_owned(),
        Step::Roll => format!(
            "Roll: {} moved inward.",
            marbles(has - before.iter().take_while(|&&cell| cell != 0).count())
        ),
        Step::Wave(runs) => {
            let each: Vec<String> = runs
                .iter()
                .map(|Run { length, colour, .. }| format!("{length} of colour {colour}"))
                .collect();
            let exploded = if runs.len() <= 3 {
                each.join(" and ")
            } else {
                format!("{} marbles in {} runs", had - has, runs.len())
            };
            format!(
                "Wave {wave}: {exploded} explode{}, scoring {points}.",
                if runs.len() > 1 { " together" } else { "" }
            )
        }
        Step::Split([]) => "Split: the board is empty.".to_owned(),
        Step::Split(runs) => {
            let dropped = 2 * runs.len() - has;
            let overflow = if dropped == 0 {
                String::new()
            } else {
                format!(" The last {dropped} do not fit.")
            };
            format!("Split: each run becomes its length and its colour, which makes {} marbles.{overflow}", 2 * runs.len())
        }
    }
}

fn count_marbles(line: &[u8]) -> usize {
    line.iter().filter(|&&cell| cell != 0).count()
}

fn marbles(count: usize) -> String {
    format!("{count} marble{}", if count == 1 { "" } else { "s" })
}

impl Moment<'_> {
    /// The cells of the line that a strike or a wave has emptied.
    fn emptied(&self) -> Vec<usize> {
        match self.step {
            Some(Step::Strike(_, struck)) => {
                let mut spiral = self.spiral.iter().enumerate();
                struck
                    .iter()
                    .filter_map(|place| Some(spiral.find(|(_, other)| *other == place)?.0))
                    .collect()
            }
            Some(Step::Wave(runs)) => {
                runs.iter().flat_map(|run| run.start..run.start + run.length).collect()
            }
            _ => Vec::new(),
        }
    }
}
