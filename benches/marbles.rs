//! The reference, a flat-array baseline and each kernel, side by side.

#[path = "baseline/marbles.rs"]
mod baseline;
mod common;

use common::{contestant, pool, race, row, table, Times};
use guseul::internal::marbles::{deepest_cascade, random, Engine};
use guseul::internal::Dice;
use guseul::marbles::fast::{self, Kernel};
use guseul::marbles::{parse, reference, Game, Rules};

type Generator = fn(Rules, usize, usize, &mut Dice) -> Game;

fn game(generator: Generator, size: usize, moves: usize, seed: u64) -> Game {
    generator(Rules::Marbles, size, moves, &mut Dice::new(seed, 0))
}

fn solving() {
    let best = Kernel::best().name();
    let ratios = ["reference", "baseline"].map(|other| format!("{best} against the {other}"));
    let names = ["reference", "baseline"].into_iter().chain(Kernel::available().map(Kernel::name));
    let columns: Vec<String> = names.map(str::to_owned).chain(ratios).collect();
    if !table("marbles", &columns) {
        return;
    }
    let rows: [(&str, Generator, usize, usize, u64); 5] = [
        ("N=7, M=10", random, 7, 10, 20_000),
        ("N=49, M=100", random, 49, 100, 400),
        ("N=49, M=100, hundreds of waves", deepest_cascade, 49, 100, 400),
        ("N=155, M=100", random, 155, 100, 80),
        ("N=491, M=100", random, 491, 100, 12),
    ];
    for (name, generator, size, moves, count) in rows {
        let games = pool(count, |seed| {
            let game = game(generator, size, moves, seed);
            let score = baseline::score(&game);
            (game, score)
        });
        let mut contestants = vec![
            contestant("reference", &games, reference::score),
            contestant("baseline", &games, baseline::score),
        ];
        for kernel in Kernel::available() {
            contestants.push(contestant(kernel.name(), &games, move |game| {
                fast::score_with(game, kernel)
            }));
        }
        let times = race(contestants);
        let ratios = times[..2].iter().map(|other| other.over(&times[2], 1.0));
        row(name, &times.iter().map(Times::median).chain(ratios).collect::<Vec<_>>());
    }
}

/// The floor of a move: one split of a full line, as the tenth move of a game leaves it.
fn splitting() {
    if !table("the split alone", &["time", "against the portable kernel"]) {
        return;
    }
    let sources = pool(8, |seed| {
        let game = game(random, 49, 10, seed);
        let mut engine = Engine::new(Kernel::best());
        engine.start(&game);
        game.moves().iter().for_each(|&next| _ = engine.play(next));
        ([&[0], engine.marbles(), &[0; 34]].concat(), 2400)
    });
    let splitter = |kernel: Kernel| {
        let mut pairs = vec![0; 2400 + 128];
        contestant(kernel.name(), &sources, move |source| {
            kernel.split(source, &mut pairs).min(2400) as u64
        })
    };
    let times = race(Kernel::available().map(splitter).collect());
    let portable = times.last().expect("every CPU has the portable kernel");
    for (kernel, own) in Kernel::available().zip(&times) {
        row(&format!("N=49, {}", kernel.name()), &[own.median(), portable.over(own, 1.0)]);
    }
}

fn parsing() {
    if !table("parsing marbles", &["time"]) {
        return;
    }
    let checksum = |game: &Game| u64::from(game.cells()[2400]) + u64::from(game.moves()[99].reach);
    let texts = pool(400, |seed| {
        let game = game(random, 49, 100, seed);
        (game.to_string(), checksum(&game))
    });
    let read = |text: &String| checksum(&parse(text, Rules::Marbles).unwrap());
    row("N=49, M=100", &[race(vec![contestant("the reader", &texts, read)])[0].median()]);
}

fn main() {
    solving();
    splitting();
    parsing();
}
