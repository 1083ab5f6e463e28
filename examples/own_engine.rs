//! The code of docs/tutorial.md: an engine with a plausible optimisation, and how it is caught.
//!
//!     cargo run --release --example own_engine

use guseul::marbles::reference::spiral;
use guseul::marbles::testing::{Engine, Search};
use guseul::marbles::{Direction, Game, Move, Rules};

/// Keeps the marbles as a line, from the centre outward.
#[derive(Default)]
struct Mine {
    size: usize,
    places: Vec<(usize, usize)>,
    line: Vec<u8>,
    uses_a_stack: bool,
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
        let points = if self.uses_a_stack { self.explode_on_a_stack() } else { self.explode() };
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

    /// A pass over the line for each wave.
    fn explode(&mut self) -> u64 {
        let mut points = 0;
        loop {
            let (long, short): (Vec<_>, Vec<_>) =
                self.line.chunk_by(u8::eq).partition(|run| run.len() >= 4);
            if long.is_empty() {
                return points;
            }
            points += sum(&long.concat());
            self.line = short.concat();
        }
    }

    /// The optimisation: one pass for all waves. Push each run, and pop the top if it has reached four.
    fn explode_on_a_stack(&mut self) -> u64 {
        let (mut stack, mut points) = (Vec::new(), 0);
        for run in self.line.chunk_by(u8::eq) {
            stack.extend(run);
            let top = stack.iter().rev().take_while(|&&cell| cell == run[0]).count();
            if top >= 4 {
                points += sum(&stack.split_off(stack.len() - top));
            }
        }
        self.line = stack;
        points
    }
}

fn sum(marbles: &[u8]) -> u64 {
    marbles.iter().copied().map(u64::from).sum()
}

fn mine(uses_a_stack: bool) -> Vec<Mine> {
    vec![Mine { uses_a_stack, ..Mine::default() }]
}

fn main() {
    let search = Search::new(Rules::Marbles).seed(1);
    for (title, uses_a_stack) in [("A pass for each wave", false), ("One pass on a stack", true)] {
        match search.run(|| mine(uses_a_stack)) {
            Ok(coverage) => println!("{title}: passed {coverage}\n"),
            Err(counterexample) => println!("{title}: {counterexample}"),
        }
    }
}

/// The counterexample, kept as a test.
#[test]
fn runs_of_one_wave_explode_together() {
    use guseul::marbles::{parse, testing::check};

    let game = parse(include_str!("own_engine.in"), Rules::Marbles).unwrap();
    assert!(check(&game, &mut mine(false)).is_ok());
    assert!(check(&game, &mut mine(true)).is_err());
}

#[test]
fn the_tutorial_shows_what_the_search_finds() {
    let found = Search::new(Rules::Marbles).seed(1).run(|| mine(true)).unwrap_err();
    assert_eq!(found.case.input.to_string(), include_str!("own_engine.in"));
    let tutorial = include_str!("../docs/tutorial.md");
    assert!(found.to_string().lines().all(|line| tutorial.contains(line)), "{found}");
}
