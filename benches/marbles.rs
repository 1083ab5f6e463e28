//! The reference, a flat-array baseline and each kernel, side by side.

#[path = "baseline/marbles.rs"]
mod baseline;
mod common;

use common::Workload;
use criterion::Criterion;
use guseul::internal::marbles::{deepest_cascade, random, Engine};
use guseul::internal::Dice;
use guseul::marbles::fast::{self, Kernel};
use guseul::marbles::{parse, reference, Game, Rules};

type Generator = fn(Rules, usize, usize, &mut Dice) -> Game;

fn game(generator: Generator, size: usize, moves: usize, seed: u64) -> Game {
    generator(Rules::Marbles, size, moves, &mut Dice::new(seed, 0))
}

fn solving(criterion: &mut Criterion) {
    let rows: [(&str, Generator, usize, usize, u64); 5] = [
        ("N=7 M=10", random, 7, 10, 20_000),
        ("N=49 M=100", random, 49, 100, 400),
        ("N=49 M=100 cascade", deepest_cascade, 49, 100, 400),
        ("N=155 M=100", random, 155, 100, 80),
        ("N=491 M=100", random, 491, 100, 12),
    ];
    for (name, generator, size, moves, count) in rows {
        let make = |seed| {
            let game = game(generator, size, moves, seed);
            let score = baseline::score(&game);
            (game, score)
        };
        let name = format!("marbles/{name}");
        let mut games = Workload::new(criterion, &name, size * size * moves, count, make);
        games.time("reference", reference::score);
        games.time("baseline", baseline::score);
        for kernel in Kernel::available() {
            games.time(kernel.name(), |game| fast::score_with(game, kernel));
        }
    }
}

/// The floor of a move: one split of a full line, as the tenth move of a game leaves it.
fn splitting(criterion: &mut Criterion) {
    let make = |seed| {
        let game = game(random, 49, 10, seed);
        let mut engine = Engine::new(Kernel::best());
        engine.start(&game);
        game.moves().iter().for_each(|&next| _ = engine.play(next));
        ([&[0], engine.marbles(), &[0; 34]].concat(), 2400)
    };
    let mut sources = Workload::new(criterion, "marbles/split alone N=49", 2400, 8, make);
    let mut pairs = vec![0; 2400 + 128];
    for kernel in Kernel::available() {
        sources.time(kernel.name(), |source| kernel.split(source, &mut pairs).min(2400) as u64);
    }
}

fn parsing(criterion: &mut Criterion) {
    let checksum = |game: &Game| u64::from(game.cells()[2400]) + u64::from(game.moves()[99].reach);
    let make = |seed| {
        let game = game(random, 49, 100, seed);
        (game.to_string(), checksum(&game))
    };
    let mut texts = Workload::new(criterion, "marbles/parse N=49 M=100", 49 * 49, 400, make);
    texts.time("clean", |text| checksum(&parse(text, Rules::Marbles).unwrap()));
}

fn main() {
    common::run(&[solving, splitting, parsing]);
}
