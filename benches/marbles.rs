//! The reference, a flat-array baseline and each kernel, side by side.

#[path = "baseline/marbles.rs"]
mod baseline;
mod common;

use common::Comparison;
use criterion::Criterion;
use guseul::internal::marbles::Engine;
use guseul::internal::marbles::{deepest_cascade, random};
use guseul::internal::Dice;
use guseul::marbles::fast::{self, Kernel};
use guseul::marbles::{parse, reference, Game, Rules};

type Generator = fn(Rules, usize, usize, &mut Dice) -> Game;

fn games(
    generator: Generator,
    size: usize,
    moves: usize,
    count: u64,
) -> impl Iterator<Item = Game> {
    (0..count).map(move |seed| generator(Rules::Marbles, size, moves, &mut Dice::new(seed, 0)))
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
        let pool =
            games(generator, size, moves, count).map(|game| (game.clone(), baseline::score(&game)));
        let mut comparison =
            Comparison::new(criterion, &format!("marbles/{name}"), size * size * moves, pool);
        comparison.time("reference", reference::score);
        comparison.time("baseline", baseline::score);
        for kernel in Kernel::available() {
            comparison.time(kernel.name(), |game| fast::score_with(game, kernel));
        }
    }
}

/// The floor of a move: one split of a full line, as the tenth move of a game leaves it.
fn splitting(criterion: &mut Criterion) {
    let source = |game: Game| {
        let mut engine = Engine::new(Kernel::best());
        engine.start(&game);
        game.moves().iter().for_each(|&next| _ = engine.play(next));
        ([&[0], engine.marbles(), &[0; 34]].concat(), 2400)
    };
    let mut comparison = Comparison::new(
        criterion,
        "marbles/split alone N=49",
        2400,
        games(random, 49, 10, 8).map(source),
    );
    let mut pairs = vec![0; 2400 + 128];
    for kernel in Kernel::available() {
        comparison.time(kernel.name(), |source| kernel.split(source, &mut pairs).min(2400) as u64);
    }
}

fn parsing(criterion: &mut Criterion) {
    let checksum = |game: &Game| u64::from(game.cells()[2400]) + u64::from(game.moves()[99].reach);
    let pool = games(random, 49, 100, 400).map(|game| (game.to_string(), checksum(&game)));
    let mut comparison = Comparison::new(criterion, "marbles/parse N=49 M=100", 49 * 49, pool);
    comparison.time("clean", |text| checksum(&parse(text, Rules::Marbles).unwrap()));
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    solving(&mut criterion);
    splitting(&mut criterion);
    parsing(&mut criterion);
    criterion.final_summary();
}
