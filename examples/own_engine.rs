//! The code of docs/tutorial.md: an engine with a plausible optimisation, and how it is caught.
//!
//!     cargo run --release --example own_engine

use guseul::marbles::reference::spiral;
use guseul::marbles::testing::{Engine, Search};
use guseul::marbles::{Direction, Game, Move, Rules};

/// Keeps the marbles as a line, from the centre outward.
pub struct Mine {
    size: usize,
    places: Vec<(usize, usize)>,
    line: Vec<u8>,
    explode: fn(&mut Vec<u8>) -> u64,
}

impl Engine for Mine {
    fn start(&mut self, game: &Game) {
        (self.size, self.places) = (game.size(), spiral(game.size()));
        let cell = |&(row, column): &(usize, usize)| game.cells()[row * self.size + column];
        self.line = self.places.iter().map(cell).collect();
    }

    fn play(&mut self, next: Move) -> u64 {
        self.strike(next);
        self.line.retain(|&cell| cell != 0);
        let points = (self.explode)(&mut self.line);
        let pairs = self.line.chunk_by(u8::eq).flat_map(|run| [run.len() as u8, run[0]]);
        self.line = pairs.take(self.places.len()).collect();
        points
    }

    fn board(&self) -> Vec<u8> {
        let mut board = vec![0; self.size * self.size];
        for (&(row, column), &cell) in self.places.iter().zip(&self.line) {
            board[row * self.size + column] = cell;
        }
        board
    }
}

impl Mine {
    fn strike(&mut self, Move { direction, reach }: Move) {
        let (centre, reach) = (self.size / 2, usize::from(reach));
        let (rows, columns) = match direction {
            Direction::Up => (centre - reach..=centre, centre..=centre),
            Direction::Down => (centre..=centre + reach, centre..=centre),
            Direction::Left => (centre..=centre, centre - reach..=centre),
            Direction::Right => (centre..=centre, centre..=centre + reach),
        };
        for (cell, (row, column)) in self.line.iter_mut().zip(&self.places) {
            if rows.contains(row) && columns.contains(column) {
                *cell = 0;
            }
        }
    }
}

/// A search takes a list of engines.
pub fn mine(explode: fn(&mut Vec<u8>) -> u64) -> Vec<Mine> {
    vec![Mine { size: 0, places: Vec::new(), line: Vec::new(), explode }]
}

fn sum(marbles: &[u8]) -> u64 {
    marbles.iter().copied().map(u64::from).sum()
}

/// A pass over the line for each wave.
fn explode_in_waves(line: &mut Vec<u8>) -> u64 {
    let mut points = 0;
    loop {
        let (long, short): (Vec<_>, Vec<_>) = line.chunk_by(u8::eq).partition(|run| run.len() >= 4);
        if long.is_empty() {
            return points;
        }
        points += sum(&long.concat());
        *line = short.concat();
    }
}

/// One pass for all waves.
pub fn explode_on_a_stack(line: &mut Vec<u8>) -> u64 {
    let (mut stack, mut points) = (Vec::new(), 0);
    for run in line.chunk_by(u8::eq) {
        stack.extend(run);
        let top = stack.iter().rev().take_while(|&&cell| cell == run[0]).count();
        if top >= 4 {
            points += sum(&stack.split_off(stack.len() - top));
        }
    }
    *line = stack;
    points
}

fn main() {
    for explode in [explode_in_waves, explode_on_a_stack] {
        match Search::new(Rules::Marbles).seed(1).run(|| mine(explode)) {
            Ok(coverage) => println!("passed {coverage}"),
            Err(counterexample) => println!("{counterexample}"),
        }
    }
}

#[test]
fn runs_of_one_wave_explode_together() {
    use guseul::marbles::{parse, testing::check};

    let text = "5 1  0 0 0 0 0  3 3 3 1 0  3 1 0 1 0  0 3 1 1 0  0 0 0 0 0  3 1";
    let game = parse(text, Rules::Marbles).unwrap();
    assert!(check(&game, &mut mine(explode_in_waves)).is_ok());
    assert!(check(&game, &mut mine(explode_on_a_stack)).is_err());
}
