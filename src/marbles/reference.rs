//! The rules, played literally on a 2D grid. This is the specification.

use super::game::{check_reach, Direction, Game, Invalid, Move, Rules};

const EMPTY: u8 = 0;

/// The total score of `game`.
pub fn score(game: &Game) -> u64 {
    watch(game, |_, _| {})
}

/// Plays `game`, showing `observer` each step and the grid just after it.
pub fn watch(game: &Game, mut observer: impl FnMut(Step<'_>, &Grid)) -> u64 {
    let mut grid = Grid::new(game);
    for &next in game.moves() {
        grid.advance(next, &mut observer);
    }
    grid.score
}

/// A row and a column, counted from 0.
pub type Place = (usize, usize);

/// Equal marbles in a row along the spiral.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Run {
    /// The index of its innermost cell in the [`spiral`].
    pub start: usize,
    /// How many marbles it has.
    pub length: usize,
    /// 1, 2 or 3.
    pub colour: u8,
}

/// What has just happened.
#[derive(Clone, Copy, Debug)]
pub enum Step<'a> {
    /// These cells were emptied, whether or not they held a marble.
    Strike(Move, &'a [Place]),
    /// The marbles closed up, if there was a gap.
    Roll,
    /// These runs exploded.
    Wave(&'a [Run]),
    /// These runs became pairs, as far as there was room.
    Split(&'a [Run]),
}

/// A game in progress, to play move by move.
#[derive(Clone, Debug)]
pub struct Grid {
    rules: Rules,
    rows: Vec<Vec<u8>>,
    spiral: Vec<Place>,
    score: u64,
}

impl Grid {
    /// The first board of `game`, under its rules. None of its moves has been played.
    pub fn new(game: &Game) -> Grid {
        let rows = game.cells().chunks(game.size()).map(<[u8]>::to_vec).collect();
        Grid { rules: game.rules(), rows, spiral: spiral(game.size()), score: 0 }
    }

    /// Plays one move, and returns what it scored.
    ///
    /// # Errors
    ///
    /// If its reach does not fit the board, which then stays as it was.
    pub fn play(&mut self, next: Move) -> Result<u64, Invalid> {
        check_reach(self.rows.len(), next.reach.into())?;
        let before = self.score;
        self.advance(next, &mut |_, _| {});
        Ok(self.score - before)
    }

    /// The board, row by row.
    pub fn board(&self) -> Vec<u8> {
        self.rows.concat()
    }

    /// The score so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// One whole move.
    pub(super) fn advance(&mut self, next: Move, observer: &mut impl FnMut(Step<'_>, &Grid)) {
        let struck = self.strike(next);
        observer(Step::Strike(next, &struck), self);
        loop {
            self.roll();
            observer(Step::Roll, self);
            let exploded = self.explode();
            if exploded.is_empty() {
                break;
            }
            observer(Step::Wave(&exploded), self);
        }
        let runs = self.split();
        observer(Step::Split(&runs), self);
    }

    /// Empties the cells in a straight line from the centre.
    fn strike(&mut self, Move { direction, reach }: Move) -> Vec<Place> {
        let centre = self.rows.len() / 2;
        let mut place = (centre, centre);
        let mut struck = Vec::new();
        for _ in 0..reach {
            place = neighbour(place, direction);
            let (row, column) = place;
            if self.rules == Rules::Tower {
                self.score += u64::from(self.rows[row][column]);
            }
            self.rows[row][column] = EMPTY;
            struck.push(place);
        }
        struck
    }

    /// Marbles roll inward until no gap is left.
    fn roll(&mut self) {
        let marbles: Vec<u8> = self.line().filter(|&cell| cell != EMPTY).collect();
        self.refill(&marbles);
    }

    /// Every run of four or more explodes, all at the same moment.
    fn explode(&mut self) -> Vec<Run> {
        let mut long_runs = self.runs();
        long_runs.retain(|run| run.length >= 4);
        for run in &long_runs {
            for &(row, column) in &self.spiral[run.start..run.start + run.length] {
                self.score += u64::from(self.rows[row][column]);
                self.rows[row][column] = EMPTY;
            }
        }
        long_runs
    }

    /// Each run becomes two marbles: its length, then its colour.
    fn split(&mut self) -> Vec<Run> {
        let runs = self.runs();
        let marbles: Vec<u8> = runs.iter().flat_map(|run| [run.length as u8, run.colour]).collect();
        self.refill(&marbles);
        runs
    }

    /// The runs of a board that has no gaps.
    fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (start, colour) in self.line().take_while(|&cell| cell != EMPTY).enumerate() {
            match runs.last_mut() {
                Some(run) if run.colour == colour => run.length += 1,
                _ => runs.push(Run { start, length: 1, colour }),
            }
        }
        runs
    }

    /// Lays `marbles` along the spiral and empties the rest. What does not fit is dropped.
    fn refill(&mut self, marbles: &[u8]) {
        for (index, &(row, column)) in self.spiral.iter().enumerate() {
            self.rows[row][column] = marbles.get(index).copied().unwrap_or(EMPTY);
        }
    }

    /// What each cell holds, from the centre outward.
    pub fn line(&self) -> impl Iterator<Item = u8> + '_ {
        self.spiral.iter().map(|&(row, column)| self.rows[row][column])
    }
}

/// Walks from the centre: 1 left, 1 down, 2 right, 2 up, 3 left, and so on to the top left corner.
pub fn spiral(size: usize) -> Vec<Place> {
    let turns = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    let mut place = (size / 2, size / 2);
    let mut places = Vec::new();
    let mut leg = 0;
    loop {
        for _ in 0..leg / 2 + 1 {
            place = neighbour(place, turns[leg % 4]);
            places.push(place);
            if place == (0, 0) {
                return places;
            }
        }
        leg += 1;
    }
}

fn neighbour((row, column): Place, direction: Direction) -> Place {
    match direction {
        Direction::Up => (row - 1, column),
        Direction::Down => (row + 1, column),
        Direction::Left => (row, column - 1),
        Direction::Right => (row, column + 1),
    }
}
