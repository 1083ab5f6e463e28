//! The puzzle of docs/tutorial.md: 2048 on one row, with a reference, a wrong engine and a right one.

#[derive(arbitrary::Arbitrary, Clone, Copy, Debug)]
pub enum Tile {
    Two = 2,
    Four = 4,
}

pub type Game = Vec<Tile>;

/// Builds the whole row anew in each turn.
pub fn reference(game: &Game) -> Vec<u32> {
    let mut row = Vec::new();
    for &tile in game {
        row.push(tile as u32);
        let pairs = row.chunk_by(u32::eq).flat_map(|run| run.chunks(2));
        row = pairs.map(|pair| pair.iter().sum()).collect();
    }
    row
}

/// Looks only at the end of the row, where the new tile is.
pub fn engine(game: &Game) -> Vec<u32> {
    let mut row = Vec::new();
    for &tile in game {
        match row.last_mut() {
            Some(last) if *last == tile as u32 => *last *= 2,
            _ => row.push(tile as u32),
        }
    }
    row
}

/// Also looks beside the merges of the last turn.
pub fn mended(game: &Game) -> Vec<u32> {
    let (mut row, mut unsettled) = (Vec::new(), 0);
    for &tile in game {
        row.push(tile as u32);
        let mut at = std::mem::replace(&mut unsettled, row.len() - 1);
        while at + 1 < row.len() {
            if row[at] == row[at + 1] {
                row.remove(at + 1);
                row[at] *= 2;
                unsettled = unsettled.min(at.saturating_sub(1));
            }
            at += 1;
        }
    }
    row
}
