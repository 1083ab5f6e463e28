//! Marbles as a good contestant writes it: one flat line, and a pass for each roll and wave.

use guseul::marbles::{Direction, Game, Rules};

pub fn score(game: &Game) -> u64 {
    let (side, capacity) = (game.size() as isize, game.cells().len() - 1);
    let centre = capacity as isize / 2;
    let mut index_in_line = vec![0; capacity + 1];
    let mut line = Vec::with_capacity(capacity + 1);
    let steps = [-1, side, 1, -side].into_iter().cycle().enumerate();
    let mut at = centre;
    for step in steps.flat_map(|(leg, step)| std::iter::repeat_n(step, leg / 2 + 1)).take(capacity)
    {
        at += step;
        index_in_line[at as usize] = line.len();
        line.push(game.cells()[at as usize]);
    }

    let mut pairs = Vec::with_capacity(capacity + 1);
    let mut total = 0;
    for next in game.moves() {
        let step = match next.direction {
            Direction::Up => -side,
            Direction::Down => side,
            Direction::Left => -1,
            Direction::Right => 1,
        };
        for distance in 1..=next.reach as isize {
            let struck = line
                .get_mut(index_in_line[(centre + distance * step) as usize])
                .map_or(0, std::mem::take);
            total += u64::from(struck) * u64::from(game.rules() == Rules::Tower);
        }
        line.retain(|&cell| cell != 0);
        while let points @ 1.. = wave(&mut line) {
            total += points;
        }
        pairs.clear();
        for run in line.chunk_by(u8::eq).take(capacity / 2) {
            pairs.extend([run.len() as u8, run[0]]);
        }
        std::mem::swap(&mut line, &mut pairs);
    }
    total
}

/// Drops the long runs in place, and returns their score.
fn wave(line: &mut Vec<u8>) -> u64 {
    let (mut kept, mut length, mut points) = (0, 0, 0);
    for at in 0..line.len() {
        let colour = line[at];
        line[kept] = colour;
        (kept, length) = (kept + 1, length + 1);
        if line.get(at + 1) != Some(&colour) {
            if length >= 4 {
                kept -= length;
                points += length as u64 * u64::from(colour);
            }
            length = 0;
        }
    }
    line.truncate(kept);
    points
}
