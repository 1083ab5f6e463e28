//! A contestant's simulation, with one mistake switched on.
//!
//! It cannot hang: a shot stops, with what it has, after as many steps as there are states.

use super::Mistake::{self, *};
use crate::pinball::reference::{bounce, neighbour, Cell, Grid, Place};
use crate::pinball::{testing::Engine, Board, Direction, Shot};

pub struct Faulty {
    mistake: Mistake,
    grid: Grid,
    size: i32,
    wormholes: [Vec<Place>; 11],
    /// What the shortcuts remember of each empty cell and direction.
    notes: Vec<Option<i64>>,
    best: i64,
}

impl Engine for Faulty {
    fn start(&mut self, board: &Board) {
        (self.grid, self.size) = (Grid::new(board), board.size() as i32);
        self.notes = vec![None; 4 * board.cells().len()];
        if self.mistake != WormholesLeftOver {
            self.wormholes = Default::default();
        }
        for place in places(self.size) {
            if let Cell::Wormhole(number) = self.grid.cell(place) {
                self.wormholes[number as usize].push(place);
            }
        }
    }

    fn shoot(&mut self, shot: Shot) -> u64 {
        self.score((shot.row as i32, shot.column as i32), shot.direction) as u64
    }

    fn best(&mut self, board: &Board) -> (u64, Option<Shot>) {
        self.start(board);
        self.best = match self.mistake {
            BestLeftOver => self.best,
            NoEmptyCell => i32::MIN.into(),
            _ => 0,
        };
        let mut best_shot = None;
        for start @ (row, column) in places(self.size) {
            let starts = self.grid.cell(start) == Cell::Empty || self.mistake == StartsOnAnything;
            if !starts || self.mistake == LastRowSkipped && row.max(column) == self.size - 1 {
                continue;
            }
            for direction in Direction::ALL {
                let score = self.score(start, direction);
                if score > self.best || best_shot.is_none() {
                    best_shot =
                        Some(Shot { row: row as usize, column: column as usize, direction });
                }
                self.best = self.best.max(score);
            }
        }
        (self.best as u64, best_shot)
    }
}

fn are_in_line(one: Place, other: Place) -> bool {
    one.0 == other.0 || one.1 == other.1
}

fn places(size: i32) -> impl Iterator<Item = Place> {
    (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
}

impl Faulty {
    pub(super) fn new(mistake: Mistake) -> Faulty {
        let grid = Grid::new(&Board::new(1, vec![0]).expect("one empty cell is a board"));
        Faulty { mistake, grid, size: 1, wormholes: Default::default(), notes: Vec::new(), best: 0 }
    }

    pub(super) fn trace(mut self, boards: &[Board]) -> String {
        let mut trace = String::new();
        for (case, board) in (1..).zip(boards) {
            self.start(board);
            trace += &format!("case {case}\n");
            for shot @ Shot { row, column, direction } in Grid::new(board).shots() {
                let (row, column, score) = (row + 1, column + 1, self.shoot(shot));
                trace += &format!("shot {row} {column} {direction:?} {score}\n");
            }
        }
        trace
    }

    fn state(&self, (row, column): Place, heading: Direction) -> usize {
        4 * (row * self.size + column) as usize + heading as usize
    }

    fn score(&mut self, start: Place, aim: Direction) -> i64 {
        let first = self.state(start, aim);
        if self.mistake == SkippedStart && self.notes[first].is_some() {
            return 0;
        }
        if self.mistake == PrunedState {
            self.notes[first].get_or_insert(0);
        }
        let mut trail = vec![(first, 0)];
        let total = self.follow(start, aim, &mut trail);
        match self.mistake {
            MemoisedRest => self.notes[first] = Some(total),
            MemoisedLoop | SkippedStart => {
                trail.iter().for_each(|&(state, score)| self.notes[state] = Some(total - score))
            }
            _ => {}
        }
        total
    }

    fn follow(&mut self, start: Place, aim: Direction, trail: &mut Vec<(usize, i64)>) -> i64 {
        let most_steps =
            if self.mistake == StepLimit { self.size.pow(2) } else { 4 * (self.size + 2).pow(2) };
        let (mut place, mut heading, mut score) = (start, aim, 0);
        let mut from_wall = false;
        for step in 0..most_steps {
            place = neighbour(place, heading);
            if place == start && self.ends_at_start(aim, heading, from_wall && step == 1) {
                // The state in which a shot comes home also counts as passed through.
                if self.mistake == SkippedStart {
                    trail.push((self.state(place, heading), score));
                }
                break;
            }
            let (cell, mistake) = (self.grid.cell(place), self.mistake);
            match cell {
                Cell::Empty => {
                    let state = self.state(place, heading);
                    match (mistake, self.notes[state]) {
                        (MemoisedRest | MemoisedLoop, Some(rest)) => return score + rest,
                        (PrunedState, Some(seen)) if seen >= score => return 0,
                        (PrunedState, _) => self.notes[state] = Some(score),
                        (MemoisedLoop | SkippedStart, _) => trail.push((state, score)),
                        _ => {}
                    }
                }
                Cell::BlackHole if mistake == BlackHoleIgnored => {}
                Cell::Wormhole(10) if mistake == LastWormholeIgnored => {}
                Cell::Block(_) if from_wall && mistake == BlockAtWall => {}
                Cell::Wormhole(_) if from_wall && mistake == WormholeAtWall => {}
                Cell::BlackHole if mistake == BlackHoleLosesScore => return 0,
                Cell::BlackHole => return score + i64::from(mistake == BlackHoleScores),
                Cell::Wall => {
                    heading = heading.reversed();
                    score += i64::from(mistake != WallNotScored);
                }
                Cell::Block(shape) => (heading, score) = (self.bounce(shape, heading), score + 1),
                Cell::Wormhole(number) => {
                    let twin = self.twin(number, place);
                    if mistake == TwinInLineDropsShot && are_in_line(place, twin) {
                        return 0;
                    }
                    (place, score) = (twin, score + i64::from(mistake == WormholeScores));
                }
            }
            from_wall = cell == Cell::Wall;
        }
        score
    }

    fn ends_at_start(&self, aim: Direction, heading: Direction, faced_the_wall: bool) -> bool {
        match self.mistake {
            EmptyBoard => !faced_the_wall,
            EndsOnlyHeadOn => heading == aim || heading == aim.reversed(),
            EndsOnlyAsStarted => heading == aim,
            _ => true,
        }
    }

    fn bounce(&self, shape: i8, heading: Direction) -> Direction {
        let opposite = (shape + 1) % 4 + 1;
        match (self.mistake, shape) {
            (SlopesSwapped, 2 | 4) => bounce(opposite, heading),
            (TwoSidedSlopes, 1..=4) if bounce(shape, heading) == heading.reversed() => {
                bounce(opposite, heading)
            }
            _ => bounce(shape, heading),
        }
    }

    fn twin(&self, number: i8, place: Place) -> Place {
        let pair = &self.wormholes[number as usize];
        let twin = if pair[0] == place { pair[1] } else { pair[0] };
        match self.mistake {
            WormholesInOneLine if are_in_line(place, twin) => place,
            OneWayWormholes => pair[1],
            _ => twin,
        }
    }
}
