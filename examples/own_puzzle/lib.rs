//! The puzzle of docs/tutorial.md: 2048 on one row, with a reference and a wrong engine.

use guseul::testing::{Comparison, Subject, Tester};

/// The tiles that come, one in each turn.
#[derive(Clone, Debug)]
pub struct Game(Vec<u32>);

impl Game {
    pub fn from_bytes(bytes: &[u8]) -> Game {
        Game(bytes.iter().map(|byte| if byte % 2 == 0 { 2 } else { 4 }).collect())
    }
}

/// The reference. A tile comes if there is room. Then equal neighbours merge, from the left.
fn play_slowly(mut row: Vec<u32>, tile: u32) -> Vec<u32> {
    if row.len() < 4 {
        row.push(tile);
    }
    let pairs = row.chunk_by(u32::eq).flat_map(|run| run.chunks(2));
    pairs.map(|pair| pair.iter().sum()).collect()
}

/// The engine. It looks only at the end of the row, where the new tile is.
fn play_quickly(row: &mut Vec<u32>, tile: u32) -> Vec<u32> {
    if row.last() == Some(&tile) && row.len() < 4 {
        *row.last_mut().unwrap() *= 2;
    } else if row.len() < 4 {
        row.push(tile);
    }
    row.clone()
}

/// The row at the end, by the reference.
fn answer(game: &Game) -> String {
    format!("{:?}", game.0.iter().copied().fold(Vec::new(), play_slowly))
}

/// The same game with one turn fewer.
fn simpler(Game(tiles): &Game) -> Vec<Game> {
    (0..tiles.len()).map(|turn| Game([&tiles[..turn], &tiles[turn + 1..]].concat())).collect()
}

pub fn tester() -> Tester<'static, Game> {
    let subject = Subject::new(answer, simpler).named(|_| "2048");
    let tester = Tester::new(subject, Vec::new, |engine, Game(tiles)| {
        engine.clear();
        let mut row = Vec::new();
        for (turn, &tile) in (1..).zip(tiles) {
            row = play_slowly(row, tile);
            let quickly = || play_quickly(engine, tile);
            Comparison::of("row").at(&[("turn", turn)]).same(quickly, row.clone())?;
        }
        Ok([("turns", tiles.len() as u64)])
    });
    tester.save_in("counterexamples")
}

impl quickcheck::Arbitrary for Game {
    fn arbitrary(source: &mut quickcheck::Gen) -> Game {
        Game::from_bytes(&Vec::arbitrary(source))
    }
}
