//! The tutorial's benchmark.
//!
//!     cargo run --release --example own_puzzle_race -- --bench

#[allow(dead_code)]
#[path = "lib.rs"]
mod twos;

use guseul::testing::Drawn;
use twos::{mended, reference, Game};

fn main() {
    let drawn = Drawn::<Game>::seeded(0).filter_map(|drawn| drawn.value());
    let games: Vec<Game> = drawn.filter(|game| game.len() >= 100).take(20).collect();
    let mut criterion = criterion::Criterion::default().configure_from_args();
    for (name, play) in [("reference", reference as fn(&_) -> _), ("mended", mended)] {
        criterion.bench_function(name, |it| it.iter(|| Vec::from_iter(games.iter().map(play))));
    }
}
